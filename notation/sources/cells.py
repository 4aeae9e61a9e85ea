"""Lines in the making, and how the cells of a table are set among them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from notation.sources.document import Line, Mark

_NUMBER_CELL = re.compile(r"[0-9]{1,3}[.):]?(?!\S)")
_WIDEST_MOVE_CELL = 24
_FEWEST_BOARD_COLUMNS = 5


@dataclass(slots=True)
class LineDraft:
    """A line in the making. `breaks` counts the page breaks just before it."""

    parts: list[Line] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    quoted: bool = False
    breaks: int = 0

    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def width(self) -> int:
        return sum(len(part.text) for part in self.parts)


Cell = list[LineDraft]


def table_lines(rows: Sequence[Sequence[Cell]]) -> list[LineDraft]:
    """Cells of a few words go side by side, in line with those above. Others follow each other."""
    entries = [entry for row in rows for entry in _row_entries(row)]
    widths: dict[int, int] = {}
    is_board = True
    for entry in entries:
        for column, cell in enumerate(entry if isinstance(entry, list) else ()):
            is_board &= len(cell.text().strip()) <= 3
            if cell.width() <= _WIDEST_MOVE_CELL:
                widths[column] = max(widths.get(column, 0), cell.width())
    ordered = sorted(widths.values())
    is_board &= len(ordered) >= _FEWEST_BOARD_COLUMNS and ordered[len(ordered) // 2] == 1
    steps = {column: width + (1 if is_board else 4) for column, width in widths.items()}
    return [_side_by_side(entry, steps) if isinstance(entry, list) else entry for entry in entries]


def _row_entries(row: Sequence[Cell]) -> Iterator[LineDraft | list[LineDraft]]:
    """The row's lines: each a line of one cell, or a line of every cell."""
    columns = [[draft for draft in cell if draft.text().strip()] for cell in row]
    if len(row) < 2 or not (_is_one_line(columns) or _is_numbered_list(columns)):
        yield from (draft for cell in row for draft in cell)
        return
    lines = [[draft or LineDraft() for draft in line] for line in zip_longest(*columns)]
    for cell, first in zip(row, lines[0], strict=True):
        empty = [draft for draft in cell if not draft.text().strip()]
        first.marks += [mark for draft in empty for mark in draft.marks]
        first.breaks += sum(draft.breaks for draft in empty)
    yield from lines


def _is_one_line(columns: Sequence[Cell]) -> bool:
    cells = [draft for column in columns for draft in column]
    if not cells or any(len(column) > 1 for column in columns):
        return False
    # A numbered row may end in a comment of any length, and a label be followed by any value.
    first = cells[0].text().strip()
    is_open = first.endswith(":") or (len(cells) > 2 and _NUMBER_CELL.fullmatch(first))
    return all(cell.width() <= _WIDEST_MOVE_CELL for cell in cells[: -1 if is_open else None])


def _is_numbered_list(columns: Sequence[Cell]) -> bool:
    """Whether one cell lists a table's numbers, and the others its moves."""
    numbers, *others = columns
    return (
        len(numbers) >= 3
        and all(0 <= len(numbers) - len(other) <= 1 for other in others)
        and all(draft.width() <= _WIDEST_MOVE_CELL for column in columns for draft in column)
        and bool(_NUMBER_CELL.match(numbers[1].text().strip()))
        and not _NUMBER_CELL.match(others[0][1].text().strip())
    )


def _side_by_side(cells: Sequence[LineDraft], steps: dict[int, int]) -> LineDraft:
    row = LineDraft(breaks=max(cell.breaks for cell in cells))
    gap = 0
    for column, cell in enumerate(cells):
        row.marks += cell.marks
        row.quoted |= cell.quoted
        if cell.parts:
            row.parts += [Line(" " * gap, cell.parts[0].number), *cell.parts] if gap else cell.parts
            gap = 0
        gap += max(steps.get(column, 0) - cell.width(), 1)
    return row
