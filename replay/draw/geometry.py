"""Where a board's cells and borders fall in a picture."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from replay.boards import Board
from replay.boards.board import OFFSETS
from replay.draw.primitives import UNIT, Line
from replay.scene import Point

_THIRD = 1 / sqrt(12)
# Clockwise, so that corners n and n + 1 bound the side that faces direction n.
_CORNERS = {
    "square": ((0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)),
    "hex": (
        (0.5, -_THIRD),
        (0.5, _THIRD),
        (0, 2 * _THIRD),
        (-0.5, _THIRD),
        (-0.5, -_THIRD),
        (0, -2 * _THIRD),
    ),
}
_FACING = {"square": ("e", "s", "w", "n"), "hex": ("e", "se", "sw", "w", "nw", "ne")}


class Side(NamedTuple):
    """One side of a cell. Nothing lies `beyond` the rim, even on a torus."""

    line: Line
    outwards: Point
    beyond: int | None


class Geometry:
    """Pixels for a board under a rotation. The origin is wherever the board's own falls."""

    def __init__(self, board: Board, rotation: float) -> None:
        self.board, self.rotation = board, rotation
        self._cos, self._sin = cos(radians(rotation)), sin(radians(rotation))
        self.centres = tuple(map(self.pixel, board.points))
        self.corners = tuple(map(self.pixel, _CORNERS[board.grid]))
        self._at = {(spot.row, spot.column): cell for cell, spot in enumerate(board.spots)}

    def pixel(self, point: Point) -> Point:
        x, y = point
        return UNIT * (x * self._cos - y * self._sin), UNIT * (x * self._sin + y * self._cos)

    def on_board(self, cells: Iterable[int]) -> list[int]:
        """Leaves out named places, such as wall slots, which have no centre."""
        return [cell for cell in cells if cell < len(self.centres)]

    def tile(self, cell: int) -> Line:
        x, y = self.centres[cell]
        return tuple((x + dx, y + dy) for dx, dy in self.corners)

    def sides(self, cell: int) -> Iterator[Side]:
        spot, tile, (x, y) = self.board.spots[cell], self.tile(cell), self.centres[cell]
        for index, direction in enumerate(_FACING[self.board.grid]):
            rows, columns = OFFSETS[self.board.grid][direction]
            start, end = tile[index], tile[(index + 1) % len(tile)]
            outwards = (start[0] + end[0] - 2 * x) / UNIT, (start[1] + end[1] - 2 * y) / UNIT
            beyond = self._at.get((spot.row + rows, spot.column + columns))
            yield Side((start, end), outwards, beyond)

    def outline(self, cells: Collection[int]) -> tuple[Line, ...]:
        """Closed lines: clockwise round the cells, and the other way round holes in them."""
        inside = set(cells)
        return joined(s.line for cell in inside for s in self.sides(cell) if s.beyond not in inside)

    def route(self, source: int, target: int) -> tuple[Line, ...]:
        """One line, or on a torus two, if the way over the edge is shorter."""
        board = self.board
        (x0, y0), (x1, y1) = board.points[source], board.points[target]
        shift_x = shift_y = 0.0
        if board.torus:
            width = len(board.column_labels) * board.pitch / 2
            height = len(board.row_labels) * (1 if board.grid == "square" else 3 * _THIRD)
            shift_x, shift_y = width * round((x0 - x1) / width), height * round((y0 - y1) / height)
        if not (shift_x or shift_y):
            return ((self.centres[source], self.centres[target]),)
        dx, dy = x1 + shift_x - x0, y1 + shift_y - y0
        leaving, entering = self._to_rim((x0, y0), dx, dy), self._to_rim((x1, y1), -dx, -dy)
        return (self.centres[source], leaving), (entering, self.centres[target])

    def _to_rim(self, start: Point, dx: float, dy: float) -> Point:
        share = 1.0
        for axis, step in enumerate((dx, dy)):
            if step:
                along = [point[axis] for point in self.board.points]
                rim = max(along) + 0.5 if step > 0 else min(along) - 0.5
                share = min(share, (rim - start[axis]) / step)
        return self.pixel((start[0] + share * dx, start[1] + share * dy))


@lru_cache(maxsize=32)
def geometry_of(board: Board, rotation: float) -> Geometry:
    return Geometry(board, rotation)


def joined(segments: Iterable[Line]) -> tuple[Line, ...]:
    """Segments that run on from one another as single lines, which are shorter to write."""
    onward: dict[Point, list[Point]] = {}
    for (x0, y0), (x1, y1) in segments:
        onward.setdefault((round(x0, 2), round(y0, 2)), []).append((round(x1, 2), round(y1, 2)))
    lines = []
    for start, ends in onward.items():
        while ends:
            line = [start]
            while onward.get(line[-1]):
                line.append(onward[line[-1]].pop())
            lines.append(tuple(line))
    return tuple(lines)


def middle(points: Collection[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def convex_hull(points: Iterable[Point]) -> Line:
    def chain(ordered: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    ordered = sorted({(round(x, 2), round(y, 2)) for x, y in points})
    return (*chain(ordered), *chain(reversed(ordered)))
