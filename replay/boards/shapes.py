"""The outlines that boards come in."""

from collections.abc import Collection, Iterable, Mapping

from replay.boards.board import Board, Grid, Spot
from replay.boards.coordinates import Coordinates, cell_name

FROM_TOP_LEFT = Coordinates()


def _board(
    grid: Grid,
    places: Collection[tuple[int, int]],
    coordinates: Coordinates,
    without: str,
    *,
    diagonals: bool = False,
    torus: bool = False,
) -> Board:
    rows = coordinates.row_labels(max(row for row, _ in places) + 1)
    columns = coordinates.column_labels(max(column for _, column in places) + 1)
    in_cell_order = sorted(places, key=lambda place: (place[1], rows[place[0]]))
    spots = [Spot(cell_name(columns[c], rows[r]), r, c) for r, c in in_cell_order]
    holes = without.split()
    kept = [spot for spot in spots if spot.name not in holes]
    return Board(grid, kept, columns, rows, diagonals=diagonals, torus=torus)


def square(
    columns: int,
    rows: int | None = None,
    *,
    coordinates: Coordinates = FROM_TOP_LEFT,
    diagonals: bool = False,
    torus: bool = False,
    without: str = "",
) -> Board:
    places = [(row, column) for row in range(rows or columns) for column in range(columns)]
    return _board("square", places, coordinates, without, diagonals=diagonals, torus=torus)


def hex_rows(
    rows: Iterable[tuple[int, int]], *, coordinates: Coordinates = FROM_TOP_LEFT, without: str = ""
) -> Board:
    """Any hex board, from each row's first (doubled) column and its number of cells."""
    places = [
        (row, first + 2 * index)
        for row, (first, length) in enumerate(rows)
        for index in range(length)
    ]
    return _board("hex", places, coordinates, without)


def hexagon(side: int, *, coordinates: Coordinates = FROM_TOP_LEFT, without: str = "") -> Board:
    indents = [abs(row) for row in range(1 - side, side)]
    rows = [(indent, 2 * side - 1 - indent) for indent in indents]
    return hex_rows(rows, coordinates=coordinates, without=without)


def rhombus(
    size: int, *, leans_right: bool = False, coordinates: Coordinates = FROM_TOP_LEFT
) -> Board:
    """Each row starts half a cell right of the one above, or left of it if `leans_right`."""
    indents = reversed(range(size)) if leans_right else range(size)
    return hex_rows([(indent, size) for indent in indents], coordinates=coordinates)


def triangle(
    side: int, *, apex_down: bool = False, coordinates: Coordinates = FROM_TOP_LEFT
) -> Board:
    lengths = range(side, 0, -1) if apex_down else range(1, side + 1)
    return hex_rows([(side - length, length) for length in lengths], coordinates=coordinates)


def side_by_side(boards: Mapping[str, Board], gap: int = 3) -> Board:
    """Boards of one grid as one, each key going before its board's cell names."""
    spots: list[Spot] = []
    labels: list[str] = []
    for prefix, board in boards.items():
        labels += [""] * gap if labels else []
        spots += [Spot(prefix + s.name, s.row, s.column + len(labels)) for s in board.spots]
        labels += board.column_labels
    tallest = max(boards.values(), key=lambda board: len(board.row_labels))
    return Board(tallest.grid, spots, labels, tallest.row_labels)
