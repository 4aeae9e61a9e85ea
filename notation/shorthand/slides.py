"""Slides, whose source may be cut short or left out."""

from lark import v_args

from notation.moves import Cell, FromColumn, Pair
from notation.parser import MoveBuilder, Notation


@v_args(inline=True)
class SlideBuilder(MoveBuilder):
    def slide(self, source: Cell, target: Cell) -> Pair:
        return Pair(source, target)

    def from_column(self, column: str, target: Cell) -> FromColumn:
        return FromColumn(column, target)


SLIDES = Notation("slides", SlideBuilder, examples="h8, hb8 or c4b5")
