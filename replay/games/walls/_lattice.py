"""Walls between the cells of a square board.

A set of walls is a bit set of unit segments. Grid points, and each cell by its top left point, are
numbered down the columns of a lattice one wider than the board, so that a step is a shift.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from replay.boards import Board, bits, cells_of
from replay.boards.board import ORTHOGONAL
from replay.rules.values import Violation
from replay.scene import Wall


class Lattice:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.size = len(board.rows)
        self._width = self.size + 1
        self._upright = self._width**2  # where the vertical segments' bits begin
        self._corners = tuple(self.point(spot.column, spot.row) for spot in board.spots)
        self._shifts = {"n": 0, "s": 1, "w": self._upright, "e": self._upright + self._width}
        self._inside = bits(self._corners)
        self._open_to = lru_cache(maxsize=1024)(self._flood_from)

    def point(self, x: int, y: int) -> int:
        return x * self._width + y

    def arm(self, point: int, direction: str) -> int:
        """The segment that leaves a grid point that way, or 0 if it would leave the board."""
        x, y = divmod(point, self._width)
        if {"n": y, "s": self.size - y, "w": x, "e": self.size - x}[direction] == 0:
            return 0
        start = point - {"n": 1, "w": self._width}.get(direction, 0)
        return 1 << start + self._upright * (direction in "ns")

    @cached_property
    def sides(self) -> dict[str, tuple[int, ...]]:
        """`sides[direction][cell]` is the segment on that side of the cell."""
        return {way: tuple(1 << c + n for c in self._corners) for way, n in self._shifts.items()}

    def edge(self, direction: str) -> tuple[int, ...]:
        """The cells along one side of the board."""
        return tuple(c for c in self.board.cells if self.board.steps[direction][c] is None)

    @cached_property
    def rims(self) -> dict[str, int]:
        """The segments along each side of the board."""
        return {way: sum(self.sides[way][cell] for cell in self.edge(way)) for way in ORTHOGONAL}

    @cached_property
    def rim(self) -> int:
        return sum(self.rims.values())

    def way(self, source: int, target: int) -> str | None:
        """The direction of an orthogonal step, if the cells touch."""
        for way in ORTHOGONAL:
            if self.board.steps[way][source] == target:
                return way
        return None

    def check_step(self, walls: int, source: int, target: int) -> Violation | None:
        if target not in self.board.cells:
            return Violation("step", "a step must end on a cell")
        way = self.way(source, target)
        start, end = self.board.names[source], self.board.names[target]
        if way is None:
            return Violation("step", f"{end} is not one step from {start}", (source, target))
        if walls & self.sides[way][source]:
            message = f"a wall stands between {start} and {end}"
            return Violation("wall", message, (source, target), playable=True)
        return None

    def can_leave(self, walls: int, cell: int, direction: str) -> bool:
        """Whether some path leads from a cell over that side of the board."""
        return bool(self._open_to(walls, direction) >> self._corners[cell] & 1)

    def _flood_from(self, walls: int, direction: str) -> int:
        """The points of all the cells from which a path leads over that side."""
        gaps, width = self.rims[direction] & ~walls, self._width
        across, upright = self._inside & ~walls, self._inside & ~(walls >> self._upright)
        reached, before = gaps >> self._shifts[direction], 0
        while reached != before:
            before = reached
            reached |= self._inside & (
                (reached << 1) & across
                | (reached & across) >> 1
                | (reached << width) & upright
                | (reached & upright) >> width
            )
        return reached

    def picture(self, walls: int) -> Iterator[Wall]:
        for segment in cells_of(walls):
            is_upright, point = divmod(segment, self._upright)
            x, y = (n - 0.5 for n in divmod(point, self._width))
            yield Wall(((x, y), (x, y + 1) if is_upright else (x + 1, y)))
