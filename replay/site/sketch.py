"""A picture of a match that has no replay: its diagram, symbol for symbol, or its first rows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from notation.transcript import Diagram
from replay.draw.palette import GRID, INK, PAPER, RIM, RULER, WOOD
from replay.draw.pieces import Look, cell_stamp
from replay.draw.primitives import UNIT, Circle, Item, Picture, Placed, Style, Text, polygon
from replay.rules.diagrams import VACANT
from replay.scene import Colour

_COLOURS: dict[str, Colour] = {"x": "black", "o": "white"}
_HEX_RISE = 0.866
_MOST_ROWS, _MOST_CHARACTERS = 9, 24


def diagram_sketch(diagram: Diagram) -> Picture:
    """It takes x for black and o for white. Any other symbol keeps its letter."""
    rows = [[x for x, sign in enumerate(row.text) if sign != " "] for row in diagram.rows]
    offsets = [x for row in rows for x in row] or [0]
    pitch = min((b - a for row in rows for a, b in pairwise(row)), default=2)
    is_hex = pitch == 2 and len({row[0] % 2 for row in rows if row}) > 1
    rise = UNIT * (_HEX_RISE if is_hex else 1)
    left = min(offsets)
    items: list[Item] = []
    for index, (row, filled) in enumerate(zip(diagram.rows, rows, strict=True)):
        for x in filled:
            items += _symbol(row.text[x], UNIT * (1 + (x - left) / pitch), UNIT + rise * index)
    width = UNIT * (2 + (max(offsets) - left) / pitch)
    return _on_sheet(items, width, 2 * UNIT + rise * (len(rows) - 1), WOOD)


def _symbol(symbol: str, x: float, y: float) -> Iterator[Item]:
    if symbol in VACANT:
        yield Circle(x, y, 3.5, Style(GRID))
    elif colour := _COLOURS.get(symbol.lower()):
        yield Placed(cell_stamp((Look(colour, label=symbol * symbol.isupper()),), "", ()), x, y)
    elif symbol.isalnum():
        yield Placed(cell_stamp((Look("grey", label=symbol),), "", ()), x, y)
    else:
        yield Text(x, y, symbol, 24, INK, bold=True)


def rows_sketch(rows: Sequence[str]) -> Picture:
    lines = [" ".join(row.split()) for row in rows[:_MOST_ROWS]]
    items = [
        Text(22, 30 + 26 * n, _cut(line), 17, RULER, anchor="start") for n, line in enumerate(lines)
    ]
    return _on_sheet(items, 320, 272, PAPER)


def _cut(line: str) -> str:
    return line if len(line) <= _MOST_CHARACTERS else f"{line[:_MOST_CHARACTERS]}…"


def _on_sheet(items: Sequence[Item], width: float, height: float, colour: str) -> Picture:
    corners = ((2, 2), (width - 2, 2), (width - 2, height - 2), (2, height - 2))
    return Picture(width, height, (polygon(corners, Style(colour, RIM, 1.5)), *items))
