"""A board: integer cells, and tables about them that are built once."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cache, cached_property
from math import sqrt
from typing import Literal, NamedTuple

from replay.boards.bits import bits
from replay.boards.coordinates import Coordinates, cell_name

Grid = Literal["square", "hex"]

# Row and column offsets, clockwise, so that opposite directions lie half the table apart.
OFFSETS: dict[Grid, dict[str, tuple[int, int]]] = {
    "square": {
        "e": (0, 1),
        "se": (1, 1),
        "s": (1, 0),
        "sw": (1, -1),
        "w": (0, -1),
        "nw": (-1, -1),
        "n": (-1, 0),
        "ne": (-1, 1),
    },
    "hex": {"e": (0, 2), "se": (1, 1), "sw": (1, -1), "w": (0, -2), "nw": (-1, -1), "ne": (-1, 1)},
}
_OPPOSITES = {way: way.translate(str.maketrans("nsew", "snwe")) for way in OFFSETS["square"]}
ORTHOGONAL = ("e", "s", "w", "n")
HEX_ROW_HEIGHT = sqrt(3) / 2


@cache
def _line(grid: Grid, rows: int, columns: int) -> tuple[str, int] | None:
    for direction, (row_step, column_step) in OFFSETS[grid].items():
        distance = rows // row_step if row_step else columns // column_step
        if distance > 0 and (rows, columns) == (distance * row_step, distance * column_step):
            return direction, distance
    return None


class Spot(NamedTuple):
    """A cell's name and place. Rows count from the top, and hex columns are doubled."""

    name: str
    row: int
    column: int


