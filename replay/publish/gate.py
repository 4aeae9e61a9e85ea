"""The one allow-list. From mail it lets by moves, cells, known games and correspondents' names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from notation.decisions import Decisions
from notation.errata import Erratum
from notation.people import correspondents, plain
from notation.provenance import MAIL_SOURCE
from notation.transcript import Transcript
from replay.publish.moves import with_moves_alone
from replay.publish.printed import (
    public_decisions,
    public_diagram,
    public_script,
    public_variations,
)
from replay.publish.sentences import Censor
from replay.publish.sieve import COMMENT, Held, Sieve
from replay.publish.tags import public_tags
from replay.publish.words import MASK
from replay.rules.spec import GameSpec
from replay.verify.gathering import Gathered
from replay.verify.match import Settings, verify_transcript
from replay.verify.report import Report
from replay.verify.result import SEATS
from replay.verify.script import Script

WHOLE_MATCH = "the whole table, since nothing shows that it is a match"
REFUSED = "the whole match, as the editor decided"

_LEAST_SHARE_OF_MOVES = 0.75


class Publication(NamedTuple):
    """`report` is None if the whole match is held back. `id` is safe to print even then."""

    id: str
    report: Report | None
    held: tuple[Held, ...] = ()


def publishable(report: Report, settings: Settings | None = None) -> Publication:
    """A match as others may see it. `settings` are those that it was verified under."""
    given = report.transcript
    wish = given.decisions.publish if given.decisions else None
    if wish is False:
        return Publication(report.id, None, (Held(REFUSED, "", given.path, given.line),))
    if not is_from_mail(given):
        return Publication(report.id, _without_notes(report) if given.decisions else report)
    sieve = _sieve_for(report)
    match_id = _public_id(report, sieve)
    sifted = with_moves_alone(report, sieve, _Verifier(report, settings or Settings()).verify)
    public = _rebuilt(replace(sifted, id=match_id), sieve)
    if sifted.run is None and not (wish or _is_a_match(public)):
        whole = Held(WHOLE_MATCH, "", given.path, given.line)
        return Publication(match_id, None, (whole, *sieve.held))
    return Publication(match_id, public, tuple(sorted(sieve.held, key=lambda held: held.line)))


def is_from_mail(transcript: Transcript) -> bool:
    """A record that was once converted from mail is not: what it holds now is its keeper's."""
    source = transcript.source
    is_tagged = transcript.tags.get("Source") == MAIL_SOURCE and not transcript.standard
    return source.mail is not None or is_tagged or any(copy.date for copy in source.copies)


def _sieve_for(report: Report) -> Sieve:
    transcript = report.transcript
    mail = transcript.source.mail
    names = [*(mail.people if mail else ()), *(name for own in correspondents() for name in own)]
    reasons = frozenset(erratum.reason for erratum in transcript.errata)
    decisions = transcript.decisions or Decisions()
    names += (word for own in decisions.people for name in own for word in name.split())
    approved = decisions.texts("approve")
    approved += (f"Event: {title}" for title in decisions.texts("title"))
    approved += (f"Date: {date}" for date in decisions.texts("date"))
    approved += decisions.texts("game")
    if (players := decisions.on("players")) and isinstance(players.value, tuple):
        approved += players.value
    return Sieve(
        transcript.path,
        frozenset(map(plain, names)),
        tuple(" ".join(text.split()) for text in approved),
        is_vouched_for=bool(decisions.publish),
        mailed_reasons=reasons,
    )


def _without_notes(report: Report) -> Report:
    transcript = replace(report.transcript, decisions=public_decisions(report.transcript, True))
    run = report.run and replace(
        report.run, script=replace(report.run.script, transcript=transcript)
    )
    script = replace(report.script, transcript=transcript)
    return replace(report, transcript=transcript, script=script, run=run)


