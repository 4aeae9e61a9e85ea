from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from notation.errors import InputError
from replay.boards import Board, Coordinates, bits, cells_of, square
from replay.games.rulesets._ruleset import (
    Pair,
    RuleSet,
    RuleSetDialect,
    pile_height,
    replaced,
    tallies,
)
from replay.parts.geometry.stones import COLOURS, SYMBOLS
from replay.rules.claims import counted
from replay.rules.options import departure_from
from replay.rules.values import (
    MOVE,
    PLACE,
    Action,
    Effects,
    IllegalAction,
    NoSuchCell,
    Outcome,
    Position,
    Violation,
)
from replay.scene import Link, Piece, Scene, Tint

EXIT = "{}-off"
FORWARD = ("n", "s")
_GOALS = {4: 6, 5: 7}  # by lanes, as the text gives them


class Lanes(NamedTuple):
    stacks: tuple[tuple[int, ...], ...]  # the sides of each point's pieces, bottom first
    bridges: int = 0  # a set of gaps, which are the board's places after its points
    off: Pair[int] = (0, 0)
    shifted: Pair[int | None] = (None, None)  # the gap that each side's latest turn shifted to


def _pile(point: int, stack: tuple[int, ...]) -> Iterator[Piece]:
    """The top piece with the stack's height, over one of the other side's if it covers any."""
    for top in stack[-1:]:
        if (covered := 1 - top) in stack:
            yield Piece(point, COLOURS[covered], SYMBOLS[covered], covered)
        yield Piece(point, COLOURS[top], SYMBOLS[top], top, height=pile_height(len(stack)))


