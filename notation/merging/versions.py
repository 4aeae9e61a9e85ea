"""The values that merging works on: sightings of versions, gathered into matches."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from notation.merging.copies import END, Shape
from notation.merging.shelf import Loader
from notation.people import plain
from notation.provenance import CopyPlace, Stamp

LONGEST_SILENCE = 90 * 86_400  # seconds, after which a mail does not carry a match on


class Sighting(NamedTuple):
    """One printing of a version. Sightings sort by when they were sent, and then as read."""

    time: float
    piece: int  # its mail; outside mail, each copy has its own
    order: int
    place: CopyPlace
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


class Postscript(NamedTuple):
    """A mail without a table. It `is_linked` if it quotes or answers a mail of its match."""

    sighting: Sighting
    load: Loader
    is_linked: bool = False


@dataclass(slots=True, eq=False)
class MergedMatch:
    """`lead` is the longest copy. `begun` is the earliest sighting that was not a quotation."""

    lead: Version
    begun: Sighting
    ended: Sighting
    players: tuple[str, ...] = ()
    title: str = ""
    game_number: str = ""
    seen: list[tuple[Sighting, Version]] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    postscripts: list[Postscript] = field(default_factory=list)
    strays: list[Version] = field(default_factory=list)  # later rows that could not be joined on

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
        return are_same_players(self.players, players)

    def lead_sent(self) -> Sighting:
        """When the longest copy was first seen."""
        return min(s for s, version in self.seen if version.length >= self.lead.length)


def cast_of(players: tuple[str, ...]) -> tuple[str, ...]:
    """The initials, which every form of a name has."""
    return tuple(plain(name)[:1] for name in players)


@lru_cache(maxsize=4096)
def are_same_players(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    is_alike = len(first) == len(second) and all(map(_same_name, first, second))
    return is_alike or not (first and second)


def _same_name(first: str, second: str) -> bool:
    """Initials stand for a name, a wrong charset spoils accents, and typists leave them out."""
    short, long = sorted((first, second), key=len)
    if plain(short) == plain(long) or (short.isupper() and len(short) <= 3 and short[0] == long[0]):
        return True
    is_spoilt = not (first + second).isascii() or "?" in first + second
    return is_spoilt and plain(first)[:2] == plain(second)[:2]