def _public_id(report: Report, sieve: Sieve) -> str:
    """An attached record's own id would name a page and a file."""
    stem = report.game_id or "unknown"
    given = report.transcript
    if report.id != given.tags.get("Id") or not given.standard or given.decisions:
        return report.id
    is_ours = bool(re.fullmatch(rf"{re.escape(stem)}-[0-9]{{1,3}}", report.id))
    if sieve.passes("a tag", f"Id: {report.id}", report.transcript.line, is_ours):
        return report.id
    return f"{stem}-{report.script.fingerprint[:8]}"


@dataclass(frozen=True)
class _GivenErrata(Settings):
    """Errata are found by the printed moves, which have just been changed."""

    given: tuple[Erratum, ...] = ()

    def gather_errata(self, kind: GameSpec, script: Script) -> Gathered:
        return Gathered(self.given) if self.given else super().gather_errata(kind, script)


class _Verifier(NamedTuple):
    report: Report
    settings: Settings

    def verify(self, transcript: Transcript, errata: Sequence[Erratum]) -> Report:
        settings = self.settings
        if run := self.report.run:
            settings = replace(settings, game=run.game.id, variants=(run.game.spec,))
        return verify_transcript(transcript, _GivenErrata(**vars(settings), given=tuple(errata)))


def _is_a_match(public: Report) -> bool:
    """A numbered list can look like moves. It takes a game, two players or a board to be one."""
    moves = [move.text for turn in public.script.turns for move in turn.moves]
    is_legible = moves.count(MASK) <= (1 - _LEAST_SHARE_OF_MOVES) * len(moves)
    is_between_people = all(len(name) > 1 for name in public.players)
    has_witness = public.title or is_between_people or public.placements
    return bool(moves and is_legible and has_witness)


def _rebuilt(report: Report, sieve: Sieve) -> Report:
    given, run = report.transcript, report.run
    line = given.labels[0].line if given.labels else given.line

    def is_known(name: str) -> bool:
        return sieve.is_vouched_for or sieve.is_name(name)

    first, second = (
        name if sieve.passes("a player's name", name, line, is_known(name)) else ""
        for name in report.players
    )
    headings = [title for title in given.titles if title.kind == "heading"]
    line = next((title.line for title in headings if title.text == report.title), given.line)
    is_titled = sieve.passes(
        "the title", report.title, line, report.game_id is not None or sieve.is_vouched_for
    )
    public = replace(report, players=(first, second), title=report.title if is_titled else "")
    tags = public_tags(public, sieve)
    censor = Censor(report, sieve, _stand_ins(report, public, sieve))
    script = public_script(public, sieve, tags)
    findings = tuple(map(censor.finding, report.findings))
    errata = tuple(f.erratum for f in findings if f.erratum) if given.standard else ()
    script = replace(script, transcript=replace(script.transcript, errata=errata))
    if run:
        run = replace(
            run,
            script=replace(script, turns=run.script.turns, gaps=run.script.gaps),
            players=public.players,
            findings=[censor.finding(finding) for finding in run.findings],
            comparisons=[replace(c, diagram=public_diagram(c.diagram)) for c in run.comparisons],
        )
    return replace(
        public,
        transcript=script.transcript,
        script=script,
        run=run,
        result=report.result._replace(word=None),
        findings=findings,
        stale=(),
        done=(),
        nearby=(),
        variations=public_variations(report.variations, public, sieve),
        not_checked=censor.not_checked(),
        remarks=tuple(censor.remarks()),
    )


def _stand_ins(report: Report, public: Report, sieve: Sieve) -> dict[str, str]:
    """For each text that is held back and that one of our sentences may quote."""
    given = report.transcript
    texts = (held.text for held in sieve.held if held.what != COMMENT)  # none quotes a comment
    quotable = [text for text in texts if not sieve.understands(text)]
    tags = (value for name, value in given.tags.items() if f"{name}: {value}" in quotable)
    stand_ins = dict.fromkeys((*quotable, *tags), MASK)
    for title in given.titles:
        if title.kind == "heading" and plain(title.text) != plain(public.title):
            stand_ins[title.text] = "that title"
    for seat, name, shown in zip(SEATS, report.players, public.players, strict=True):
        if name != shown:
            stand_ins[name] = f"the {seat} player"
    return stand_ins
