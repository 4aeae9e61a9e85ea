"""Moves between twin boards."""

from lark import v_args

from notation.moves import Cell, Pair
from notation.parser import MoveBuilder, Notation


@v_args(inline=True)
class _Builder(MoveBuilder):
    def crossing(self, column: str, target: Cell, marks: int | None) -> Pair:
        return Pair(Cell(column, target.row), target, marks=marks or 0)


CROSSINGS = Notation("crossings", _Builder, examples="Ff6, C5 or F6:2")
