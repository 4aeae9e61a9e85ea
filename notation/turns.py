"""Cuts a table's rows into player turns, by the turn sequence and by the spacing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from notation.asides import Blank
from notation.moves import Score
from notation.quick import build
from notation.rows import ParsedRow, PrintedMove, is_adoption

# Spacing overrules the turn sequence only when alignment and the widest gap agree.
_SPACING_WEIGHT = 1.25
_NOT_PLAYED = frozenset((Blank, Score))


class Turn(NamedTuple):
    """One player's turn as written. With no moves it is a pass.

    `column` is 0 or 1 where the table has a column for each player.
    """

    moves: tuple[PrintedMove, ...]
    row: int
    column: int | None = None
    scores: tuple[PrintedMove, ...] = ()
    number: int = 0


_SpacedRow = tuple[int, ParsedRow, int | None]  # a row's index, the row, and its widest gap


def count_written(move: PrintedMove) -> int:
    return len(move.written) or 1


@dataclass(frozen=True, slots=True)
class Rhythm:
    """What is known of a game's turns.

    `size` gives the slots of a turn by its number, and `weight` the slots that a move fills.
    `per_row` is the turns on a row; with None, whichever of 1 and 2 fits.
    """

    size: Callable[[int], int]
    weight: Callable[[PrintedMove], int] = count_written
    per_row: int | None = None


def cut_turns(rows: Sequence[ParsedRow], rhythm: Rhythm, flowing: bool = False) -> list[Turn]:
    if flowing:
        turns = list(_cut_flow(rows, rhythm))
    elif rows and rows[0].label == 0 and any(is_adoption(s.written) for s in rows[0].slots[2:]):
        later = cut_turns([ParsedRow(0, rows[0].block_x), *rows[1:]], rhythm)
        turns = [*_cut_flow(rows[:1], rhythm), *later]  # an auction that is told in one row
    elif (rhythm.per_row or _turns_per_row(rows, rhythm)) == 1:
        turns = [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]
    else:
        turns = _cut_columns(rows, rhythm)
    while turns and not turns[-1].moves:
        turns.pop()
    return turns


def as_turn(slots: Sequence[PrintedMove], row: int, column: int | None = None) -> Turn:
    moves = tuple(_moves(slots))
    scores = () if len(moves) == len(slots) else tuple(slot for slot in slots if slot.is_score)
    return Turn(moves, row, column, scores)


def _moves(slots: Sequence[PrintedMove]) -> list[PrintedMove]:
    return [slot for slot in slots if not slot.written or type(slot.written[0]) not in _NOT_PLAYED]


def _played(slots: Sequence[PrintedMove], rhythm: Rhythm) -> int:
    return sum(map(rhythm.weight, _moves(slots)))


def _cut_flow(rows: Sequence[ParsedRow], rhythm: Rhythm) -> Iterator[Turn]:
    number, pending = 1, []
    for slot in (slot for row in rows for slot in row.slots if not slot.is_blank):
        pending.append(slot)
        if _played(pending, rhythm) >= rhythm.size(number):
            yield as_turn(pending, pending[0].row)
            number, pending = number + 1, []
    if pending:
        yield as_turn(pending, pending[0].row)


def _turns_per_row(rows: Sequence[ParsedRow], rhythm: Rhythm) -> int:
    single = double = 0
    for number, row in enumerate(rows[:6], 1):
        played = _played(row.slots, rhythm)
        single += played == rhythm.size(number)
        double += played == rhythm.size(2 * number - 1) + rhythm.size(2 * number)
    return 1 if single > max(double, 1) else 2


def _widest_gap(slots: Sequence[PrintedMove]) -> int | None:
    """The index of the slot after the one gap that is wider than all the others."""
    found, widest, end = None, 1, slots[0].word.x
    for index, slot in enumerate(slots):
        x = slot.word.x
        if (gap := x - end) >= widest:
            found, widest = index if gap > widest else None, gap
        end = x + len(slot.text)
    return found


def _second_column_x(rows: Sequence[_SpacedRow]) -> int | None:
    starts = Counter([row.slots[cut].word.x - row.block_x for _, row, cut in rows if cut])
    return starts.most_common(1)[0][0] if starts else None


def _cut_columns(rows: Sequence[ParsedRow], rhythm: Rhythm) -> list[Turn]:
    filled = [(index, row, _widest_gap(row.slots)) for index, row in enumerate(rows) if row.slots]
    second_x = _second_column_x(filled)
    turns: list[Turn] = []
    for index, row, widest in filled:
        number = len(turns) + 1
        if _is_regular(row.slots, widest, number, rhythm):
            moves = tuple(row.slots)
            turns.append(build(Turn, (moves[:widest], index, 0, (), number)))
            turns.append(build(Turn, (moves[widest:], index, 1, (), number + 1)))
            continue
        is_last = index == filled[-1][0]
        cut = _best_cut(row, number, rhythm, second_x, is_last)
        left = as_turn(row.slots[:cut], index, 0)
        if left.moves or turns:  # a blank first entry only says that the right column opens
            turns.append(left)
        if row.slots[cut:] or not is_last:
            turns.append(as_turn(row.slots[cut:], index, 1))
    return turns


def _is_regular(
    slots: Sequence[PrintedMove], widest: int | None, number: int, rhythm: Rhythm
) -> bool:
    """Whether a row is two full turns of single moves, with its widest gap between them."""
    size = rhythm.size(number)
    if widest != size or len(slots) != size + rhythm.size(number + 1):
        return False
    for slot in slots:
        if len(written := slot.written) != 1 or type(written[0]) in _NOT_PLAYED:
            return False
    return rhythm.weight is count_written or all(rhythm.weight(slot) == 1 for slot in slots)


def _best_cut(
    row: ParsedRow, number: int, rhythm: Rhythm, second_x: int | None, is_last: bool
) -> int:
    slots, widest = row.slots, _widest_gap(row.slots)
    padded = max(rhythm.size(number + ahead) for ahead in range(3))

    def misfit(part: Sequence[PrintedMove], turn: int) -> float:
        played, size = _played(part, rhythm), rhythm.size(turn)
        printed = played + sum(slot.is_blank for slot in part)
        if played == size:
            return 0 if printed in (size, padded) else 0.25
        return 0.5 if printed in (size, padded) else 1 + abs(played - size) / 100

    def cost(cut: int) -> float:
        left, right = slots[:cut], slots[cut:]
        if number == 1 and not _played(left, rhythm):
            total = 0.75 + misfit(right, number)
        elif is_last and not right:
            total = misfit(left, number)
        else:
            total = misfit(left, number) + misfit(right, number + 1)
        if right and right[0].is_score:
            return total + 10
        x = right[0].word.x - row.block_x if right else None
        is_aligned = x is not None and second_x is not None and abs(x - second_x) <= 1
        # Between just two slots, any gap is the widest.
        is_widest = cut == widest and (len(slots) > 2 or is_aligned)
        return total - _SPACING_WEIGHT * is_aligned - _SPACING_WEIGHT * is_widest

    if widest is not None and cost(widest) < -2:
        return widest
    return min(range(len(slots), -1, -1), key=cost)
