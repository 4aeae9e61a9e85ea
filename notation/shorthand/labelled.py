"""Cells after a letter that names their board or their colour."""

from dataclasses import dataclass
from typing import Any

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation
from notation.shorthand.auctions import Adopt


@dataclass(frozen=True, slots=True)
class Labelled(Written):
    """`Bh4`."""

    label: str
    cell: Cell


@v_args(inline=True)
class _Builder(MoveBuilder):
    def adopt(self, word: str) -> Adopt:
        return Adopt()

    def cells(self, label: str, *cells: Cell) -> list[Labelled]:
        return [Labelled(label, cell) for cell in cells]

    def row(self, label: str, *parts: Any) -> list[Labelled]:
        *columns, last = parts
        return self.cells(label, *(Cell(column, last.row) for column in columns), last)

    def groups(self, *groups: list[Labelled]) -> tuple[Labelled, ...]:
        return tuple(written for group in groups for written in group)


def labelled_cells(examples: str) -> Notation:
    return Notation("labelled", _Builder, examples)
