"""Moves that give only directions."""

from dataclasses import dataclass

from notation.moves import Written
from notation.templates import Said, Slot, Templates


@dataclass(frozen=True, slots=True)
class Headings(Written):
    """Points of the compass, in lower case: `nw`, `nw.e`, `ws`."""

    directions: tuple[str, ...]


def _headings(said: Said) -> Headings:
    return Headings(tuple(said.values()))


COMPASS = Templates({"{direction}": _headings}, "e or nw")
_CARDINAL = Slot("[NSEWnsew]", str.lower)
DOUBLE_STEPS = Templates(
    {"{first}{second}": _headings}, "ws or ee", {"first": _CARDINAL, "second": _CARDINAL}
)
