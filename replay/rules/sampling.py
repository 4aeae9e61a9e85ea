"""Random legal play."""

from collections.abc import Iterator, Mapping
from random import Random

from replay.rules.game import AnyGame, AnyPosition
from replay.rules.options import Value
from replay.rules.spec import GameSpec
from replay.rules.values import PASS, Action, Effects

LONGEST_SAMPLE = 300  # turns, for games that can run on
_MOST_ACTIONS = 2_000  # growing turns make 300 of them tens of thousands of actions
_CHANCE_OF_STOPPING = 0.1
_CHANCE_OF_SETTLING = 0.25

SampledTurn = tuple[list[tuple[Action, Effects]], AnyPosition]


def random_game(
    kind: GameSpec, random: Random, options: Mapping[str, Value] | None = None
) -> AnyGame:
    game = kind(options)
    setup = game.rules.random_setup(random)
    return kind(options, setup) if setup else game


def random_action(game: AnyGame, position: AnyPosition, random: Random) -> Action | None:
    """Any legal action, but a pass only where there is nothing else."""
    if position.outcome is not None or game.is_complete(position):
        return None
    candidates = list(game.candidates(position))
    # An auction's end is one choice among many, and would otherwise come with the board full.
    endings = [action for action in candidates if action.form in game.uncounted_forms]
    if endings and random.random() < _CHANCE_OF_SETTLING:
        legal = [action for action in endings if game.check(position, action) is None]
        candidates = legal or candidates
    while candidates:
        action = candidates.pop(random.randrange(len(candidates)))
        if game.check(position, action) is None:
            return action
    return PASS if game.violation(position, PASS) is None else None


def random_turns(
    game: AnyGame, random: Random, most: int = LONGEST_SAMPLE
) -> Iterator[SampledTurn]:
    """Each turn's actions and effects, and the position after it."""
    position, actions = game.start(), 0
    for _ in range(most):
        played = []
        while (action := random_action(game, position, random)) is not None:
            position, effects = game.carry_out(position, action)
            played.append((action, effects))
            if game.may_stop(position) and random.random() < _CHANCE_OF_STOPPING:
                break
        if not played:
            return
        position = game.end_turn(position)
        yield played, position
        if (actions := actions + len(played)) >= _MOST_ACTIONS:
            return
