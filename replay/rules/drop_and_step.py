"""Turns that drop one stone and move one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from notation.rows import ParsedRow
from notation.shorthand.drops import DROPS_AND_STEPS
from notation.transcript import Transcript
from notation.turns import Rhythm, Turn, cut_turns
from replay.boards import cells_of
from replay.rules.changing import ChangingGame
from replay.rules.placement import Placed
from replay.rules.stones import not_own, occupied, stones_of
from replay.rules.values import LOST, MOVE, PLACE, Action, Effects, Position, Violation


def has_made(position: Position[Placed], form: str) -> bool:
    return any(action.form == form for action in position.made)


class DropAndStep(ChangingGame):
    """A drop and a step of one of the mover's stones, in either order.

    The step is optional, and so is the drop in a game with free passing. A step goes one cell in
    any direction of the grid, diagonals included, or along an open line if the game `slides`.
    """

    forms = (PLACE, MOVE)
    shorthand = DROPS_AND_STEPS
    turns = None
    slides: ClassVar[bool] = False
    opening_turns: ClassVar[int] = 0  # these are a drop alone

    def may_swap(self, position: Position[Placed]) -> bool:
        return position.turn == self.swap_after + 1 and not position.swapped

    def turn_size(self, position: Position[Placed]) -> int:
        return 1 if position.turn <= self.opening_turns else 2

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        def usual_size(turn: int) -> int:
            return 1 if turn <= max(self.opening_turns, 1) else 2

        two_columns = any(len(row.slots) > 2 for row in rows)
        rhythm = Rhythm(usual_size, per_row=2 if two_columns else None)
        return cut_turns(rows, rhythm, transcript.flowing)

    def may_stop(self, position: Position[Placed]) -> bool:
        return self.passing == "free" or has_made(position, PLACE) or LOST in position.made

    def candidates(self, position: Position[Placed]) -> Iterable[Action]:
        if not has_made(position, PLACE):
            yield from super().candidates(position)
        if not has_made(position, MOVE):
            yield from self._steps(position)

    def _steps(self, position: Position[Placed]) -> Iterator[Action]:
        vacant = self.vacant(position)
        for source in cells_of(position.state.stones[position.mover]):
            for rays in self.board.rays.values():
                for target in rays[source] if self.slides else rays[source][:1]:
                    if not vacant >> target & 1:
                        break
                    yield Action(MOVE, (source, target))

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        if not self.vacant(position) >> action.cells[-1] & 1:
            return occupied(self.board, action.cells[-1])
        if action.form == MOVE and (broken := self._check_step(position, *action.cells)):
            return broken
        if has_made(position, action.form):
            kind = "step" if action.form == MOVE else "drop"
            return Violation("turn-parts", f"a turn has only one {kind}", action.cells, True)
        return None

    def _check_step(self, position: Position[Placed], source: int, target: int) -> Violation | None:
        board, cells = self.board, (source, target)
        if not position.state.stones[position.mover] >> source & 1:
            return not_own(board, source)
        path, vacant = board.path(source, target), self.vacant(position)
        if not self.slides and len(path) != 1:
            message = f"{board.names[target]} is not next to {board.names[source]}"
            return Violation("step", message, cells, True)
        if not path or not all(vacant >> cell & 1 for cell in path):
            message = f"no open line leads from {board.names[source]} to {board.names[target]}"
            return Violation("slide", message, cells, True)
        if position.turn <= self.opening_turns:
            message = f"the first {self.opening_turns} turns only drop a stone"
            return Violation("opening", message, cells, True)
        return None

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        if action.form == PLACE:
            return super().apply(position, action)
        (stones, memory), side, (source, target) = position.state, position.mover, action.cells
        own = stones[side] & ~(1 << source) | 1 << target
        moved = Placed(stones_of(side, own, stones[1 - side]), memory)
        return moved, Effects(moved=((source, target),))
