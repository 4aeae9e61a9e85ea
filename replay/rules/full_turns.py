"""Games that a player loses by being unable to complete a turn."""

from replay.rules.game import AnyGame, AnyPosition
from replay.rules.values import Outcome


def can_complete_turn(game: AnyGame, position: AnyPosition) -> bool:
    return game.turn_is_full(position) or any(
        can_complete_turn(game, game.carry_out(position, action)[0])
        for action in game.moves(position)
    )


def judge_by_turns(game: AnyGame, position: AnyPosition, finished: AnyPosition) -> Outcome | None:
    """A player may also get stuck in mid-turn, by a poor choice of first move."""
    if not game.is_complete(finished) and not game.can_move(finished):
        return Outcome(position.mover, "the opponent could not complete the turn")
    if not can_complete_turn(game, position):
        return Outcome(finished.mover, "the opponent cannot complete a turn")
    return None
