"""Reads the diagonal links that a diagram of a square board draws."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from notation.transcript import Diagram, Word
from replay.boards import Board, bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.geometry.links import Slots
from replay.parts.moves.placing import Join
from replay.rules.claims import Discrepancy
from replay.rules.diagrams import Legend, legend
from replay.rules.state import Standing

# A stone of a position string. A linked one has a flag for each of these directions.
_SCRIPT_STONE = re.compile(r"@c.([01]{4})|[xwuXWU]")
_FLAGS = ("nw", "sw", "se", "ne")

Stroke = tuple[int | None, int | None]


class Drawing(NamedTuple):
    """Bit sets of slots: those that hold a link, and those that the picture has room for."""

    drawn: int
    in_view: int


def read_links(slots: Slots, diagram: Diagram) -> Drawing | None:
    """None if the diagram draws no links, or if they cannot be read with confidence."""
    board, rows = slots.board, [row.text.lower().split() for row in diagram.rows]
    if list(map(len, rows)) != list(map(len, board.rows)):
        return None
    stones = {
        cell: symbol
        for cells, row in zip(board.rows, rows, strict=True)
        for cell, symbol in zip(cells, row, strict=True)
        if symbol not in ".,"
    }
    if diagram.script:
        strokes = _flagged(board, diagram.script, list(stones))
    else:
        strokes = list(_between_rows(board, diagram)) or None
    if strokes is None:
        return None
    drawn = 0
    for source, target in strokes:
        # A stroke that does not join two like stones shows that the lines have lost their places.
        if source not in stones or target not in stones or stones[source] != stones[target]:
            return None
        drawn |= 1 << slots.towards[source][target]
    in_view = bits(
        slot
        for slot, (source, target) in enumerate(slots.ends)
        if diagram.script or not _wraps(board, source, target)
    )
    return Drawing(drawn, in_view | drawn)


def _wraps(board: Board, source: int, target: int) -> bool:
    """Whether a link leaves a torus by one edge and returns by the other."""
    one, other = board.spots[source], board.spots[target]
    return abs(one.row - other.row) > 1 or abs(one.column - other.column) > 1


def _flagged(board: Board, script: str, stones: list[int]) -> list[Stroke] | None:
    """The string lists its stones in reading order, as `stones` does."""
    flags = _SCRIPT_STONE.findall(script.split(",", 3)[-1])
    if len(flags) != len(stones):
        return None
    return [
        (cell, board.steps[direction][cell])
        for cell, digits in zip(stones, flags, strict=True)
        for direction, digit in zip(_FLAGS, digits, strict=False)
        if digit == "1"
    ]


def _between_rows(board: Board, diagram: Diagram) -> Iterator[Stroke]:
    for y, row in enumerate(diagram.rows):
        offsets = [x for x, symbol in enumerate(row.text) if symbol != " "]
        for x, stroke in (mark for line in row.below for mark in enumerate(line)):
            right = bisect_left(offsets, x)
            if stroke == "/":
                yield board.at(y, right), board.at(y + 1, right - 1)
            elif stroke == "\\":
                yield board.at(y, right - 1), board.at(y + 1, right)


class DrawnLinks(Templated):
    def _legends(self) -> tuple[Legend, ...]:
        """Position strings show the second side as u, for red."""
        return (*super()._legends(), legend({"x": "x", "u": "o"}), legend({"u": "x", "x": "o"}))

    def _drawing(self, diagram: Diagram) -> Drawing | None:
        return read_links(self.rules.use_links(), diagram) if self.board.grid == "square" else None

    def check_drawing(self, diagram: Diagram, position: Standing) -> Iterator[Discrepancy]:
        if (drawing := self._drawing(diagram)) is None:
            return
        played = position.state.links[0] | position.state.links[1]
        slots = self.rules.use_links()
        # Links that come of themselves need not be drawn.
        undrawn = played & drawing.in_view & ~drawing.drawn if self.rules.part(Join) else 0
        for wrong, problem in (
            (drawing.drawn & ~played, "has a link {}, which no move makes"),
            (undrawn, "lacks the link {}"),
        ):
            for slot in cells_of(wrong):
                link = slots.spell(slot)
                message = f"the diagram {problem.format(link)}"
                word = Word(link, diagram.line, diagram.rows[0].column, 0)
                yield Discrepancy("diagram", link, message, word, slots.ends[slot])

    def unread_in(self, diagram: Diagram, position: Standing) -> Iterator[str]:
        played = position.state.links[0] | position.state.links[1]
        drawing = self._drawing(diagram)
        if drawing is None:
            if played or any(row.below for row in diagram.rows):
                yield "the links, which are not drawn or not legible"
        elif played & ~drawing.in_view:
            yield "the links that wrap round the board"
