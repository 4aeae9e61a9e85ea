"""The goal of making a row of stones, and the games that are built on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from replay.boards import Board, Coordinates, square
from replay.rules.options import Option
from replay.rules.placement import Goal, PlacementGame
from replay.rules.stones import Stones
from replay.rules.values import Outcome, Violation
from replay.scene import Highlight, Scene


def rows_through(board: Board, own: int, cell: int) -> Iterator[list[int]]:
    """Each unbroken row of two or more through a cell, which counts as one of `own`."""
    directions, steps = board.directions, board.steps
    half = len(directions) // 2
    for axis in zip(directions[:half], directions[half:], strict=True):
        row = [cell]
        for direction in axis:
            row.reverse()
            step = steps[direction]
            onward = step[cell]
            while onward is not None and own >> onward & 1:
                row.append(onward)
                onward = step[onward]
        if len(row) > 1:
            yield row


@dataclass(frozen=True)
class Row(Goal):
    """A straight row of `length` stones. A longer one is an overline."""

    length: int
    overlines_win: bool = True

    def winning_rows(self, board: Board, own: int, cell: int) -> Iterator[list[int]]:
        """The rows that win if the side has a stone on `cell`."""
        for row in rows_through(board, own, cell):
            if len(row) == self.length or (self.overlines_win and len(row) > self.length):
                yield row

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        for cell in placed:
            for row in self.winning_rows(board, own, cell):
                first, last = sorted((row[0], row[-1]))
                reason = f"{len(row)} in a row from {board.names[first]} to {board.names[last]}"
                return Outcome(side, reason, (Highlight(tuple(row)),))
        return None

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        return replace(scene, surface="points") if scene.board.grid == "square" else scene


def overlines(default: str, fitted: bool = False) -> Option:
    text = "whether a row that is longer than needed wins"
    rule = "a row that is longer than needed does not win" if default == "void" else ""
    return Option("overlines", default, text, ("win", "void"), fitted=fitted, published=rule)


class RowGame(PlacementGame):
    """On a square with the option `size`, unless it makes another board.

    Overlines win unless the game has the option `overlines`.
    """

    row_length: ClassVar[int] = 5

    def make_board(self) -> Board:
        coordinates = self.coordinates or Coordinates()
        return square(self.number("size"), coordinates=coordinates, diagonals=True)

    def make_goal(self) -> Row:
        return Row(self.row_length, self.settings.get("overlines") != "void")


def centre(board: Board) -> int:
    row = board.rows[len(board.rows) // 2]
    return row[len(row) // 2]


def off_centre(board: Board, cell: int) -> Violation | None:
    """For games whose first stone must stand on the centre. A board of even size has four."""
    spot, last = board.spots[cell], len(board.rows) - 1
    if abs(2 * spot.row - last) <= 1 and abs(2 * spot.column - last) <= 1:
        return None
    message = f"the first stone goes on the centre, {board.names[centre(board)]}"
    return Violation("opening", message, (cell,), playable=True)
