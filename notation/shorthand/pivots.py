"""Turns of a block of stones about one of them."""

from dataclasses import dataclass
from itertools import chain

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import Notation
from notation.shorthand.packed import PackedBuilder

Dancers = tuple[bool, tuple[Cell, ...]]


@dataclass(frozen=True, slots=True)
class Dance(Written):
    """`m2.2 ~n1`. With `all_but`, `cells` are the stones of the group that stay behind."""

    pivot: Cell
    sixths: int
    all_but: bool
    cells: tuple[Cell, ...]
    marks: int = 0


@v_args(inline=True)
class _Builder(PackedBuilder):
    def all_but(self, *runs: tuple[Cell, ...]) -> Dancers:
        return True, tuple(chain.from_iterable(runs))

    def only(self, *runs: tuple[Cell, ...]) -> Dancers:
        return False, tuple(chain.from_iterable(runs))

    def dance(self, pivot: Cell, angle: str, _: str, dancers: Dancers, marks: int | None) -> Dance:
        return Dance(pivot, int(angle[1:]), *dancers, marks or 0)


PIVOTS = Notation("pivots", _Builder, examples="w12.2 y12, n15.1 all:2 or m2.2 ~n1", words=2)
