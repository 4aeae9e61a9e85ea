"""Drops that name the kind of piece, and two sorts of move."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Drop(Written):
    """`Fc3`. The kind is a capital letter, however it was written."""

    kind: str
    cell: Cell


@v_args(inline=True)
class _Builder(MoveBuilder):
    def drop(self, kind: Token, cell: Cell) -> Drop:
        return Drop(kind.upper(), cell)


TWO_KINDS = Notation("two_kinds", _Builder, examples="Fc3, Mc3, c3-c6 or c3>d4")
