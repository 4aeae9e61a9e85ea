"""The games of release 1 still list the same moves, and end in the same ways."""

import json
from pathlib import Path

import pytest

from replay.games import find_game
from tests.replay.games.playouts import digest

RECORDED = json.loads((Path(__file__).parents[2] / "fixtures/playouts.json").read_text("utf-8"))


@pytest.mark.parametrize("game_id", RECORDED)
def test_seeded_play_is_as_recorded(game_id):
    assert digest(find_game(game_id)) == RECORDED[game_id]
