from collections.abc import Iterable, Sequence
from dataclasses import replace

from notation.moves import Written
from notation.rows import ParsedRow, PrintedMove
from notation.templates import Slot
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.endings.connection import Connect
from replay.parts.geometry.stones import COLOURS
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Place
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Outcome, Violation
from replay.scene import Highlight, Scene, Tally


class _Name(Move):
    """The state's first score holds the colour that is named."""

    word, roles, forms = "name", (), ("=x", "=o")

    def candidates(self, position: Standing) -> Iterable[Cells]:
        return [()]

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        return position.state._replace(points=(self.forms.index(self.form), 0)), Effects()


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
    slots = {"piece": Slot("[xoXO]", str.lower)}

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


OWN = (
    _Name,
    _PlaceNamed,
    _EitherColour,
    _ColourFirst,
)
