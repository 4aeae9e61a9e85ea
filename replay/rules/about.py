"""A game's rule sheet, as `replay games` shows it."""

from dataclasses import dataclass
from typing import NamedTuple


class Ruling(NamedTuple):
    """How we fill a gap in the published rules, and why."""

    decision: str
    evidence: str


@dataclass(frozen=True, slots=True)
class About:
    name: str
    family: str
    designer: str = ""
    year: int | None = None
    board: str = ""  # the usual one, in a few words
    rules: tuple[str, ...] = ()
    notation: tuple[str, ...] = ()  # the players' shorthand first, then the standard spelling
    rulings: tuple[Ruling, ...] = ()
    source: str = ""  # where the rules were published
    # Other titles that its matches stand under. Where games share one, the replay decides.
    titles: tuple[str, ...] = ()
    confirmed: bool = False  # whether a published match bears out our rules
    unchecked: tuple[str, ...] = ()  # rules never published, which make every match `partial`
    unplayable: str = ""  # why there is no engine, if there is none
