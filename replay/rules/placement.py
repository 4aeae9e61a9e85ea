"""Games in which stones are placed on empty cells and never move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from notation.quick import build
from replay.boards import Board, cells_of
from replay.rules.combined import Game
from replay.rules.options import Option
from replay.rules.restrictions import RESTRICTION_RULES, RESTRICTIONS, Restriction
from replay.rules.stones import Stones, occupied, stone_pieces
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene


class Placed(NamedTuple):
    stones: Stones = (0, 0)
    memory: tuple[int, ...] = ()  # whatever else a game must keep, such as its scores


class Goal(ABC):
    """A way to win that depends only on where a side's stones stand."""

    @abstractmethod
    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        """The win, if the side's stones `own` make one that includes a newly `placed` stone."""

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        """Add what the goal shows on the board, such as its edges, but no piece."""
        return scene


def placed_cells(made: Sequence[Action]) -> list[int]:
    return [action.cells[0] for action in made if action.form == PLACE]


class PlacementGame(Game[Placed]):
    """A subclass declares its board, `turns`, `restriction` and goal.

    A turn's stones count as placed together, so the goal is judged when the turn ends.
    """

    forms: tuple[str, ...] | None = (PLACE,)
    restriction: ClassVar[str] = "none"

    @abstractmethod
    def make_goal(self) -> Goal:
        """The goal on this game's board."""

    @cached_property
    def goal(self) -> Goal:
        return self.make_goal()

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        text = "what the stones of one turn may not share"
        rule = RESTRICTION_RULES.get(cls.restriction, "")
        return (
            *super().all_options(),
            Option("restriction", cls.restriction, text, (*RESTRICTIONS,), published=rule),
        )

    @cached_property
    def _restriction(self) -> Restriction | None:
        return RESTRICTIONS[str(self.settings["restriction"])]

    def initial_state(self) -> Placed:
        return Placed()

    def vacant(self, position: Position[Placed]) -> int:
        first, second = position.state.stones
        return self.board.everything & ~(first | second)

    def candidates(self, position: Position[Placed]) -> Iterable[Action]:
        return (Action(PLACE, (cell,)) for cell in cells_of(self.vacant(position)))

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        stones, cell = position.state.stones, action.cells[0]
        if (stones[0] | stones[1]) >> cell & 1:
            return occupied(self.board, cell)
        if position.made and self._restriction is not None:
            earlier = placed_cells(position.made)
            return self._restriction(self.board, stones[position.mover], earlier, cell)
        return None

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        (first, second), memory = position.state
        stone = 1 << action.cells[0]
        stones = (first, second | stone) if position.mover else (first | stone, second)
        return build(Placed, (stones, memory)), build(Effects, (action.cells, (), (), ()))

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        side, placed = finished.mover, placed_cells(finished.made)
        if won := self.goal.reached(self.board, side, position.state.stones[side], placed):
            return won
        if not self.vacant(position):
            return self.judge_stopped(position, "the board is full")
        return self.judge_stopped(position, "both players passed") if position.passes >= 2 else None

    def judge_stopped(self, position: Position[Placed], why: str) -> Outcome:
        """The result of a game that stops with the goal unreached."""
        return Outcome(None, why)

    def scene(self, position: Position[Placed]) -> Scene:
        stones = position.state.stones
        return self.goal.decorate(Scene(self.board, tuple(stone_pieces(stones))), stones)
