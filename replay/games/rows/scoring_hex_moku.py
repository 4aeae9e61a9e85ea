from collections.abc import Iterable
from dataclasses import replace

from notation.moves import Written
from notation.shorthand.signed import SCORING_DROPS, Signed
from replay.boards import Board, hexagon
from replay.games.rows._rulings import (
    FULL_BOARD,
    OVERLINES_UNSTATED,
    TAYLOR_AND_NETO,
)
from replay.rules.about import About, Ruling
from replay.rules.claims import counted
from replay.rules.options import Option, hexagon_side
from replay.rules.placement import Placed
from replay.rules.rows import RowGame, overlines, rows_through
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene, Tally

_SCORING_LENGTH = 4


class ScoringHexMoku(RowGame):
    """The state's memory holds each side's points."""

    about = About(
        "Scoring Hex-Moku",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2002,
        board="hexagon of side 8",
        rules=(
            "Each turn places one stone on an empty cell.",
            "Each row of four that a stone makes scores a point.",
            "Five in a row win, and so do seven points.",
        ),
        notation=(
            "`j7` places a stone, and `j7+` says that it scores. Two points may be `+` or `++`.",
            "Standard: `@j7`.",
        ),
        rulings=(
            Ruling(
                "A stone scores once for each direction in which it makes a row of exactly four.",
                "The published match notes that n11 would give seven: it would make two fours, "
                "for a player who has made five.",
            ),
            Ruling(
                "Rows run in the grid's three directions, on a hexagon of side 8.",
                "Inferred from the published match's diagram and marks.",
            ),
            Ruling(
                "The three opening stones count as three turns, and a swap may follow.",
                "The game's own rules have no swap. The same page proposes this one for "
                "Hex-Gomoku, and the published match notes that one player placed three stones.",
            ),
            OVERLINES_UNSTATED,
            FULL_BOARD,
        ),
        source="Hex-Gomoku, World of Abstract Games",
        confirmed=True,
    )
    options = (
        hexagon_side(8, low=3),
        Option("points", 7, "the points that win", low=1, high=99, published="seven points win"),
        overlines("win", fitted=True),
    )
    shorthand = SCORING_DROPS
    swap_after = 3
    swap_is_published = False

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Placed:
        return Placed(memory=(0, 0))

    def _fours(self, position: Position[Placed], cell: int) -> int:
        rows = rows_through(self.board, position.state.stones[position.mover], cell)
        return sum(len(row) == _SCORING_LENGTH for row in rows)

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        state, effects = super().apply(position, action)
        points = list(state.memory)
        points[position.mover] += self._fours(position, action.cells[0])
        return Placed(state.stones, tuple(points)), effects

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        if (points := position.state.memory[finished.mover]) >= self.number("points"):
            return Outcome(finished.mover, f"{counted(points, 'point')} for rows of four")
        return super().judge(position, finished)

    def score(self, position: Position[Placed]) -> tuple[int, int]:
        return position.state.memory[0], position.state.memory[1]

    def scene(self, position: Position[Placed]) -> Scene:
        points = enumerate(self.score(position))
        tallies = tuple(Tally("points", str(count), side) for side, count in points)
        return replace(super().scene(position), tallies=tallies)

    def resolve(self, position: Position[Placed], written: Written) -> Iterable[Action]:
        if isinstance(written, Signed) and "-" not in written.signs:
            return (Action(PLACE, (self.cell(written.cell),)),)
        return ()

    def check_marks(
        self, position: Position[Placed], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        assert isinstance(written, Signed)
        fours = self._fours(position, action.cells[0])
        if len(written.signs) in (fours, min(fours, 1)):
            return None
        message = (
            f"{counted(len(written.signs), 'point')} marked, but the move makes "
            f"{counted(fours, 'four')}"
        )
        return Violation("marks", message, action.cells)


GAME = ScoringHexMoku
