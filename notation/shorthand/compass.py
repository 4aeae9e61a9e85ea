"""Moves that give only directions."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Headings(Written):
    """Points of the compass, in lower case: `nw`, `nw.e`, `ws`."""

    directions: tuple[str, ...]


@v_args(inline=True)
class _Builder(MoveBuilder):
    def headings(self, *directions: Token) -> Headings:
        return Headings(tuple(direction.lower() for direction in directions))


COMPASS = Notation("compass", _Builder, examples="e or nw")
WORM_ENDS = Notation("worm_ends", _Builder, examples="nw.e")
DOUBLE_STEPS = Notation("double_steps", _Builder, examples="ws or ee")