class Board:
    """Cells are numbered from 0 in *cell order*: by column, then by row number.

    On a square grid cells touch orthogonally unless `diagonals` is set; lines run in all eight
    directions either way. A `torus` wraps both ways.
    """

    def __init__(
        self,
        grid: Grid,
        spots: Sequence[Spot],
        column_labels: Sequence[str],
        row_labels: Sequence[int],
        *,
        diagonals: bool = False,
        torus: bool = False,
    ) -> None:
        self.grid = grid
        self.torus = torus
        self.spots = tuple(spots)
        self.column_labels = tuple(column_labels)
        self.row_labels = tuple(row_labels)
        self.cells = range(len(spots))
        self.everything = (1 << len(spots)) - 1
        self.directions = tuple(OFFSETS[grid])
        self.touching = ORTHOGONAL if grid == "square" and not diagonals else self.directions
        self._at = {(spot.row, spot.column): cell for cell, spot in enumerate(spots)}
        self._set_names([spot.name for spot in spots])
        self._native = self.index

    def _set_names(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self.index = {name: cell for cell, name in enumerate(names)}

    def relabelled(self, coordinates: Coordinates) -> "Board":
        """The same cells under a match's own coordinates."""
        board = copy(self)
        board.column_labels = columns = coordinates.column_labels(len(self.column_labels))
        board.row_labels = rows = coordinates.row_labels(len(self.row_labels))
        renamed = [cell_name(columns[spot.column], rows[spot.row]) for spot in self.spots]
        board._set_names([*renamed, *self.names[len(self.spots) :]])
        return board

    def with_places(self, names: Iterable[str]) -> "Board":
        """Add named places that are not cells, such as wall slots. They number on after `cells`."""
        board = copy(self)
        board._set_names([*self.names, *names])
        board._native = board.index
        return board

    def prefixed(self, letters: str) -> "Board":
        """The same cells, as one of several boards."""
        board = copy(self)
        board._set_names([letters + name for name in self.names])
        return board

    def rename(self, names: Sequence[str], column_labels: Sequence[str]) -> None:
        """Only for a board that is not shared, such as a `prefixed` one."""
        self._set_names(names)
        self.column_labels = tuple(column_labels)

    def has_named(self, name: str) -> bool:
        return name in self._native

    def named(self, names: str) -> tuple[int, ...]:
        """Cells by their names in the game's own coordinates, whatever the match uses."""
        return tuple(self._native[name] for name in names.split())

    def spell(self, cells: Iterable[int]) -> str:
        return ", ".join(self.names[cell] for cell in cells)

    def at(self, row: int, column: int) -> int | None:
        if self.torus:
            row, column = row % len(self.row_labels), column % len(self.column_labels)
        return self._at.get((row, column))

    def offset(self, cell: int, rows: int, columns: int) -> int | None:
        spot = self.spots[cell]
        return self.at(spot.row + rows, spot.column + columns)

    def opposite(self, direction: str) -> str:
        return _OPPOSITES[direction]

    @cached_property
    def steps(self) -> dict[str, tuple[int | None, ...]]:
        """`steps[direction][cell]` is the next cell that way, if there is one."""
        return {
            direction: tuple(
                [self.at(row + down, column + across) for _, row, column in self.spots]
            )
            for direction, (down, across) in OFFSETS[self.grid].items()
        }

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        around = zip(*(self.steps[direction] for direction in self.touching), strict=True)
        return tuple([tuple([cell for cell in ring if cell is not None]) for ring in around])

    @cached_property
    def neighbour_masks(self) -> tuple[int, ...]:
        return tuple(bits(ring) for ring in self.neighbours)

    @cached_property
    def singles(self) -> tuple[int, ...]:
        """Each cell as a set of one."""
        return tuple([1 << cell for cell in self.cells])

    @cached_property
    def rim(self) -> int:
        """The cells that lack a neighbour."""
        return bits(c for c in self.cells if len(self.neighbours[c]) < len(self.touching))

    @cached_property
    def rays(self) -> dict[str, tuple[tuple[int, ...], ...]]:
        """`rays[direction][cell]` is every cell that way, nearest first."""
        return {
            direction: tuple(tuple(self._walk(cell, direction)) for cell in self.cells)
            for direction in self.directions
        }

    @cached_property
    def ray_masks(self) -> dict[str, tuple[int, ...]]:
        return {direction: tuple(map(bits, rays)) for direction, rays in self.rays.items()}

    def _walk(self, start: int, direction: str) -> Iterator[int]:
        step = self.steps[direction]
        cell = step[start]
        while cell is not None and cell != start:
            yield cell
            cell = step[cell]

    def line(self, source: int, target: int) -> tuple[str, int] | None:
        """The direction and distance from one cell to another, if a straight line joins them."""
        (_, row, column), (_, far_row, far_column) = self.spots[source], self.spots[target]
        return _line(self.grid, far_row - row, far_column - column)

    def path(self, source: int, target: int) -> tuple[int, ...]:
        """The cells after `source` up to `target`; none unless an unbroken line joins them."""
        line = self.line(source, target)
        if line is None:
            return ()
        direction, distance = line
        cells = self.rays[direction][source][:distance]
        return cells if len(cells) == distance else ()

    def distance(self, source: int, target: int) -> int:
        """Steps between touching cells on an open board."""
        rows = abs(self.spots[target].row - self.spots[source].row)
        columns = abs(self.spots[target].column - self.spots[source].column)
        if self.grid == "hex":
            return max(rows, (rows + columns) // 2)
        return rows + columns if self.touching == ORTHOGONAL else max(rows, columns)

    def around(self, cells: int) -> int:
        """Every cell that touches one of a set, members included if they touch each other."""
        masks, singles, touched = self.neighbour_masks, self.singles, 0
        while cells:
            cell = cells.bit_length() - 1
            touched |= masks[cell]
            cells ^= singles[cell]
        return touched

    def group(self, cell: int, within: int) -> int:
        """`cell` and all that it reaches through the set `within`."""
        masks, singles = self.neighbour_masks, self.singles
        if not (waiting := masks[cell] & within):
            return singles[cell]
        within |= singles[cell]
        unreached = within ^ (singles[cell] | waiting)
        while waiting:
            cell = waiting.bit_length() - 1
            waiting ^= singles[cell]
            if reached := masks[cell] & unreached:
                waiting |= reached
                unreached ^= reached
        return within ^ unreached

    def groups(self, cells: int) -> Iterator[int]:
        while cells:
            group = self.group((cells & -cells).bit_length() - 1, cells)
            yield group
            cells ^= group

    @cached_property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The cells as they are printed: top row first, left to right."""
        rows: list[list[int]] = [[] for _ in self.row_labels]
        for (row, _), cell in sorted(self._at.items()):
            rows[row].append(cell)
        return tuple(map(tuple, rows))

    @property
    def pitch(self) -> int:
        """Characters from one column to the next in a printed board."""
        return 1 if self.grid == "hex" else 2

    @cached_property
    def points(self) -> tuple[tuple[float, float], ...]:
        """Each cell's centre for drawing: y runs down, and neighbours are one unit apart."""
        if self.grid == "hex":
            return tuple((spot.column / 2, spot.row * HEX_ROW_HEIGHT) for spot in self.spots)
        return tuple((float(spot.column), float(spot.row)) for spot in self.spots)
