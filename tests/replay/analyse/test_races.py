"""The searches that rely on a goal's promises agree with exhaustive search, on small boards."""

from itertools import combinations
from random import Random

import pytest

from replay.analyse.proof import Aim
from replay.analyse.solver import Solver
from replay.analyse.threats import ThreatSearch
from replay.analyse.walker import BudgetSpent, Walker
from replay.boards import bits, cells_of
from replay.declare.files import declared_in
from replay.games import find_game
from tests.replay.analyse.exhaustive import TooLarge, backwards, minimax
from tests.replay.games.conftest import Duel, outcome_with

RACES = {
    "hex": "board: rhombus\nsize: 4\nend: connect",
    "y": "board: triangle\nsize: 5\nend: {when: connect, edges: y}",
    "two-stone hex": "board: rhombus\nsize: 4\nturns: 12*\nrestriction: group\nend: connect",
    "any edges": "board: hexagon\nsize: 3\nend: [{when: connect, edges: any opposite}, full]",
    "three": "size: 4\nend: [{when: row, length: 3}, full]",
    "exactly three": "size: 4\nend: [{when: row, length: 3, overlines: void}, full]",
    "four by twos": "size: 4\nturns: 12*\nend: [{when: row, length: 4}, full]",
    "off the line": "size: 4\nturns: 12*\nrestriction: line\nend: [{when: row, length: 3}, full]",
    "maker": "size: 4\nend: [{when: row, length: 3, by: first}, {when: full, winner: second}]",
    "passing": "size: 4\npassing: free\nturns: 2*\nend: [{when: row, length: 4}, full, passes]",
}


def race_game(name):
    return declared_in(f"name: Race\n{RACES[name]}", "race.yaml")()


def proved_by_threats(game, position, seat):
    walker = Walker(game)
    walker.limit, race = 2000, game.rules.race(position)
    try:
        return race and ThreatSearch(walker, Aim(seat), race, position.seat(seat)).prove(position)
    except BudgetSpent:
        return None


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 20), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", RACES)
def test_what_threats_prove_is_true(name, seeds):
    game, proofs = race_game(name), 0
    for seed in seeds:
        for position in backwards(game, seed):
            try:
                value = minimax(game, position, 1500)
            except TooLarge:
                break
            for seat in (seat for seat in (0, 1) if proved_by_threats(game, position, seat)):
                assert value == 1 - 2 * seat
                proofs += 1
    assert proofs


@pytest.mark.parametrize("name", ["hex", "y", "any edges", "three", "exactly three"])
def test_no_helpful_cell_is_left_out(name):
    game, random = race_game(name), Random(1)
    ways, sets = game.rules.race(game.start()).ways[0], 0
    for _ in range(20):
        own, theirs = (bits(random.sample(game.board.cells, 3)) for _ in range(2))
        vacant = game.board.everything & ~(own | theirs)
        for pair in combinations(cells_of(vacant), 2):
            wins = [
                bool(outcome_with(game, 0, own | bits(part))) for part in (pair, pair[:1], pair[1:])
            ]
            if wins == [True, False, False] and not outcome_with(game, 0, own):
                assert not bits(pair) & ~ways.helpful(own, vacant, 2)
                sets += 1
    assert sets


def test_bridges_prove_a_win_that_is_too_deep_to_play_out():
    duel = Duel("hex", size=7).play("@h2 | @a1 | @h4 | @c1 | @h6 | @b2")
    solution = Solver(duel.game).solve(duel.position, 0, 40_000)
    assert solution.proved.aim == Aim(0) and len(solution.proved.line) > 6


@pytest.mark.parametrize("game_id", ["pente", "quax", "hex-motu", "coil", "hex", "connect6"])
def test_captures_moves_auctions_swaps_and_openings_are_no_race(game_id):
    game = find_game(game_id)()
    assert game.rules.race(game.start()) is None
