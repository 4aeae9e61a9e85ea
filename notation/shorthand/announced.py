"""Moves on either side of an announced number."""

from collections.abc import Sequence
from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Written
from notation.parser import Notation
from notation.rows import Move, ParsedRow
from notation.shorthand.slides import SlideBuilder
from notation.turns import Rhythm, Turn, cut_turns


@dataclass(frozen=True, slots=True)
class Announcement(Written):
    number: int


@v_args(inline=True)
class _Builder(SlideBuilder):
    def announcement(self, number: Token) -> Announcement:
        return Announcement(int(number))


ANNOUNCED = Notation("announced", _Builder, examples="b1e1, or 3 for a new number")


def cut_at_numbers(rows: Sequence[ParsedRow], moves_per_number: int) -> list[Turn]:
    """A turn is a number with as many slots before it as after it, used or not."""

    def is_number(move: Move) -> bool:
        return any(isinstance(written, Announcement) for written in move.written)

    per_row = 2 if any(sum(map(is_number, row.slots)) > 1 for row in rows) else 1
    return cut_turns(rows, Rhythm(lambda _: 2 * moves_per_number + 1, per_row=per_row))
