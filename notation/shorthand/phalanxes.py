"""Moves of a line of stones."""

from dataclasses import dataclass

from notation.moves import Cell, Written
from notation.templates import Said, Templates


@dataclass(frozen=True, slots=True)
class March(Written):
    """`g1.g2 - g4`. It does not say which of the `ends` goes to `target`."""

    ends: tuple[Cell, Cell]
    target: Cell
    marks: int = 0


def _march(said: Said) -> March:
    return March((said["from"], said.get("from2", said["from"])), said["to"], said.get("marks", 0))


PHALANXES = Templates(
    {"{from}[.{from2}][ ](-|:)[ ]{to}{marks}": _march}, "g1.g2 - g4 or j14 - k13:1"
)
