"""Games that a player loses by being unable to complete a turn."""

from replay.rules.engine import Rules
from replay.rules.values import Outcome, Position, S


def judge_by_turns(rules: Rules[S], position: Position[S], finished: Position[S]) -> Outcome | None:
    """A player may also get stuck in mid-turn, by a poor choice of first move."""
    has_moved = any(action.cells for action in finished.made)
    if has_moved and not rules.turn_is_full(finished) and not rules.can_move(finished):
        return Outcome(position.mover, "the opponent could not complete the turn")
    if not rules.can_complete_turn(position):
        return Outcome(finished.mover, "the opponent cannot complete a turn")
    return None
