"""Several cells packed into one word."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from lark import v_args

from notation.moves import Cell, Point
from notation.parser import MoveBuilder, Notation
from notation.turns import Turn


@dataclass(frozen=True, slots=True)
class PackedPoint(Point):
    """One of a word's cells. The word's marks stand on its last cell, and count for them all."""

    cells_before: int = 0
    is_last: bool = True
    word: tuple[Cell, ...] = ()  # all its cells, whose order need not be that of play
    word_marks: int = 0
    # The words of its turn, whose order need not be that of play either.
    earlier: tuple[Cell, ...] = ()
    later: tuple["PackedPoint", ...] = ()


def with_whole_turn(turn: Turn) -> Turn:
    """Tells each point of the cells that the turn's other words name."""
    words = [[part for part in m.written if isinstance(part, PackedPoint)] for m in turn.moves]
    moves = list(turn.moves)
    for index, points in enumerate(words):
        earlier = tuple(point.cell for word in words[:index] for point in word)
        later = tuple(chain.from_iterable(words[index + 1 :]))
        if points:
            told = tuple(replace(point, earlier=earlier, later=later) for point in points)
            moves[index] = moves[index]._replace(written=told)
    return turn._replace(moves=tuple(moves))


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
            *(PackedPoint(c, 0, index, False, word, marks or 0) for index, c in enumerate(earlier)),
            PackedPoint(last, marks or 0, len(earlier), True, word, marks or 0),
        )


PACKED = Notation("packed", PackedBuilder, examples="c3, gw10, m26 or b8.12")
