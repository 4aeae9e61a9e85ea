"""Several cells packed into one word."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from lark import v_args

from notation.moves import Cell, Point
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class PackedPoint(Point):
    """One of a word's cells. The word's marks stand on its last cell, and count for them all."""

    cells_before: int = 0
    is_last: bool = True
    word: tuple[Cell, ...] = ()  # all its cells, whose order need not be that of play


def _rows(digits: str) -> Iterator[int]:
    """Packing is used on boards of under 20 rows, so 26 is two rows and 12 is one."""
    while digits:
        length = 2 if digits[0] == "1" or digits[1:2] == "0" else 1
        yield int(digits[:length])
        digits = digits[length:]


@v_args(inline=True)
class PackedBuilder(MoveBuilder):
    def run(self, columns: str, rows: str) -> tuple[Cell, ...]:
        numbers = [row for part in rows.split(".") for row in _rows(part)]
        return tuple(Cell(column, row) for column in columns for row in numbers)

    def points(self, *parts: Any) -> tuple[PackedPoint, ...]:
        *runs, marks = parts
        word = tuple(chain.from_iterable(runs))
        *earlier, last = word
        return (
            *(PackedPoint(cell, 0, index, False, word) for index, cell in enumerate(earlier)),
            PackedPoint(last, marks or 0, len(earlier), True, word),
        )


PACKED = Notation("packed", PackedBuilder, examples="c3, gw10, m26 or b8.12")
