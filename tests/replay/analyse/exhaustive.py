"""Plain minimax, to hold the searches to. It knows nothing of `replay.analyse`."""

from random import Random

from replay.rules.sampling import random_turns


class TooLarge(Exception):
    pass


def following(game, position):
    for action in game.actions(position):
        yield game.play(position, action)[0]
    if game.may_end_turn(position):
        yield game.end_turn(position)


def minimax(game, position, most, last_turn=None):
    """1 if the first seat wins, -1 if the second, and 0 for a draw or no end by `last_turn`."""
    known = {}

    def value(position, depth):
        if position.outcome is not None:
            side = position.outcome.winner
            return 0 if side is None else 1 - 2 * position.seat(side)
        if last_turn is not None and position.turn > last_turn:
            return 0
        if position not in known:
            if len(known) + depth > most or depth > 100:
                raise TooLarge
            sign, best = 1 - 2 * position.seat(position.mover), -1
            for child in following(game, position):
                if (best := max(best, sign * value(child, depth + 1))) == 1:
                    break
            known[position] = sign * best
        return known[position]

    return value(position, 0)


def backwards(game, seed, most=300):
    """The positions of a random game, also those within turns, from the last to the first."""
    position, positions = game.start(), []
    for played, after in random_turns(game, Random(seed), most):
        for action, _ in played:
            positions.append(position)
            position = game.carry_out(position, action)[0]
        if not game.is_complete(position):
            positions.append(position)
        position = after
    return positions[::-1]
