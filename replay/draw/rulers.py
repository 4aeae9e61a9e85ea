"""The match's own coordinates, round the board."""

from collections.abc import Iterator
from math import dist

from replay.boards import Board
from replay.boards.coordinates import cell_name
from replay.draw.geometry import Geometry
from replay.draw.palette import GUIDE, RULER
from replay.draw.primitives import Item, Path, Style, Text
from replay.scene import Point


def rulers(geometry: Geometry, clearance: float) -> Iterator[Item]:
    """`clearance`, in cells, makes room for goal edges."""
    board = geometry.board
    files = files_of(board)
    if not files:
        for (x, y), name in zip(geometry.centres, board.names, strict=False):
            yield Text(x, y, name, 11, RULER)
        return
    rows = list(_rows(geometry, clearance))
    if any(len({board.spots[cell].column for cell in cells}) > 1 for cells in files.values()):
        yield from _uncrowded(list(_slanting_columns(geometry, files, clearance)), rows)
        return
    yield from rows
    yield from _columns(geometry, clearance)
    yield from _board_names(geometry, files, clearance)


def _uncrowded(letters: list[Text], numbers: list[Text]) -> list[Text]:
    """Each list holds both ends' labels in turn. Where they collide, one end of each is kept."""
    choices = [
        (letters, numbers),
        *((letters[a::2], numbers[b::2]) for a in (1, 0) for b in (0, 1)),
    ]
    for some_letters, some_numbers in choices:
        if all(dist(a[:2], b[:2]) > 1.4 * a.size for a in some_letters for b in some_numbers):
            break
    return [*some_letters, *some_numbers]


def files_of(board: Board) -> dict[str, list[int]]:
    """Cells, top first, by what stands before the row's number in their names."""
    files: dict[str, list[int]] = {}
    for cells, row in zip(board.rows, board.row_labels, strict=True):
        for cell in cells:
            name, number = board.names[cell], cell_name("", row)
            if name.endswith(number) and not name[: -len(number)][-1:].isdigit():
                files.setdefault(name[: -len(number)], []).append(cell)
    return files if 2 * sum(map(len, files.values())) > len(board.cells) else {}


def _board_names(
    geometry: Geometry, files: dict[str, list[int]], clearance: float
) -> Iterator[Item]:
    """Of boards side by side, each has its own prefix to its cells' names."""
    board = geometry.board
    boards: dict[str, list[float]] = {}
    for stem, (cell, *_) in files.items():
        prefix = stem.removesuffix(board.column_labels[board.spots[cell].column])
        boards.setdefault(prefix, []).append(board.points[cell][0])
    for prefix, across in boards.items():
        if prefix and len(boards) > 1 and len(across) > 1:
            x, y = geometry.pixel(((min(across) + max(across)) / 2, -1.45 - clearance))
            yield Text(x, y, prefix, 16, RULER, bold=True, role="ruler")


def _slanting_columns(
    geometry: Geometry, files: dict[str, list[int]], clearance: float
) -> Iterator[Text]:
    for letter, cells in files.items():
        (x0, y0), (x1, y1) = geometry.board.points[cells[0]], geometry.board.points[cells[-1]]
        lean = (x1 - x0) / (y1 - y0) if y1 > y0 else 0
        reach = 0.8 + clearance
        yield _label(geometry, (x0 - lean * reach, y0 - reach), letter)
        yield _label(geometry, (x1 + lean * reach, y1 + reach), letter)


def _label(geometry: Geometry, point: Point, text: str) -> Text:
    # A large board is printed smaller, so its labels are set larger.
    size = max(13, min(len(geometry.board.row_labels), 17))
    if len(text) > 1 and text.isalpha():
        size = 13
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


def _rows(geometry: Geometry, clearance: float) -> Iterator[Text]:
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
