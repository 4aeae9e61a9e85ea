import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from notation.moves import Written
from notation.templates import Slot
from notation.transcript import Word
from replay.boards import bits, cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Declared
from replay.games.shapes import _four_colouring as four
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.stones import occupied
from replay.rules.claims import Discrepancy, Sides, counted
from replay.rules.diagrams import VACANT
from replay.rules.state import added
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Piece, Scene, Tally

LETTERS = "JNBT"
COLOURS: tuple[Colour, ...] = ("blue", "green", "red", "yellow")
CRITERIA = ("unfillable", "cells", "colourings")
_SCORE_NOTE = re.compile(r"\(([abc])\) +(?:(\w+) wins|draw) +(\d+)-(\d+)")


class Cloth(NamedTuple):
    colouring: four.Colouring = (0, 0, 0, 0)
    automatic: int = 0  # cells that the rules coloured
    unfillable: int = 0
    spoilt: tuple[int, int] = (0, 0)  # unfillable cells credited to each side
    forced: tuple[int, int] = (0, 0)  # colourings credited to each side


class Tartan(DeclaredRules[Cloth]):
    def initial_state(self) -> Cloth:
        return Cloth()

    def _pair(self, side: int) -> tuple[int, int]:
        return (2, 3) if side ^ (self.settings["opener"] == "BT") else (0, 1)

    def form(self, side: int, ordered_cells: int) -> str:
        first, second = (LETTERS[colour] for colour in self._pair(side))
        return f"{first}@{{}}/{second}@{{}}" + "+{}" * ordered_cells

    def _endings(
        self, position: Position[Cloth], domino: Sequence[int]
    ) -> Mapping[tuple[int, ...], four.Colouring]:
        """What a domino can lead to, by the order that an action names to choose it."""
        colouring = position.state.colouring
        for colour, cell in zip(self._pair(position.mover), domino, strict=True):
            colouring = four.painted(colouring, colour, cell)
        ends = four.cascades(self.board, colouring)
        return ends if len(ends) > 1 else {(): next(iter(ends.values()))}

    def ways_to_lay(self, position: Position[Cloth], domino: tuple[int, int]) -> Iterator[Action]:
        for order in self._endings(position, domino):
            yield Action(self.form(position.mover, len(order)), domino + order)

    def candidates(self, position: Position[Cloth]) -> Iterable[Action]:
        colouring, pair = position.state.colouring, self._pair(position.mover)
        empty = four.empty_cells(self.board, colouring)
        for domino in four.domino_places(self.board, colouring, pair, empty):
            yield from self.ways_to_lay(position, domino)

    def check(self, position: Position[Cloth], action: Action) -> Violation | None:
        board, colouring, pair = self.board, position.state.colouring, self._pair(position.mover)
        domino, order = action.cells[:2], action.cells[2:]
        if action.form != self.form(position.mover, len(order)):
            letters = " and ".join(LETTERS[colour] for colour in pair)
            return Violation("form", f"the mover lays a domino coloured {letters}")
        for cell in domino:
            if sum(colouring) >> cell & 1:
                return occupied(board, cell)
        if domino[1] not in board.neighbours[domino[0]]:
            return Violation("domino", "a domino's two cells must touch", domino)
        if order not in self._endings(position, domino):
            return Violation("order", "this is not a choice among the forced colourings", domino)
        for colour, cell in zip(pair, domino, strict=True):
            if colour not in four.allowed_colours(board, colouring, cell):
                message = f"{board.names[cell]} already touches the colour {LETTERS[colour]}"
                return Violation("same-colour", message, (cell,), playable=True)
        return None

    def apply(self, position: Position[Cloth], action: Action) -> tuple[Cloth, Effects]:
        before, domino = position.state, action.cells[:2]
        colouring = self._endings(position, domino)[action.cells[2:]]
        forced = sum(colouring) & ~sum(before.colouring) & ~bits(domino)
        unfillable = four.unfillable(self.board, colouring, (self._pair(0), self._pair(1)))
        after = Cloth(
            colouring,
            before.automatic | forced,
            unfillable,
            added(before.spoilt, position.mover, (unfillable & ~before.unfillable).bit_count()),
            added(before.forced, position.mover, forced.bit_count()),
        )
        return after, Effects(placed=domino, changed=tuple(cells_of(forced)))

    def score(self, position: Position[Cloth]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        def totals(side: int) -> tuple[int, ...]:
            cloth = position.state
            cells = sum(cloth.colouring[colour].bit_count() for colour in self._pair(side))
            return cloth.spoilt[side], cells, cloth.forced[side]

        return totals(0), totals(1)

    def judge(self, position: Position[Cloth], finished: Position[Cloth]) -> Outcome | None:
        cloth = position.state
        if (
            position.passes < 2
            and four.empty_cells(self.board, cloth.colouring) != cloth.unfillable
        ):
            return None
        contests = list(zip(*self.score(position), strict=True))
        won = (sum(a > b for a, b in contests), sum(b > a for a, b in contests))
        if max(won) < 2:
            return Outcome(None, "neither side wins two of the three contests")
        return Outcome(won.index(max(won)), f"{max(won)} of the three contests")

    def scene(self, position: Position[Cloth]) -> Scene:
        cloth, pieces = position.state, []
        for side in (0, 1):
            for colour in self._pair(side):
                for cell in cells_of(cloth.colouring[colour]):
                    letter = LETTERS[colour]
                    symbol = letter if cloth.automatic >> cell & 1 else letter.lower()
                    pieces.append(Piece(cell, COLOURS[colour], symbol, side, "block", label=symbol))
        tallies = tuple(
            Tally(name, str(value), side)
            for side, totals in enumerate(self.score(position))
            for name, value in zip(CRITERIA, totals, strict=True)
        )
        colours = COLOURS[self._pair(0)[0]], COLOURS[self._pair(1)[0]]
        return Scene(self.board, tuple(pieces), colours=colours, tallies=tallies)


class TartanDialect(Declared):
    rules: Tartan
    slots, widest_gap = {"letters": Slot("[A-Z]+")}, None
    legends = (VACANT,)
    note_forms = (_SCORE_NOTE,)

    def resolve(self, position: Position[Cloth], written: Written) -> Iterable[Action]:
        said = said_in(written)
        domino = self.cell(said["from"]), self.cell(said["to"])
        if sum(position.state.colouring) & bits(domino) or domino[0] == domino[1]:
            return (Action(self.rules.form(position.mover, 0), domino),)
        return self.rules.ways_to_lay(position, domino)

    def check_marks(
        self, position: Position[Cloth], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        marked, marks = said_in(written).get("letters", ""), said_in(written).get("marks", 0)
        after, _ = self.rules.apply(position, action)
        forced = bits(effects.changed)
        letters = "".join(
            letter * (cells & forced).bit_count()
            for letter, cells in zip(LETTERS, after.colouring, strict=True)
        )
        spoilt = (after.unfillable & ~position.state.unfillable).bit_count()
        if (sorted(letters), spoilt) == (sorted(marked), marks):
            return None
        message = (
            f"the marks say {marked or 'no colouring'} and "
            f"{counted(marks, 'unfillable cell')}, but the move makes "
            f"{letters or 'no colouring'} and {counted(spoilt, 'unfillable cell')}"
        )
        return Violation("marks", message, effects.changed)

    def check_notes(
        self, position: Position[Cloth], notes: Sequence[Word], sides: Sides
    ) -> Iterable[Discrepancy]:
        """A total names its winner's count first; a drawn one keeps the order of the one before."""
        totals, lead = self.rules.score(position), 0
        for note in notes:
            for found in _SCORE_NOTE.finditer(note.text):
                contest, printed = "abc".index(found[1]), f"{found[3]}-{found[4]}"
                if found[2] and (named := sides.named(found[2])) is not None:
                    lead = named
                right = f"{totals[lead][contest]}-{totals[1 - lead][contest]}"
                if printed != right:
                    first = sides.names[lead] or "the first player"
                    message = f"contest ({found[1]}) is {right}, {first} first, not {printed}"
                    yield Discrepancy("score", printed, message, note, expected=right)


OWN = (
    Tartan,
    TartanDialect,
)
