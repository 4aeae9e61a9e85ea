"""Reads a printed diagram onto a board's cells."""

from collections import Counter
from collections.abc import Iterator, Mapping

from notation.transcript import Diagram, DiagramRow
from replay.boards import Board

# A printed symbol to the scene's symbol for it, or to "" for an empty cell.
Legend = Mapping[str, str]

# Players mark vacated cells, victims and star points on cells that are empty all the same.
VACANT: Legend = dict.fromkeys(".,:<+ ", "")


def legend(symbols: Mapping[str, str]) -> Legend:
    """A legend that ignores case, since capitals mostly mark the latest stones."""
    return {**VACANT, **{s.upper(): meaning for s, meaning in symbols.items()}, **symbols}


def two_colour_legends(others: Mapping[str, str] | None = None) -> tuple[Legend, ...]:
    """Either player may be x or o, or go by an initial. The scene's sides are x and o."""
    return tuple(
        legend({first: "x", second: "o", **(others or {})})
        for first, second in ("xo", "ox", "bj", "jb", "bw", "wb")
    )


def read_cells(board: Board, diagram: Diagram, window: bool = False) -> dict[int, str] | None:
    """The symbol printed on each cell, or None if this is no picture of the board.

    A row with one symbol a cell is read in order, so lost indentation does no harm. Any other row
    is read by its offsets, or left out. A `window` shows part of the board, by ruler and labels.
    """
    if window and (shown := _read_window(board, diagram)) is not None:
        return shown
    if len(diagram.rows) != len(board.rows):
        return None
    printed: dict[int, str] = {}
    irregular = []
    for cells, row in zip(board.rows, diagram.rows, strict=True):
        symbols = row.text.replace(" ", "")
        if len(symbols) > len(cells):
            symbols = symbols.replace("|", "")  # links that pass between its cells
        if len(symbols) == len(cells):
            printed.update(zip(cells, symbols, strict=True))
        else:
            irregular.append((cells, row))
    if irregular:
        shift = _shift(board, diagram)
        for cells, row in irregular:
            printed.update(_read_by_offset(board, cells, row, shift))
    return printed if 2 * len(printed) > len(board.cells) else None


def _offsets(row: DiagramRow) -> list[int]:
    return [x for x, symbol in enumerate(row.text) if symbol != " "]


def _shift(board: Board, diagram: Diagram) -> int:
    """The offset of the board's first column, as most row ends have it."""
    votes: Counter[int] = Counter({0: 0})
    for cells, row in zip(board.rows, diagram.rows, strict=True):
        if cells and (offsets := _offsets(row)):
            for end in (0, -1):
                votes[offsets[end] - board.spots[cells[end]].column * board.pitch] += 1
    return votes.most_common(1)[0][0]


def _read_by_offset(
    board: Board, cells: tuple[int, ...], row: DiagramRow, shift: int
) -> Iterator[tuple[int, str]]:
    places = {board.spots[cell].column * board.pitch + shift: cell for cell in cells}
    strays = [x for x in _offsets(row) if x not in places and row.text[x] not in "-_|/\\"]
    if not strays:
        yield from ((c, row.text[x] if 0 <= x < len(row.text) else " ") for x, c in places.items())


def _read_window(board: Board, diagram: Diagram) -> dict[int, str] | None:
    columns = diagram.ruler.split()
    labels = [row.label for row in diagram.rows]
    if not columns or not set(columns) <= set(board.column_labels):
        return None
    printed = {}
    for label, row in zip(labels, diagram.rows, strict=True):
        symbols = row.text.split()
        if label in board.row_labels and len(symbols) == len(columns):
            for column, symbol in zip(columns, symbols, strict=True):
                cell = board.at(board.row_labels.index(label), board.column_labels.index(column))
                if cell is not None:
                    printed[cell] = symbol
    return printed or None
