"""Stones and the links between them."""

from lark import v_args

from notation.moves import Cell, Pair
from notation.parser import MoveBuilder, Notation


@v_args(inline=True)
class _Builder(MoveBuilder):
    def link(self, source: Cell, target: Cell) -> Pair:
        return Pair(source, target)


LINKS = Notation("links", _Builder, examples="e2 or e2f3")
