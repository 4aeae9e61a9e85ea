"""What one match's source needs: its errata and, where none answers, the repair's proposals."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notation.errata import TURN_BREAK, Erratum
from notation.provenance import CopyPlace
from notation.rows import PrintedMove
from replay.mend.claims import claim_edits
from replay.mend.moves import placeholder_of, relaid, splice_at, turn_splices
from replay.mend.splices import Splice
from replay.repair.proposals import propose
from replay.verify.corrections import correct
from replay.verify.editing import apply_edits
from replay.verify.findings import Finding
from replay.verify.report import Report
from replay.verify.run import Run
from replay.verify.script import Script

OPEN = "it is open"
_SECOND_GUESS = "the editor rejected another reading here, and has not accepted this one"
_RELAID = "it adds or removes a turn, and this table cannot be laid out anew"


class Need(NamedTuple):
    """One edit. `site` says where and what, and `splices` make it, with the others of its turn.

    It is not made if it has a `hindrance`. `by` is the editor whose decision it is.
    """

    site: Splice
    kind: str
    turn: int | None
    confidence: str
    reason: str
    rivals: tuple[str, ...]
    by: str
    is_proposed: bool
    cell: str = ""
    splices: tuple[Splice, ...] = ()
    hindrance: str = ""


class UnmendedFault(NamedTuple):
    """One that has no correction: it was really played, or nothing explains it."""

    path: str
    line: int
    column: int
    printed: str
    reason: str


class Needs(NamedTuple):
    """`relaid` are the splices for all its moves at once, where an edit adds or removes a turn.
    They are to be trusted only if the match then reads as `turns`, with as many `diagrams`."""

    path: str
    line: int
    needs: tuple[Need, ...] = ()
    faults: tuple[UnmendedFault, ...] = ()
    copies: tuple[CopyPlace, ...] = ()
    relaid: tuple[Splice, ...] = ()
    turns: tuple[str, ...] = ()
    diagrams: int = 0
    is_unchecked: bool = False
    has_conflict: bool = False  # between its copies, which no edit here settles


def turn_texts(script: Script) -> tuple[str, ...]:
    return tuple("".join("".join(m.text for m in t.moves).split()) for t in script.turns if t.moves)


def needs_of(report: Report) -> Needs:
    has_conflict = any(remark.startswith("conflicting copy") for remark in report.remarks)
    is_unchecked = report.verdict == "unchecked"
    return _edits_of(report)._replace(is_unchecked=is_unchecked, has_conflict=has_conflict)


def _edits_of(report: Report) -> Needs:
    transcript, script = report.transcript, report.script
    if report.run is None or not report.findings:
        return Needs(transcript.path, transcript.line, (), tuple(_faults(report, report.findings)))
    run, findings = report.run, report.findings
    filed = list(dict.fromkeys(finding.erratum for finding in findings if finding.erratum))
    filed.sort(key=lambda erratum: _site(script, erratum) is None)  # one may build on another
    if proposed := propose(report).errata():
        run, tried, _ = correct(run.game, script, run.players, [*filed, *proposed])
        findings = tuple(tried)
    errata = [*filed, *proposed]
    moves = [erratum for erratum in errata if erratum.replacement is not None]
    rejected = {e.place for e in transcript.decisions.rejected} if transcript.decisions else ()
    second_guesses = [e for e in proposed if e.place in rejected and not e.is_open]
    sure = [erratum for erratum in moves if not (erratum.is_open or erratum in second_guesses)]
    corrected, made = apply_edits(script, sure)
    needs = [_move_need(script, corrected, e, made, e in proposed) for e in moves]
    needs = [
        need._replace(hindrance=_SECOND_GUESS) if erratum in second_guesses else need
        for need, erratum in zip(needs, moves, strict=True)
    ]
    for finding in findings:
        if (erratum := finding.erratum) and erratum.should_read is not None:
            needs += _claim_needs(report, run, finding, erratum, erratum in proposed)
    is_relaid = any(need.hindrance == _RELAID for need in needs)
    return Needs(
        transcript.path,
        transcript.line,
        tuple(needs),
        tuple(_faults(report, findings)),
        tuple(dict.fromkeys((*transcript.source.copies, *transcript.source.quotations))),
        tuple(relaid(script, corrected) or ()) if is_relaid else (),
        turn_texts(corrected),
        len(run.comparisons),
    )


def is_of_moves(need: Need) -> bool:
    """Whether `Needs.relaid` makes it."""
    return need.hindrance == _RELAID or (need.kind == "move" and not need.hindrance)


def _need(site: Splice, kind: str, erratum: Erratum, is_proposed: bool) -> Need:
    said = erratum.confidence, erratum.signed_reason, erratum.rivals, erratum.by
    hindrance = OPEN if erratum.is_open else ""
    return Need(site, kind, erratum.turn, *said, is_proposed, hindrance=hindrance)


def _site(script: Script, erratum: Erratum) -> PrintedMove | None:
    wanted = "".join(erratum.token.split())
    for turn in (turn for turn in script.turns if turn.number == erratum.turn):
        if not turn.moves:
            return placeholder_of(script, turn)
        for first, move in enumerate(turn.moves):
            texts = ["".join(other.text.split()) for other in turn.moves[first:]]
            if any("".join(texts[:count]) == wanted for count in range(1, len(texts) + 1)):
                return move._replace(text=erratum.token)
    return None


def _move_need(
    script: Script,
    corrected: Script,
    erratum: Erratum,
    made: Sequence[Erratum],
    is_proposed: bool,
) -> Need:
    transcript, right = script.transcript, erratum.replacement or ""
    turn = script.turns[min(erratum.turn or 1, len(script.turns)) - 1]
    row = transcript.rows[turn.row]
    near = turn.moves[0] if turn.moves else PrintedMove("", (), row.words[0], turn.row, 0)
    move = _site(script, erratum) or near._replace(text=erratum.token)
    need = _need(splice_at(transcript, move, move.text, right), "move", erratum, is_proposed)
    if need.hindrance:
        return need
    if erratum not in made:
        return need._replace(hindrance="it builds on a reading that is open")
    own = [other for other in corrected.turns if other.number == turn.number]
    is_last = turn is script.turns[-1] and not script.endings
    if TURN_BREAK in right.split() or len(own) > 1 or not (own or is_last):
        return need._replace(hindrance=_RELAID)
    splices = turn_splices(script, turn, [move.text for other in own for move in other.moves])
    if splices is None:
        return need._replace(hindrance="the turn is not printed at all")
    return need._replace(splices=tuple(splices))


def _claim_needs(
    report: Report, run: Run, finding: Finding, erratum: Erratum, is_proposed: bool
) -> Iterator[Need]:
    for splice, cell, hindrance in claim_edits(report, run, finding, erratum):
        need = _need(splice, finding.kind, erratum, is_proposed)
        yield need._replace(cell=cell, splices=(splice,), hindrance=need.hindrance or hindrance)


def _faults(report: Report, findings: Sequence[Finding]) -> Iterator[UnmendedFault]:
    for finding in findings:
        erratum = finding.erratum
        if finding.follows is None and not (erratum and erratum.corrects):
            reason = erratum.signed_reason if erratum else finding.message
            path = finding.path or report.transcript.path
            yield UnmendedFault(path, finding.line, finding.column, finding.token, reason)
