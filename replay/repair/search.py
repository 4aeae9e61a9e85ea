"""Chooses edits one finding at a time, then tests each against its rivals."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from replay.repair.candidates import Candidate, Suspects
from replay.repair.slips import Typist
from replay.repair.trials import (
    TOLERANCE,
    Budget,
    Contest,
    Trial,
    apply,
    misfit,
    open_findings,
    replay_from,
)
from replay.verify.consequences import is_pictured
from replay.verify.findings import Finding
from replay.verify.run import Run
from replay.verify.script import Script

DEFAULT_BUDGET = 1_000_000


@dataclass
class Choice:
    """An edit that was adopted for a finding. `rivals` explain the record equally well."""

    candidate: Candidate
    finding: Finding
    rivals: list[Candidate] = field(default_factory=list)
    mends: list[Finding] = field(default_factory=list)
    does_harm: bool = False  # whether it sets the replay against a diagram somewhere new
    exhaustive: bool = False  # whether every rival within the bound was tried


class Search:
    def __init__(self, base: Run, settled: Iterable[Finding], printed: Script, budget: int) -> None:
        self.base = self.run = base
        self.budget = Budget(budget)
        self.choices: list[Choice] = []
        self._tried = {finding.key for finding in settled}
        self._printed = frozenset(move for turn in printed.turns for move in turn.moves)
        alphabet = "".join(sorted({c for move in self._printed for c in move.text} - {" "}))
        self._typist = Typist(base.game.board, alphabet)

    def go(self) -> None:
        while not self.budget.spent and (target := self._next_finding()):
            self._mend(*target)
        for choice in list(self.choices):
            self._challenge(choice)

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

    def _next_finding(self) -> tuple[Finding, float, int | None] | None:
        """Within a stretch, what surely is a slip comes first, as it clouds all the rest."""
        for findings, horizon in self._stretches():
            if pending := [f for f in findings if f.key not in self._tried and f.turn != 0]:
                first = min(pending, key=lambda f: (not f.lost, f.kind != "illegal-move"))
                return first, misfit(findings), horizon
        return None

    def _mend(self, finding: Finding, before: float, horizon: int | None) -> None:
        self._tried.add(finding.key)
        if finding.kind == "illegal-move" and not finding.lost and is_pictured(self.run, finding):
            return
        suspects = Suspects(self.run, finding, self._typist, self._printed)
        contest = Contest(self.run, finding, self.budget, horizon=horizon)
        trials = contest.hold(suspects.likely(), before)
        if len(self._tried) == 1 and not any(trial.misfit == 0 for trial in trials):
            # One far-off slip may explain everything. Only that is looked for, which is quick.
            trials += contest.hold(suspects.remote(), 0)
        best = min(trials, key=lambda trial: trial.total, default=None)
        if best is not None and best.total < before:
            self.run = replay_from(self.run, best.run.script)
            self.choices.append(Choice(best.candidate, finding))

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
        choice.exhaustive = not self.budget.spent
        trials.append(Trial(choice.candidate, self.run, target))
        best, *rest = sorted(trials, key=lambda trial: trial.total)
        choice.candidate, self.run = best.candidate, best.run
        choice.does_harm = bool(_disputed(best.run) - _disputed(without))
        seen = {_actions(best.run)}
        for trial in rest:
            if trial.misfit <= best.misfit + TOLERANCE and _actions(trial.run) not in seen:
                seen.add(_actions(trial.run))
                choice.rivals.append(trial.candidate)


def _actions(run: Run) -> tuple[object, ...]:
    """Two spellings or orders of the same play are not rivals."""
    return tuple(frozenset(play.action for play in played.plays) for played in run.history)


def _disputed(run: Run) -> set[tuple[int, int]]:
    return {(c.diagram.line, cell) for c in run.comparisons for cell in c.differences}
