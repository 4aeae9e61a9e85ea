"""A game ends when no turn can be played, so each quick answer must match the full search."""

from random import Random

import pytest

from replay.declare.files import games_at
from replay.games import all_games, find_game
from replay.parts.composed import ComposedRules
from replay.rules.engine import Rules
from replay.rules.sampling import random_action, random_game

MAY_STICK = [
    kind.id
    for kind in all_games()
    if not kind.about.unplayable
    and type(rules := random_game(kind, Random(1)).rules) is ComposedRules
    and any(ending.word == "stuck" for ending in rules.endings)
]


@pytest.mark.parametrize("game_id", MAY_STICK)
def test_whether_a_move_is_left_at_every_moment_of_a_match(game_id):
    game = random_game(find_game(game_id), random := Random(1))
    position = game.start()
    for _ in range(120):
        assert game.rules.can_play(position) == game.rules.can_move(position)
        if action := random_action(game, position, random):
            position, _ = game.carry_out(position, action)
        if not action or game.is_complete(position):
            position = game.end_turn(position)


@pytest.mark.parametrize(
    ("limit", "can_finish"),
    [("once", False), ("{once: {by: second}}", True), ("{once: {turn: 3-}}", True)],
)
def test_one_piece_fills_a_turn_of_two_only_where_it_may_move_twice(tmp_path, limit, can_finish):
    (path := tmp_path / "lone.yaml").write_text(
        "name: Lone\nboard: square\nsize: 4\nsetup: {first: a1, second: d4}\nturns: 2*\n"
        f"moves: slide\nlimits: [{limit}]\nend: {{when: stuck, whole_turn: true, mover: loses}}\n"
    )
    (kind,) = games_at(path)
    rules = kind().rules
    assert rules.can_complete_turn(rules.start()) is can_finish
    assert Rules.can_complete_turn(rules, rules.start()) is can_finish
