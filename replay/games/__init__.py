"""The games. Each is a file `<family>/<id>.yaml`, with a module beside it if it needs any Python.

A package adds its own under the entry-point group `replay.games`.
"""

import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import yaml

from notation.errors import InputError
from replay.declare.sheet import DeclaredSpec
from replay.rules.spec import GameSpec

ENTRY_POINTS = "replay.games"


@cache
def _files() -> dict[str, Path]:
    return dict(sorted((file.stem, file) for file in Path(__file__).parent.glob("*/*.yaml")))


@cache
def _installed() -> dict[str, GameSpec]:
    """One package's broken game does not stop the others."""
    games: dict[str, GameSpec] = {}
    lists = (file for folder in sys.path for file in Path(folder).glob("*-info/entry_points.txt"))
    # To import the proper reader would take a tenth of a short run.
    if not any(ENTRY_POINTS.encode() in file.read_bytes() for file in lists):
        return games
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINTS):
        from replay.declare.files import games_at, outside_game

        try:
            game = entry.load()
            for kind in games_at(game) if isinstance(game, Path) else [game]:
                kind = outside_game(kind, f"the package {entry.module.partition('.')[0]}")
                if kind.id in _files():
                    raise InputError(f"{kind.id} is a built-in game; give it with --rules instead")
                games[kind.id] = kind
        except Exception as error:
            print(f"warning: the game {entry.name} cannot be loaded: {error}", file=sys.stderr)
    return games


def game_ids() -> list[str]:
    return [*_files(), *_installed()]


def no_such_game(game_id: str, known: Sequence[str]) -> InputError:
    near = get_close_matches(game_id.lower(), known, n=3)
    advice = f"did you mean {' or '.join(near)}?" if near else "`replay games` lists them"
    return InputError(f"there is no game {game_id!r}; {advice}")


def is_known(game_id: str) -> bool:
    return game_id in _files() or game_id in _installed()


@cache
def find_game(game_id: str) -> GameSpec:
    if not is_known(game_id):
        raise no_such_game(game_id, game_ids())
    if (file := _files().get(game_id)) is None:
        return _installed()[game_id]
    text, family, name = file.read_text("utf-8"), file.parent.name, game_id.replace("-", "_")
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    module = f"{__name__}.{family}.{name}" if file.with_name(f"{name}.py").exists() else ""
    return DeclaredSpec(data, game_id, family, text, module=module)


def playable(kind: GameSpec) -> GameSpec:
    if kind.about.unplayable:
        raise InputError(f"{kind.about.name} is not playable: {kind.about.unplayable}")
    return kind


def all_games() -> Iterator[GameSpec]:
    return map(find_game, game_ids())
