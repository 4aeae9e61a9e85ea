"""Games in which both players slide the same heads, and every cell passed is spent."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from notation.moves import FromColumn, Point, Written
from notation.scoresheet import Scoresheet
from notation.shorthand.slides import SLIDES
from replay.boards import bits, cells_of
from replay.rules.combined import Game
from replay.rules.diagrams import Legend, legend
from replay.rules.options import Option, Value
from replay.rules.slides import check_slide, slide_targets, slides_meant
from replay.rules.values import (
    MOVE,
    PLACE,
    Action,
    Effects,
    Outcome,
    Position,
    Violation,
)
from replay.scene import Piece, Scene

MOST_HEADS = 9
_HEADS_IN_TITLE = re.compile(r"\w ?\(([1-9])\)")


class Slime(NamedTuple):
    heads: int = 0
    spent: int = 0  # the trail and the heads


def head_options(heads: int, first_head: str) -> tuple[Option, ...]:
    return (
        Option("heads", heads, "the most heads", low=1, high=MOST_HEADS, fitted=True),
        Option(
            "first_head",
            first_head,
            "whether it starts on the centre or is dropped on the first turn",
            choices=("centre", "dropped"),
            fitted=True,
        ),
    )


class HeadsGame(Game[Slime]):
    """Without the `head_options`, there is one head and the first turn drops it."""

    forms: tuple[str, ...] | None = (PLACE, MOVE)
    shorthand = SLIDES
    legends: tuple[Legend, ...] = (
        legend({"x": "x", "o": "o", "#": "o"}),
        legend({"o": "x", "x": "o", "#": "o"}),
        {**legend({"x": "o", "o": "o"}), "X": "x", "O": "x"},
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        if any(option.name == "heads" for option in cls.options):
            for title in sheet.transcript.titles[:1]:
                if stated := _HEADS_IN_TITLE.search(title.text):
                    return {"heads": int(stated[1])}
        return {}

    def initial_state(self) -> Slime:
        if self.settings.get("first_head") != "centre":
            return Slime()
        middle = self.board.rows[(len(self.board.rows) - 1) // 2]
        head = 1 << middle[len(middle) // 2]
        return Slime(head, head)

    def candidates(self, position: Position[Slime]) -> Iterator[Action]:
        heads, spent = position.state
        if not heads:
            yield from (Action(PLACE, (cell,)) for cell in self.board.cells)
        for head in cells_of(heads):
            yield from (Action(MOVE, (head, to)) for to in slide_targets(self.board, spent, head))

    def check(self, position: Position[Slime], action: Action) -> Violation | None:
        heads, spent = position.state
        if action.form == PLACE:
            return Violation("drop", "only the first head is dropped") if heads else None
        source, target = action.cells
        if not heads >> source & 1:
            return Violation("head", f"there is no head on {self.board.names[source]}", (source,))
        return check_slide(self.board, spent, source, target)

    def apply(self, position: Position[Slime], action: Action) -> tuple[Slime, Effects]:
        heads, spent = position.state
        if action.form == PLACE:
            return Slime(bits(action.cells), bits(action.cells)), Effects(action.cells)
        source, target = action.cells
        path = self.board.path(source, target)
        if heads.bit_count() >= int(self.settings.get("heads", 1)):
            heads ^= 1 << source
        return Slime(heads | 1 << target, spent | bits(path)), Effects(moved=((source, target),))

    def judge(self, position: Position[Slime], finished: Position[Slime]) -> Outcome | None:
        return None if self.can_move(position) else Outcome(finished.mover, "no head can move")

    def scene(self, position: Position[Slime]) -> Scene:
        heads, spent = position.state
        trail = (Piece(cell, "green", "o", shape="block") for cell in cells_of(spent & ~heads))
        stones = (Piece(cell, "red", "x", shape="ball") for cell in cells_of(heads))
        return Scene(self.board, (*trail, *stones), coloured_sides=False)

    def resolve(self, position: Position[Slime], written: Written) -> Iterable[Action]:
        if isinstance(written, Point | FromColumn) and position.state.heads:
            return slides_meant(self, position.state.heads, written, "head")
        return super().resolve(position, written)
