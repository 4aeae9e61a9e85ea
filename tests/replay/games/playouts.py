"""A digest of seeded play that depends on the rules alone, not on how they list their moves."""

from hashlib import sha256
from itertools import islice
from random import Random

from notation.errors import InputError
from replay.rules.sampling import random_game
from replay.rules.values import PASS

MOST_LISTED = 4000  # in a playout, so that a game of many moves stays quick
MOST_ACTIONS = 60


def _playout(game, random):
    position, listed = game.start(), 0
    for _ in range(MOST_ACTIONS):
        actions = sorted(islice(game.actions(position), 5 * MOST_LISTED))
        may_end = game.may_end_turn(position)
        yield actions, may_end
        listed += len(actions)
        if listed > MOST_LISTED or not (actions or may_end):
            return
        if may_end and (not actions or random.random() < 0.1):
            position = game.end_turn(position)
            outcome = position.outcome and (position.outcome.winner, position.outcome.plays_on)
            yield position.mover, position.swapped, outcome, game.score(position)
            yield sorted(game.scene(position).symbols().items())
        else:
            action = random.choice([each for each in actions if each != PASS] or actions)
            position, effects = game.carry_out(position, action)
            yield game.spell(action, effects)


def digest(kind):
    """Of one playout on the usual board, and one on the smallest, where games come to an end."""
    sizes = (o for o in kind.all_options() if o.name in ("size", "side"))
    small = {option.name: max(option.low, min(option.default, 4)) for option in sizes}
    seen = sha256()
    for options in ({}, small):
        random = Random(kind.id)
        try:
            game = random_game(kind, random, options)
            seen.update(repr(list(_playout(game, random))).encode())
        except InputError:
            seen.update(b"no start")
    return seen.hexdigest()[:12]
