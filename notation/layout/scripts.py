"""Position strings of the World of Abstract Games' `board2diag` and `hex2diag`, as diagrams.

| In the string | Symbol |
|---|---|
| black `x`, white `w` | `x`, `o` |
| brown `o` | `n` |
| yellow `p`, grey `q`, blue `s`, green `t`, red `u`, magenta `v` | the same letter |
| soldiers `b r g l y m`, and their kings in capitals | the same letter |
| a wall `h` | `#` |
| an empty cell, with or without a dot, number, letter or arrow | `.` |
| a removed cell `z` | a blank |
| a linked, turned or chess piece, such as `@cx0010` | its colour's symbol |
| a simple stack on a hex board | its digit |
| a mixed stack or a die | `?` |

A marked stone reads as an ordinary one. What the symbols leave out is in `Diagram.script`.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from notation.layout.page import Page
from notation.layout.printings import Printing, is_next_to
from notation.layout.titles import Outline
from notation.limits import MAX_BOARD_SIDE
from notation.transcript import Diagram, DiagramRow

_CALL = re.compile(r"""(board|hex)\w*\s*\(\s*["']((\w*),([0-9]{1,3}),([0-9]{1,3}),(.*))["']""")
_SQUARE_CELL = re.compile(r"[0-9]{1,5}|@c.[01]{4}|@[rx]..|.")
_HEX_CELL = re.compile(r"\[[a-zA-Z]{0,20}\]|@a.|@d..|.")
_STONES = {"x": "x", "w": "o", "o": "n", "h": "#", "z": " "} | {c: c for c in "pqstuv"}
_MOST = 50  # of one section
_SOLDIERS = frozenset("brglymBRGLYM")


class Scripts:
    """A page's script diagrams. The replay finds which of a section's shows its match."""

    def __init__(self, page: Page, outline: Outline, records: Sequence[Printing]) -> None:
        self._sections = outline.sections
        self._found: dict[int, list[tuple[int, Diagram]]] = {0: []}
        for index, marks in page.marks.items():
            for mark in (mark for mark in marks if mark.kind == "script"):
                section = self._found.setdefault(bisect_right(self._sections, index), [])
                if len(section) < _MOST and (diagram := script_diagram(mark.text, mark.line)):
                    section.append((index, diagram))
        self._own: dict[Printing, Diagram] = {}
        for is_above in (True, False):
            for record in records if page.marks else ():
                self._give_nearest(page, record, is_above)

    def _of_section(self, record: Printing) -> list[tuple[int, Diagram]]:
        section = bisect_right(self._sections, record.parts[0].table.first)
        return self._found.get(section) or self._found[0]

    def _give_nearest(self, page: Page, record: Printing, is_above: bool) -> None:
        top, bottom = record.parts[0].top, record.bottom
        found = self._of_section(record)
        if is_above:
            near = [d for index, d in found if index <= top and is_next_to(page, index, top)][-1:]
        else:
            near = [d for index, d in found if index > top and is_next_to(page, bottom, index)][:1]
        if near and near[0] not in self._own.values():
            self._own.setdefault(record, near[0])

    def near(self, record: Printing) -> list[Diagram]:
        own = self._own.get(record)
        return [replace(d, stands="next") if d is own else d for _, d in self._of_section(record)]


class ScriptCells(NamedTuple):
    """Each cell of a call as it is written, by rows."""

    script: str
    is_hex: bool
    rows: list[list[str]]


def script_cells(call: str) -> ScriptCells | None:
    """None if the call is malformed."""
    found = _CALL.fullmatch(call)
    if not found:
        return None
    kind, script, _, height, width, position = found.groups()
    if max(int(height), int(width)) > MAX_BOARD_SIDE or not int(height) * int(width):
        return None
    if kind == "hex":
        texts = position.rstrip("/").split("/")[: 2 * MAX_BOARD_SIDE]
        return ScriptCells(script, True, [_HEX_CELL.findall(row) for row in texts])
    return ScriptCells(script, False, _square_rows(position, int(height), int(width)))


def script_diagram(call: str, line: int) -> Diagram | None:
    """The board that a call draws, or None if the call is malformed."""
    if (cells := script_cells(call)) is None:
        return None
    widest = max(map(len, cells.rows))
    texts = (" " * (widest - len(row)) + " ".join(map(_symbol, row)) for row in cells.rows)
    rows = tuple(DiagramRow(text.rstrip(), None, line) for text in texts)
    return Diagram(rows, script=cells.script)


def _symbol(cell: str) -> str:
    if cell.isdigit():
        return cell
    if cell.startswith(("[", "@d")):
        return "?"
    if cell.startswith("@") and not cell.startswith("@a"):
        cell = cell[2:3]
    return cell if cell in _SOLDIERS else _STONES.get(cell.lower(), ".")


def _square_rows(position: str, height: int, width: int) -> list[list[str]]:
    cells: list[str] = []
    for cell in _SQUARE_CELL.findall(position):
        if len(cells) >= height * width:
            break
        if cell == "/":
            cells += "." * (-len(cells) % width)
        else:
            cells += "." * int(cell) if cell.isdigit() else [cell]
    cells += "." * (height * width - len(cells))
    return [cells[y * width : (y + 1) * width] for y in range(height)]
