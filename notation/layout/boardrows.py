"""Leave a board's rows with their symbols alone: no numbers, frames, edge labels or notes."""

import re
from itertools import pairwise
from typing import NamedTuple

from notation.layout.boardlines import BoardLine, BoardNumber
from notation.layout.page import blank, indent

_LEFT_FRAME = re.compile(r" *+[A-Za-z]? *+[|/\\]")
_RIGHT_FRAME = re.compile(r"[|/\\] *+[A-Za-z]?$")
_GROUP = re.compile(r"\S(?: {0,2}\S)*+")
_EDGE_LABEL = re.compile(r"[A-Za-z](?: [A-Za-z])?")
_INITIAL_APART = re.compile(r"\S  +([A-NP-WYZ])(?! ?\S)")
_LEAST_SHARE_IN_ORDER = 0.6


class StrippedRow(NamedTuple):
    text: str
    label: int | None
    end: int  # where a side note could start


def strip_rows(
    texts: list[str],
    lines: list[BoardLine],
    move_numbers: list[int | None],
    ruler: str,
) -> list[StrippedRow]:
    """A row without a number of its own takes that of the move printed beside it."""
    last = _labels([line.numbers[-1] if line.numbers else None for line in lines])
    if move_numbers[0] is None and move_numbers[1] == 1 and lines[0].numbers:
        last[0] = lines[0].numbers[-1] if lines[0].numbers[-1].value == 0 else last[0]
    if all(line.plain for line in lines):
        rows = [_plain_row(*row) for row in zip(texts, lines, strict=True)]
    else:
        leading = _labels([_leading_number(*row) for row in zip(texts, lines, strict=True)])
        if any(a and b and a.value != b.value for a, b in zip(leading, last, strict=True)):
            leading = [None] * len(lines)  # piles that happen to be in order
        rows = [_row(*row) for row in zip(texts, lines, leading, last, strict=True)]
    symbols = _without_edge_labels([row.text for row in rows], ruler)
    if any(last):
        symbols = _without_mistyped_labels(symbols, last)
    return [
        StrippedRow(text, move_number if row.label is None else row.label, row.end)
        for text, row, move_number in zip(symbols, rows, move_numbers, strict=True)
    ]


def _plain_row(text: str, line: BoardLine) -> StrippedRow:
    if not line.numbers:
        return StrippedRow(text, None, line.end)
    label = line.numbers[0]
    return StrippedRow(text[: label.start].rstrip(), label.value, line.end)


def _leading_number(text: str, line: BoardLine) -> BoardNumber | None:
    if not line.numbers:
        return None
    before = text[: line.numbers[0].start].strip()
    return line.numbers[0] if not before or (len(before) == 1 and before.isalpha()) else None


def _labels(numbers: list[BoardNumber | None]) -> list[BoardNumber | None]:
    """The numbers if they count the rows. If they do not, they are piles on the board."""
    values = [number.value for number in numbers if number]
    steps = [b - a for a, b in pairwise(values)]
    in_order = max(steps.count(1), steps.count(-1))
    if 2 * len(values) > len(numbers) and in_order >= _LEAST_SHARE_IN_ORDER * len(steps):
        return numbers
    return [None] * len(numbers)


def _row(
    text: str, line: BoardLine, leading: BoardNumber | None, last: BoardNumber | None
) -> StrippedRow:
    end = line.end
    text = text[:end]
    if last and last != leading:
        between_boards = len(text[last.end :].split()) >= 3
        text = blank(text, last.start, last.end) if between_boards else text[: last.start]
    if leading and last == leading and not text[leading.end :].strip():
        text = text[: leading.start]  # one cell or none, then the row's number
    elif leading:
        text = blank(text, 0, leading.end)
    label = leading or last
    return StrippedRow(_without_frame(text.rstrip()), label.value if label else None, end)


def _without_frame(text: str) -> str:
    if left := _LEFT_FRAME.match(text):
        text = blank(text, 0, left.end())
    if right := _RIGHT_FRAME.search(text):
        text = text[: right.start()]
    return text.replace("/", " ").replace("\\", " ").rstrip()


def _without_edge_labels(rows: list[str], ruler: str) -> list[str]:
    """Players write their initials or colours beside the edges that they must join."""
    if ruler and min(map(indent, filter(None, rows)), default=0) >= indent(ruler) - 1:
        rows = _without_letters_past(rows, len(ruler))
    if not any("  " in row.lstrip() for row in rows):
        return rows
    rows = _without_initials(rows)
    groups = [list(_GROUP.finditer(row)) for row in rows]
    cells = [len(group[0]) for row in groups for group in row]
    if sum(size for size in cells if size > 3) < 0.7 * sum(cells) or "." not in "".join(rows):
        return rows  # gaps are the rule in this board
    solid = [[group for group in row if not _EDGE_LABEL.fullmatch(group[0])] for row in groups]
    stripped = []
    for y, row in enumerate(rows):
        for group in groups[y]:
            if solid[y] and group not in solid[y] and not _touches_board(group, solid, y):
                row = blank(row, *group.span())
        stripped.append(row.rstrip())
    return stripped


def _without_initials(rows: list[str]) -> list[str]:
    """Among `x` and `o`, a capital that stands apart and never between two cells is no stone."""
    board = "\n".join(rows)
    if "x" not in board or "o" not in board:
        return rows
    for initial in {found[1] for found in _INITIAL_APART.finditer(board)}:
        if not re.search(rf"\S {initial} \S|{initial.lower()}", board):
            board = board.replace(initial, " ")
    return [row.rstrip() for row in board.split("\n")]


def _without_letters_past(rows: list[str], width: int) -> list[str]:
    beyond = [row[width:].split() for row in rows if len(row) > width + 1]
    if not beyond or len(beyond) == len(rows):
        return rows
    labels = {" ".join(symbols) for symbols in beyond}
    if len(labels) > 1 or not labels.pop().isupper():
        return rows
    return [row[:width].rstrip() if len(row) > width + 1 else row for row in rows]


def _touches_board(group: re.Match[str], solid: list[list[re.Match[str]]], y: int) -> bool:
    for other_y, reach in ((y - 1, 2), (y + 1, 2), (y - 2, 0), (y + 2, 0)):
        for other in solid[other_y] if 0 <= other_y < len(solid) else ():
            if other.start() - reach < group.end() and group.start() < other.end() + reach:
                return True
    is_inside = solid[y][0].start() < group.start() < solid[y][-1].start()
    return is_inside and not group[0].isupper()


def _without_mistyped_labels(rows: list[str], labels: list[BoardNumber | None]) -> list[str]:
    """A capital that ends a row in place of its number, and is nowhere else on the board."""
    everything = "".join(rows).upper() if None in labels else ""
    return [
        row[:-1].rstrip()
        if label is None and row[-1:].isupper() and everything.count(row[-1]) == 1
        else row
        for row, label in zip(rows, labels, strict=True)
    ]
