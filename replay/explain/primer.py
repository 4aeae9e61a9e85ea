"""The words of `primer.yaml`, which fill in what a rule sheet takes for granted."""

import re
from functools import cache
from pathlib import Path

import msgspec

from replay.games import find_game, game_ids
from replay.rules.spec import GameSpec


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    term: str
    words: str  # a pattern
    means: str


class GamePrimer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    goal: str = ""
    opener: str = ""
    pieces: str = ""
    rules: tuple[str, ...] = ()


class Primer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    terms: tuple[Term, ...]
    games: dict[str, GamePrimer]


@cache
def primer() -> Primer:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=Primer)


def primer_of(kind: GameSpec) -> GamePrimer:
    """A user's own game gets none, even if it has the id of one of ours."""
    is_ours = kind.id in game_ids() and find_game(kind.id).about == kind.about
    return primer().games.get(kind.id, GamePrimer()) if is_ours else GamePrimer()


def terms_in(text: str) -> tuple[Term, ...]:
    return tuple(t for t in primer().terms if re.search(rf"\b(?:{t.words})\b", text, re.IGNORECASE))
