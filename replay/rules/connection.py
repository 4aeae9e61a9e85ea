"""The goal of joining edges of the board with one chain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from replay.boards import Board, bits, cells_of
from replay.rules.options import Option, Value
from replay.rules.placement import Goal
from replay.rules.stones import Stones
from replay.rules.values import Outcome
from replay.scene import Colour, Edge, Highlight, Scene

_SHARED_EDGES: Colour = "green"

OPENER = Option(
    "opener",
    "north-south",
    "the edges that the first player joins",
    choices=("north-south", "east-west"),
    fitted=True,
)


@dataclass(frozen=True)
class JoinEdges(Goal):
    """One group must touch every one of its side's edges, each a set of cells."""

    edges: tuple[Sequence[int], Sequence[int]]

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        if not all(own & edge for edge in self.edges[side]):
            return None
        seen = 0
        for cell in placed:
            if seen >> cell & 1:
                continue
            group = board.group(cell, own)
            seen |= group
            if all(group & edge for edge in self.edges[side]):
                chain = Highlight(tuple(cells_of(group)))
                return Outcome(side, "a chain joins the edges", (chain,))
        return None

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        is_shared = self.edges[0] == self.edges[1]
        colours = (_SHARED_EDGES,) if is_shared else scene.colours
        bands = tuple(
            Edge(tuple(cells_of(edge)), colour)
            for side, colour in enumerate(colours)
            for edge in self.edges[side]
        )
        return replace(scene, edges=bands)


class Borders(NamedTuple):
    """The top and bottom rows, and the cells that start and end a row. Corners are in two."""

    north: int
    south: int
    west: int
    east: int


def borders(board: Board) -> Borders:
    rows = [row for row in board.rows if row]
    return Borders(
        bits(rows[0]), bits(rows[-1]), bits(row[0] for row in rows), bits(row[-1] for row in rows)
    )


def opposite_edges(board: Board, opener: Value = "north-south") -> JoinEdges:
    """Across a rhombus or a square. `opener` is a value of the `OPENER` option."""
    north, south, west, east = borders(board)
    if opener == "east-west":
        return JoinEdges(((west, east), (north, south)))
    return JoinEdges(((north, south), (west, east)))


def three_edges(board: Board) -> JoinEdges:
    """The goal of Y on a triangle, whichever way up."""
    north, south, west, east = borders(board)
    edges = (max(north, south, key=int.bit_count), west, east)
    return JoinEdges((edges, edges))


def around_the_rim(board: Board) -> list[int]:
    """The rim of a convex board, clockwise from the first cell of its top row."""
    rows = [row for row in board.rows if row]
    right = [row[-1] for row in rows[1:-1]]
    left = [row[0] for row in rows[1:-1]]
    return [*rows[0], *right, *reversed(rows[-1]), *reversed(left)]


def sides_of(board: Board) -> list[int]:
    """The straight sides of a convex board, clockwise from the top. Corners are in two."""
    rim = around_the_rim(board)
    steps = zip(rim, [*rim[1:], rim[0]], strict=True)
    straights = groupby(steps, key=lambda step: board.line(*step))
    return [bits(cell for step in straight for cell in step) for _, straight in straights]
