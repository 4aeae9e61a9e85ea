"""The edges of a board, as sets of cells."""

from itertools import groupby
from typing import NamedTuple

from replay.boards import Board, bits


class Borders(NamedTuple):
    """The top and bottom rows, and the cells that start and end a row. Corners are in two."""

    north: int
    south: int
    west: int
    east: int


def borders(board: Board) -> Borders:
    rows = [row for row in board.rows if row]
    return Borders(
        bits(rows[0]), bits(rows[-1]), bits(row[0] for row in rows), bits(row[-1] for row in rows)
    )


def outermost(board: Board) -> Borders:
    """On a square grid with a ragged rim, only the cells of the outermost rows and columns."""
    north, south, west, east = borders(board)
    if board.grid == "square":
        columns = [spot.column for spot in board.spots]
        west, east = (
            bits(cell for cell, column in enumerate(columns) if column == end)
            for end in (min(columns), max(columns))
        )
    return Borders(north, south, west, east)


def around_the_rim(board: Board) -> list[int]:
    """The rim of a convex board, clockwise from the first cell of its top row."""
    rows = [row for row in board.rows if row]
    right = [row[-1] for row in rows[1:-1]]
    left = [row[0] for row in rows[1:-1]]
    return list(dict.fromkeys([*rows[0], *right, *reversed(rows[-1]), *reversed(left)]))


def sides_of(board: Board) -> list[int]:
    """The straight sides of a convex board, clockwise from the top. Corners are in two."""
    rim = around_the_rim(board)
    steps = zip(rim, [*rim[1:], rim[0]], strict=True)
    straights = groupby(steps, key=lambda step: board.line(*step))
    return [bits(cell for step in straight for cell in step) for _, straight in straights]
