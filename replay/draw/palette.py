"""Colours. Hue is never the only sign: pieces also differ in lightness and bear a motif."""

from typing import NamedTuple

from replay.draw.primitives import Circle, Item, Style, polygon
from replay.scene import Colour, Point

PAPER = "#ffffff"
INK = "#1f1c18"
RULER = "#6a6255"
GUIDE = "#8c8474"
WOOD = "#ead6a8"
GRID = "#9a8659"
RIM = "#6f5f3c"
NOTE = "#cf3311"  # arrows, crosses and the last turn
FRESH = "#ffe14d"  # round a new link or wall; in red it would pass for Red's own
REASON = "#075e73"  # what won the game
REASON_GROUND = "#7fd4dc"
USER = "#6a1b9a"  # what the user adds


class Paint(NamedTuple):
    fill: str
    ink: str  # for what is written on it


PAINTS: dict[Colour, Paint] = {
    "black": Paint("#1c1c1e", PAPER),
    "blue": Paint("#17479e", PAPER),
    "purple": Paint("#8446a8", PAPER),
    "brown": Paint("#7a4f26", PAPER),
    "red": Paint("#d9442b", PAPER),
    "grey": Paint("#96989c", INK),
    "green": Paint("#5fc79b", INK),
    "orange": Paint("#f09a1a", INK),
    "yellow": Paint("#fbe75a", INK),
    "white": Paint("#ffffff", INK),
}

_MOTIFS: dict[Colour, tuple[Point, ...]] = {
    "blue": ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    "red": ((0, -1.1), (1.1, 0.8), (-1.1, 0.8)),
    "green": ((0, -1.2), (1, 0), (0, 1.2), (-1, 0)),
    "purple": ((-1.2, -0.4), (1.2, -0.4), (1.2, 0.4), (-1.2, 0.4)),
    "orange": ((-0.4, -1.2), (0.4, -1.2), (0.4, 1.2), (-0.4, 1.2)),
    "brown": ((0, 1.1), (-1.1, -0.8), (1.1, -0.8)),
}


def motif(colour: Colour, y: float, size: float, ink: str, x: float = 0) -> tuple[Item, ...]:
    """The small figure that stands for a hue. Black, grey and white need none."""
    if colour == "yellow":
        return (Circle(x, y, size * 0.8, Style(stroke=ink, width=size / 3)),)
    if colour not in _MOTIFS:
        return ()
    return (polygon(((x + a * size, y + b * size) for a, b in _MOTIFS[colour]), Style(ink)),)
