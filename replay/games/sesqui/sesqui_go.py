from collections.abc import Sequence
from dataclasses import replace

from notation.moves import Written
from replay.boards import Board, cells_of, square
from replay.games.sesqui._mutator import (
    DESIGNER,
    NOTATION,
    SHORT_STEPS,
    SOURCE,
    TURN_RULES,
    SesquiMutator,
)
from replay.rules.about import About, Ruling
from replay.rules.go import area, captures, territory, territory_tints
from replay.rules.options import board_size
from replay.rules.placement import Goal, Placed
from replay.rules.stones import stones_of
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Scene, Tally


class _CountedAtTheEnd(Goal):
    """Nothing wins before the game stops."""

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> None:
        return None


class SesquiGo(SesquiMutator):
    about = About(
        "Sesqui-Go",
        family="sesqui",
        designer=DESIGNER,
        board="7 by 7",
        rules=(
            *TURN_RULES,
            "Enemy groups left without a liberty are captured, as in Go.",
            "After two passes running, the side with more stones and territory wins.",
        ),
        notation=(
            NOTATION[0],
            "Standard: `@d4`, `c3-d3`, or `@a2:a3:a4` with the captured stones.",
        ),
        rulings=(
            SHORT_STEPS,
            Ruling(
                "The drop and the step each capture at once, and neither may be a suicide.",
                "Inferred from Go; the page gives the variant no rules of its own.",
            ),
            Ruling(
                "The count is by area, with every stone alive and no komi.",
                "Our choice: the swap does komi's work, and the match ends by resignation.",
            ),
            Ruling("A capture need not be marked.", "The published match marks none."),
        ),
        source=SOURCE,
        unchecked=("ko, for which this variant has no published rule",),
    )
    options = (board_size(7),)

    def make_board(self) -> Board:
        return square(self.number("size"))

    def make_goal(self) -> Goal:
        return _CountedAtTheEnd()

    def _captures(self, position: Position[Placed], action: Action) -> tuple[int, int]:
        """The enemy stones that an action takes, and the own ones that it leaves no liberty."""
        stones, side, arrival = position.state.stones, position.mover, 1 << action.cells[-1]
        own = stones[side] & ~(1 << action.cells[0]) | arrival
        return captures(self.board, own, stones[1 - side], arrival)

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        broken, cell = super().check(position, action), action.cells[-1]
        if broken is None and self._captures(position, action)[1]:
            message = f"the group of {self.board.names[cell]} would have no liberty"
            return Violation("suicide", message, (cell,), playable=True)
        return broken

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        (stones, _), effects = super().apply(position, action)
        side, (taken, _) = position.mover, self._captures(position, action)
        state = Placed(stones_of(side, stones[side], stones[1 - side] & ~taken))
        return state, effects._replace(captured=tuple(cells_of(taken)))

    def check_marks(
        self, position: Position[Placed], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        marks = getattr(written, "marks", 0)
        if marks <= min(len(effects.captured), 1):
            return None
        return self.compare_marks(marks, effects.captured)

    def score(self, position: Position[Placed]) -> tuple[int, int]:
        return area(self.board, position.state.stones)

    def judge_stopped(self, position: Position[Placed], why: str) -> Outcome:
        black, white = self.score(position)
        winner = None if black == white else int(white > black)
        return Outcome(winner, f"{why}; Black has {black} points and White {white}")

    def scene(self, position: Position[Placed]) -> Scene:
        scene = replace(super().scene(position), surface="points")
        if position.outcome is None:
            return scene
        tallies = tuple(Tally("area", str(n), side) for side, n in enumerate(self.score(position)))
        tints = territory_tints(territory(self.board, position.state.stones))
        return replace(scene, tints=tints, tallies=tallies)


GAME = SesquiGo
