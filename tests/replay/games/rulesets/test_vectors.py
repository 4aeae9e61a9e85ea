"""The ten rule sets against move counts, games and illegal moves from another implementation."""

import json
from pathlib import Path

import pytest

from notation.action import STANDARD
from replay.games import find_game

VECTORS = json.loads((Path(__file__).parents[3] / "fixtures" / "ten-games.json").read_text())
WINNERS = {"P1": 0, "P2": 1, "draw": None}
MOST_QUICK_LEAVES = 5_000

# The rule that each of a game's illegal moves breaks, in the fixture's order.
BROKEN_RULES = {
    "pawn-slide": ["must-slide", "square-just-left", "repetition"],
    "neutral-tops": ["neutral-top", "gap", "pass"],
    "lumberjack": ["opening", "adjacent", "lumberjack"],
    "three-lines": ["three-lines", "claimed", "drawn"],
    "islets": ["lone-triangle", "line", "claimed"],
    "falling-neutrals": ["distance", "clear-line", "must-send"],
    "spiders": ["must-spawn", "visited", "must-capture"],
    "shooter": ["named-twice", "named", "clear-line"],
    "ladder": ["shared-end", "route", "just-shifted"],
    "floe": ["hole", "huddle", "enemy-pair"],
}


def each(section):
    cases = [
        pytest.param(game_id, index, case, id=f"{game_id}-{index}")
        for game_id, vectors in VECTORS.items()
        for index, case in enumerate(vectors[section])
    ]
    return pytest.mark.parametrize(("game_id", "index", "case"), cases)


def read(game, text):
    (written,) = STANDARD.parse(text)
    return game.read_standard(written)[0]


def after(game, position, text):
    return game.end_turn(game.play(position, read(game, text))[0])


def reach(game_id, case):
    game = find_game(game_id)({}, case["setup"])
    position = game.start()
    for text in case["moves"]:
        position = after(game, position, text)
    return game, position


def count_plies(game, position, counts, depth=0):
    for action in game.actions(position):
        counts[depth] += 1
        if depth + 1 < len(counts):
            count_plies(game, game.end_turn(game.carry_out(position, action)[0]), counts, depth + 1)
    return counts


@pytest.mark.parametrize("game_id", VECTORS)
def test_options_and_their_defaults(game_id):
    assert find_game(game_id)().settings == VECTORS[game_id].get("options", {})


@each("perft")
def test_shallow_move_counts(game_id, index, case):
    counts = case["counts"]
    depth = next((d for d, count in enumerate(counts) if count > MOST_QUICK_LEAVES), len(counts))
    assert count_plies(*reach(game_id, case), [0] * depth) == counts[:depth]


@pytest.mark.slow
@each("perft")
def test_deep_move_counts(game_id, index, case):
    assert count_plies(*reach(game_id, case), [0] * len(case["counts"])) == case["counts"]


@each("games")
def test_whole_games(game_id, index, case):
    game, position = reach(game_id, {**case, "moves": []})
    for text, choices in zip(case["moves"], case["choices"], strict=True):
        listed = [game.spell(action) for action in game.actions(position)]
        assert (len(listed), text in listed) == (choices, True)
        position = after(game, position, text)
    assert position.outcome.winner == WINNERS[case["winner"]]
    assert json.loads(json.dumps(game.score(position))) == case["score"]
    assert not list(game.actions(position))


@each("illegal")
def test_illegal_moves_are_refused_by_their_rule(game_id, index, case):
    game, position = reach(game_id, case)
    assert game.violation(position, read(game, case["move"])).rule == BROKEN_RULES[game_id][index]
    assert game.violation(position, read(game, case["legal_instead"])) is None
