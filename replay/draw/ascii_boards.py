"""A printed board as a scene, with no game to explain its symbols."""

import re
from collections.abc import Iterator, Sequence

from notation.transcript import Diagram
from replay.boards import Board, Coordinates, Spot
from replay.boards.board import Grid
from replay.boards.coordinates import cell_name
from replay.draw.script_calls import BarePosition
from replay.scene import Colour, Piece, Scene
from replay.scene.printed import STROKES, Signs, printed_grid

_VACANT = ".,+·" + STROKES
_PAIRS = ("xo", "bw", "●○", "#o", "@o", "*o")  # the usual ways to print black and white


def ascii_position(diagram: Diagram) -> BarePosition:
    """Raises `InputError` if its rows do not line up as any board's."""
    grid, rows, remarks, printed = printed_grid(diagram)
    board = _board(grid, rows, printed, diagram, remarks)
    symbols = {
        cell: sign
        for cells, row in zip(board.rows, rows, strict=True)
        for cell, (_, sign) in zip(cells, row, strict=True)
        if sign not in _VACANT
    }
    strokes = "".join(line for row in diagram.rows for line in (row.text.strip("| "), *row.below))
    if any("." in row.text for row in diagram.rows) and any(
        stroke in strokes for stroke in STROKES
    ):
        remarks.append("the lines between its cells are not drawn")
    used = set(symbols.values())
    pair = max(_PAIRS, key=lambda pair: len(set(pair) & {sign.lower() for sign in used}))
    colours: dict[str, Colour] = {pair[0]: "black", pair[1]: "white"}
    has_small = any(sign.islower() and sign in colours for sign in used)
    marked = (c for c, s in symbols.items() if has_small and s.isupper() and s.lower() in colours)
    pieces = tuple(_piece(cell, sign, colours.get(sign.lower())) for cell, sign in symbols.items())
    return BarePosition(Scene(board, pieces), tuple(marked), tuple(remarks))


def _piece(cell: int, sign: str, colour: Colour | None) -> Piece:
    if colour:
        return Piece(cell, colour, sign)
    return Piece(
        cell, "grey" if sign == "#" else "black", sign, None, "block" if sign == "#" else "text"
    )


def _board(
    grid: Grid,
    rows: Sequence[Signs],
    printed: Sequence[Signs],
    diagram: Diagram,
    remarks: list[str],
) -> Board:
    """Under the diagram's own coordinates, as far as it gives them."""
    width = max(row[-1][0] for row in rows) + 1
    numbers = list(_row_numbers([row.label for row in diagram.rows]))
    letters = re.findall(r"[A-Za-z]", diagram.ruler)
    is_slanted = grid == "hex" and all(len(row) == len(letters) for row in rows)
    if len(letters) != width and not is_slanted:
        over = {
            column: diagram.ruler[x : x + 1].strip()
            for row, own in zip(rows, printed, strict=True)
            for (column, _), (x, _) in zip(row, own, strict=True)
        }
        letters = [over.get(column, "") for column in range(width)]
    if not all(letters) or len(set(letters)) < len(letters):
        remarks += ["its ruler does not fit its columns, so they are lettered from a"] * bool(
            diagram.ruler
        )
        letters, is_slanted = list(Coordinates().column_labels(width)), False
    spots = [
        Spot(cell_name(letters[index if is_slanted else column], numbers[y]), y, column)
        for y, row in enumerate(rows)
        for index, (column, _) in enumerate(row)
    ]
    if is_slanted:
        heads = {column: letter for (column, _), letter in zip(rows[0], letters, strict=True)}
        letters = [heads.get(column, "") for column in range(width)]
    return Board(grid, sorted(spots, key=lambda spot: spot[:0:-1]), letters, numbers)


def _row_numbers(labels: Sequence[int | None]) -> Iterator[int]:
    known = [(index, label) for index, label in enumerate(labels) if label is not None] or [(0, 1)]
    (index, label), step = known[0], -1 if known[-1][1] < known[0][1] else 1
    return (label + step * (row - index) for row in range(len(labels)))
