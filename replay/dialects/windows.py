"""Reads a diagram of part of a square grid when its ruler or its row numbers are missing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from notation.moves import Point, Written
from notation.scoresheet import Scoresheet
from notation.templates import Build, Slot
from notation.transcript import Diagram
from replay.boards import Board, cells_of
from replay.dialects.templated import Templated
from replay.parts.zones import cells_in
from replay.rules.diagrams import VACANT
from replay.rules.options import Value
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action, NoSuchCell


def lay_over(
    board: Board, diagram: Diagram, stones: int, top: int | None = None, left: int | None = None
) -> dict[int, str] | None:
    """The symbol on each cell, with the diagram laid where most of its stones meet `stones`.

    `top` and `left` are the board's row and column at its corner, where known. With neither, a
    diagram that leaves a stone out is taken for a picture of something else.
    """
    symbols = {
        (row, column): symbol
        for row, printed in enumerate(diagram.rows)
        for column, symbol in enumerate(printed.text.split())
    }
    marked = [place for place, symbol in symbols.items() if symbol not in VACANT]
    spots = [board.spots[cell] for cell in cells_of(stones)]
    votes = Counter((s.row - row, s.column - column) for s in spots for row, column in marked)
    for (first_row, first_column), _ in votes.most_common():
        if top in (None, first_row) and left in (None, first_column):
            window = {
                cell: symbol
                for (row, column), symbol in symbols.items()
                if (cell := board.at(first_row + row, first_column + column)) is not None
            }
            anchored = top is not None or left is not None
            return window if anchored or window.keys() >= set(cells_of(stones)) else None
    return None


class Windows(Templated):
    """A diagram may show part of the board, by its letters and numbers."""

    windowed = True


@dataclass(frozen=True, slots=True)
class Offset(Written):
    """`-1,3`: columns to the right of the centre, and rows above it."""

    right: int
    up: int


def _is_a_window(diagram: Diagram) -> bool:
    """Whether its letters or numbers start where no whole board's would."""
    numbers = [row.label for row in diagram.rows if row.label is not None]
    return diagram.ruler.strip()[:1].lower() not in ("", "a") or min(numbers, default=1) != 1


class Offsets(Windows):
    """A cell may be written as `-1,3`, and a diagram numbered, from the centre. A match that was
    played without edges, as its diagram or one of the game's other titles shows, has
    `opening=free`."""

    templates: ClassVar[Mapping[str, Build]] = {"{right},{up}": lambda said: Offset(**said)}
    slots: ClassVar[Mapping[str, Slot]] = dict.fromkeys(
        ("right", "up"), Slot("[-+]?[0-9]{1,2}", int)
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        options, transcript, size = (
            dict(super().read_options(sheet)),
            sheet.transcript,
            cls.writing.size,
        )
        middle = f"{chr(ord('a') + size // 2)}{size // 2 + 1}"
        first = next((move for move in sheet.written if isinstance(move, Point | Offset)), None)
        if first == Offset(0, 0) or (isinstance(first, Point) and first.cell.name == middle):
            options.pop("opening", None)
        elif "opening" in cls.writing.options and any(map(_is_a_window, transcript.diagrams)):
            options["opening"] = "free"
        for diagram in [d for d in transcript.diagrams if d.after_rows and not d.ruler]:
            reach = max((abs(row.label or 0) for row in diagram.rows), default=0)
            width = len(diagram.rows[0].text.split())
            if any(row.label == 0 for row in diagram.rows) and 2 * max(reach, width) >= size:
                options["size"] = min(51, 2 * max(reach, width) + 1)
        return options

    @property
    def _centre(self) -> int:
        return cells_in(self.board, "middle").bit_length() - 1

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if not isinstance(written, Offset):
            return super().resolve(position, written)
        cell = self.board.offset(self._centre, -written.up, written.right)
        if cell is None:
            raise NoSuchCell(f"{written.right},{written.up}")
        return (Action(PLACE, (cell,)),)

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        board, labels = self.board, [row.label for row in diagram.rows]
        if diagram.ruler or len(labels) == len(diagram.rows[0].text.split()) == len(board.rows):
            return super().read_diagram(diagram, position)
        top = board.spots[self._centre].row - labels.index(0) if 0 in labels else None
        return lay_over(board, diagram, self.rules.pieces.filled(position.state.stones), top)

    def unread_in(self, diagram: Diagram, position: Standing) -> Iterator[str]:
        yield from super().unread_in(diagram, position)
        if not diagram.ruler and not diagram.script:
            yield "the column numbers"
