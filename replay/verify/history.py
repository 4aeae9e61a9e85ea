"""What was played, turn by turn."""

from typing import NamedTuple

from notation.quick import build
from notation.rows import PrintedMove
from notation.turns import Turn
from replay.rules.game import AnyPosition
from replay.rules.values import Action, Effects, Violation


class PlayedAction(NamedTuple):
    """One action. It is `LOST` if the move could not be carried out.

    `move` is None for a pass that was written only as placeholders. `broken` is the rule that the
    action breaks, if any.
    """

    move: PrintedMove | None
    action: Action
    effects: Effects
    broken: Violation | None = None


class PlayedTurn(NamedTuple):
    """`position` is the one after the turn. A record's last turn may be left open there."""

    turn: Turn
    seat: int
    plays: tuple[PlayedAction, ...]
    position: AnyPosition

    @property
    def number(self) -> int:
        return self.turn.number


class Trail(NamedTuple):
    """The first `length` turns of a list that only grows.

    A trail shares that list with its continuation, so a long match is not copied at every turn.
    """

    shared: list[PlayedTurn]
    length: int

    @property
    def turns(self) -> tuple[PlayedTurn, ...]:
        return tuple(self.shared[: self.length])

    def then(self, played: PlayedTurn) -> "Trail":
        shared, length = self
        if len(shared) > length:  # another continuation has the list
            shared = shared[:length]
        shared.append(played)
        return build(Trail, (shared, length + 1))
