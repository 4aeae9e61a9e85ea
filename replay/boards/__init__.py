"""Geometry: which cells exist, what they are called and how they touch."""

from replay.boards.bits import bits, cells_of, many_cells_of
from replay.boards.board import Board, Spot
from replay.boards.coordinates import Coordinates, column_label
from replay.boards.shapes import hex_rows, hexagon, rhombus, side_by_side, square, triangle

__all__ = [
    "Board",
    "Coordinates",
    "Spot",
    "bits",
    "cells_of",
    "column_label",
    "hex_rows",
    "hexagon",
    "many_cells_of",
    "rhombus",
    "side_by_side",
    "square",
    "triangle",
]
