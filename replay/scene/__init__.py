"""The plain data in which a game describes a position. Renderers read this and know no game.

Points are in the units of `Board.points`: y runs down, and neighbouring cells are 1 apart.
A *side* is 0 or 1 as the rules see it; `Position.seat` says which player holds it.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from replay.boards import Board

Point = tuple[float, float]
Colour = Literal[
    "black", "white", "grey", "red", "green", "blue", "yellow", "orange", "purple", "brown"
]
Shape = Literal[
    "stone",
    "pawn",  # a small figure, which may stand on a pile
    "king",  # a stone with a crown or inner ring
    "ball",
    "block",  # fills its cell: a trail, a wall, an obstacle
    "token",  # a small disc: a marker, a spent shot
    "post",  # a fixed dot that links join
    "flag",
    "tree",
    "log",
    "hole",  # the cell is gone
    "text",  # only its label shows
    "hidden",  # occupies the cell, but a link or wall is its picture
]


class Piece(NamedTuple):
    """Something on a cell. Of several on one cell, the last is on top and is the one printed."""

    cell: int
    colour: Colour
    symbol: str  # one character, for text diagrams and for comparing with printed ones
    side: int | None = None  # None for what nobody owns
    shape: Shape = "stone"
    height: int | None = None  # given for a pile, even one of a single stone
    label: str = ""


class Link(NamedTuple):
    """A stroke between two cells. On a torus it may leave by one edge and return by the other."""

    source: int
    target: int
    colour: Colour
    side: int | None = None
    style: Literal["link", "bridge", "line"] = "link"


class Wall(NamedTuple):
    """A barrier along the cells' borders."""

    points: tuple[Point, ...]
    colour: Colour = "brown"


class Region(NamedTuple):
    """A tinted polygon, such as claimed territory. Regions of one colour merge without a seam."""

    points: tuple[Point, ...]
    colour: Colour
    label: str = ""


class Tint(NamedTuple):
    """Cells that are special for the whole game or are owned: bases, home rows, territory."""

    cells: tuple[int, ...]
    colour: Colour


class Edge(NamedTuple):
    """A goal edge: a band along the outer border of these cells."""

    cells: tuple[int, ...]
    colour: Colour


class Highlight(NamedTuple):
    """Cells to pick out as a reason for the result: a loop, a chain, a shape with its letter."""

    cells: tuple[int, ...]
    label: str = ""


class Tally(NamedTuple):
    """A score or a reserve, shown beside the board."""

    name: str
    value: str
    side: int | None = None


@dataclass(frozen=True, slots=True)
class Scene:
    board: Board
    pieces: tuple[Piece, ...] = ()
    # cells: tiles. points: where a grid's lines cross, as in Go. dots: bare dots. blank: nothing.
    surface: Literal["cells", "points", "dots", "blank"] = "cells"
    colours: tuple[Colour, Colour] = ("black", "white")  # of each side, for captions
    links: tuple[Link, ...] = ()
    walls: tuple[Wall, ...] = ()
    regions: tuple[Region, ...] = ()
    tints: tuple[Tint, ...] = ()
    edges: tuple[Edge, ...] = ()
    highlights: tuple[Highlight, ...] = ()
    tallies: tuple[Tally, ...] = ()
    rotation: float = 0  # degrees clockwise, for a board that is shown as a diamond
    vacant: str = "."  # what an empty cell prints as
    coloured_sides: bool = True  # False where the sides share their pieces, or their colours

    def symbols(self) -> dict[int, str]:
        """What each occupied cell prints as."""
        return {piece.cell: piece.symbol for piece in self.pieces}
