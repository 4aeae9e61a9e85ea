"""The stones of an auction, and the stones and links that follow it."""

from dataclasses import dataclass
from itertools import chain

from lark import Token, v_args

from notation.moves import Cell, Pair, Written
from notation.parser import Notation
from notation.shorthand.auctions import Adopt
from notation.shorthand.packed import PackedBuilder


@dataclass(frozen=True, slots=True)
class Packed(Written):
    """Cells that may be so many stones, or the ends of one link: `c3g7`."""

    cells: tuple[Cell, ...]


@v_args(inline=True)
class _Builder(PackedBuilder):
    def packed(self, *runs: tuple[Cell, ...]) -> Packed:
        return Packed(tuple(chain.from_iterable(runs)))

    def link(self, source: Token, target: Cell) -> Pair:
        return Pair(self.CELL(source), target, "-")

    def adopt(self, word: str) -> Adopt:
        return Adopt()


BLOCKS = Notation("blocks", _Builder, examples="e2, e2f3, h7g89 or adopt")
