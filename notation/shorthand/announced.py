"""Moves on either side of an announced number."""

from collections.abc import Sequence
from dataclasses import dataclass

from notation.moves import Written
from notation.rows import ParsedRow, PrintedMove
from notation.templates import Templates, pair
from notation.turns import Rhythm, Turn, as_turn, cut_turns


@dataclass(frozen=True, slots=True)
class Announcement(Written):
    number: int


ANNOUNCED = Templates(
    {"{from}[-]{to}": pair, "{distance}": lambda said: Announcement(said["distance"])},
    "b1e1, or 3 for a new number",
)


def cut_at_numbers(rows: Sequence[ParsedRow], moves_per_number: int) -> list[Turn]:
    """A turn is a number with as many slots before it as after it, used or not."""
    size = 2 * moves_per_number + 1
    per_row = 2 if any(len(_numbers(row.slots)) > 1 for row in rows) else 1
    by_spacing = cut_turns(rows, Rhythm(lambda _: size, per_row=per_row))
    turns: list[Turn] = []
    for index, row in enumerate(rows):
        if (cut := _between_numbers(row.slots, moves_per_number)) is None:
            turns += (turn for turn in by_spacing if turn.row == index)
        else:
            turns += as_turn(row.slots[:cut], index, 0), as_turn(row.slots[cut:], index, 1)
    return turns


def _numbers(slots: Sequence[PrintedMove]) -> list[int]:
    return [
        index
        for index, slot in enumerate(slots)
        if any(isinstance(written, Announcement) for written in slot.written)
    ]


def _between_numbers(slots: Sequence[PrintedMove], moves_per_number: int) -> int | None:
    """Where the second turn of a row with two numbers starts. Spacing settles only a doubt."""
    if len(numbers := _numbers(slots)) != 2:
        return None
    first, last = numbers[0] + 1, numbers[1]
    cuts = range(max(first, last - moves_per_number), min(last, first + moves_per_number) + 1)

    def gap_before(cut: int) -> int:
        return slots[cut].word.x - slots[cut - 1].word.x - len(slots[cut - 1].text)

    return max(cuts, key=gap_before, default=None)
