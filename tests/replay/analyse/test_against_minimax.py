"""In every game, what is proved is what exhaustive search finds."""

from itertools import islice
from random import Random

import pytest

from replay import games
from replay.analyse.proof import Aim
from replay.analyse.solver import Solver
from replay.rules.sampling import random_game
from tests.replay.analyse.exhaustive import TooLarge, backwards, minimax

PLAYABLE = [kind.id for kind in games.all_games() if not kind.about.unplayable]


def solved_value(game, position, budget):
    solution = Solver(game).solve(position, None, budget)
    if solution is None or (solution.proved.aim.draw_suffices and not solution.is_drawn):
        return None
    return 0 if solution.is_drawn else 1 - 2 * solution.proved.aim.seat


def compare(spec, seed, most, longest):
    """Where the whole tree is too large, both searches stop after the same turn."""
    game = random_game(spec, Random(seed))
    positions, compared = backwards(game, seed, longest), 0
    for position in islice(positions, 12):
        try:
            value = minimax(game, position, most)
        except TooLarge:
            break
        # Minimax counts no leaves, so a tree that it finishes may still outlast the budget.
        solved = solved_value(game, position, 40 * most)
        assert solved in (value, None)
        compared += solved is not None
    for position in positions[compared : compared + 4]:
        last_turn = positions[0].turn
        try:
            value = minimax(game, position, most, last_turn)
        except TooLarge:
            break
        for seat in (0, 1):
            aim = Aim(seat, False, last_turn)
            if proved := Solver(game).prove_any(position, {aim: 1}, 40 * most):
                assert (proved.aim == aim) == (value == 1 - 2 * seat)
                compared += 1
    return compared


@pytest.mark.parametrize("game_id", PLAYABLE[::8])
def test_a_sample_of_games(game_id):
    assert compare(games.find_game(game_id), 1, 600, 300)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", PLAYABLE)
def test_every_game(game_id):
    assert sum(compare(games.find_game(game_id), seed, 600, 300) for seed in (1, 2))
