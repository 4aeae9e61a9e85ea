"""Drops that move a ball."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation
from notation.shorthand.auctions import Adopt


@dataclass(frozen=True, slots=True)
class Drop(Written):
    """`e8n`. The direction may be empty, or half of one: `n` for north-east or north-west."""

    cell: Cell
    direction: str = ""


@dataclass(frozen=True, slots=True)
class Push(Written):
    """`o5 -2 2`: a distance for each ball, with 0 for a dash. No distances leave them open."""

    cell: Cell
    distances: tuple[int, ...] = ()


@v_args(inline=True)
class _Builder(MoveBuilder):
    def drop(self, cell: Cell, direction: Token | None) -> Drop:
        return Drop(cell, (direction or "").lower())

    def adopt(self) -> Adopt:
        return Adopt()

    def push(self, cell: Cell, *distances: int) -> Push:
        return Push(cell, distances)

    def steps(self, steps: Token) -> int:
        return int(steps)

    def still(self, _: Token) -> int:
        return 0


DIRECTED_DROPS = Notation("directed_drops", _Builder, examples="c6 or e8n")
PUSHES = Notation("pushes", _Builder, examples="e4 2 or k6 -", words=2)
SIGNED_PUSHES = Notation("signed_pushes", _Builder, examples="o5 -2 2 or d4 3 --", words=3)
