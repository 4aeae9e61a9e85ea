from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from notation.moves import Written
from notation.shorthand.labelled import Labelled, labelled_cells
from replay.boards import Board, cells_of, hex_rows
from replay.rules.about import About, Ruling
from replay.rules.auction import ADOPT, Auction
from replay.rules.claims import Sides
from replay.rules.combined import Game
from replay.rules.connection import borders
from replay.rules.diagrams import legend
from replay.rules.options import Option, row_lengths
from replay.rules.stones import occupied
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Edge, Highlight, Piece, Scene, Tint

BLOCKER, RUNNER = 0, 1
_BLACK, _WHITE, _GREY = range(3)
_COLOURS: tuple[Colour, ...] = ("black", "white", "grey")
_FORMS = (PLACE, "white@{}", "grey@{}")
_SYMBOLS = "xoq"
_LETTERS = {"B": _BLACK, "W": _WHITE, "G": _GREY}


class Race(NamedTuple):
    stones: tuple[int, ...]  # black, white and grey
    adopted: bool = False


class _TwoPaths(Game[Race]):
    forms: tuple[str, ...] | None = (*_FORMS, ADOPT.form)

    def make_board(self) -> Board:
        rows, width = self.number("rows"), self.number("width")
        return hex_rows((indent, width - indent) for indent in reversed(range(rows)))

    @cached_property
    def _starts(self) -> dict[int, int]:
        base = self.board.rows[-1]
        third = len(base) // 3
        return {_WHITE: base[third], _GREY: base[-1 - third]}

    @cached_property
    def _short_sides(self) -> tuple[int, int, int]:
        north, _, west, east = borders(self.board)
        return west, north, east

    def initial_state(self) -> Race:
        return Race((0, 1 << self._starts[_WHITE], 1 << self._starts[_GREY]))

    def _vacant(self, state: Race) -> int:
        return self.board.everything & ~sum(state.stones)

    def _reach(self, state: Race, colour: int, through: int = 0) -> int:
        return self.board.group(self._starts[colour], state.stones[colour] | through)

    def _arrives(self, cells: int) -> bool:
        return any(cells & side for side in self._short_sides)

    def candidates(self, position: Position[Race]) -> Iterator[Action]:
        for form in _FORMS[1:] if position.mover == RUNNER else _FORMS[:1]:
            yield from (Action(form, (cell,)) for cell in cells_of(self._vacant(position.state)))

    def check(self, position: Position[Race], action: Action) -> Violation | None:
        state, cell = position.state, action.cells[0]
        vacant = self._vacant(state)
        if not vacant >> cell & 1:
            return occupied(self.board, cell)
        if (action.form == PLACE) != (position.mover == BLOCKER):
            return Violation("colour", "Blocker places black, and Runner white or grey", (cell,))
        if not state.adopted and self.settings["dead_cells"] == "barred":
            reachable = self._reach(state, _WHITE, vacant) | self._reach(state, _GREY, vacant)
            if not reachable >> cell & 1:
                message = f"{self.board.names[cell]} is already cut off from both start cells"
                return Violation("dead-cell", message, (cell,), True)
        return None

    def apply(self, position: Position[Race], action: Action) -> tuple[Race, Effects]:
        stones = list(position.state.stones)
        stones[_FORMS.index(action.form)] |= 1 << action.cells[0]
        return position.state._replace(stones=tuple(stones)), Effects(action.cells)

    def judge(self, position: Position[Race], finished: Position[Race]) -> Outcome | None:
        state = position.state
        paths = [self._reach(state, colour) for colour in self._starts]
        if all(map(self._arrives, paths)):
            chains = tuple(Highlight(tuple(cells_of(path))) for path in paths)
            return Outcome(RUNNER, "both paths reach a short side", chains)
        for colour in self._starts:
            room = self._reach(state, colour, self._vacant(state))
            if not self._arrives(room):
                wall = Highlight(tuple(cells_of(self.board.around(room) & ~room)))
                reason = f"the {_COLOURS[colour]} path is cut off"
                return Outcome(BLOCKER, reason, (wall,), plays_on=bool(self._vacant(state)))
        return None

    def scene(self, position: Position[Race]) -> Scene:
        pieces = tuple(
            Piece(cell, _COLOURS[colour], _SYMBOLS[colour], RUNNER if colour else BLOCKER)
            for colour, stones in enumerate(position.state.stones)
            for cell in cells_of(stones)
        )
        edges = tuple(Edge(tuple(cells_of(side)), "green") for side in self._short_sides)
        starts = Tint(tuple(self._starts.values()), "green")
        return Scene(self.board, pieces, edges=edges, tints=(starts,))


class Bipod(Auction[Race], _TwoPaths):
    about = About(
        "Bipod",
        family="connection",
        designer="Bill Taylor",
        year=2004,
        board="trapezoid of six rows, with a white and a grey start stone on its long side of 16",
        rules=(
            "The players take turns placing a black stone, until one adopts those stones instead "
            "and becomes Blocker. The other is Runner, and moves next.",
            "From then on Blocker places a black stone, and Runner a white or a grey one.",
            "Runner wins with two paths, one from each start stone in its colour, to any of the "
            "three short sides. Otherwise Blocker wins.",
            "By agreement, a turn before the adoption may place several stones (`bid`), and may "
            "not use cells that Runner can no longer reach (`dead_cells=barred`).",
        ),
        notation=(
            "None was published. We read `k5` as a black stone, `Wk5` as white and `Gk5` as grey; "
            "a letter is half a cell wide, and rows count from the top.",
            "Standard: `@k5`, `white@k5`, `grey@k5`, `adopt`.",
        ),
        rulings=(
            Ruling(
                "Blocker has won once a path is cut off, but play may go on until the board is "
                "full.",
                "The rules wait for a full board, which cannot change the result; the published "
                "example calls the game won long before.",
            ),
            Ruling(
                "The two ends of the long side count as cells of the short sides.",
                "Our choice, as in Hex and Y.",
            ),
            Ruling(
                "On a board of another size, the start stones stand a third of the way in.",
                "Inferred from the published board; the rules allow others without saying.",
            ),
        ),
        source="Bipod, World of Abstract Games",
    )
    options = (
        Option("rows", 6, "the board's depth", low=2, high=8, measure=lambda d: len(d.rows)),
        Option(
            "width",
            16,
            "cells along the long side",
            low=9,
            high=26,
            measure=lambda diagram: max(row_lengths(diagram)),
        ),
        Option("bid", 1, "the most stones in a turn before adoption", low=1, high=9, fitted=True),
        Option("dead_cells", "allowed", "whether bids may be out of reach", ("allowed", "barred")),
    )
    shorthand = labelled_cells("k5, Wk5, Gk5 or adopt")
    legends = (legend({"w": "o", "g": "q", "x": "x", "o": "o", "q": "q"}),)

    def in_auction(self, state: Race) -> bool:
        return not state.adopted

    def adopted(self, state: Race) -> Race:
        return state._replace(adopted=True)

    def largest_bid(self) -> int:
        return self.number("bid")

    def resolve(self, position: Position[Race], written: Written) -> Iterable[Action]:
        if isinstance(written, Labelled) and written.label in _LETTERS:
            return (Action(_FORMS[_LETTERS[written.label]], (self.cell(written.cell),)),)
        return super().resolve(position, written)

    def side_called(self, word: str, position: Position[Race], sides: Sides) -> int | None:
        role = {"blocker": BLOCKER, "runner": RUNNER}.get(word.lower())
        return super().side_called(word, position, sides) if role is None else role


GAME = Bipod
