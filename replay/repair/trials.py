"""Replays edited scripts against a finding, giving up on each as soon as it cannot win."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from notation.errata_following import squeezed
from replay.repair.edits import Candidate
from replay.repair.slips import CELL, cell_penalty
from replay.verify.consequences import missing_rows, order
from replay.verify.editing import edit, shared_turns
from replay.verify.findings import Finding
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script
from replay.verify.script import Script

TOLERANCE = 0.5  # misfits closer than this differ only in their tie-breaks

_STEPS_TO_START_A_TRIAL = 8
_LOST_MOVE = 7.0
_FINDING = 5.0
_DIFFERING_CELL = 4.0


def open_findings(run: Run) -> list[Finding]:
    return sorted([*run.findings, *final_findings(run), *missing_rows(run)], key=order)


def misfit(findings: Iterable[Finding]) -> float:
    """How much of a record is unexplained."""
    total = 0.0
    for finding in findings:
        if finding.kind != "diagram" or not finding.cells:
            total += _LOST_MOVE if finding.lost else _FINDING
        else:
            total += _DIFFERING_CELL * len(finding.cells)
            # Between equals, prefer to leave behind what a small slip could explain.
            total += cell_penalty(*finding.cells) / 50 if finding.move else 0
    return total


def is_printed_fault(finding: Finding, printed: str) -> bool:
    """Whether a corrected move's fault lies in a cell that was printed so."""
    return not {found[0] for found in CELL.finditer(printed)}.isdisjoint(finding.cells)


def refused_readings(script: Script) -> set[tuple[object, ...]]:
    """What the editor has rejected, as `Erratum.reading` gives it."""
    decisions = script.transcript.decisions
    return {erratum.reading for erratum in decisions.rejected} if decisions else set()


def is_refused(candidate: Candidate, refused: Collection[object]) -> bool:
    return bool(refused) and any(
        (turn, squeezed(token), replacement, None) in refused
        for turn, token, replacement in candidate.edits
    )


def apply(script: Script, candidates: Sequence[Candidate]) -> Script | None:
    for change in (change for candidate in candidates for change in candidate.edits):
        if (edited := edit(script, *change)) is None:
            return None
        script = edited
    return script


def replay_from(earlier: Run, script: Script, give_up: Callable[[Run], bool] | None = None) -> Run:
    resume = earlier, shared_turns(earlier.script, script)
    return replay_script(earlier.game, script, earlier.players, resume=resume, give_up=give_up)


def _played(run: Run, turn: int) -> tuple[object, ...]:
    turns = (played for played in run.history if played.number == turn)
    return turn, *(frozenset(play.action for play in played.plays) for played in turns)


def _refused_plays(run: Run) -> Iterator[tuple[object, ...]]:
    """A rejected move must not come back in another spelling."""
    decisions = run.script.transcript.decisions
    for erratum in decisions.rejected if decisions else ():
        turn, right = erratum.turn, erratum.replacement
        if turn and right and (script := edit(run.script, turn, erratum.token, right)):
            yield _played(replay_from(run, script), turn)


def _pictured(run: Run) -> int:
    return sum(compared.turns > 0 for compared in run.comparisons)


class Trial(NamedTuple):
    candidate: Candidate
    run: Run
    misfit: float

    @property
    def total(self) -> float:
        return self.misfit + self.candidate.penalty


class Budget:
    """Counted in moves replayed, so that a search gives the same result on any machine."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    @property
    def spent(self) -> bool:
        return self.steps <= 0


class Contest:
    """Candidates compete to remove one finding of a run.

    With a `horizon`, a trial ends once it has met that many diagrams: what lies beyond may be
    spoilt by other slips. `last_turn` ends it likewise. With a `champion`, a trial may at no turn
    have more findings than it. An edit may make its own move illegal only with `allows_a_breach`.
    """

    def __init__(
        self,
        run: Run,
        finding: Finding,
        budget: Budget,
        *,
        horizon: int | None = None,
        last_turn: int | None = None,
        champion: Run | None = None,
        allows_a_breach: bool = False,
    ) -> None:
        self.run, self.finding, self.budget = run, finding, budget
        self.horizon, self.last_turn, self.champion = horizon, last_turn, champion
        self.allows_a_breach = allows_a_breach
        self._known = {found.key for found in run.findings}
        self._refused = refused_readings(run.script)
        self._refused_plays = set(_refused_plays(run))

    def hold(self, candidates: Iterable[Candidate], ceiling: float) -> list[Trial]:
        """The candidates that leave no more misfit than the best one before them."""
        if self.budget.spent:
            return []
        trials, tried = [], set()
        for candidate in sorted(candidates, key=lambda candidate: candidate.penalty):
            if self.budget.spent:
                break
            if candidate.edits not in tried and not is_refused(candidate, self._refused):
                tried.add(candidate.edits)
                if trial := self._try(candidate, ceiling + TOLERANCE):
                    trials.append(trial)
                    ceiling = min(ceiling, trial.misfit)
        return trials

    def _try(self, candidate: Candidate, ceiling: float) -> Trial | None:
        script = apply(self.run.script, [candidate])
        if script is None:
            return None
        checked = 0

        def give_up(trial: Run) -> bool:
            nonlocal checked
            self.budget.steps -= len(trial.history[-1].plays) if trial.history else 0
            fresh, checked = trial.findings[checked:], len(trial.findings)
            return self._is_done(trial) or (
                bool(fresh) and self._has_lost(trial, fresh, candidate, ceiling)
            )

        self.budget.steps -= _STEPS_TO_START_A_TRIAL
        trial = replay_from(self.run, script, give_up)
        if not (
            trial.finished or self._is_done(trial) or len(trial.history) >= len(self.run.history)
        ):
            return None
        if trial.finished and _pictured(trial) < _pictured(self.run):
            return None  # it has strayed so far that a diagram near the match is no longer its own
        left = open_findings(trial) if trial.finished else trial.findings
        if self._has_lost(trial, left, candidate, ceiling) or misfit(left) > ceiling:
            return None
        if self._refused_plays and any(
            _played(trial, change.turn) in self._refused_plays for change in candidate.edits
        ):
            return None
        return Trial(candidate, trial, misfit(left))

    def _is_done(self, trial: Run) -> bool:
        if self.last_turn and trial.history and trial.history[-1].number >= self.last_turn:
            return True
        return self.horizon is not None and len(trial.comparisons) >= self.horizon

    def _has_lost(
        self, trial: Run, fresh: Iterable[Finding], candidate: Candidate, ceiling: float
    ) -> bool:
        if self.champion is not None and not trial.finished:
            ahead = self.champion.checkpoints[len(trial.checkpoints) :][:1]
            if len(trial.findings) > (ahead[0].findings if ahead else len(self.champion.findings)):
                return True
        return any(self._spoils(f, candidate) for f in fresh) or misfit(trial.findings) > ceiling

    def _spoils(self, found: Finding, candidate: Candidate) -> bool:
        """Whether a trial's finding is the old one still, or harm that the edit has done."""
        target = self.finding
        if found.key == target.key:
            return True
        if found.key in self._known or found.kind == "diagram" or found.turn is None:
            return False
        change = next((edit for edit in candidate.edits if edit.turn == found.turn), None)
        if change and found.token not in change.replacement:
            change = None
        if change and self.allows_a_breach:
            return found.lost
        if target.turn is not None and found.turn < target.turn:
            return True
        if change is None:
            return False
        if found.lost or not (target.lost and target.token in change.token):
            return True
        # A move that could not be played at all may be illegal besides, but not by our doing.
        return found.kind == "illegal-move" and not is_printed_fault(found, change.token)
