"""Games that a player loses by being unable to complete a turn."""

from typing import Any

from replay.rules.combined import Game
from replay.rules.game import AnyPosition
from replay.rules.values import Outcome


def judge_by_turns(game: Game[Any], position: AnyPosition, finished: AnyPosition) -> Outcome | None:
    """A player may also get stuck in mid-turn, by a poor choice of first move."""
    if not game.is_complete(finished) and not game.can_move(finished):
        return Outcome(position.mover, "the opponent could not complete the turn")
    if not game.can_complete_turn(position):
        return Outcome(finished.mover, "the opponent cannot complete a turn")
    return None
