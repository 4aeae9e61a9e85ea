"""One pass through a script: its moves, running scores and diagrams."""

from collections.abc import Callable, Mapping

from notation.quick import build
from notation.rows import PrintedMove
from notation.transcript import Diagram
from notation.turns import Turn
from replay.rules.claims import counted
from replay.rules.game import AnyGame, AnyPosition
from replay.rules.values import PASS, Action
from replay.verify.findings import Finding, at_move, from_discrepancy
from replay.verify.history import PlayedAction, PlayedTurn, Trail
from replay.verify.moves import Branch, MovePlayer
from replay.verify.pictured import check_diagram, place_diagram
from replay.verify.scores import check_score, restate_scores
from replay.verify.script import Script
from replay.verify.state import Checkpoint, Names, Run

__all__ = ["Names", "Run", "replay_script"]


def replay_script(
    game: AnyGame,
    script: Script,
    players: Names,
    *,
    resume: tuple[Run, int] | None = None,
    stand_ins: Mapping[PrintedMove, Action] | None = None,
    most_findings: int | None = None,
    give_up: Callable[[Run], bool] | None = None,
) -> Run:
    """Replay a script, going on after each fault where that is possible.

    `resume` is a run of a script that begins with the same turns, and how many of them to keep.
    A move in `stand_ins` is replaced by that action and not judged. The run stops early, and is
    not `finished`, once it has more than `most_findings` or `give_up` says so between turns.
    """
    if resume is None:
        run = Run(game, script, players, [Branch(game.start(), Trail([], 0))])
        for wrong in game.dialect.setup_discrepancies():
            run.findings.append(from_discrepancy(script.transcript, game.board, wrong, 0))
    else:
        earlier, kept = resume[0], min(resume[1], len(resume[0].checkpoints) - 1)
        at = earlier.checkpoints[kept]
        run = Run(
            game,
            script,
            players,
            at.branches,
            earlier.findings[: at.findings],
            earlier.comparisons[: at.comparisons],
            earlier.unchecked[: at.unchecked],
            earlier.checkpoints[:kept],
        )
    _Runner(run, stand_ins or {}).go(most_findings, give_up)
    return run


def _distinct(branches: list[Branch]) -> list[Branch]:
    """Readings that reach the same position are one from there on."""
    first: dict[AnyPosition, Branch] = {}
    for branch in branches:
        first.setdefault(branch.position, branch)
    return list(first.values())


class _Runner:
    def __init__(self, run: Run, stand_ins: Mapping[PrintedMove, Action]) -> None:
        self.run, self.game, self.script = run, run.game, run.script
        self.stand_ins = stand_ins
        self.player = MovePlayer(run.game, run.script, run.findings)
        self.diagrams: dict[int | None, list[Diagram]] = {}
        for diagram in self.script.transcript.diagrams:
            if self.script.is_in_mid_turn(diagram):
                run.unchecked.append(f"the diagram at line {diagram.line}, printed in mid-turn")
                continue
            turns = None if diagram.after_rows is None else self.script.turns_before(diagram)
            self.diagrams.setdefault(turns, []).append(diagram)

    def go(self, most_findings: int | None, give_up: Callable[[Run], bool] | None) -> None:
        run, turns = self.run, self.script.turns
        elision = next((gap for gap in self.script.gaps if gap.elided), None)
        count, checkpoints, diagrams = len(turns), run.checkpoints, self.diagrams
        for index in range(len(checkpoints), count + 1):
            mark = run.branches, len(run.findings), len(run.comparisons), len(run.unchecked)
            checkpoints.append(build(Checkpoint, mark))
            if index in diagrams:
                for diagram in diagrams[index]:
                    check_diagram(run, diagram, index)
            if index == count:
                run.finished = True
            elif (
                (most_findings is not None and len(run.findings) > most_findings)
                or (give_up and give_up(run))
                or (elision and turns[index].row >= elision.stop)
            ):
                break
            else:
                self._play_turn(turns[index], index == count - 1)
        if run.finished or elision:
            for diagram in self.diagrams.get(None, ()):
                place_diagram(run, diagram)
        restate_scores(run)
        run.overflowed = self.player.overflowed

    def _play_turn(self, turn: Turn, is_last: bool) -> None:
        run, game, play, stand_ins = self.run, self.game, self.player.play, self.stand_ins
        branches, number = run.branches, turn.number
        for move in turn.moves:
            if stand_ins and move in stand_ins:
                branches = self._force(branches, move, stand_ins[move])
            else:
                branches = play(branches, move, number)
        if not turn.moves:
            self._check_blank_turn(turn)
            branches = self._force(branches, None, PASS)
        ended: list[Branch] = []
        short: list[Branch] = []
        for position, trail, plays in branches:
            following = game.end_turn(position)
            complete = following.outcome is not None or game.may_end_turn(position)
            if is_last and not complete:
                following = position
            played = build(PlayedTurn, (turn, position.mover ^ position.swapped, plays, following))
            (ended if complete else short).append(
                build(Branch, (following, trail.then(played), ()))
            )
        if not ended:
            self._report_short_turn(turn, branches[0].position, is_last)
        run.branches = _distinct(ended or short) if len(branches) > 1 else ended or short
        for score in turn.scores:
            check_score(run, score, turn.number)

    def _force(
        self, branches: list[Branch], move: PrintedMove | None, action: Action
    ) -> list[Branch]:
        forced = []
        for position, trail, plays in branches:
            broken = self.game.violation(position, action)
            if broken is None or broken.playable:
                after, effects = self.game.carry_out(position, action)
                forced.append(
                    Branch(after, trail, (*plays, PlayedAction(move, action, effects, broken)))
                )
        return forced or branches

    def _check_blank_turn(self, turn: Turn) -> None:
        faults = [self.game.violation(branch.position, PASS) for branch in self.run.branches]
        if all(faults) and faults[0]:
            row = self.script.transcript.rows[turn.row]
            message = f"the turn holds no move, and {faults[0].message}"
            word = row.words[-1 if turn.column else 0]
            self.run.findings.append(
                Finding(
                    "illegal-move",
                    turn.number,
                    "pass",
                    message,
                    word.line,
                    word.column,
                    rule="pass",
                )
            )

    def _report_short_turn(self, turn: Turn, position: AnyPosition, is_last: bool) -> None:
        message = f"the turn stops short, after {counted(len(position.made), 'move')}"
        if is_last:
            self.run.unchecked.append(f"the rest of turn {turn.number}: {message}")
        elif turn.moves:
            transcript, move = self.script.transcript, turn.moves[-1]
            self.run.findings.append(
                at_move(
                    transcript,
                    move,
                    "illegal-move",
                    turn.number,
                    message,
                    rule="short-turn",
                    lost=True,
                )
            )
