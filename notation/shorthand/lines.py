"""Stones, and lines of stones that move."""

from lark import v_args

from notation.moves import Cell, Pair
from notation.parser import MoveBuilder, Notation


@v_args(inline=True)
class _Builder(MoveBuilder):
    def advance(self, tail: Cell, ahead: Cell, marks: int | None) -> Pair:
        return Pair(tail, ahead, "", marks or 0)

    def attack(self, tail: Cell, marks: int, ahead: Cell) -> Pair:
        return Pair(tail, ahead, ":", marks)


LINES = Notation("lines", _Builder, examples="p4, n8s3, n4v4: or p10:r8")
