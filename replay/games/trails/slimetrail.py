from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.shorthand.compass import COMPASS, Headings
from notation.transcript import Diagram
from replay.boards import Board, cells_of, hex_rows, square
from replay.parts.geometry.slides import apart, step
from replay.rules.about import About, Ruling
from replay.rules.diagrams import legend
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option, Value, row_lengths
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Highlight, Piece, Scene, Tint

COLOURS: tuple[Colour, Colour] = ("green", "red")
SMALLEST, LARGEST = 4, 26


class Trail(NamedTuple):
    head: int
    spent: int  # the trail and the head


def _board_shown(diagram: Diagram) -> dict[str, Value]:
    lengths = row_lengths(diagram)
    size = max(lengths, default=0)
    if not SMALLEST <= size <= LARGEST:
        return {}
    if lengths == [size] * size:
        return {"grid": "square", "size": size}
    is_diamond = lengths == [*range(1, size), *range(size, 0, -1)]
    return {"grid": "hex", "size": size} if is_diamond else {}


ABOUT = About(
    "Slimetrail",
    family="trails",
    designer="Bill Taylor",
    year=1992,
    board="10×10 rhombus of hexagons, or a square",
    rules=(
        "Each player has a goal corner: Green, who starts, on the right of the rhombus or the "
        "bottom left of the square, and Red opposite.",
        "A turn moves the one head to an empty neighbour, and spends the cell that it leaves. "
        "On the square, diagonal cells are neighbours.",
        "A move must leave the head a way to at least one goal.",
        "When the head enters a goal, that goal's owner wins, whoever moved it.",
    ),
    notation=("`e` and `nw` give the direction of a step.", "Standard: `i10-k10`."),
    rulings=(
        Ruling(
            "The head starts on the line between the goals, next to its middle and nearer to "
            "Red's goal. The set-up key `head` names another cell.",
            "All three boards on the page show it there.",
        ),
        Ruling(
            "A stuck head is a tie, but only an illegal move can lead to one.",
            "The rules call a stuck head a tie, but also forbid any move that cuts it off "
            "from both goals.",
        ),
    ),
    source="Slime Trail, World of Abstract Games",
    titles=("Square Slime Trail",),
    confirmed=True,
)


class Slimetrail(Rules[Trail]):
    options = (
        Option("grid", "hex", "the shape of the cells", choices=("hex", "square"), fitted=True),
        Option("size", 10, "cells along each side", low=SMALLEST, high=LARGEST, fitted=True),
    )
    forms = (MOVE,)
    setup_keys = ("head",)
    start_is_published = True

    def make_board(self) -> Board:
        size = self.number("size")
        if self.settings["grid"] == "square":
            return square(size, diagonals=True)
        return hex_rows((abs(row), size - abs(row)) for row in range(1 - size, size))

    @cached_property
    def goals(self) -> tuple[int, int]:
        rows = self.board.rows
        if self.board.grid == "square":
            return rows[-1][0], rows[0][-1]
        return rows[len(rows) // 2][-1], rows[len(rows) // 2][0]

    def initial_state(self) -> Trail:
        between = self.board.path(*self.goals)
        heads = self.setup_cells("head") or (between[(len(between) - 1) // 2],)
        if len(heads) > 1 or heads[0] in self.goals:
            raise InputError("set-up head must be one cell, and not a goal")
        return Trail(heads[0], 1 << heads[0])

    def candidates(self, position: Position[Trail]) -> Iterator[Action]:
        head = position.state.head
        return (Action(MOVE, (head, cell)) for cell in self.board.neighbours[head])

    def check(self, position: Position[Trail], action: Action) -> Violation | None:
        board, (head, spent), (source, target) = self.board, position.state, action.cells
        if source != head:
            return Violation("head", f"the head is on {board.names[head]}", (source,))
        if broken := apart(board, source, target):
            return broken
        if spent >> target & 1:
            return Violation("occupied", f"{board.names[target]} is already spent", (target,))
        if not self._leads_to_a_goal(target, spent):
            message = f"no goal can be reached from {board.names[target]}"
            return Violation("dead-end", message, (target,), playable=True)
        return None

    def _leads_to_a_goal(self, cell: int, spent: int) -> bool:
        goals, frontier = 1 << self.goals[0] | 1 << self.goals[1], 1 << cell
        while frontier and not frontier & goals:
            spent |= frontier
            frontier = self.board.around(frontier) & ~spent
        return bool(frontier)

    def apply(self, position: Position[Trail], action: Action) -> tuple[Trail, Effects]:
        source, target = action.cells
        return Trail(target, position.state.spent | 1 << target), Effects(moved=((source, target),))

    def judge(self, position: Position[Trail], finished: Position[Trail]) -> Outcome | None:
        head, spent = position.state
        if head not in self.goals:
            is_stuck = not self.board.neighbour_masks[head] & ~spent
            return Outcome(None, "the head is stuck") if is_stuck else None
        side = self.goals.index(head)
        return Outcome(side, f"the head is in the {COLOURS[side]} goal", (Highlight((head,)),))

    def scene(self, position: Position[Trail]) -> Scene:
        head, spent = position.state
        trail = (Piece(cell, "black", "x") for cell in cells_of(spent ^ 1 << head))
        goals = tuple(Tint((goal,), COLOURS[side]) for side, goal in enumerate(self.goals))
        return Scene(self.board, (*trail, Piece(head, "white", "o")), colours=COLOURS, tints=goals)


class SlimetrailDialect(Dialect[Trail]):
    shorthand = COMPASS
    legends = (legend({"x": "x", "o": "o", "w": "o"}), legend({"o": "x", "x": "o"}))

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """Directions fit many boards, so the diagram nearest to the moves decides."""
        line = (
            sheet.transcript.rows[0].words[0].line
            if sheet.transcript.rows
            else sheet.transcript.line
        )
        nearest_first = sorted(
            sheet.transcript.diagrams, key=lambda diagram: abs(diagram.line - line)
        )
        return next(filter(None, map(_board_shown, nearest_first)), {})

    def resolve(self, position: Position[Trail], written: Written) -> Iterable[Action]:
        if not isinstance(written, Headings):
            return ()
        head = position.state.head
        return (Action(MOVE, (head, step(self.board, head, written.directions[0]))),)


GAME = GameSpec(ABOUT, Slimetrail, SlimetrailDialect)
