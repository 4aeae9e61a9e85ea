"""Reads a diagram of part of a square grid when its ruler or its row numbers are missing."""

from collections import Counter

from notation.transcript import Diagram
from replay.boards import Board, cells_of
from replay.rules.diagrams import VACANT


def lay_over(
    board: Board, diagram: Diagram, stones: int, top: int | None = None, left: int | None = None
) -> dict[int, str] | None:
    """The symbol on each cell, with the diagram laid where most of its stones meet `stones`.

    `top` and `left` are the board's row and column at its corner, where known. With neither, a
    diagram that leaves a stone out is taken for a picture of something else.
    """
    symbols = {
        (row, column): symbol
        for row, printed in enumerate(diagram.rows)
        for column, symbol in enumerate(printed.text.split())
    }
    marked = [place for place, symbol in symbols.items() if symbol not in VACANT]
    spots = [board.spots[cell] for cell in cells_of(stones)]
    votes = Counter((s.row - row, s.column - column) for s in spots for row, column in marked)
    for (first_row, first_column), _ in votes.most_common():
        if top in (None, first_row) and left in (None, first_column):
            window = {
                cell: symbol
                for (row, column), symbol in symbols.items()
                if (cell := board.at(first_row + row, first_column + column)) is not None
            }
            anchored = top is not None or left is not None
            return window if anchored or window.keys() >= set(cells_of(stones)) else None
    return None
