"""Dominoes, with the colourings that they set off."""

from dataclasses import dataclass

from notation.moves import Cell, Written
from notation.templates import Said, Slot, Templates


@dataclass(frozen=True, slots=True)
class Domino(Written):
    """`c4-a4 TBN:`."""

    first: Cell
    second: Cell
    letters: str = ""
    marks: int = 0


def _domino(said: Said) -> Domino:
    return Domino(said["from"], said["to"], said.get("letters", ""), said.get("marks", 0))


DOMINOES = Templates(
    {"{from}-{to}[ ][{letters}]{marks}": _domino},
    "f5-h5 or c4-a4 TBN:",
    {"letters": Slot("[A-Z]+")},
)
