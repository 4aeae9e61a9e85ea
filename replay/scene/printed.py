"""The grid that a printed diagram's symbols stand on, with no game to say what it should be."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from notation.errors import InputError
from notation.transcript import Diagram
from replay.boards.board import Grid

STROKES = "-|/\\_"
Signs = list[tuple[int, str]]  # a row's symbols, each after its offset or its column


class PrintedGrid(NamedTuple):
    grid: Grid
    rows: list[Signs]  # by column
    remarks: list[str]
    offsets: list[Signs]


def printed_grid(diagram: Diagram) -> PrintedGrid:
    """Raises `InputError` if its rows do not line up as any board's."""
    has_dots = any("." in row.text for row in diagram.rows)
    symbol = re.compile(rf"[^\s{re.escape(STROKES)}]" if has_dots else r"[^\s|]")
    printed = [[(s.start(), s[0]) for s in symbol.finditer(row.text)] for row in diagram.rows]
    if not all(printed):
        raise InputError(f"the board at line {diagram.line} has a row without cells")
    return PrintedGrid(*_in_columns(printed, diagram.line), printed)


def _in_columns(printed: Sequence[Signs], line: int) -> tuple[Grid, list[Signs], list[str]]:
    """A hex board's columns are doubled."""
    gaps = Counter(b - a for row in printed for (a, _), (b, _) in pairwise(row))
    gap = gaps.most_common(1)[0][0] if gaps else 2
    left, lengths = min(row[0][0] for row in printed), [len(row) for row in printed]
    is_flush = all(row[0][0] == left for row in printed)
    if is_flush and all(abs(a - b) == 1 for a, b in pairwise(lengths)):
        centred = [_counted(row, max(lengths) - len(row), 2) for row in printed]
        return "hex", centred, ["its rows have lost their indentation, and are drawn centred"]
    if gap % 2 == 0:
        half = gap // 2
        phases = [{(x - left + n * half) % gap for x, _ in row} for n, row in enumerate(printed)]
        if set.union(*phases) in ({0}, {half}):
            return "hex", [[((x - left) // half, s) for x, s in row] for row in printed], []
    if is_flush and len(set(lengths)) == 1:
        return "square", [_counted(row, 0, 1) for row in printed], []
    strays = [n for n, row in enumerate(printed) if any((x - left) % gap for x, _ in row)]
    if strays:
        raise InputError(
            f"the rows of the board at line {line} line up neither as squares nor as hexagons; "
            "check their spacing"
        )
    rows = [[((x - left) // gap, sign) for x, sign in row] for row in printed]
    return "square", rows, ["its rows differ in length, and are drawn so"] * is_flush


def _counted(row: Signs, first: int, step: int) -> Signs:
    return [(first + step * index, sign) for index, (_, sign) in enumerate(row)]
