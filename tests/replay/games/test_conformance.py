"""What must hold for every registered game."""

from copy import deepcopy
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notation.action import STANDARD
from replay.games import all_games, find_game
from replay.rules.sampling import random_action, random_game, random_turns
from replay.rules.values import LOST, PASS, SWAP, Action, IllegalAction
from replay.scene.text import text_diagram
from replay.verify.diagrams import compare
from tests.finding import boards_in

PLAYABLE = [kind.id for kind in all_games() if not kind.about.unplayable]
MOST_LISTED = 20_000

every_game = pytest.mark.parametrize("game_id", PLAYABLE)
few_positions = settings(max_examples=4)
positions = given(seed=st.integers(0, 10**6), turns=st.integers(0, 30))


def position_in(game_id, seed, turns):
    """A position from random play, as often as not in the middle of a turn."""
    random = Random(seed)
    game = random_game(find_game(game_id), random)
    position = game.start()
    for _, after in random_turns(game, random, turns):
        position = after
    if seed % 2 and (action := random_action(game, position, random)):
        position, _ = game.play(position, action)
    return game, position, random


@every_game
@few_positions
@positions
def test_listed_actions_apply_and_leave_the_position_alone(game_id, seed, turns):
    game, position, random = position_in(game_id, seed, turns)
    before = deepcopy(position)
    listed = list(islice(game.actions(position), MOST_LISTED))
    assert len({game.spell(action) for action in listed}) == len(listed)
    assert listed or position.outcome or game.may_end_turn(position)
    for action in random.sample(listed, min(len(listed), 12)):
        after, effects = game.play(position, action)
        assert isinstance(hash(game.end_turn(after)), int)
        (written,) = STANDARD.parse(game.spell(action, effects))
        assert game.read_standard(written) == (action, game.listed_captures(action, effects))
    assert position == before


@every_game
@few_positions
@positions
def test_unlisted_actions_are_refused_by_a_named_rule(game_id, seed, turns):
    game, position, random = position_in(game_id, seed, turns)
    listed = list(islice(game.actions(position), MOST_LISTED))
    if len(listed) == MOST_LISTED:
        return
    places = range(len(game.board.names))
    tries = [PASS, SWAP, Action("nonsense"), Action("{}^{}^{}", tuple(random.choices(places, k=3)))]
    for form, cells in random.choices(listed, k=60) if listed else ():
        changed = list(cells)
        if changed:
            changed[random.randrange(len(changed))] = random.choice(places)
        tries += [Action(form, tuple(changed)), Action(form, cells[::-1])]
    for action in set(tries) - set(listed):
        with pytest.raises(IllegalAction) as refusal:
            game.play(position, action)
        broken = refusal.value.violation
        assert broken.rule and broken.message
        if broken.playable:
            game.scene(game.end_turn(game.carry_out(position, action)[0]))


@every_game
@few_positions
@positions
def test_play_goes_on_after_a_lost_move(game_id, seed, turns):
    game, position, random = position_in(game_id, seed, turns)
    position = position._replace(made=(*position.made, LOST))
    game.may_end_turn(position)
    if action := random_action(game, position, random):
        position, _ = game.play(position, action)
    following = game.end_turn(position)
    assert not following.made
    assert game.scene(following).board is game.board


@every_game
@few_positions
@positions
def test_a_printed_position_reads_back(game_id, seed, turns):
    game, position, _ = position_in(game_id, seed, turns)
    (diagram,) = boards_in(text_diagram(game.scene(position)))
    comparison = compare(game, diagram, position, turns)
    assert (comparison.differences, comparison.unread) == ((), 0)
    assert not list(game.dialect.check_drawing(diagram, position))


@pytest.mark.parametrize("kind", list(all_games()), ids=lambda kind: kind.id)
def test_the_rule_sheet_is_filled_in(kind):
    about = kind.about
    assert about.name and about.family and about.source
    if not about.unplayable:
        assert about.rules and about.notation and about.board
        assert all(ruling.decision and ruling.evidence for ruling in about.rulings)
