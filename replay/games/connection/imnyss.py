from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from notation.moves import Written
from notation.rows import Move as PrintedMove
from notation.rows import ParsedRow
from notation.templates import Slot
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import cells_of
from replay.declare.declaration import compose
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.endings.connection import Connect
from replay.parts.endings.stops import Full
from replay.parts.geometry.stones import COLOURS, SYMBOLS
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Place
from replay.parts.part import Cells
from replay.rules.about import About, Ruling
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Outcome, Violation
from replay.scene import Highlight, Scene, Tally

ABOUT = About(
    "Imnyss",
    family="connection",
    designer="Cameron Browne",
    year=2003,
    board="rhombus of 9 by 9 hexagons",
    rules=(
        "A turn places a stone of the colour that the opponent has named, and names the colour of "
        "the next. The opening stone may be of either.",
        "Each player owns two opposite edges, and wins with a chain of either colour between them.",
        "A stone that completes chains for both players loses.",
    ),
    notation=(
        "`o f3` is a colour, which the other player has named, and the cell where it is placed.",
        "Standard: `@f3 =x` places a stone and names a colour. The first turn is `=o @f3 =x`.",
    ),
    rulings=(
        Ruling(
            "The first player joins north to south, unless only the other way fits the record.",
            "The match heads its first column V.",
        ),
    ),
    source="Hex, World of Abstract Games",
    confirmed=True,
)


class _Name(Move):
    """The state's first score holds the colour that is named."""

    roles = ()
    colour: int

    def usual_form(self) -> str:
        return f"={SYMBOLS[self.colour]}"

    def candidates(self, position: Standing) -> Iterable[Cells]:
        return [()]

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        return position.state._replace(points=(self.colour, 0)), Effects()


class _PlaceNamed(Place):
    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        return super().apply(position._replace(mover=position.state.points[0]), cells)

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        pieces = tuple(piece._replace(side=None) for piece in scene.pieces)
        named = Tally("next stone", COLOURS[position.state.points[0]])
        return replace(scene, pieces=pieces, tallies=(named,), coloured_sides=False)


class _EitherColour(Connect):
    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        """The opponent's chain is looked for first, since one for both loses."""
        for side in (position.mover, finished.mover):
            for stones in position.state.stones:
                for group in self.groups(position.state, side, stones, finished.state.fresh):
                    if self.joins(group, side):
                        return Outcome(
                            side, "a chain joins the edges", (Highlight((*cells_of(group),)),)
                        )
        return None

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return super().decorate(replace(scene, colours=("red", "blue")), position)


class _ColourFirst(Templated):
    slots: ClassVar[Mapping[str, Slot]] = {"piece": Slot("[xoXO]", str.lower)}

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """A colour is written before its cell, but belongs to the turn before."""
        turns: list[list[PrintedMove]] = [[]]
        for slot in (slot for row in rows for slot in row.slots if not slot.is_blank):
            if len(turns[-1]) == 2 + (len(turns) == 1):
                turns.append([])
            turns[-1].append(slot)
        return [Turn(tuple(moves), moves[0].row, n % 2) for n, moves in enumerate(turns) if moves]

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        colour = said_in(written).get("piece")
        return (Action(f"={colour}"),) if colour else super().resolve(position, written)


GAME = compose(
    ABOUT,
    _ColourFirst,
    board="rhombus",
    size=9,
    lettering="falling",
    turn=["open place name"],
    moves=[
        _PlaceNamed(),
        *(_Name(name="name", colour=colour, notation=["{piece}"]) for colour in (0, 1)),
        *(_Name(name="open", colour=colour, turn=1, notation=["{piece}"]) for colour in (0, 1)),
    ],
    end=[_EitherColour(), Full()],
    examples="o or f3",
)
