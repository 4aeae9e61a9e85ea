from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import Written
from notation.rows import Move
from notation.scoresheet import Scoresheet
from notation.shorthand.relays import RELAYS, Exchange
from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, hexagon
from replay.dialects.starts import diagrams_before
from replay.games._armies import ArmyDialect, ArmyGame
from replay.parts.geometry.line_counting import blocked
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import (
    COLOURS,
    SYMBOLS,
    Stones,
    not_own,
    occupied,
    stone_pieces,
    stones_of,
)
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides, counted
from replay.rules.diagrams import VACANT, read_cells
from replay.rules.options import as_published, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Edge, Highlight, Piece, Scene

EXCHANGE = "{}^{}"
SIDE = 4


class Teams(NamedTuple):
    soldiers: Stones
    kings: tuple[int, int]  # their cells

    def pieces(self, side: int) -> int:
        return self.soldiers[side] | 1 << self.kings[side]


ABOUT = About(
    "Diabalex",
    family="movement",
    designer="Bill Taylor and João Pedro Neto, after Philippe Lefrançois's Diaballik",
    year=2004,
    board="hexagon of side 4",
    rules=(
        "Each side has a soldier on each cell of its home row, and a King before their middle.",
        "A turn is one or two soldier moves (one on the opening turn) and at most one "
        "exchange, in any order.",
        "A soldier steps to an empty neighbour, or makes a chain of hops, each over one "
        "adjacent piece of either side to the empty cell behind it (inferred).",
        "In an exchange the King changes places with a friendly soldier on a straight line "
        "with no enemy between them. The King moves in no other way.",
        "A King on the far row wins. Nothing is ever captured.",
    ),
    notation=(
        "`h7-f5` moves, `f1-h3-i4` is two moves, and `^` after a cell exchanges the King with "
        "the soldier there: `f7-h5^`, `f5^`.",
        "Standard: `h7-f5`, and `g6^h5` with the King first. The set-up keys `P1` and `P2` "
        "list each side's King and then its soldiers.",
    ),
    rulings=(
        Ruling(
            "Inferred: soldiers hop in chains, as in Halma, and the opening turn has one move.",
            "No rules were published. Every long move of both matches is such a chain, among "
            "them j7-j3 and j1-j5, which follow no straight line.",
        ),
        Ruling(
            "Inferred: the King exchanges along all three lines.",
            "The matches use the row and both diagonals; Diaballik bars only columns, which "
            "are not lines here.",
        ),
        Ruling(
            "Diaballik's rule against walls does not apply. A player with no move passes.",
            "Five pieces cannot wall off a board on which soldiers hop. This is our choice.",
        ),
    ),
    source="Diaballik, World of Abstract Games",
    confirmed=True,
    unchecked=(
        "the moves against a published rule: Diabalex has none of its own, and its hops, which "
        "Diaballik does not allow, are inferred from two matches",
    ),
)


