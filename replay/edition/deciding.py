"""Turns what the editor says into decisions, and refuses what could not take effect."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from notation.decisions import Decision, Subject
from notation.errata import Erratum, Kind
from notation.errata_file import erratum_data
from notation.errors import InputError
from replay.edition.cache import digest
from replay.edition.decision_files import decision_of, standing
from replay.edition.edition import Edition
from replay.edition.matches import EditedMatch
from replay.repair.proposals import Repair
from replay.verify.editing import edit
from replay.verify.findings import Finding
from replay.verify.report import Report


class Offer(NamedTuple):
    """Errata that stand or fall together. One that `is_applied` is already in an errata file."""

    errata: tuple[Erratum, ...]
    is_applied: bool = False


def offers_of(report: Report, repair: Repair) -> list[Offer]:
    """All that stands on our word alone, in the order of play."""
    decisions = report.transcript.decisions
    refused = {erratum.reading for erratum in decisions.rejected} if decisions else set()
    filed = dict.fromkeys(f.erratum for f in report.findings if f.erratum and not f.erratum.by)
    offers = [Offer((e,), True) for e in filed if e not in report.transcript.errata]
    for _, group in groupby(repair.errata(), key=_mishap):
        errata = tuple(group)
        are_alike = len({erratum.token for erratum in errata}) == 1
        offers += [Offer((erratum,)) for erratum in errata] if are_alike else [Offer(errata)]
    offers = [offer for offer in offers if refused.isdisjoint(e.reading for e in offer.errata)]
    return sorted(offers, key=lambda offer: (offer.errata[0].turn is None, offer.errata[0].turn))


def _mishap(erratum: Erratum) -> object:
    """The halves of one mishap, such as two turns exchanged, share their grounds."""
    return erratum if erratum.replacement is None else (erratum.reason, erratum.rivals)


def moves_digest(match: EditedMatch) -> str:
    return f"moves {digest(match.found.likeness.moves)[:8]}"


def is_read(match: EditedMatch) -> bool:
    """It lapses when the moves change, so that a match which has grown is read again."""
    said = match.decisions.on("read")
    return said is not None and said.value in (True, moves_digest(match))


def as_if(match: EditedMatch, decisions: Sequence[Decision]) -> EditedMatch:
    held = standing([*match.decisions.standing, *decisions])
    return replace(match, decisions=replace(match.decisions, standing=held))


class Pen:
    """Signs decisions. Each passes the same checks as one that is typed into a file."""

    def __init__(self, edition: Edition, by: str | None = None) -> None:
        self._edition, self._by = edition, (by or "").strip() or edition.editor
        self._when = datetime.now().astimezone().isoformat(timespec="seconds")

    def sign(self, subject: Subject, value: Any) -> Decision:
        data = erratum_data(value) if isinstance(value, Erratum) else value
        try:
            return decision_of({subject: data, "by": self._by, "when": self._when}, "", "")
        except InputError as error:
            raise InputError(str(error).removeprefix(": ")) from None

    def on_offers(self, subject: Subject, offers: Sequence[Offer]) -> list[Decision]:
        return [self.sign(subject, erratum) for offer in offers for erratum in offer.errata]

    def game(self, game_id: str) -> Decision:
        return self.sign("game", self._edition.settings().find_game(game_id).id)

    def kinship(self, subject: Subject, match: EditedMatch, other: str) -> Decision:
        """`other` is a match's id, or the name of a copy that differs from this one."""
        copies = [conflict for conflict in match.found.conflicts if conflict.kind != "opening"]
        if other.partition(" ")[0] == "copy":
            named = [copy.name for copy in copies if copy.name.startswith(other)]
            if len(set(named)) != 1:
                choices = "; ".join(f"'{copy.name}' ({copy.remark})" for copy in copies)
                raise InputError(f"the copies that differ from {match.id} are: {choices or 'none'}")
            other = named[0]
        else:
            host = self._edition.host_of(self._edition.find(other).id)
            if other == match.id or (subject == "same" and host == match.id):
                raise InputError(f"{other} is already {match.id}")
            if subject == "different" and host == match.id:
                raise InputError(f"it is {other} that was called the same; decide this of {other}")
        return self.sign(subject, other)

    def correction(
        self, report: Report, turn: int | None, token: str, right: str, reason: str = ""
    ) -> Decision:
        """Of a printed move, or else of a claim that a finding names."""
        token, right = " ".join(token.split()), " ".join(right.split())
        if report.run is None:
            raise InputError(f"{report.id} is not replayed; name its game before correcting it")
        if token == right:
            raise InputError(f"{token} is what is printed")
        named = [f for f in report.findings if token == f.token or token in f.cells]
        named = [finding for finding in named if turn in (None, finding.turn)]
        numbers = [t.number for t in report.script.turns if turn in (None, t.number)]
        turns = [n for n in numbers if edit(report.script, n, token, right)]
        turns = [n for n in turns if any(f.turn == n for f in named)] or turns
        if len(turns) > 1:
            raise InputError(f"{token} is in turns {', '.join(map(str, turns))}; name one")
        if turns:
            kind: Kind = next(
                (f.kind for f in named if f.turn == turns[0] and f.move), "illegal-move"
            )
            return self.sign("correct", Erratum(kind, turns[0], token, "forced", reason, right))
        claims = [finding for finding in named if finding.kind not in ("syntax", "illegal-move")]
        if not claims:
            raise InputError(_not_printed(report, turn, token))
        claim = claims[0]
        if claim.expected not in (None, right):
            raise InputError(
                f"the moves give {claim.expected} there; correct a move, or let it stand"
            )
        erratum = Erratum(claim.kind, claim.turn, token, "forced", reason, should_read=right)
        return self.sign("correct", erratum)

    def played(self, findings: Sequence[Finding], reason: str = "") -> list[Decision]:
        """The findings are true of the match, and the record stands as printed."""
        if not findings:
            raise InputError("no finding stands there")

        def erratum(finding: Finding) -> Erratum:
            usual = "Really played." if finding.kind == "illegal-move" else "It stands as printed."
            return Erratum(finding.kind, finding.turn, finding.token, "forced", reason or usual)

        return [self.sign("played", erratum(finding)) for finding in findings]


def _not_printed(report: Report, turn: int | None, token: str) -> str:
    turns = report.script.turns
    if turn is None:
        return f"{report.id} does not print {token}"
    if not 0 < turn <= len(turns):
        return f"{report.id} has turns 1 to {len(turns)}"
    return f"turn {turn} prints {' '.join(m.text for m in turns[turn - 1].moves)}, not {token}"
