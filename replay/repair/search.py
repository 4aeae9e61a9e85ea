"""Chooses edits one finding at a time, then tests each against its rivals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from replay.repair.candidates import TWO_SLIPS, Suspects, traded_cells
from replay.repair.edits import Candidate
from replay.repair.entries import STRAY
from replay.repair.slips import WHOLE_CELL, Typist
from replay.repair.trials import (
    TOLERANCE,
    Budget,
    Contest,
    Trial,
    apply,
    is_refused,
    misfit,
    open_findings,
    refused_readings,
    replay_from,
)
from replay.verify.consequences import is_pictured
from replay.verify.findings import Finding
from replay.verify.run import Run
from replay.verify.script import Script

DEFAULT_BUDGET = 1_500_000

MISPLAYED = "The piece seems to have gone where the rules do not let it, and not as listed."

_CLOUDED = 8  # faulty moves in a stretch, past which its end says little about an early edit
_WINDOW = 8  # turns
_MOST_LEADERS = 40
_MOST_RETRIED = 3
_GOOD_OVER_HARM = 3  # cells settled for each one newly disputed, as when the sides were reversed
_FAR_FETCHED = 2.0  # a trade of cells that is less likely by more than this is no rival


class _Target(NamedTuple):
    """A finding to mend, how far to replay each attempt, and the misfit that far as it stands."""

    finding: Finding
    misfit: float
    horizon: int | None
    last_turn: int | None = None


@dataclass
class Choice:
    """An edit that was adopted for a finding. `rivals` explain the record equally well."""

    candidate: Candidate
    finding: Finding
    rivals: list[Candidate] = field(default_factory=list)
    trades: list[Candidate] = field(default_factory=list)  # rivals that change another edit too
    mends: list[Finding] = field(default_factory=list)
    does_harm: bool = False  # whether it sets the replay against a diagram somewhere new
    exhaustive: bool = False  # whether every rival within the bound was tried


class Search:
    def __init__(
        self, base: Run, settled: Iterable[Finding], printed: Script, budget: Budget
    ) -> None:
        self.base = self.run = base
        self.budget = budget
        self.choices: list[Choice] = []
        self._settled = {finding.key for finding in settled}
        self._tried = set(self._settled)
        self._floor = misfit(f for f in open_findings(base) if f.key in self._settled)
        self._printed = frozenset(move for turn in printed.turns for move in turn.moves)
        alphabet = "".join(sorted({c for move in self._printed for c in move.text} - {" "}))
        self._typist = Typist(base.game.board, alphabet)

    def go(self) -> None:
        while not self.budget.spent and (target := self._next_target()):
            self._mend(target)
        for first, second in combinations(self.choices, 2):
            self._trade(first, second)
        for choice in list(self.choices):
            self._challenge(choice)
        for harmful in [c for c in self.choices if c.does_harm or self.is_wild(c)][:_MOST_RETRIED]:
            self._retry(harmful)

    def is_wild(self, choice: Choice) -> bool:
        """Whether an edit is far from what was printed, and a diagram is still unexplained."""
        unexplained = (f for f in self.run.findings if f.key not in self._settled)
        is_far = choice.candidate.penalty >= WHOLE_CELL
        return is_far and any(finding.kind == "diagram" for finding in unexplained)

    def _retry(self, harmful: Choice) -> None:
        """An edit may do harm only because another took the cell that it needed."""
        kept, run = self.choices, self.run
        others = [choice for choice in kept if choice is not harmful]
        for other, rival in [(c, r) for c in others for r in c.rivals[:1]][:_MOST_RETRIED]:
            given_up = other.candidate._replace(penalty=rival.penalty + _FAR_FETCHED)
            changed = Choice(rival, other.finding, trades=[given_up])
            self.choices = [changed if choice is other else choice for choice in others]
            script = apply(self.base.script, [choice.candidate for choice in self.choices])
            if script is not None and not self.budget.spent:
                self.run = replay_from(run, script)
                found = open_findings(self.run)
                for finding in (f for f in found if f.key == harmful.finding.key):
                    self._mend(_Target(finding, misfit(found), None))
                if _total(self.run, self.choices) < _total(run, kept):
                    for choice in [choice for choice in self.choices if not choice.mends]:
                        self._challenge(choice)
                    return
        self.choices, self.run = kept, run

    def _stretches(self) -> list[tuple[list[Finding], int | None]]:
        """The findings up to each mid-game diagram, with the number of diagrams met; then all."""
        run, marks = self.run, self.run.checkpoints
        stretches: list[tuple[list[Finding], int | None]] = [
            (run.findings[: self._findings_before_turn(index)], after.comparisons)
            for index, (before, after) in enumerate(pairwise(marks))
            if index and after.comparisons > before.comparisons
        ]
        return [*stretches, (open_findings(run), None)]

    def _findings_before_turn(self, index: int) -> int:
        """How many there are once the diagrams that stand before a turn have been compared."""
        start, findings = self.run.checkpoints[index].findings, self.run.findings
        ends = (n for n in range(start, len(findings)) if findings[n].kind != "diagram")
        return min(next(ends, len(findings)), self.run.checkpoints[index + 1].findings)

    def _next_target(self) -> _Target | None:
        """Within a stretch, what surely is a slip comes first, as it clouds all the rest."""
        for findings, horizon in self._stretches():
            if pending := [f for f in findings if f.key not in self._tried and f.turn != 0]:
                first = min(pending, key=lambda f: (not f.lost, f.kind != "illegal-move"))
                whole = _Target(first, misfit(findings), horizon)
                return self._narrowed(pending, whole) or whole
        return None

    def _narrowed(self, pending: Sequence[Finding], whole: _Target) -> _Target | None:
        """Among many faults, a right edit is lost in the noise of those still to come. So the
        earliest is taken first, and judged by the turns that follow it closely."""
        in_moves = [f for f in pending if f.move and f.kind != "diagram"]
        if len(in_moves) <= _CLOUDED or any(f.rule == "missing-row" for f in pending):
            return None
        first, history = in_moves[0], self.run.history
        after = (n for n, played in enumerate(history) if played.number > (first.turn or 0))
        end = next(after, len(history)) + _WINDOW
        if end >= len(history) - 1:
            return whole._replace(finding=first)
        near = misfit(self.run.findings[: self._findings_before_turn(end)])
        return _Target(first, min(near, whole.misfit), whole.horizon, history[end - 1].number)

    def _mend(self, target: _Target) -> None:
        finding, is_first = target.finding, not self._tried - self._settled
        self._tried.add(finding.key)
        suspects = Suspects(self.run, finding, self._typist, self._printed)
        if is_first and self._mend_all(finding, suspects):
            return
        contest = Contest(
            self.run, finding, self.budget, horizon=target.horizon, last_turn=target.last_turn
        )
        if self._was_played(finding):
            # Its cells are right. Its turn may not be, but one breach is too little to show that.
            trials = contest.hold(suspects.with_the_same_cells(), target.misfit)
            worth = target.misfit - misfit([finding])
            trials += [t for t in contest.hold(suspects.whole_entries(), worth) if t.total < worth]
        else:
            trials = contest.hold(suspects.likely(), target.misfit)
        best = min(trials, key=lambda trial: trial.total, default=None)
        if finding.lost and not (best and _mends_in_place(best, finding)):
            trials += contest.hold(suspects.double_slips(), best.misfit if best else target.misfit)
        if gains := [trial for trial in trials if trial.total < target.misfit]:
            self._adopt(self._best(gains, target), finding)
        elif finding.lost and _disputed(self.run):
            self._mend_the_board(finding, suspects)

    def _mend_the_board(self, finding: Finding, suspects: Suspects) -> None:
        """The slip may have been made on the board: a piece was put where the rules do not let it
        go, and the list has the move as it should have been. Only a diagram can show that."""
        before = misfit(open_findings(self.run))
        contest = Contest(self.run, finding, self.budget, allows_a_breach=True)
        trials = [t for t in contest.hold(suspects.likely(), before) if not _disputed(t.run)]
        best = min(trials, key=lambda trial: trial.total, default=None)
        if best and best.total < before:
            self._adopt(best._replace(candidate=best.candidate._replace(story=MISPLAYED)), finding)

    def _was_played(self, finding: Finding) -> bool:
        is_breach = finding.kind == "illegal-move" and not finding.lost
        return is_breach and is_pictured(self.run, finding)

    def _mend_all(self, finding: Finding, suspects: Suspects) -> bool:
        """One mishap may explain everything, however far off. A trial that may have no finding at
        all is soon over, so many can be afforded."""
        if self._was_played(finding):
            return False
        contest, before = Contest(self.run, finding, self.budget), misfit(open_findings(self.run))
        trials: list[Trial] = []
        for candidates in (suspects.likely(), suspects.remote(), suspects.double_slips()):
            trials += contest.hold(candidates, self._floor)
            best = min(trials, key=lambda trial: trial.total, default=None)
            if best and best.candidate.penalty < STRAY:
                break
        if best is None or best.total >= before:
            return False
        self._adopt(best, finding)
        return True

    def _best(self, trials: list[Trial], target: _Target) -> Trial:
        """Where a window cannot tell the leaders apart, the rest of the match does."""
        trials.sort(key=lambda trial: trial.total)
        if target.last_turn is None:
            return trials[0]
        leaders = [trial for trial in trials if trial.misfit <= trials[0].misfit + TOLERANCE]
        return min(map(self._in_full, leaders[:_MOST_LEADERS]), key=lambda trial: trial.total)

    def _in_full(self, trial: Trial) -> Trial:
        run = replay_from(self.run, trial.run.script)
        self.budget.steps -= run.script.move_count
        return Trial(trial.candidate, run, misfit(open_findings(run)))

    def _adopt(self, trial: Trial, finding: Finding) -> None:
        self.run = replay_from(self.run, trial.run.script)
        self.choices.append(Choice(trial.candidate, finding))

    def _trade(self, first: Choice, second: Choice) -> None:
        """Two wrong cells may each have been given the cell that the other should have."""
        traded = traded_cells(first.candidate, second.candidate)
        if traded is None or self.budget.spent:
            return
        if any(is_refused(new, refused_readings(self.base.script)) for new in traded):
            return
        extra = sum(c.penalty for c in traded) - first.candidate.penalty - second.candidate.penalty
        new = {id(first): traded[0], id(second): traded[1]}
        script = apply(self.base.script, [new.get(id(c), c.candidate) for c in self.choices])
        if script is None or extra > _FAR_FETCHED:
            return
        run = replay_from(self.run, script)
        self.budget.steps -= script.move_count
        loss = misfit(open_findings(run)) - misfit(open_findings(self.run))
        is_rival = abs(loss) <= TOLERANCE and _actions(run) != _actions(self.run)
        other = traded
        if loss + extra < 0:
            other, extra = (first.candidate, second.candidate), -extra
            (first.candidate, second.candidate), self.run = traded, run
        for choice in (first, second) if is_rival and extra <= _FAR_FETCHED else ():
            edits = (*other[0].edits, *other[1].edits)
            choice.trades.append(Candidate(choice.candidate.penalty + extra, edits))

    def _challenge(self, choice: Choice) -> None:
        """Take one edit out, and see what comes back and what else would have done as well."""
        script = apply(self.base.script, [c.candidate for c in self.choices if c is not choice])
        if script is None:
            choice.mends = [choice.finding]
            return
        without, left = replay_from(self.run, script), open_findings(self.run)
        keys, target = {finding.key for finding in left}, misfit(left)
        choice.mends = [finding for finding in open_findings(without) if finding.key not in keys]
        if misfit(open_findings(without)) <= target or not choice.mends:
            self.choices.remove(choice)
            self.run = without
            return
        choice.finding = finding = choice.mends[0]
        suspects = Suspects(without, finding, self._typist, self._printed)
        contest = Contest(without, finding, self.budget, champion=self.run)
        trials = contest.hold(suspects.likely(), target)
        if len(self.choices) == 1:
            trials += contest.hold(suspects.remote(), target)
        if choice.candidate.story == TWO_SLIPS or choice.candidate.penalty >= STRAY:
            trials += contest.hold(suspects.double_slips(), target)
        choice.exhaustive = not self.budget.spent
        trials.append(Trial(choice.candidate, self.run, target))
        best, *rest = sorted(trials, key=lambda trial: trial.total)
        choice.candidate, self.run = best.candidate, best.run
        now, before = _disputed(best.run), _disputed(without)
        choice.does_harm = _GOOD_OVER_HARM * len(now - before) > len(before - now)
        seen = {_actions(best.run)}
        for trial in rest:
            if set(trial.candidate.edits) >= set(best.candidate.edits):
                continue
            if trial.misfit <= best.misfit + TOLERANCE and _actions(trial.run) not in seen:
                seen.add(_actions(trial.run))
                choice.rivals.append(trial.candidate)
        choice.rivals = sorted([*choice.rivals, *choice.trades], key=lambda rival: rival.penalty)


def _total(run: Run, choices: Iterable[Choice]) -> float:
    return misfit(open_findings(run)) + sum(choice.candidate.penalty for choice in choices)


def _mends_in_place(trial: Trial, finding: Finding) -> bool:
    """Whether an edit respells the failing move itself, and leaves its turn sound."""
    change = trial.candidate.edits[0]
    is_sound = all(found.turn != finding.turn for found in trial.run.findings if found.lost)
    return is_sound and change.turn == finding.turn and bool(change.replacement)


def _actions(run: Run) -> tuple[object, ...]:
    """Two spellings or orders of the same play are not rivals."""
    return tuple(frozenset(play.action for play in played.plays) for played in run.history)


def _disputed(run: Run) -> set[tuple[int, int]]:
    return {(c.diagram.line, cell) for c in run.comparisons for cell in c.differences}
