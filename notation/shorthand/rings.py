"""Drops that make rings, and the bursts that turn rings into lines."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.asides import Blank
from notation.moves import Cell, Point, Written
from notation.parser import Notation
from notation.shorthand.packed import PackedBuilder


@dataclass(frozen=True, slots=True)
class Arc(Written):
    """`o9..s9`: two cells of a ring, standing for the drops that complete it."""

    first: Cell
    last: Cell


@dataclass(frozen=True, slots=True)
class Burst(Written):
    """`p8->k3`: the two ends of a line."""

    pivot: Cell
    end: Cell


@v_args(inline=True)
class _Builder(PackedBuilder):
    def drops(self, *runs: tuple[Cell, ...]) -> tuple[Point, ...]:
        return tuple(Point(cell) for run in runs for cell in run)

    def blank(self) -> Blank:
        return Blank()

    def arc(self, first: Token, last: Cell) -> Arc:
        return Arc(self.CELL(first), last)

    def burst(self, pivot: Token, end: Cell) -> Burst:
        return Burst(self.CELL(pivot), end)


RINGS = Notation("rings", _Builder, examples="q9, mq11, o9..s9 or p8->k3")
