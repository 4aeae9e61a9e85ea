"""What every ending has, and what a goal that one side reaches has besides."""

from typing import Annotated, Literal

from replay.parts.part import SIDES, Part, Side
from replay.rules.race import Ways
from replay.rules.state import Standing, State
from replay.rules.values import Outcome


class Ending(Part):
    reason: Annotated[str, "What a report says of it."] = ""
    plays_on: Annotated[bool, "Whether the written rules still let play go on after it."] = False
    during: Annotated[Literal["play", "auction"], "When it is judged."] = "play"

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        """Whether the game is over at `position`, the start of the turn after `finished`."""
        raise NotImplementedError

    def score(self, state: State) -> tuple[object, object] | None:
        """Each side's score, if this ending goes by one."""
        return None


class Goal(Ending):
    """It counts for whoever has it when a turn ends, the mover first."""

    by: Annotated[Side | None, "Only for this player."] = None
    outcome: Annotated[Literal["win", "loss", "draw"], "For the player who reaches it."] = "win"

    def prepare(self) -> None:
        sides = [side for side in (0, 1) if self.by in (None, SIDES[side])]
        self.sides = sides, sides[::-1]  # by the mover
        self.own = self.pieces.own

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        """The side's win, if it has one. Only `fresh` cells have changed since it had none."""
        raise NotImplementedError

    def ways(self, side: int) -> Ways | None:
        """What a search may know of it, where stones are only ever added."""
        return None

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        state, fresh = position.state, finished.state.fresh
        for side in self.sides[finished.mover]:
            if won := self.reached(state, side, fresh):
                winner = {"win": side, "loss": 1 - side, "draw": None}[self.outcome]
                return won._replace(winner=winner)
        return None
