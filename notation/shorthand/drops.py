"""Notations for dropping stones, and for stepping or linking them."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Takeover(Written):
    """One of the two neutral stones in `n4p2`."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Offset(Written):
    """`-1,3`: columns to the right of the centre, and rows above it."""

    right: int
    up: int


@v_args(inline=True)
class _Builder(MoveBuilder):
    def LOW_CELL(self, token: Token) -> Cell:
        return self.CELL(token)

    def start(self, *drops: Written) -> tuple[Written, ...]:
        return drops

    def takeovers(self, first: Cell, second: Cell) -> tuple[Written, ...]:
        return Takeover(first), Takeover(second)

    def offset(self, right: Token, up: Token) -> Offset:
        return Offset(int(right), int(up))


DROPS = Notation("drops", _Builder, examples="p6 or p8:")
NEUTRALS = Notation("neutrals", _Builder, examples="n3 or n4p2")
OFFSETS = Notation("offsets", _Builder, examples="j10 or -1,3")
DROPS_AND_STEPS = Notation("cell_or_pair", _Builder, examples="c2, c2c3 or o8-m8")
LINKS = Notation("cell_or_pair", _Builder, examples="e2 or e2f3")
