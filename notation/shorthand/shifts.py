"""Plain moves from cell to cell, and removals."""

from lark import v_args

from notation.moves import Cell, Point
from notation.parser import MoveBuilder, Notation


@v_args(inline=True)
class _Builder(MoveBuilder):
    def removal(self, marks: int, cell: Cell) -> Point:
        return Point(cell, marks)


SHIFTS = Notation("shifts", _Builder, examples="c3-c5 or c3-c7::")
