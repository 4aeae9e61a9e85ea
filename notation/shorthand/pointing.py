"""A cell with a direction."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Pointing(Written):
    """`g11 ne`."""

    cell: Cell
    compass: str


@v_args(inline=True)
class _Builder(MoveBuilder):
    def pointing(self, cell: Cell, compass: str) -> Pointing:
        return Pointing(cell, compass.lower())


POINTING = Notation("pointing", _Builder, examples="g11 ne or l6 s", words=2)
