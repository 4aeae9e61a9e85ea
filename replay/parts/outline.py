"""The board of a declared game, and the options by which a match may have another."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_letters
from typing import Annotated, Literal, NamedTuple

from notation.errors import InputError
from notation.transcript import Diagram, DiagramRow
from replay.boards import Board, Coordinates, Spot, hex_rows, hexagon, rhombus, square, triangle
from replay.boards.coordinates import cell_name
from replay.boards.slanted import SlantedBoard
from replay.parts.part import Fields, Mistake
from replay.parts.zones import cells_in
from replay.rules.options import (
    Option,
    Value,
    board_size,
    hexagon_side,
    row_lengths,
    triangle_side,
)

MOST_ROWS = 99
_MOST_BOARDS = 128
_BOARDS: dict[str, Board] = {}
_CELL_NAME = re.compile(r"([A-Za-z])(~?[0-9]{1,3})")
Place = tuple[int, int]  # a column's index in the alphabet, and a row's number


class Area(NamedTuple):
    """The part of an unbounded grid that one match uses."""

    left: int
    right: int
    low: int
    high: int
    rows_up: bool = False

    def __str__(self) -> str:
        top, bottom = (self.high, self.low) if self.rows_up else (self.low, self.high)
        first, last = ascii_letters[self.left], ascii_letters[self.right]
        return f"{cell_name(first, top)},{cell_name(last, bottom)}"


def place_of(name: str) -> Place | None:
    found = _CELL_NAME.fullmatch(name)
    return (ascii_letters.index(found[1]), int(found[2].replace("~", "-"))) if found else None


def _read_area(text: str) -> Area:
    match [place_of(name) for name in text.split(",")]:
        case [(left, top), (right, bottom)] if left < right and 0 < abs(top - bottom) < MOST_ROWS:
            return Area(left, right, min(top, bottom), max(top, bottom), top > bottom)
    raise InputError(
        f"set-up area: {text} is not a top left and a bottom right cell, such as a1,s19, "
        f"with at most {MOST_ROWS} rows"
    )


def _indent(row: DiagramRow) -> int:
    return len(row.text) - len(row.text.lstrip())


def _lean(diagram: Diagram) -> str:
    return "right" if _indent(diagram.rows[0]) > _indent(diagram.rows[-1]) else "left"


def _columns(diagram: Diagram) -> str | None:
    letters = diagram.ruler.split()
    return None if not letters else "slanted" if len(letters) > 2 else "doubled"


def _apex(diagram: Diagram) -> str:
    lengths = row_lengths(diagram)
    return "down" if lengths[0] > lengths[-1] else "up"


def _hole(diagram: Diagram) -> int | None:
    """By the cells that a printed board's middle row lacks."""
    missing = len(diagram.rows) - row_lengths(diagram)[len(diagram.rows) // 2]
    return None if diagram.script else (missing + 1) // 2


def _short_side(size: int, text: str, rows_per_cell: int, high: int = 13) -> Option:
    def measure(diagram: Diagram) -> int:
        return (len(diagram.rows) + 2 * (rows_per_cell - 2)) // rows_per_cell

    return Option("side", size, text, low=2, high=max(high, size), fitted=True, measure=measure)


def _centred(lengths: Sequence[int], coordinates: Coordinates) -> Board:
    return hex_rows(((max(lengths) - n, n) for n in lengths), coordinates=coordinates)


def _without(board: Board, holes: int) -> Board:
    spots = [spot for cell, spot in enumerate(board.spots) if not holes >> cell & 1]
    diagonals = board.touching == board.directions
    labels = board.column_labels, board.row_labels
    return Board(board.grid, spots, *labels, diagonals=diagonals, torus=board.torus)


def _posts(size: int, coordinates: Coordinates) -> Board:
    """A bridge along a home edge would join nothing new, so the rim has posts only."""
    whole = square(2 * size + 1, coordinates=coordinates)
    slots = (c for c, spot in enumerate(whole.spots) if spot.row % 2 == spot.column % 2)
    return _without(whole, sum(1 << cell for cell in slots) & whole.rim)


def _sierpinski(levels: int) -> Board:
    """A cell's name has a digit for each level: 1 is the top, 2 the left and 3 the right."""
    spots = [Spot("t", 0, 2**levels - 1)]
    for step in (2**level for level in reversed(range(levels))):
        spots = [
            Spot(name + digit, row + down, column + across)
            for name, row, column in spots
            for digit, down, across in (("1", 0, 0), ("2", step, -step), ("3", step, step))
        ]
    return Board("hex", spots, [""] * (2 ** (levels + 1) - 1), range(1, 2**levels + 1))


class BoardOutline(Fields):
    """The board, and the names of its cells. A match's diagram can show another size or
    numbering, and the replay follows it."""

    board: Annotated[
        Literal[
            "square",
            "unbounded",
            "hexagon",
            "rhombus",
            "triangle",
            "strip",
            "rows",
            "pentagon",
            "uneven hexagon",
            "posts",
            "sierpinski",
        ],
        "`square`, `unbounded` and Gale's `posts` are square grids; the others are of hexagons.",
    ] = "square"
    size: Annotated[int, "Cells along each side, or in each row of a `strip`."] = 0
    columns: Annotated[int, "With `rows`, in place of `size`: a rectangle."] = 0
    rows: Annotated[
        Sequence[int], "How many a rectangle or `strip` has; for `board: rows`, each row's cells."
    ] = ()
    diagonals: Annotated[bool, "Whether diagonal neighbours on a square grid touch."] = False
    torus: Annotated[bool, "Whether a square grid wraps round both ways."] = False
    holes: Annotated[str, "A zone that is no part of the board."] = ""
    hole: Annotated[int, "Cells along each side of a hole in a hexagon's centre."] = 0
    apex: Annotated[Literal["up", "down"], "The way that a triangle points."] = "up"
    lean: Annotated[Literal["left", "right"], "Where a rhombus's top row juts out."] = "left"
    lettering: Annotated[
        Literal["doubled", "rising", "falling"],
        "On hexagons, a letter names half a cell's width, so that a1 touches c1; or a line of "
        "cells that rises or falls to the right.",
    ] = "doubled"
    numbering: Annotated[Literal["down", "up"], "The way that row numbers run."] = "down"
    first_column: Annotated[str, "The letter of the leftmost column."] = "a"
    first_row: Annotated[int, "The lowest row number."] = 1
    skip_i: Annotated[bool, "Whether the letters leave out i, as on a Go board."] = False
    surface: Annotated[
        Literal["cells", "points", "dots"] | None, "Whether figures put stones in cells."
    ] = None

    @property
    def coordinates(self) -> Coordinates | None:
        if self.board in ("unbounded", "sierpinski"):
            return None
        if len(self.first_column) != 1 or self.first_column not in ascii_letters:
            raise Mistake("first_column takes one letter", ("first_column",))
        skipped = "i" if self.skip_i else "none"
        return Coordinates(self.numbering == "up", self.first_column, self.first_row, skipped)

    def board_options(self) -> Iterator[Option]:
        """The lettering comes first: until it is right, no size can be judged."""
        size = self.size
        match self.board:
            case "square" | "strip" if size:
                yield board_size(size, min(size, 3))
            case "unbounded":
                text = "cells along each side, unless the match needs others"
                yield Option("size", size or 19, text, low=5, high=52)
            case "hexagon":
                yield hexagon_side(size)
                if self.hole:
                    text = "cells along each side of the central hole"
                    yield Option("hole", self.hole, text, high=self.hole + 1, measure=_hole)
            case "rhombus":
                text = "whether a letter names half a cell's width, or a slanting column of cells"
                usual = "doubled" if self.lettering == "doubled" else "slanted"
                choices = ("doubled", "slanted")
                yield Option("columns", usual, text, choices, fitted=True, measure=_columns)
                text = "the side on which the top row juts out"
                yield Option("lean", self.lean, text, ("left", "right"), measure=_lean)
                yield board_size(size, min(size, 3))
            case "triangle":
                text = "the way that the triangle points"
                yield Option("apex", self.apex, text, ("up", "down"), fitted=True, measure=_apex)
                yield triangle_side(size, min(size, 3))
            case "pentagon" | "uneven hexagon":
                rows_per_cell = 3 if self.board == "pentagon" else 2
                yield _short_side(size, "cells along each short side", rows_per_cell)
            case "posts":
                yield replace(_short_side(size, "posts along each home edge", 2, 12), name="size")

    def make_board(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Board:
        """Boards are shared between games, so that their tables are built once."""
        own = {o.name: settings.get(o.name, o.default) for o in self.board_options()}
        key = repr(([getattr(self, name) for name in _SHAPING], own, setup.get("area")))
        if key not in _BOARDS:
            if len(_BOARDS) >= _MOST_BOARDS:
                _BOARDS.clear()
            _BOARDS[key] = self._new_board(own, setup)
        return _BOARDS[key]

    def _new_board(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Board:
        size = int(settings.get("side", settings.get("size", self.size)))
        board = self._whole(size, settings, setup)
        holes = cells_in(board, self.holes)
        if radius := int(settings.get("hole", 0)):
            holes |= cells_in(board, f"centre+{radius - 1}")
        rising = self.lettering == "rising"
        if self.board == "rhombus":
            is_slanted, rising = settings["columns"] == "slanted", settings["lean"] == "right"
        else:
            is_slanted = self.lettering != "doubled" and board.grid == "hex"
        if holes == board.everything:
            raise Mistake("the holes leave no board", ("holes",))
        board = _without(board, holes) if holes else board
        return (
            SlantedBoard(board, self.coordinates or Coordinates(), rising) if is_slanted else board
        )

    def _whole(self, size: int, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Board:
        usual = self.coordinates or Coordinates()
        has_rows = bool(self.rows) and all(0 < count <= 52 for count in self.rows)
        match self.board:
            case "square" if size or (self.columns and has_rows):
                width, height = (size, size) if size else (self.columns, self.rows[0])
                return square(
                    width, height, coordinates=usual, diagonals=self.diagonals, torus=self.torus
                )
            case "unbounded":
                area = _read_area(setup["area"]) if "area" in setup else Area(0, size - 1, 1, size)
                usual = Coordinates(area.rows_up, ascii_letters[area.left], area.low)
                columns, rows = area.right - area.left + 1, area.high - area.low + 1
                return square(columns, rows, coordinates=usual, diagonals=self.diagonals)
            case "rows" if has_rows:
                return _centred(self.rows, usual)
            case "strip" if size and has_rows:
                indents = (int((row % 2 == 0) == (self.lean == "right")) for row in range(99))
                return hex_rows(
                    [(next(indents), size) for _ in range(self.rows[0])], coordinates=usual
                )
            case "hexagon" if size > 1:
                return hexagon(size, coordinates=usual)
            case "rhombus" if size > 1:
                return rhombus(size, leans_right=settings["lean"] == "right", coordinates=usual)
            case "triangle" if size > 1:
                return triangle(size, apex_down=settings["apex"] == "down", coordinates=usual)
            case "pentagon" if size > 1:
                return _centred([*range(size, 2 * size - 1), *range(2 * size - 1, 0, -1)], usual)
            case "uneven hexagon" if size > 1:
                return _centred([*range(size + 1, 2 * size), *range(2 * size, size - 1, -1)], usual)
            case "posts" if size > 1:
                return _posts(size, usual)
            case "sierpinski" if 0 < size <= 3:
                return _sierpinski(size)
        needs = {
            "square": "size, or columns and rows",
            "rows": "rows",
            "strip": "size and rows",
            "sierpinski": "a size of 1 to 3 levels",
        }
        message = f"board: {self.board} needs {needs.get(self.board, 'a size of 2 or more')}"
        raise Mistake(message, ("board",))


_SHAPING = tuple(BoardOutline.__annotations__)
