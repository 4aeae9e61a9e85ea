"""A square grid without edges, of which each match keeps the part that it uses."""

import re
from collections.abc import Iterator, Mapping
from statistics import median_low
from string import ascii_letters
from typing import NamedTuple

from notation.action import STANDARD
from notation.errors import InputError
from notation.moves import Standard
from notation.scoresheet import Scoresheet
from notation.shorthand.drops import DROPS
from notation.transcript import Diagram, Transcript
from replay.boards import Board, Coordinates, square
from replay.boards.coordinates import cell_name
from replay.rules.claims import Sides
from replay.rules.options import Option
from replay.rules.placement import Placed, PlacementGame
from replay.rules.values import Position
from replay.rules.windows import lay_over

SIZE = Option("size", 19, "cells along each side, unless the match needs others", low=5, high=52)

_MOST_ROWS = 99
_MARGIN = 2
# A cell this far from all the others is taken for a slip, and the board is not stretched to it.
_REACH = 10
_CELL_NAME = re.compile(r"([A-Za-z])(~?[0-9]{1,3})")

Place = tuple[int, int]  # a column's index in the alphabet, and a row's number


class Area(NamedTuple):
    left: int
    right: int
    low: int
    high: int
    rows_up: bool = False

    def distance(self, place: Place) -> int:
        column, row = place
        return max(0, self.left - column, column - self.right, self.low - row, row - self.high)

    def including(self, place: Place) -> "Area":
        """Itself if it holds the place; if not, grown to hold it with a margin."""
        if not self.distance(place):
            return self
        column, row = place
        return self._replace(
            left=max(min(self.left, column - _MARGIN), 0),
            right=min(max(self.right, column + _MARGIN), len(ascii_letters) - 1),
            low=min(self.low, row - _MARGIN),
            high=max(self.high, row + _MARGIN),
        )

    def __str__(self) -> str:
        top, bottom = (self.high, self.low) if self.rows_up else (self.low, self.high)
        first, last = ascii_letters[self.left], ascii_letters[self.right]
        return f"{cell_name(first, top)},{cell_name(last, bottom)}"


def _place(name: str) -> Place | None:
    found = _CELL_NAME.fullmatch(name)
    return (ascii_letters.index(found[1]), int(found[2].replace("~", "-"))) if found else None


def _read_area(text: str) -> Area:
    match [_place(name) for name in text.split(",")]:
        case [(left, top), (right, bottom)] if left < right and 0 < abs(top - bottom) < _MOST_ROWS:
            return Area(left, right, min(top, bottom), max(top, bottom), top > bottom)
    raise InputError(
        f"set-up area: {text} is not a top left and a bottom right cell, such as a1,s19, "
        f"with at most {_MOST_ROWS} rows"
    )


def _shown(diagram: Diagram) -> Area | None:
    """The part of the grid that a diagram's ruler and row numbers cover."""
    letters = [letter for letter in diagram.ruler.split() if letter in set(ascii_letters)]
    columns = [ascii_letters.index(letter) for letter in letters]
    rows = [row.label for row in diagram.rows if row.label is not None]
    if len(set(columns)) < 2 or len(set(rows)) < 2 or max(rows) - min(rows) >= _MOST_ROWS:
        return None
    return Area(min(columns), max(columns), min(rows), max(rows), rows[0] > rows[-1])


class Unbounded(PlacementGame):
    """The set-up `area=j0,v13` gives the corners of the part in use. It is read off the match."""

    options: tuple[Option, ...] = (SIZE,)
    setup_keys: tuple[str, ...] = ("area",)
    coordinates = None
    shorthand = DROPS
    windowed = True

    def _usual_area(self) -> Area:
        return Area(0, self.number("size") - 1, 1, self.number("size"))

    def make_board(self) -> Board:
        area = _read_area(self.setup["area"]) if "area" in self.setup else self._usual_area()
        coordinates = Coordinates(area.rows_up, ascii_letters[area.left], area.low)
        columns, rows = area.right - area.left + 1, area.high - area.low + 1
        return square(columns, rows, coordinates=coordinates, diagonals=True)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        transcript = sheet.transcript
        usual, places = self._usual_area(), list(self._places_named(transcript))
        windows = [window for window in map(_shown, transcript.diagrams) if window]
        for window in windows:
            places += [(window.left, window.low), (window.right, window.high)]
        area = windows[-1] if windows else usual
        if places and not windows:
            column, row = (median_low(axis) for axis in zip(*places, strict=True))
            if usual.distance((column, row)):
                area = Area(column, column, row, row).including((column, row + 1))
        while near := [place for place in places if 0 < area.distance(place) <= _REACH]:
            grown = area.including(near[0])
            if grown.high - grown.low >= _MOST_ROWS:
                break
            area = grown
        return {} if area == usual else {"area": str(area)}

    def _places_named(self, transcript: Transcript) -> Iterator[Place]:
        notation = STANDARD if transcript.standard else self.shorthand
        for word in (word for row in transcript.rows for word in row.words):
            for written in notation.attempt(word.text.rstrip("!?")) or ():
                if isinstance(written, Standard):
                    yield from filter(None, map(_place, written.places))
                elif cell := getattr(written, "cell", None):
                    yield ascii_letters.index(cell.column), cell.row

    def read_diagram(
        self, diagram: Diagram, position: Position[Placed]
    ) -> Mapping[int, str] | None:
        if _shown(diagram):
            return super().read_diagram(diagram, position)
        board = self.board
        first_letter, first_label = diagram.ruler.strip()[:1], diagram.rows[0].label
        top = board.row_labels.index(first_label) if first_label in board.row_labels else None
        columns = board.column_labels
        left = columns.index(first_letter) if first_letter in columns else None
        return lay_over(board, diagram, board.everything & ~self.vacant(position), top, left)

    def unread_in(self, diagram: Diagram, position: Position[Placed]) -> Iterator[str]:
        yield from super().unread_in(diagram, position)
        if not _shown(diagram):
            yield "its place on the grid, for want of a ruler or row numbers"
