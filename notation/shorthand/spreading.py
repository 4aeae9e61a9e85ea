"""Growths and jumps, with running scores."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Pair, Score, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Growth(Written):
    """`Ti5`, or `k13` with no `kind`."""

    cell: Cell
    kind: str = ""


@v_args(inline=True)
class _Builder(MoveBuilder):
    def growth(self, kind: str | None, cell: Cell) -> Growth:
        return Growth(cell, str(kind or ""))

    def jump(self, source: Cell, target: Cell) -> Pair:
        return Pair(source, target)

    def score(self, text: str) -> Score:
        return Score(tuple(map(int, text.split("-"))))


SPREADING = Notation("spreading", _Builder, examples="k13, Ti5 or u13q13")