class Diabalex(ArmyGame[Teams]):
    options = (as_published(hexagon_side(SIDE, low=4, high=10)),)
    forms = (MOVE, EXCHANGE)
    turns = "12*"
    turns_are_published = False
    start_is_published = True
    passing = "when stuck"

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_armies(self) -> Stones | None:
        rows = self.board.rows
        if len(rows[1]) % 2 == 0:  # no cell stands before the middle of the home row
            return None
        middle = len(rows[1]) // 2
        return bits((*rows[-1], rows[-2][middle])), bits((*rows[0], rows[1][middle]))

    def initial_state(self) -> Teams:
        armies = self.armies()
        first, second = (
            self.setup_cells(key)[0] if self.setup else next(cells_of(army & ~self.board.rim))
            for key, army in zip(self.setup_keys, armies, strict=True)
        )
        if self.board.spots[first].row == self.board.spots[second].row:
            raise InputError("the Kings must start on different rows")
        return Teams((armies[0] ^ 1 << first, armies[1] ^ 1 << second), (first, second))

    @cached_property
    def far_rows(self) -> tuple[tuple[int, ...], ...]:
        first, second = (self.board.spots[king].row for king in self.initial_state().kings)
        top, bottom = self.board.rows[0], self.board.rows[-1]
        return (top, bottom) if first > second else (bottom, top)

    def _reach(self, source: int, filled: int) -> int:
        others, reached, waiting = filled & ~(1 << source), 1 << source, [source]
        while waiting:
            cell = waiting.pop()
            for rays in self.board.rays.values():
                ray = rays[cell]
                if len(ray) > 1 and others >> ray[0] & 1 and not (others | reached) >> ray[1] & 1:
                    reached |= 1 << ray[1]
                    waiting.append(ray[1])
        return (reached | self.board.neighbour_masks[source]) & ~filled

    def candidates(self, position: Position[Teams]) -> Iterator[Action]:
        state = position.state
        for soldier in cells_of(state.soldiers[position.mover]):
            for target in cells_of(self._reach(soldier, state.pieces(0) | state.pieces(1))):
                yield Action(MOVE, (soldier, target))
            yield Action(EXCHANGE, (state.kings[position.mover], soldier))

    def check(self, position: Position[Teams], action: Action) -> Violation | None:
        if action.form == EXCHANGE:
            return self._check_exchange(position, *action.cells)
        board, state, (source, target) = self.board, position.state, action.cells
        filled = state.pieces(0) | state.pieces(1)
        if source == state.kings[position.mover]:
            return Violation("king", "the King moves only by an exchange", (source,))
        if not state.soldiers[position.mover] >> source & 1:
            return not_own(board, source)
        if filled >> target & 1:
            return occupied(board, target)
        if not self._reach(source, filled) >> target & 1:
            message = f"no step or hops lead from {board.names[source]} to {board.names[target]}"
            message += ", if soldiers move as we infer"
            return Violation("reach", message, action.cells, playable=True)
        if _moves_made(position) >= (most := self.turn_size(position)):
            message = f"this turn has only {counted(most, 'soldier move')}"
            return Violation("turn-size", message, playable=True)
        return None

    def _check_exchange(
        self, position: Position[Teams], king: int, soldier: int
    ) -> Violation | None:
        board, state, side = self.board, position.state, position.mover
        if king != state.kings[side]:
            return Violation("king", f"the mover's King is not on {board.names[king]}", (king,))
        if not state.soldiers[side] >> soldier & 1:
            message = f"the mover has no soldier on {board.names[soldier]}"
            return Violation("own-piece", message, (soldier,))
        if not (path := board.path(king, soldier)):
            return off_line(board, king, soldier)._replace(playable=True)
        if _moves_made(position) < len(position.made):
            return Violation("exchange", "a turn has only one exchange", playable=True)
        return blocked(board, path, state.pieces(1 - side))

    def apply(self, position: Position[Teams], action: Action) -> tuple[Teams, Effects]:
        (soldiers, kings), side, (source, target) = position.state, position.mover, action.cells
        soldiers = stones_of(side, soldiers[side] ^ bits(action.cells), soldiers[1 - side])
        if action.form == MOVE:
            return Teams(soldiers, kings), Effects(moved=((source, target),))
        kings = stones_of(side, target, kings[1 - side])
        return Teams(soldiers, kings), Effects(moved=((source, target), (target, source)))

    def turn_is_full(self, position: Position[Teams]) -> bool:
        return self.turn_size(position) <= _moves_made(position) < len(position.made)

    def may_stop(self, position: Position[Teams]) -> bool:
        return _moves_made(position) > 0

    def judge(self, position: Position[Teams], finished: Position[Teams]) -> Outcome | None:
        king = position.state.kings[finished.mover]
        if king in self.far_rows[finished.mover]:
            return Outcome(finished.mover, "the King is on the far row", (Highlight((king,)),))
        return Outcome(None, "neither player can move") if position.passes >= 2 else None

    def scene(self, position: Position[Teams]) -> Scene:
        soldiers, kings = position.state
        royals = (Piece(kings[s], COLOURS[s], SYMBOLS[s].upper(), s, "king") for s in (0, 1))
        edges = tuple(Edge(row, colour) for row, colour in zip(self.far_rows, COLOURS, strict=True))
        return Scene(self.board, (*stone_pieces(soldiers), *royals), edges=edges)


class DiabalexDialect(ArmyDialect[Teams]):
    rules: Diabalex
    shorthand = RELAYS
    turns_per_row = 2
    legends = tuple(
        {**VACANT, **dict(zip(soldiers + kings, "xoXO", strict=True))}
        for soldiers in ("xo", "ox")
        for kings in (soldiers.upper(), "JB", "BJ")
    )

    def weight(self, move: Move) -> int:
        return sum(not isinstance(part, Exchange) for part in move.written) if move.written else 1

    def resolve(self, position: Position[Teams], written: Written) -> Iterable[Action]:
        if isinstance(written, Exchange):
            king = position.state.kings[position.mover]
            return (Action(EXCHANGE, (king, self.cell(written.cell))),)
        return super().resolve(position, written)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram above the match is its start if the lower half mirrors the upper."""
        transcript = sheet.transcript
        board = self.board
        for diagram in diagrams_before(transcript):
            printed = read_cells(board, diagram) or {}
            kings_first = sorted((s.islower(), cell) for cell, s in printed.items() if s.isalpha())
            lower = [c for _, c in kings_first if 2 * board.spots[c].row > len(board.rows)]
            upper = [board.cells[-1 - cell] for cell in lower]
            is_mirrored = sorted(lower + upper) == sorted(cell for _, cell in kings_first)
            if lower and is_mirrored and (bits(lower), bits(upper)) != self.rules.usual_armies():
                return self.as_setup(*([board.names[c] for c in half] for half in (lower, upper)))
        return {}

    def read_diagram(self, diagram: Diagram, position: Position[Teams]) -> Mapping[int, str] | None:
        """A script diagram loses the marks that tell Kings from soldiers."""
        return None if diagram.script else super().read_diagram(diagram, position)


def _moves_made(position: Position[Teams]) -> int:
    return sum(action.form != EXCHANGE for action in position.made)


GAME = GameSpec(ABOUT, Diabalex, DiabalexDialect)
