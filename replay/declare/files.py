"""Loads the games that users bring: rules files, Python files, and the rules in a record."""

import json
import runpy
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb
from typing import Any

from notation.errors import InputError, InputErrors
from notation.yaml_data import load_yaml, read_settings_file
from replay.declare import format_1
from replay.declare.describing import described
from replay.declare.mistakes import line_of, misshapen, unworkable
from replay.declare.sheet import CARRIED, DeclaredSpec, id_for
from replay.parts.part import Mistake
from replay.rules.spec import GameSpec

_MOST_MISTAKES = 10
_SUFFIXES = (".yaml", ".yml")


def declared_in(text: str, name: str) -> DeclaredSpec:
    """Raises `InputError` with a line for each mistake. `name` is the file's, for messages."""
    data = load_yaml(text, name)
    try:
        data = format_1.upgraded(data) if format_1.is_format_1(data) else data
        mistakes = misshapen(data)
    except Mistake as mistake:
        mistakes = [mistake]
    if not mistakes and not (id_for(data["name"]) and data["name"].isprintable()):
        mistakes = [Mistake("name needs a line of text with a letter or digit", ("name",))]
    if not mistakes:
        kind = DeclaredSpec(data, id_for(data["name"]), "declared", text, Path(name).name)
        if not (mistakes := unworkable(kind)):
            kind.about = described(kind, f"the rules file {kind.origin}")
            return kind
    found = sorted((line_of(text, mistake.path), str(mistake)) for mistake in mistakes)
    raise InputErrors("\n".join(f"{name}:{n}: {said}" for n, said in found[:_MOST_MISTAKES]))


@lru_cache(maxsize=64)
def carried_rules(tag: str, game_id: str) -> GameSpec:
    """The game whose rules a record carries. They are data, and nothing is ever run."""
    try:
        json.loads(tag)
    except (ValueError, RecursionError):
        raise InputError(f"its rules are in {tag[:60]}; give that file with --rules") from None
    try:
        kind = declared_in(tag, "Rules")
    except InputError as error:
        raise InputError(
            f"the rules that it carries are wrong: {str(error).splitlines()[0]}"
        ) from None
    kind.about = replace(kind.about, source="the rules that a record carries")
    kind.id, kind.origin = game_id, CARRIED
    return kind


class _FromPython(GameSpec):
    """Another process gets it by running the same file."""

    path: Path

    def __reduce__(self) -> tuple[Any, ...]:
        return _run, (self.path,)


def outside_game(game: object, origin: str) -> GameSpec:
    if not isinstance(game, GameSpec):
        raise InputError(f"{origin} must set GAME to a GameSpec; see docs/adding-a-game.md")
    game.id, game.origin = game.id or id_for(game.about.name), origin
    return game


def _run(path: Path) -> GameSpec:
    read_settings_file(path)
    try:
        game = runpy.run_path(str(path)).get("GAME")
    except Exception as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise InputError(f"{path}:{line}: {type(error).__name__}: {error}") from None
    game = outside_game(game, path.name)
    kind = _FromPython(game.about, game.rules, game.dialect, game.id, origin=path.name)
    kind.path = path.resolve()
    return kind


def games_at(path: Path) -> Iterator[GameSpec]:
    """Python is run only if it is named itself, and never for being in a folder."""
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if file.suffix.lower() in _SUFFIXES)
        if not files:
            raise InputError(f"{path} holds no .yaml file; a Python file must be named by itself")
        for file in files:
            yield declared_in(read_settings_file(file), str(file))
    elif path.suffix.lower() == ".py":
        yield _run(path)
    else:
        yield declared_in(read_settings_file(path), str(path))
