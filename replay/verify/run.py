"""One pass through a script: its moves, running scores and diagrams."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from notation.moves import Score
from notation.rows import Move
from notation.transcript import Diagram
from notation.turns import Turn
from replay.rules.claims import Sides, counted
from replay.rules.game import AnyGame, AnyPosition
from replay.rules.values import PASS, Action
from replay.verify.diagrams import Comparison, compare, difference_findings, misfit_finding
from replay.verify.findings import Finding, at_move, from_discrepancy
from replay.verify.history import Play, PlayedTurn
from replay.verify.moves import Branch, MovePlayer
from replay.verify.script import Script

Names = tuple[str, str]  # by seat


class Checkpoint(NamedTuple):
    """Where a run stood before a turn: its readings, and how long its lists were."""

    branches: list[Branch]
    findings: int
    comparisons: int
    unchecked: int


@dataclass(slots=True)
class Run:
    game: AnyGame
    script: Script
    players: Names
    branches: list[Branch]
    findings: list[Finding] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    overflowed: bool = False  # whether readings were dropped to stay within the bound
    finished: bool = False  # whether it reached the end of the script

    @property
    def history(self) -> tuple[PlayedTurn, ...]:
        return self.branches[0].history

    @property
    def position(self) -> AnyPosition:
        return self.branches[0].position

    @property
    def cost(self) -> int:
        """How far the record is from this replay, in findings and differing cells."""
        return sum(
            (len(found.cells) or len(self.game.board.cells)) if found.kind == "diagram" else 1
            for found in self.findings
        )

    def sides(self, position: AnyPosition) -> Sides:
        spelling = self.comparisons[-1].spelling if self.comparisons else {}
        names = self.players[position.seat(0)], self.players[position.seat(1)]
        return Sides(names, (spelling.get("x", ""), spelling.get("o", "")))


def replay_script(
    game: AnyGame,
    script: Script,
    players: Names,
    *,
    resume: tuple[Run, int] | None = None,
    stand_ins: Mapping[Move, Action] | None = None,
    most_findings: int | None = None,
    give_up: Callable[[Run], bool] | None = None,
) -> Run:
    """Replay a script, going on after each fault where that is possible.

    `resume` is a run of a script that begins with the same turns, and how many of them to keep.
    A move in `stand_ins` is replaced by that action and not judged. The run stops early, and is
    not `finished`, once it has more than `most_findings` or `give_up` says so between turns.
    """
    if resume is None:
        run = Run(game, script, players, [Branch(game.start())])
        for wrong in game.setup_discrepancies():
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


class _Runner:
    def __init__(self, run: Run, stand_ins: Mapping[Move, Action]) -> None:
        self.run, self.game, self.script = run, run.game, run.script
        self.stand_ins = stand_ins
        self.player = MovePlayer(run.game, run.script, run.findings)
        self.diagrams: dict[int | None, list[Diagram]] = {}
        for diagram in self.script.transcript.diagrams:
            turns = None if diagram.after_rows is None else self.script.turns_before(diagram)
            self.diagrams.setdefault(turns, []).append(diagram)

    def go(self, most_findings: int | None, give_up: Callable[[Run], bool] | None) -> None:
        run, turns = self.run, self.script.turns
        elision = next((gap for gap in self.script.gaps if gap.elided), None)
        for index in range(len(run.checkpoints), len(turns) + 1):
            sizes = len(run.findings), len(run.comparisons), len(run.unchecked)
            run.checkpoints.append(Checkpoint(run.branches, *sizes))
            for diagram in self.diagrams.get(index, ()):
                self._check_diagram(diagram, index)
            if index == len(turns):
                run.finished = True
            elif (
                (most_findings is not None and len(run.findings) > most_findings)
                or (give_up and give_up(run))
                or (elision and turns[index].row >= elision.row - 1)
            ):
                break
            else:
                self._play_turn(turns[index], is_last=index == len(turns) - 1)
        if run.finished or elision:
            for diagram in self.diagrams.get(None, ()):
                self._place_diagram(diagram)
        run.overflowed = self.player.overflowed

    def _play_turn(self, turn: Turn, is_last: bool) -> None:
        run, game = self.run, self.game
        branches = run.branches
        for move in turn.moves:
            if self.stand_ins and move in self.stand_ins:
                branches = self._force(branches, move, self.stand_ins[move])
            else:
                branches = self.player.play(branches, move, turn.number)
        if not turn.moves:
            self._check_blank_turn(turn)
            branches = self._force(branches, None, PASS)
        # Readings that reach the same position are one from here on.
        ended: dict[AnyPosition | None, Branch] = {}
        short: dict[AnyPosition | None, Branch] = {}
        for position, history, plays in branches:
            following = game.end_turn(position)
            complete = following.outcome is not None or game.may_end_turn(position)
            if is_last and not complete:
                following = position
            played = PlayedTurn(turn, position.seat(position.mover), plays, following)
            alive = ended if complete else short
            alive.setdefault(
                following if len(branches) > 1 else None, Branch(following, (*history, played))
            )
        if not ended:
            self._report_short_turn(turn, branches[0].position, is_last)
        run.branches = list((ended or short).values())
        for score in turn.scores:
            self._check_score(score, turn.number)

    def _force(self, branches: list[Branch], move: Move | None, action: Action) -> list[Branch]:
        forced = []
        for position, history, plays in branches:
            broken = self.game.violation(position, action)
            if broken is None or broken.playable:
                after, effects = self.game.carry_out(position, action)
                forced.append(Branch(after, history, (*plays, Play(move, action, effects, broken))))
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

    def _check_score(self, printed: Move, turn: int) -> None:
        run, claim = self.run, printed.written[0]
        assert isinstance(claim, Score)
        expected = [
            self.game.expected_score(branch.position, claim, run.sides(branch.position))
            for branch in run.branches
        ]
        if claim in expected:
            run.branches = [b for b, e in zip(run.branches, expected, strict=True) if e == claim]
        elif expected[0] is None:
            run.unchecked.append("the running scores")
        else:
            message = f"the score is {expected[0]}, not {printed.text}"
            run.findings.append(
                at_move(
                    self.script.transcript,
                    printed,
                    "score",
                    turn,
                    message,
                    expected=str(expected[0]),
                )
            )

    def _closest(self, diagram: Diagram, turns: int) -> tuple[Comparison | None, list[Branch]]:
        """The best comparison with a diagram, and the readings that give it."""
        compared = [
            (comparison, branch)
            for branch in self.run.branches
            if (comparison := compare(self.game, diagram, branch.position, turns)) is not None
        ]
        if not compared:
            return None, self.run.branches
        fewest = min(len(comparison.differences) for comparison, _ in compared)
        best = [pair for pair in compared if len(pair[0].differences) == fewest]
        return best[0][0], [branch for _, branch in best]

    def _turn_of(self, turns: int) -> int | None:
        if turns == len(self.script.turns):
            return None
        return self.script.turns[turns - 1].number if turns else 0

    def _check_diagram(self, diagram: Diagram, turns: int) -> None:
        comparison, self.run.branches = self._closest(diagram, turns)
        if comparison is None:
            self.run.findings.append(misfit_finding(self.game, diagram, self._turn_of(turns)))
        else:
            self._record(comparison, self.run.position)

    def _place_diagram(self, diagram: Diagram) -> None:
        """A diagram that only stands near the match counts if it is close to its start or end."""
        run = self.run
        final, branches = self._closest(diagram, len(self.script.turns))
        if run.finished and final and _is_close(final):
            run.branches = branches
            self._record(final, run.position)
            return
        start = run.checkpoints[0].branches[0].position
        if (setup := compare(self.game, diagram, start, 0)) and _is_close(setup):
            self._record(setup, start)
        elif setup and setup.printed and not diagram.script:
            run.unchecked.append(
                f"the diagram at line {diagram.line}, which is neither the start nor the end"
            )

    def _record(self, comparison: Comparison, position: AnyPosition) -> None:
        run, game, transcript = self.run, self.game, self.script.transcript
        diagram, turn = comparison.diagram, self._turn_of(comparison.turns)
        run.comparisons.append(comparison)
        history = run.history[: comparison.turns]
        if comparison.differences:
            run.findings += difference_findings(game, transcript, comparison, history, turn)
        for wrong in game.check_drawing(diagram, position):
            run.findings.append(from_discrepancy(transcript, game.board, wrong, turn))
        unread = list(game.unread_in(diagram, position))
        if comparison.unread:
            unread.append(f"{counted(comparison.unread, 'occupied cell')} out of view or illegible")
        run.unchecked += [f"in the diagram at line {diagram.line}, {what}" for what in unread]


def _is_close(comparison: Comparison) -> bool:
    return bool(comparison.printed) and 3 * len(comparison.differences) <= len(comparison.replayed)
