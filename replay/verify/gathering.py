"""Gathers a match's errata from everywhere, and says what has become of those not applied."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from notation.errata import Erratum
from notation.errata_following import Followed, Moves, follow, follow_known, squeezed
from replay.verify.archive import bundled_errata
from replay.verify.report import Report
from replay.verify.run import Run
from replay.verify.script import Script
from replay.verify.verdict import answer_to

ByFingerprint = Mapping[str, tuple[Erratum, ...]]


@dataclass(slots=True)
class Gathered:
    pending: tuple[Erratum, ...] = ()
    done: tuple[Erratum, ...] = ()
    keys: list[str] = field(default_factory=list)  # of the user's entries that are this match's
    others: list[Erratum] = field(default_factory=list)  # of the entries that are not
    is_changed: bool = False  # whether it has moves that its errata were not written for

    def add(self, errata: Followed) -> None:
        """Those gathered earlier keep their places."""
        taken = {erratum.place for erratum in (*self.pending, *self.done)}
        self.pending += tuple(e for e in errata.pending if e.place not in taken)
        self.done += tuple(e for e in errata.done if e.place not in taken)


def printed_turns_of(script: Script) -> list[Moves]:
    return [tuple([move.text.replace(" ", "") for move in turn.moves]) for turn in script.turns]


def gather(script: Script, users: ByFingerprint, game_id: str, as_printed: bool) -> Gathered:
    """The editor's word outranks the user's files, and those outrank ours."""
    transcript, gathered = script.transcript, Gathered()
    bundled = {} if as_printed or transcript.standard else bundled_errata(game_id)
    decisions = None if as_printed else transcript.decisions
    turns = printed_turns_of(script) if users or bundled or decisions else []
    for entries in (users, bundled):
        for key in sorted(entries, key=lambda key: key != script.fingerprint):
            is_exact = key == script.fingerprint
            found = Followed(entries[key]) if is_exact else follow(key, entries[key], turns)
            if found is None:
                gathered.others += entries[key]
            else:
                gathered.add(found)
                gathered.keys += [key] if entries is users else []
                gathered.is_changed |= not (is_exact or found.done)
    if not as_printed:
        gathered.pending = (*transcript.errata, *gathered.pending)
    if decisions:
        own = follow_known(decisions.errata, turns)
        left = [e for e in decisions.over(gathered.pending) if e not in decisions.errata]
        filed, gathered.pending, gathered.done = gathered.done, (*left, *own.pending), own.done
        gathered.add(Followed(done=filed))
    return gathered


def with_errata_accounted(report: Report, run: Run, gathered: Gathered) -> Report:
    if not (gathered.pending or gathered.done or gathered.keys or gathered.others):
        return report
    mended = [erratum for erratum in report.stale if _is_claim_mended(erratum, report, run)]
    return replace(
        report,
        stale=tuple(erratum for erratum in report.stale if erratum not in mended),
        done=(*gathered.done, *mended),
        errata_keys=tuple(gathered.keys),
        remarks=(*report.remarks, *_remarks(report, gathered)),
    )


def _is_claim_mended(erratum: Erratum, report: Report, run: Run) -> bool:
    """Whether the diagram, score or note that an erratum corrects is now sound."""
    if erratum.should_read is None or any(
        finding.kind == erratum.kind
        and (erratum.token in finding.cells or squeezed(erratum.token) == squeezed(finding.token))
        for finding in report.findings
    ):
        return False
    if erratum.kind == "diagram":
        cell = run.game.board.index.get(erratum.token)
        compared = [c for c in run.comparisons if (c.turns == 0) == (erratum.turn == 0)]
        return cell is not None and any(not c.unread for c in compared)
    transcript = report.transcript
    lines = [*(row.shown for row in transcript.rows), *(note.text for note in transcript.notes)]
    return any(squeezed(erratum.should_read) in squeezed(line) for line in lines)


def _remarks(report: Report, gathered: Gathered) -> Iterator[str]:
    if gathered.is_changed:
        yield "its moves have changed a little since its errata were written"
    unanswered = {
        (finding.kind, finding.turn, squeezed(finding.token))
        for finding in report.findings
        if finding.turn and not answer_to(finding)
    }
    for erratum in gathered.others if unanswered else ():
        if (erratum.kind, *erratum.place) in unanswered:
            yield (
                f"an erratum for a match with other moves names the same fault ({erratum.change}); "
                "if this is that match, much changed since, its errata no longer reach it"
            )
            return
