"""Notations made of plain cells and pairs of cells."""

from notation.moves import Cell, Pair, Point
from notation.templates import Said, Slot, Templates, pair, point


def _crossing(said: Said) -> Pair:
    source = Cell(said["from_column"], said["to"].row)
    return Pair(source, said["to"], marks=said.get("marks", 0))


CELLS = Templates({"{cell}{marks}": point}, "c3 or A11")
SOWING = Templates(
    {"{from}[ ]{sign}[ ]{to}{marks}": pair},
    "K1 > M3, M3...G9 or J6:K5",
    {"sign": Slot(r">|:|\.\.+")},
)
# A colon before a lone cell takes it off the board.
SHIFTS = Templates(
    {"{from}[{sign}]{to}{marks}": pair, ":{cell}": lambda said: Point(said["cell"], 1)},
    "c3-c5 or c3-c7::",
    {"sign": Slot("-")},
)
# Twin boards are told apart by the case of their letters: `Ff6` goes from F6 to f6.
CROSSINGS = Templates(
    {"{from_column}{to}{marks}": _crossing, "{cell}{marks}": point}, "Ff6, C5 or F6:2"
)