class Ladder(RuleSet[Lanes]):
    forms = (PLACE, MOVE, EXIT)

    def departures(self) -> Iterator[str]:
        yield from super().departures()
        lanes, goal = self.number("lanes"), self.number("goal")
        if _GOALS.get(lanes) != goal:
            rule = "6 pieces off of 8 win, or 7 of 10"
            yield departure_from(rule, f"lanes={lanes} goal={goal}")

    def make_board(self) -> Board:
        board = square(self.number("lanes"), self.number("rows"), coordinates=Coordinates(True))
        return board.with_places(
            f"{left}{right}{row}"
            for left, right in pairwise(board.column_labels)
            for row in sorted(board.row_labels)
        )

    @cached_property
    def _ends(self) -> dict[int, tuple[int, int]]:
        """The two points of each gap."""
        board = self.board
        pairs = ((left, board.steps["e"][left]) for left in board.cells)
        gaps = [(left, right) for left, right in pairs if right is not None]
        return dict(enumerate(gaps, len(board.cells)))

    @cached_property
    def _gaps_at(self) -> list[int]:
        ends = self._ends
        return [bits(gap for gap in ends if point in ends[gap]) for point in self.board.cells]

    @cached_property
    def _shifts(self) -> dict[int, list[int]]:
        """The gaps one row or one lane from each gap."""
        by_left_end = {left: gap for gap, (left, _) in self._ends.items()}
        return {
            gap: [by_left_end[near] for near in self.board.neighbours[left] if near in by_left_end]
            for left, gap in by_left_end.items()
        }

    def place(self, name: str) -> int:
        """A bridge's lanes may be written either way round."""
        lanes, row = name[:2], name[2:]
        if not lanes.isalpha():
            return super().place(name)
        if (gap := self.board.index.get("".join(sorted(lanes)) + row)) is not None:
            return gap
        if all(lane + row in self.board.index for lane in lanes):
            raise IllegalAction(Violation("bridge", "a bridge joins two neighbouring lanes"))
        raise NoSuchCell(name)

    def initial_state(self) -> Lanes:
        lanes, rows = self.number("lanes"), self.board.rows
        if self.number("goal") > 2 * lanes:
            raise InputError(f"option goal cannot be more than a player's {2 * lanes} pieces")
        if self.number("bridges") > (room := lanes // 2 * (len(rows) - 2)):
            raise InputError(f"option bridges cannot be more than the {room} that fit this board")
        homes = dict.fromkeys(rows[-1], (0, 0)) | dict.fromkeys(rows[0], (1, 1))
        return Lanes(tuple(homes.get(point, ()) for point in self.board.cells))

    def _is_placing(self, position: Position[Lanes]) -> bool:
        return position.turn <= self.number("bridges")

    def next_mover(self, position: Position[Lanes]) -> int:
        return 0 if position.turn == self.number("bridges") else 1 - position.mover

    def _route(self, position: Position[Lanes], point: int) -> tuple[int, bool]:
        """Where a stack's top piece last stands, and whether it goes off from there."""
        forward = self.board.steps[FORWARD[position.mover]]
        for _ in position.state.stacks[point]:
            ahead = forward[point]
            if ahead is None:
                return point, True
            point = ahead
            if bridge := self._gaps_at[point] & position.state.bridges:
                left, right = self._ends[bridge.bit_length() - 1]
                point = right if point == left else left
        return point, False

    def candidates(self, position: Position[Lanes]) -> Iterator[Action]:
        if self._is_placing(position):
            yield from (Action(PLACE, (gap,)) for gap in self._ends)
            return
        for point, stack in enumerate(position.state.stacks):
            if stack and stack[-1] == position.mover:
                landing, exits = self._route(position, point)
                yield Action(EXIT, (point,)) if exits else Action(MOVE, (point, landing))
        for gap in cells_of(position.state.bridges):
            yield from (Action(MOVE, (gap, target)) for target in self._shifts[gap])

    def check(self, position: Position[Lanes], action: Action) -> Violation | None:
        first, last = action.cells[0], action.cells[-1]
        if self._is_placing(position) != (action.form == PLACE):
            count = counted(self.number("bridges"), "bridge")
            return Violation("placement", f"the game opens by placing {count}, and no more")
        if action.form == PLACE:
            return self._check_site(position.state.bridges, first)
        if first in self._ends and action.form == MOVE:
            return self._check_shift(position, first, last)
        return self._check_piece(position, action)

    def _check_site(self, bridges: int, gap: int) -> Violation | None:
        if gap not in self._ends:
            return Violation("bridge", "a bridge is named by two lanes and a row, as in ab3")
        left, right = ends = self._ends[gap]
        if left in self.board.rows[0] or left in self.board.rows[-1]:
            return Violation("home-row", "a home row never has a bridge", ends)
        if others := bridges & (self._gaps_at[left] | self._gaps_at[right]):
            message = f"a bridge may not share an end with {self.board.spell(cells_of(others))}"
            return Violation("shared-end", message, ends)
        return None

    def _check_shift(self, position: Position[Lanes], source: int, target: int) -> Violation | None:
        state, ends = position.state, self._ends[source]
        if not state.bridges >> source & 1:
            return Violation("bridge", f"there is no bridge at {self.board.names[source]}", ends)
        if target not in self._shifts[source]:
            return Violation("shift", "a bridge shifts by one row or one gap", ends)
        if broken := self._check_site(state.bridges ^ 1 << source, target):
            return broken
        if state.shifted[position.mover] is not None:
            message = "a player may not shift on two turns in a row"
            return Violation("shifted-twice", message, ends, playable=True)
        if state.shifted[1 - position.mover] == source:
            message = "the bridge that the opponent just shifted may not be shifted"
            return Violation("just-shifted", message, ends, playable=True)
        return None

    def _check_piece(self, position: Position[Lanes], action: Action) -> Violation | None:
        source, names = action.cells[0], self.board.names
        stack = () if source in self._ends else position.state.stacks[source]
        if stack[-1:] != (position.mover,):
            return Violation("own-piece", f"the mover has no top piece on {names[source]}")
        landing, exits = self._route(position, source)
        if action.cells[1:] == (() if exits else (landing,)):
            return None
        message = (
            f"the piece on {names[source]} takes {counted(len(stack), 'step')} and must cross each "
            f"bridge that it meets, so it goes {'off' if exits else f'to {names[landing]}'}"
        )
        return Violation("route", message, (source,))

    def apply(self, position: Position[Lanes], action: Action) -> tuple[Lanes, Effects]:
        state, side, first, last = position.state, position.mover, action.cells[0], action.cells[-1]
        if first in self._ends:
            state = state._replace(bridges=state.bridges ^ bits(action.cells))
            return state, Effects(changed=self._ends[last])
        stacks = list(state.stacks)
        stacks[first] = stacks[first][:-1]
        if action.form == EXIT:
            off = replaced(state.off, side, state.off[side] + 1)
            return state._replace(stacks=tuple(stacks), off=off), Effects(changed=(first,))
        stacks[last] += (side,)
        return state._replace(stacks=tuple(stacks)), Effects(moved=((first, last),))

    def close_turn(self, position: Position[Lanes]) -> Lanes:
        moves = (action.cells[1] for action in position.made if action.form == MOVE)
        gap = next((target for target in moves if target in self._ends), None)
        return position.state._replace(
            shifted=replaced(position.state.shifted, position.mover, gap)
        )

    def score(self, position: Position[Lanes]) -> Pair[int]:
        return position.state.off

    def judge(self, position: Position[Lanes], finished: Position[Lanes]) -> Outcome | None:
        off = position.state.off[finished.mover]
        if off < self.number("goal"):
            return None
        return Outcome(finished.mover, f"{counted(off, 'piece')} went off the far end")

    def scene(self, position: Position[Lanes]) -> Scene:
        board, state = self.board, position.state
        pieces = tuple(p for point in board.cells for p in _pile(point, state.stacks[point]))
        steps = enumerate(board.steps["n"])
        links = [Link(low, high, "grey", style="line") for low, high in steps if high is not None]
        links += (
            Link(*self._ends[gap], "brown", style="bridge") for gap in cells_of(state.bridges)
        )
        return Scene(
            board,
            pieces,
            surface="dots",
            links=tuple(links),
            tints=(Tint(board.rows[-1], COLOURS[0]), Tint(board.rows[0], COLOURS[1])),
            tallies=tallies("off", [f"{off} of {self.number('goal')}" for off in state.off]),
        )


OWN = (
    Ladder,
    RuleSetDialect,
)
