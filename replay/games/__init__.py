"""The games. Each is a file `<family>/<id>.py` that sets `GAME`, and loads on first use."""

import os
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from notation.errors import InputError
from replay.rules.combined import spec_of
from replay.rules.spec import GameSpec


@cache
def _modules() -> dict[str, str]:
    """Files whose names start with an underscore hold what a family shares."""
    modules = {}
    for family in os.scandir(os.path.dirname(__file__)):
        if family.is_dir() and not family.name.startswith("_"):
            for name, extension in map(os.path.splitext, os.listdir(family)):
                if extension == ".py" and not name.startswith("_"):
                    modules[name.replace("_", "-")] = f"{__name__}.{family.name}.{name}"
    return dict(sorted(modules.items()))


def game_ids() -> list[str]:
    return list(_modules())


def no_such_game(game_id: str, known: Sequence[str]) -> InputError:
    near = get_close_matches(game_id.lower(), known, n=3)
    advice = f"did you mean {' or '.join(near)}?" if near else "`replay games` lists them"
    return InputError(f"there is no game {game_id!r}; {advice}")


@cache
def find_game(game_id: str) -> GameSpec:
    if game_id not in _modules():
        raise no_such_game(game_id, game_ids())
    kind: GameSpec = spec_of(import_module(_modules()[game_id]).GAME)
    kind.id = game_id
    return kind


def playable(kind: GameSpec) -> GameSpec:
    if kind.about.unplayable:
        raise InputError(f"{kind.about.name} is not playable: {kind.about.unplayable}")
    return kind


def all_games() -> Iterator[GameSpec]:
    return map(find_game, game_ids())
