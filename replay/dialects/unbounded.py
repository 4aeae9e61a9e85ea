"""Finds the part of an unbounded grid that a match uses, and reads diagrams of some of it."""

from collections.abc import Iterator, Mapping
from statistics import median_low
from string import ascii_letters

from notation.action import STANDARD
from notation.moves import Cell, Standard
from notation.scoresheet import Scoresheet
from notation.transcript import Diagram, Transcript
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.dialects.windows import lay_over
from replay.parts.outline import MOST_ROWS, Area, Place, place_of
from replay.rules.claims import Sides
from replay.rules.state import Standing

_MARGIN = 2
# A cell this far from all the others is taken for a slip, and the board is not stretched to it.
_REACH = 10


def _distance(area: Area, place: Place) -> int:
    column, row = place
    return max(0, area.left - column, column - area.right, area.low - row, row - area.high)


def _including(area: Area, place: Place) -> Area:
    """Itself if it holds the place; if not, grown to hold it with a margin."""
    if not _distance(area, place):
        return area
    column, row = place
    return area._replace(
        left=max(min(area.left, column - _MARGIN), 0),
        right=min(max(area.right, column + _MARGIN), len(ascii_letters) - 1),
        low=min(area.low, row - _MARGIN),
        high=max(area.high, row + _MARGIN),
    )


def _shown(diagram: Diagram) -> Area | None:
    """The part of the grid that a diagram's ruler and row numbers cover."""
    letters = [letter for letter in diagram.ruler.split() if letter in set(ascii_letters)]
    columns = [ascii_letters.index(letter) for letter in letters]
    rows = [row.label for row in diagram.rows if row.label is not None]
    if len(set(columns)) < 2 or len(set(rows)) < 2 or max(rows) - min(rows) >= MOST_ROWS:
        return None
    return Area(min(columns), max(columns), min(rows), max(rows), rows[0] > rows[-1])


class Unbounded(Templated):
    """The set-up `area=j0,v13` gives the corners of the part in use. It is read off the match."""

    windowed = True

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        transcript, size = sheet.transcript, int(self.settings["size"])
        usual, places = Area(0, size - 1, 1, size), list(self._places_named(transcript))
        windows = [window for window in map(_shown, transcript.diagrams) if window]
        for window in windows:
            places += [(window.left, window.low), (window.right, window.high)]
        area = windows[-1] if windows else usual
        if places and not windows:
            column, row = (median_low(axis) for axis in zip(*places, strict=True))
            if _distance(usual, (column, row)):
                area = _including(Area(column, column, row, row), (column, row + 1))
        while near := [place for place in places if 0 < _distance(area, place) <= _REACH]:
            grown = _including(area, near[0])
            if grown.high - grown.low >= MOST_ROWS:
                break
            area = grown
        return {} if area == usual else {"area": str(area)}

    def _places_named(self, transcript: Transcript) -> Iterator[Place]:
        notation = STANDARD if transcript.standard else self.shorthand
        for word in (word for row in transcript.rows for word in row.words):
            for written in notation.attempt(word.text.rstrip("!?")) or ():
                if isinstance(written, Standard):
                    yield from filter(None, map(place_of, written.places))
                for cell in said_in(written).values():
                    if isinstance(cell, Cell):
                        yield ascii_letters.index(cell.column), cell.row

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        if _shown(diagram):
            return super().read_diagram(diagram, position)
        board = self.board
        first_letter, first_label = diagram.ruler.strip()[:1], diagram.rows[0].label
        top = board.row_labels.index(first_label) if first_label in board.row_labels else None
        columns = board.column_labels
        left = columns.index(first_letter) if first_letter in columns else None
        return lay_over(board, diagram, self.rules.pieces.filled(position.state.stones), top, left)

    def unread_in(self, diagram: Diagram, position: Standing) -> Iterator[str]:
        yield from super().unread_in(diagram, position)
        if not _shown(diagram):
            yield "its place on the grid, for want of a ruler or row numbers"
