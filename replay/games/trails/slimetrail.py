from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from notation.errors import InputError
from notation.scoresheet import Scoresheet
from notation.transcript import Diagram
from replay.boards import Board, bits, hex_rows, square
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.endings.ending import Goal
from replay.parts.endings.stops import Stuck
from replay.parts.part import Limit
from replay.parts.setups import Setup
from replay.rules.diagrams import legend
from replay.rules.options import Value, row_lengths
from replay.rules.state import Standing, State
from replay.rules.values import Action, Outcome, Violation
from replay.scene import Highlight, Scene, Tint

SMALLEST, LARGEST = 4, 26


@lru_cache(maxsize=8)
def _goals(board: Board) -> tuple[int, int]:
    rows, middle = board.rows, board.rows[len(board.rows) // 2]
    return (rows[-1][0], rows[0][-1]) if board.grid == "square" else (middle[-1], middle[0])


class _DiamondOrSquare(ComposedRules):
    def make_board(self) -> Board:
        size = self.number("size")
        if self.settings["grid"] == "square":
            return square(size, diagonals=True)
        return hex_rows((abs(row), size - abs(row)) for row in range(1 - size, size))

    def make_setup(self) -> Setup:
        between = self.board.path(*_goals(self.board))
        return Setup(zones={"head": self.board.spots[between[(len(between) - 1) // 2]].name})

    def initial_state(self) -> State:
        if (head := self.first_stones[2]).bit_count() != 1 or head & bits(_goals(self.board)):
            raise InputError("set-up head must be one cell, and not a goal")
        return super().initial_state()


class _WayOut(Limit):
    word = "way out"

    def check(self, position: Standing, action: Action) -> Violation | None:
        goals, spent, target = bits(_goals(self.board)), self.filled(position), action.cells[1]
        frontier = 1 << target
        while frontier and not frontier & goals:
            cell = frontier.bit_length() - 1  # the most easterly, since a goal lies that way
            spent |= 1 << cell
            frontier = (frontier | self.board.neighbour_masks[cell]) & ~spent
        if frontier:
            return None
        message = f"no goal can be reached from {self.board.names[target]}"
        return self.broken("dead-end", message, (target,))


class _Home(Goal):
    word = "reach"

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        if not state.stones[2] >> (goal := _goals(self.board)[side]) & 1:
            return None
        reason = f"the head is in the {self.pieces.layers[side].colour} goal"
        return Outcome(side, reason, (Highlight((goal,)),))

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        tints = map(Tint, zip(_goals(self.board)), scene.colours)
        return replace(scene, tints=tuple(tints), coloured_sides=True)


class _ShutIn(Stuck):
    """A head that has been cut off from the goals is still played on."""

    def why(self, position: Standing, finished: Standing) -> str:
        has_room = self.board.around(position.state.stones[2]) & self.vacant(position)
        return "" if has_room else "the head is stuck"


def _board_shown(diagram: Diagram) -> dict[str, Value]:
    lengths = row_lengths(diagram)
    size = max(lengths, default=0)
    if not SMALLEST <= size <= LARGEST:
        return {}
    if lengths == [size] * size:
        return {"grid": "square", "size": size}
    is_diamond = lengths == [*range(1, size), *range(size, 0, -1)]
    return {"grid": "hex", "size": size} if is_diamond else {}


class _Compass(Templated):
    legends = (legend({"x": "x", "o": "o", "w": "o"}), legend({"o": "x", "x": "o"}))

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """Directions fit many boards, so the diagram nearest to the moves decides."""
        transcript = sheet.transcript
        line = transcript.rows[0].words[0].line if transcript.rows else transcript.line
        nearest_first = sorted(transcript.diagrams, key=lambda diagram: abs(diagram.line - line))
        return next(filter(None, map(_board_shown, nearest_first)), {})


OWN = (_DiamondOrSquare, _WayOut, _Home, _ShutIn, _Compass)
