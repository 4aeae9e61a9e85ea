"""Our own sentences about a mailed match, without what they quote from the mail."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from notation.errata import Erratum
from notation.privacy import without_quotation
from replay.publish.printed import public_decisions
from replay.publish.sieve import COMMENT, Sieve
from replay.publish.words import MASK, has_cell, is_brief, is_move_shaped
from replay.verify.decided import decision_remarks
from replay.verify.findings import ANNOTATION_RULES, Finding
from replay.verify.report import Report

# The reader's remarks quote copies that are no longer at hand, so only its own words are let by.
_READERS_WORDS = frozenset(
    """
    a among an analysis and another apart are as at back block break by capitals case colour
    compared conflicting copies copy cut diagram do ending ends file first for from game gn habit
    has have in interrupts is it its later left letters line links listed mail mails main match
    merged mirrored move moves name neither next no not note nothing number of once one only opens
    other out pieces player players possible read result row rows s same shorter should sizes
    small so stands stone stops swap table take taken text the their this to told turn turns up
    variations walls was were where who words written
    """.split()  # noqa: SIM905
)
_PIECE = re.compile(
    r"(?P<place>\b(?:lines?|rows?|move|from|out:) [0-9]+(?:(?:, | to )[0-9]+)*(?=[ ,;)]|$))"
    r"|(?P<word>[^\s,;()]+)"
)
_CLAIMS = ("result", "note", "score")


class Censor:
    """`stand_ins` gives what to say in place of each text that is held back."""

    def __init__(self, report: Report, sieve: Sieve, stand_ins: Mapping[str, str]) -> None:
        self._report, self._sieve, self._stand_ins = report, sieve, stand_ins
        self._findings: dict[int, Finding] = {}

    def hidden(self, text: str, more: Mapping[str, str] | None = None) -> str:
        stand_ins = {**(more or {}), **self._stand_ins}
        quoted = sorted((own for own in stand_ins if own and own in text), key=len, reverse=True)
        if not quoted:
            return text
        pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, quoted))})(?!\w)"
        return re.sub(pattern, lambda found: stand_ins[found[0]], text)

    def not_checked(self) -> tuple[str, ...]:
        lines = [self.hidden(without_quotation(line)) for line in self._report.not_checked]
        if self._report.run is None:  # the reason may quote the title, a tag or an error
            lines[:1] = [f"the moves: {self._why_unchecked()}"]
        return tuple(dict.fromkeys(lines))

    def _why_unchecked(self) -> str:
        report = self._report
        if report.game_id is None:
            return "no game that we know fits them"
        said = "".join(report.not_checked[:1]).removeprefix("the moves: ")
        if said.startswith(f"{report.title} is not playable: "):
            return said
        return f"they cannot be replayed as {report.title}"

    def remarks(self) -> Iterator[str]:
        """The editor's decisions on errata are left out, since they quote the mail."""
        given = self._report.transcript
        readers, public = given.remarks, decision_remarks(public_decisions(given, False))
        private = set(decision_remarks(given.decisions)).difference(public)
        for remark in (remark for remark in self._report.remarks if remark not in private):
            yield _PIECE.sub(self._readers, remark) if remark in readers else self.hidden(remark)

    def _readers(self, found: re.Match[str]) -> str:
        word = found[0]
        dates = (place.date for place in self._report.transcript.source.copies)
        is_ours = (
            found["place"] or set(re.split(r"[-']", word.lower().strip(":"))) <= _READERS_WORDS
        )
        is_move = has_cell(word) and is_move_shaped(word)
        return word if is_ours or is_move or word in dates else MASK

    def finding(self, finding: Finding) -> Finding:
        """A finding that another follows from stays one object."""
        if id(finding) not in self._findings:
            self._findings[id(finding)] = self._censored(finding)
        return self._findings[id(finding)]

    def _censored(self, finding: Finding) -> Finding:
        if finding.rule in ANNOTATION_RULES:
            said = "an annotation is faulty, and is held back"
            return Finding(
                finding.kind, finding.turn, MASK, said, finding.line, 1, (), finding.rule
            )
        token, more = self._token(finding.kind, finding.token)
        message = self.hidden(finding.message, more)
        if finding.rule == "set-up" and self._report.run is None:
            message = "the record's options or set-up do not suit its game"
        return replace(
            finding,
            token=token,
            message=message,
            hint=self.hidden(finding.hint, more),
            expected=finding.expected and self.hidden(finding.expected, more),
            excerpt="",
            path="",
            follows=finding.follows and self.finding(finding.follows),
            erratum=finding.erratum and self.erratum(finding.erratum),
        )

    def erratum(self, erratum: Erratum) -> Erratum:
        token, more = self._token(erratum.kind, erratum.token)
        reason, rivals = erratum.reason, erratum.rivals
        if self._came_by_mail(erratum):
            line = self._report.transcript.line
            if not self._sieve.passes(COMMENT, erratum.reason_and_rivals, line):
                reason, rivals = "The record acknowledges this.", ()
        return replace(
            erratum,
            token=token,
            reason=self.hidden(reason, more),
            rivals=tuple(self.hidden(rival, more) for rival in rivals),
            replacement=erratum.replacement and self.hidden(erratum.replacement, more),
            should_read=erratum.should_read and self.hidden(erratum.should_read, more),
        )

    def _came_by_mail(self, erratum: Erratum) -> bool:
        return erratum.reason in self._sieve.mailed_reasons

    def _token(self, kind: str, token: str) -> tuple[str, dict[str, str]]:
        """A claim is quoted from prose. A move has been through the sieve already."""
        if kind not in _CLAIMS or token in ("Verdict", "set-up") or self._sieve.is_approved(token):
            return self.hidden(token), {}
        private = {
            word: MASK
            for word in token.split()
            if not (self._sieve.understands(word) or (kind == "score" and is_brief(word)))
        }
        masked = " ".join(private.get(word, word) for word in token.split())
        # Small words are ours too, so they are masked only within the quotation.
        return masked, {**{word: MASK for word in private if not word.islower()}, token: masked}
