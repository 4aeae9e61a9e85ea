"""Chains of moves that may end in an exchange with the King."""

from dataclasses import dataclass
from itertools import pairwise

from lark import v_args

from notation.moves import Cell, Pair, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Exchange(Written):
    """`f5^`: the King changes places with the piece on this cell."""

    cell: Cell


@v_args(inline=True)
class _Builder(MoveBuilder):
    def route(self, *cells: Cell) -> tuple[Pair, ...]:
        return tuple(Pair(source, target, "-") for source, target in pairwise(cells))

    def moves(self, route: tuple[Pair, ...]) -> tuple[Pair, ...]:
        return route

    def moves_and_exchange(self, route: tuple[Pair, ...], cell: Cell | None) -> tuple[Written, ...]:
        return (*route, Exchange(cell or route[-1].target))

    def exchange(self, cell: Cell) -> Exchange:
        return Exchange(cell)


RELAYS = Notation("relays", _Builder, examples="h7-f5, k4-l5-j7^ or f5^")
