from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from notation.moves import Point, Written
from notation.rows import Move
from notation.shorthand.labelled import Labelled, labelled_cells
from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, hexagon
from replay.parts.geometry.edges import around_the_rim, sides_of
from replay.parts.geometry.stones import Stones, occupied, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.diagrams import two_colour_legends
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, SWAP, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Highlight, Piece, Scene, Tint

_LETTERS = "ABCDE"
_NEUTRAL_FORMS = tuple(f"{letter}@{{}}" for letter in _LETTERS)
_NEUTRAL_COLOURS: tuple[Colour, ...] = ("red", "green", "purple", "yellow", "blue")
_SCRIPT_COLOURS = "utvpsqn"
_SPACING = 5

Neutrals = tuple[int, ...]  # the cells of each colour


class Ringed(NamedTuple):
    stones: Stones = (0, 0)
    neutrals: Neutrals = (0,) * len(_LETTERS)
    extending: bool = False  # whether the turn has placed the first of two neutral stones


def _added(neutrals: Neutrals, colour: int, cell: int) -> Neutrals:
    return (*neutrals[:colour], neutrals[colour] | 1 << cell, *neutrals[colour + 1 :])


ABOUT = About(
    "Quintun",
    family="connection",
    designer="Martin Windischer",
    year=2003,
    board="hexagon of side 7, whose outer ring is for neutral stones of five colours",
    rules=(
        "A turn places one of the mover's stones inside the ring, or neutral stones on it.",
        "A new neutral colour comes as one stone, on a side that has none if there is such a "
        "side. With `new_colour=spaced`, it needs five empty cells each way instead.",
        "Colours already there grow by two stones in all, and each must stay one block.",
        "A group that touches four neutral colours wins, and so do two groups that touch "
        "three each.",
    ),
    notation=(
        "`m5` places a stone, `Ai1` a neutral of colour A, and `Akm1` two, on k1 and m1. The "
        "opening cell written again is a swap.",
        "Standard: `@m5`, `A@i1`, `swap`. The colours are A to E.",
    ),
    rulings=(
        Ruling(
            "The second player may swap sides after the opening turn.",
            "Inferred. The rules have no swap, but the published match opens `j4 j4`, and j4 "
            "ends in the second player's colour.",
        ),
        Ruling(
            "Two winning groups may touch the same colour.",
            "The rules ask for disjoint sets of three, which with five colours must mean "
            "stones; and no stone of the ring can touch two groups.",
        ),
        Ruling(
            "Neutral stones do not join groups.",
            "The rules ask for a group of the player's own stones.",
        ),
        Ruling(
            "Neutrals that complete only the opponent's goal lose; completing both wins. "
            "With no move left, the game is drawn.",
            "Our choice; the rules are silent.",
        ),
        Ruling(
            "The published match's result is taken from its table.",
            "The table has Black resign, but the caption of its picture has White resign.",
        ),
    ),
    source="Quintun, World of Abstract Games",
    confirmed=True,
)


