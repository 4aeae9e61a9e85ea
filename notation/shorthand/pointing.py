"""A cell with a direction."""

from dataclasses import dataclass

from notation.moves import Cell, Written
from notation.templates import Slot, Templates


@dataclass(frozen=True, slots=True)
class Pointing(Written):
    """`g11 ne`."""

    cell: Cell
    compass: str


POINTING = Templates(
    {"{cell}[ ]{direction}": lambda said: Pointing(said["cell"], said["direction"])},
    "g11 ne or l6 s",
    {"direction": Slot("[NSns][EWew]?", str.lower)},
)
