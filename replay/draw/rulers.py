"""The match's own coordinates, round the board."""

from collections.abc import Iterator

from replay.boards.coordinates import cell_name
from replay.draw.geometry import Geometry
from replay.draw.palette import GUIDE, RULER
from replay.draw.primitives import Item, Path, Style, Text
from replay.scene import Point


def rulers(geometry: Geometry, clearance: float) -> Iterator[Item]:
    """`clearance`, in cells, makes room for goal edges."""
    prefixes = _prefixes(geometry)
    if prefixes is None:
        for (x, y), name in zip(geometry.centres, geometry.board.names, strict=False):
            yield Text(x, y, name, 11, RULER)
        return
    yield from _columns(geometry, clearance)
    yield from _rows(geometry, clearance)
    for prefix, cells in prefixes.items():
        if prefix and len(prefixes) > 1:
            across = [geometry.board.points[cell][0] for cell in cells]
            x, y = geometry.pixel(((min(across) + max(across)) / 2, -1.45 - clearance))
            yield Text(x, y, prefix, 16, RULER, bold=True, role="ruler")


def _prefixes(geometry: Geometry) -> dict[str, list[int]] | None:
    """The cells of each of several boards. None if cells are not named by column and row."""
    board = geometry.board
    prefixes: dict[str, list[int]] = {}
    for cell, spot in enumerate(board.spots):
        name = board.names[cell]
        usual = cell_name(board.column_labels[spot.column], board.row_labels[spot.row])
        if name.lower().endswith(usual.lower()):
            prefixes.setdefault(name[: -len(usual)], []).append(cell)
    return prefixes or None


def _label(geometry: Geometry, point: Point, text: str) -> Text:
    size = 14 if len(geometry.board.row_labels) > 13 else 13
    return Text(*geometry.pixel(point), text, size, RULER, role="ruler")


def _columns(geometry: Geometry, clearance: float) -> Iterator[Item]:
    """Hex columns are half a cell apart, so a faint line leads from each letter to its cells."""
    board = geometry.board
    columns: dict[int, list[Point]] = {}
    for spot, point in zip(board.spots, board.points, strict=True):
        columns.setdefault(spot.column, []).append(point)
    reach = (0.95 if board.grid == "hex" else 0.85) + clearance
    top = min(y for _, y in board.points) - reach
    bottom = max(y for _, y in board.points) + reach
    guides = []
    for column, points in columns.items():
        (x, first), (_, last) = min(points), max(points)
        for end, start, stop in (
            (top, top + 0.3, first - 0.65),
            (bottom, bottom - 0.3, last + 0.65),
        ):
            yield _label(geometry, (x, end), board.column_labels[column])
            if board.grid == "hex" and abs(stop - start) > 1:
                guides.append((geometry.pixel((x, start)), geometry.pixel((x, stop))))
    if guides:
        yield Path(tuple(guides), Style(stroke=GUIDE, width=0.6, opacity=0.3))


def _rows(geometry: Geometry, clearance: float) -> Iterator[Item]:
    board = geometry.board
    left, right = min(board.points)[0], max(board.points)[0]
    reach = (0.77 if board.grid == "hex" else 0.87) + clearance
    for cells, label in zip(board.rows, board.row_labels, strict=True):
        if cells:
            (first, y), (last, _) = board.points[cells[0]], board.points[cells[-1]]
            if board.grid == "square":
                first, last = left, right
            yield _label(geometry, (first - reach, y), str(label))
            yield _label(geometry, (last + reach, y), str(label))