class Quintun(Rules[Ringed]):
    options = (
        replace(
            hexagon_side(7, low=3, high=10),
            published="the board has 7 to 10 cells along each side",
            faithful=(7, 8, 9, 10),
        ),
        Option("new_colour", "side", "where a new colour goes", ("side", "spaced"), fitted=True),
    )
    forms = (PLACE, *_NEUTRAL_FORMS)
    swap_after = 1
    swap_is_published = False

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    @cached_property
    def _sides(self) -> list[int]:
        return sides_of(self.board)

    @cached_property
    def _ring(self) -> list[int]:
        return around_the_rim(self.board)

    def initial_state(self) -> Ringed:
        return Ringed()

    def _vacant(self, state: Ringed) -> int:
        return self.board.everything & ~sum(state.stones) & ~sum(state.neutrals)

    def turn_is_full(self, position: Position[Ringed]) -> bool:
        return not position.state.extending and super().turn_is_full(position)

    def close_turn(self, position: Position[Ringed]) -> Ringed:
        return position.state._replace(extending=False)

    def candidates(self, position: Position[Ringed]) -> Iterator[Action]:
        vacant, rim = self._vacant(position.state), self.board.rim
        yield from (Action(PLACE, (cell,)) for cell in cells_of(vacant & ~rim))
        for form in _NEUTRAL_FORMS:
            yield from (Action(form, (cell,)) for cell in cells_of(vacant & rim))

    def check(self, position: Position[Ringed], action: Action) -> Violation | None:
        state, (cell,) = position.state, action.cells
        if not self._vacant(state) >> cell & 1:
            return occupied(self.board, cell)
        if (action.form == PLACE) == bool(self.board.rim >> cell & 1):
            message = "neutral stones go on the ring, and the players' own inside it"
            return Violation("ring", message, (cell,))
        colour = None if action.form == PLACE else _NEUTRAL_FORMS.index(action.form)
        if colour is not None and state.neutrals[colour]:
            return self._check_growth(state, colour, cell)
        if state.extending:
            message = "the turn needs a second neutral stone of a colour already there"
            return Violation("two-neutrals", message, (cell,), True)
        return None if colour is None else self._check_new_colour(sum(state.neutrals), cell)

    def _check_new_colour(self, taken: int, cell: int) -> Violation | None:
        name = self.board.names[cell]
        if self.settings["new_colour"] == "spaced":
            place, ring = self._ring.index(cell), self._ring
            near = bits(ring[(place + step) % len(ring)] for step in range(-_SPACING, _SPACING + 1))
            allowed, message = not near & taken, f"{name} is too near another neutral stone"
        else:
            free = [side for side in self._sides if not side & taken]
            allowed = not free or any(side >> cell & 1 for side in free)
            message = f"{name} is not on a side that is still empty"
        return None if allowed else Violation("new-colour", message, (cell,), True)

    def _check_growth(self, state: Ringed, colour: int, cell: int) -> Violation | None:
        """The first of the two stones may leave a gap, if the second can close it."""
        after = _added(state.neutrals, colour, cell)
        endings = [after] if state.extending else self._grown(after)
        if any(map(self._in_blocks, endings)):
            return None
        message = f"with {self.board.names[cell]}, two stones cannot leave each colour one block"
        return Violation("one-block", message, (cell,), True)

    def _grown(self, neutrals: Neutrals) -> Iterator[Neutrals]:
        room = self.board.rim & ~sum(neutrals)
        for colour, block in enumerate(neutrals):
            for cell in cells_of(self.board.around(block) & room):
                yield _added(neutrals, colour, cell)

    def _in_blocks(self, neutrals: Neutrals) -> bool:
        return all(sum(1 for _ in self.board.groups(block)) <= 1 for block in neutrals)

    def apply(self, position: Position[Ringed], action: Action) -> tuple[Ringed, Effects]:
        (stones, neutrals, extending), side, cell = position.state, position.mover, action.cells[0]
        if action.form == PLACE:
            after = Ringed(stones_of(side, stones[side] | 1 << cell, stones[1 - side]), neutrals)
        else:
            colour = _NEUTRAL_FORMS.index(action.form)
            is_first = bool(neutrals[colour]) and not extending
            after = Ringed(stones, _added(neutrals, colour, cell), is_first)
        return after, Effects(action.cells)

    def judge(self, position: Position[Ringed], finished: Position[Ringed]) -> Outcome | None:
        for side in (finished.mover, 1 - finished.mover):
            if won := self._win(position.state, side):
                return won
        return None if self.can_move(position) else Outcome(None, "no move is left")

    def _win(self, state: Ringed, side: int) -> Outcome | None:
        own, threes = state.stones[side], []
        unseen = own & self.board.around(sum(state.neutrals))
        while unseen:
            group = self.board.group(next(cells_of(unseen)), own)
            unseen &= ~group
            near = self.board.around(group)
            colours = sum(bool(near & block) for block in state.neutrals)
            if colours >= 3:
                chain = Highlight(tuple(cells_of(group | near & sum(state.neutrals))))
                if colours >= 4:
                    return Outcome(side, "a group joins four neutral colours", (chain,))
                threes.append(chain)
        if len(threes) < 2:
            return None
        return Outcome(side, "two groups join three neutral colours each", tuple(threes))

    def scene(self, position: Position[Ringed]) -> Scene:
        neutrals = (
            Piece(cell, _NEUTRAL_COLOURS[colour], _LETTERS[colour], label=_LETTERS[colour])
            for colour, block in enumerate(position.state.neutrals)
            for cell in cells_of(block)
        )
        pieces = (*stone_pieces(position.state.stones), *neutrals)
        return Scene(self.board, pieces, tints=(Tint(tuple(self._ring), "grey"),))


class QuintunDialect(Dialect[Ringed]):
    rules: Quintun
    shorthand = labelled_cells("m5, Ai1 or Akm1")
    legends = two_colour_legends({letter: letter for letter in _LETTERS})

    def weight(self, move: Move) -> int:
        return 1

    def resolve(self, position: Position[Ringed], written: Written) -> Iterable[Action]:
        if isinstance(written, Labelled) and written.label in _LETTERS:
            form = _NEUTRAL_FORMS[_LETTERS.index(written.label)]
            return (Action(form, (self.cell(written.cell),)),)
        opening = position.state.stones[0] if self.rules.may_swap(position) else 0
        if isinstance(written, Point) and opening == 1 << self.cell(written.cell):
            return (SWAP,)
        return super().resolve(position, written)

    def read_diagram(
        self, diagram: Diagram, position: Position[Ringed]
    ) -> Mapping[int, str] | None:
        """A script paints the neutrals, so each paint is matched with the letter that fits best."""
        printed = super().read_diagram(diagram, position)
        if printed is None or not diagram.script:
            return printed
        painted = {c: symbol for c, symbol in printed.items() if symbol in _SCRIPT_COLOURS}
        paints, replayed = sorted(set(painted.values()))[: len(_LETTERS)], self.symbols(position)
        readings = (
            {c: letters[paints.index(paint)] for c, paint in painted.items() if paint in paints}
            for letters in permutations(_LETTERS, len(paints))
        )
        return {**printed, **max(readings, key=lambda read: len(read.items() & replayed.items()))}


GAME = GameSpec(ABOUT, Quintun, QuintunDialect)
