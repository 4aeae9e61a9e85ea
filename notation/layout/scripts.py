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

from notation.limits import MAX_BOARD_SIDE
from notation.transcript import Diagram, DiagramRow

_CALL = re.compile(r"""(board|hex)\w*\s*\(\s*["']((\w*),([0-9]{1,3}),([0-9]{1,3}),(.*))["']""")
_SQUARE_CELL = re.compile(r"[0-9]{1,5}|@c.[01]{4}|@[rx]..|.")
_HEX_CELL = re.compile(r"\[[a-zA-Z]{0,20}\]|@a.|@d..|.")
_STONES = {"x": "x", "w": "o", "o": "n", "h": "#", "z": " "} | {c: c for c in "pqstuv"}
_SOLDIERS = frozenset("brglymBRGLYM")


def script_diagram(call: str, line: int) -> Diagram | None:
    """The board that a call draws, or None if the call is malformed."""
    found = _CALL.fullmatch(call)
    if not found:
        return None
    kind, script, _, height, width, position = found.groups()
    if max(int(height), int(width)) > MAX_BOARD_SIDE or not int(height) * int(width):
        return None
    texts = (
        _hex_rows(position) if kind == "hex" else _square_rows(position, int(height), int(width))
    )
    return Diagram(tuple(DiagramRow(text.rstrip(), None, line) for text in texts), script=script)


def _symbol(cell: str) -> str:
    if cell.startswith(("[", "@d")):
        return "?"
    if cell.startswith("@") and not cell.startswith("@a"):
        cell = cell[2:3]
    return cell if cell in _SOLDIERS else _STONES.get(cell.lower(), ".")


def _square_rows(position: str, height: int, width: int) -> list[str]:
    cells: list[str] = []
    for cell in _SQUARE_CELL.findall(position):
        if len(cells) >= height * width:
            break
        if cell == "/":
            cells += "." * (-len(cells) % width)
        else:
            cells += "." * int(cell) if cell.isdigit() else _symbol(cell)
    cells += "." * (height * width - len(cells))
    return [" ".join(cells[y * width : (y + 1) * width]) for y in range(height)]


def _hex_rows(position: str) -> list[str]:
    rows = [
        [cell if cell.isdigit() else _symbol(cell) for cell in _HEX_CELL.findall(row)]
        for row in position.rstrip("/").split("/")[: 2 * MAX_BOARD_SIDE]
    ]
    widest = max(map(len, rows))
    return [" " * (widest - len(row)) + " ".join(row) for row in rows]
