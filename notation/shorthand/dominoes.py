"""Dominoes, with the colourings that they set off."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Domino(Written):
    """`c4-a4 TBN:`."""

    first: Cell
    second: Cell
    letters: str = ""
    marks: int = 0


@v_args(inline=True)
class _Builder(MoveBuilder):
    def domino(self, first: Cell, second: Cell, letters: str | None, marks: int | None) -> Domino:
        return Domino(first, second, str(letters or ""), marks or 0)


DOMINOES = Notation("dominoes", _Builder, examples="f5-h5 or c4-a4 TBN:", words=2)
