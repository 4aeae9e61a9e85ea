"""The values that merging works on: sightings of versions, gathered into matches."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from notation.merging.copies import END, Shape
from notation.merging.shelf import Loader
from notation.provenance import Place, Stamp

_NOT_A_CONSONANT = re.compile(r"[^b-df-hj-np-tv-z0-9]")


class Sighting(NamedTuple):
    """One printing of a version. Sightings sort by when they were sent, and then as read."""

    time: float
    piece: int  # its mail; outside mail, each copy has its own
    order: int
    place: Place
    stamp: Stamp


@dataclass(slots=True, eq=False)
class Version:
    """Copies that are alike. `title` is their heading if that can be trusted to name the game."""

    shape: Shape
    load: Loader
    mailed: bool
    sightings: list[Sighting] = field(default_factory=list)
    title: str = ""
    length: int = field(init=False)

    def __post_init__(self) -> None:
        self.length = sum(step.count(" ") + 1 for step in self.shape.steps)

    @property
    def is_finished(self) -> bool:
        return END in self.shape.steps[-1]


class Rival(NamedTuple):
    """A copy that departs from its match, or one of another match that opens alike."""

    kind: Literal["take-back", "conflict", "shorter", "opening"]
    version: Version
    sighting: Sighting


@dataclass(slots=True, eq=False)
class Match:
    """`lead` is the longest copy. `begun` is the earliest sighting that was not a quotation."""

    lead: Version
    begun: Sighting
    ended: Sighting
    players: tuple[str, ...] = ()
    title: str = ""
    game_number: str = ""
    seen: list[tuple[Sighting, Version]] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)

    def add(self, sighting: Sighting, version: Version) -> None:
        self.seen.append((sighting, version))
        self.players = self.players or version.shape.players
        self.title = self.title or version.title
        self.game_number = self.game_number or version.shape.game_number
        if not version.shape.quoted:
            self.begun = min(self.begun, sighting)

    def sent(self) -> list[tuple[Sighting, Version]]:
        """The copies that are not quotations, oldest first; if there are none, the first one."""
        ordered = sorted(self.seen, key=lambda pair: pair[0])
        return [pair for pair in ordered if not pair[1].shape.quoted] or ordered[:1]

    def may_hold(self, players: tuple[str, ...], title: str, game_number: str) -> bool:
        """Names that are missing on either side are no objection."""
        if self.title and title and self.title != title:
            return False
        if self.game_number and game_number and self.game_number != game_number:
            return False
        return not (self.players and players) or _same_players(self.players, players)


def cast_of(players: tuple[str, ...]) -> tuple[str, ...]:
    """The names without their vowels, which is where a wrong charset does its damage."""
    return tuple(_NOT_A_CONSONANT.sub("", _unaccented(name)) for name in players)


def _unaccented(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()


@lru_cache(maxsize=4096)
def _same_players(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    return len(first) == len(second) and all(map(_same_name, first, second))


def _same_name(first: str, second: str) -> bool:
    """A wrong charset spoils accents, and typists leave them out."""
    if first.casefold() == second.casefold():
        return True
    if (first + second).isascii() and "?" not in first + second:
        return False
    return _unaccented(first)[:2] == _unaccented(second)[:2]
