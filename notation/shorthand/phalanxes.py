"""Moves of a line of stones."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class March(Written):
    """`g1.g2 - g4`. It does not say which of the `ends` goes to `target`."""

    ends: tuple[Cell, Cell]
    target: Cell
    marks: int = 0


@v_args(inline=True)
class _Builder(MoveBuilder):
    def march(self, end: Cell, other: Cell | None, target: Cell, marks: int | None) -> March:
        return March((end, other or end), target, marks or 0)


PHALANXES = Notation("phalanxes", _Builder, examples="g1.g2 - g4 or j14 - k13:1", words=3)
