"""A transcript together with how it was printed, which decides how copies merge."""

from dataclasses import dataclass
from typing import NamedTuple

from notation.transcript import Transcript

MAIL_SOURCE = "mail"  # the Source tag of a match from mail


class Place(NamedTuple):
    """Where one copy of a match stands. `date` is its mail's, or ""."""

    path: str
    line: int
    date: str


@dataclass(frozen=True, slots=True)
class Printing(Transcript):
    """A `fragment` is too short to be a match, unless other copies show that it is one.

    `names` are the capitalised phrases in the prose above it, any of which may be its game's.
    `copies` are those that were merged into this one, in the order sent.
    `game_number` is the one in its title's line, as in `Toils game 4`.
    """

    quoted: bool = False
    fragment: bool = False
    names: tuple[str, ...] = ()
    copies: tuple[Place, ...] = ()
    game_number: str = ""
