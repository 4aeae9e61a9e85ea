"""What games of several different boards share."""

from replay.declare.declaration import Recipe
from replay.games import find_game
from replay.parts.composed import ComposedRules
from replay.parts.endings.connection import Connect
from replay.rules.options import Value, settle

(OPENER,) = Connect().options()


def board_of(game_id: str, letter: str, **options: Value) -> ComposedRules:
    """A declared game, as one board of several."""
    recipe = find_game(game_id).rules
    assert isinstance(recipe, Recipe)
    return ComposedRules(recipe.play, settle(recipe.all_options(), options, game_id), {}, letter)
