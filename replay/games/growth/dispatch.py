from collections.abc import Iterator
from functools import cached_property

from notation.action import STANDARD
from replay.boards import bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.geometry.go import line_of_sight
from replay.parts.geometry.stones import occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Effects, Violation

_OPENING_SIZE = 3


class _Send(Move):
    word, forms = "send", tuple("@" + ",".join(["{}"] * size) for size in range(2, 6))

    @cached_property
    def _shapes(self) -> dict[int, Cells]:
        """Every shape of this size that fits on the empty board, by its set of cells."""
        grown = set(self.board.singles)
        for _ in range(self.form.count(",")):
            grown = {s | 1 << cell for s in grown for cell in cells_of(self.board.around(s) & ~s)}
        return {shape: tuple(cells_of(shape)) for shape in sorted(grown)}

    def in_order(self, cells: Cells) -> Cells:
        return tuple(sorted(cells))

    def candidates(self, position: Standing) -> Iterator[Cells]:
        board, own, filled = self.board, self.armies(position)[0], self.filled(position)
        seen = bits(cell for cell in board.cells if line_of_sight(board, cell, own, filled))
        return (c for shape, c in self._shapes.items() if shape & seen and not shape & filled)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, shape, (own, enemy) = self.board, bits(cells), self.armies(position)
        if cells != tuple(cells_of(shape)):
            return Violation("form", "the cells must be listed once each, in cell order")
        if clash := shape & (own | enemy):
            return occupied(board, next(cells_of(clash)))
        if board.group(cells[0], shape) != shape:
            return Violation("shape", f"{board.spell(cells)} are not connected", cells, True)
        is_first = position.passes == position.turn - 1 and not position.made
        if is_first and len(cells) != _OPENING_SIZE:
            return Violation("opening", "the game's first shape has three stones", cells, True)
        if not any(line_of_sight(board, cell, own, own | enemy) for cell in cells):
            return Violation("sight", "no friend has a clear line to the shape", cells, True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        return self.pieces.changed(position.state, 0, position.mover, bits(cells)), Effects(cells)


class _Standard(Templated):
    shorthand = STANDARD


OWN = (_Send, _Standard)
