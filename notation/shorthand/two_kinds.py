"""Drops that name the kind of piece, and two sorts of move."""

from dataclasses import dataclass

from notation.moves import Cell, Written
from notation.templates import Slot, Templates, pair


@dataclass(frozen=True, slots=True)
class Drop(Written):
    """`Fc3`. The kind is a capital letter, however it was written."""

    kind: str
    cell: Cell


TWO_KINDS = Templates(
    {
        "{piece}[@]{cell}": lambda said: Drop(said["piece"].upper(), said["cell"]),
        "{from}{sign}{to}{marks}": pair,
    },
    "Fc3, Mc3, c3-c6 or c3>d4",
    {"sign": Slot("[->]")},
)
