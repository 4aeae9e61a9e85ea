"""Stones and tiles, with a sign for each cell that they fill."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Signed(Written):
    """`f16+-+`, or with two compass steps, `i11 ne++-`."""

    cell: Cell
    steps: str = ""
    signs: str = ""


@v_args(inline=True)
class _Builder(MoveBuilder):
    def stone(self, cell: Cell, signs: str | None) -> Signed:
        return Signed(cell, "", str(signs or ""))

    def tile(self, cell: Cell, steps: str, signs: str | None) -> Signed:
        return Signed(cell, str(steps), str(signs or ""))


FILLS = Notation("fills", _Builder, examples="e4 or f16+-+")
TILES = Notation("tiles", _Builder, examples="c3 es, i11 ne++- or c4 ..", words=2)
