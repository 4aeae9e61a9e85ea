"""What was played, turn by turn."""

from typing import NamedTuple

from notation.rows import Move
from notation.turns import Turn
from replay.rules.game import AnyPosition
from replay.rules.values import Action, Effects, Violation


class Play(NamedTuple):
    """One action. It is `LOST` if the move could not be carried out.

    `move` is None for a pass that was written only as placeholders. `broken` is the rule that the
    action breaks, if any.
    """

    move: Move | None
    action: Action
    effects: Effects
    broken: Violation | None = None


class PlayedTurn(NamedTuple):
    """`position` is the one after the turn. A record's last turn may be left open there."""

    turn: Turn
    seat: int
    plays: tuple[Play, ...]
    position: AnyPosition

    @property
    def number(self) -> int:
        return self.turn.number
