"""The few things that every picture is made of. Lengths are in pixels, and y runs down."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from replay.scene import Point

UNIT = 40.0  # from one cell's centre to the next
# From the middle of a capital or a digit down to its baseline, for text of size 1.
BASELINE = 0.35

Line = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Style(NamedTuple):
    """Colours are `#rrggbb`, or "" for none. Strokes have round ends and corners."""

    fill: str = ""
    stroke: str = ""
    width: float = 1
    opacity: float = 1
    dash: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    style: Style


class Path(NamedTuple):
    lines: tuple[Line, ...]
    style: Style
    closed: bool = False


class Text(NamedTuple):
    """One line, whose capitals are centred on `y`. `role` lets a web page restyle it."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    bold: bool = False
    anchor: Literal["start", "middle"] = "middle"
    role: str = ""


@dataclass(frozen=True, eq=False)
class Stencil:
    """Items that are used again and again. Writers may cache by its identity."""

    items: tuple["Item", ...]


class Placed(NamedTuple):
    stamp: Stencil
    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 1
    clip: Box | None = None  # the part that shows, in the stamp's own lengths


Item = Circle | Path | Text | Placed


class Picture(NamedTuple):
    """`description` is for those who cannot see it."""

    width: float
    height: float
    items: tuple[Item, ...]
    description: str = ""

    def at(self, x: float, y: float, scale: float = 1) -> Placed:
        return Placed(Stencil(self.items), x, y, scale)


def polygon(points: Iterable[Point], style: Style) -> Path:
    return Path((tuple(points),), style, closed=True)


def cased(lines: tuple[Line, ...], colour: str, width: float, casing: str) -> tuple[Path, Path]:
    """A stroke with a thin border, so that it shows on any ground."""
    return (
        Path(lines, Style(stroke=casing, width=width + 2.2)),
        Path(lines, Style(stroke=colour, width=width)),
    )


def plain(text: str) -> str:
    """Without control characters, which XML forbids and no font can draw."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def text_width(text: str, size: float) -> float:
    """A generous estimate, since an SVG's reader chooses the font."""
    return size * sum(map(_character_width, text))


def _character_width(character: str) -> float:
    if character in " .,:;'!|ijlft()/-I":
        return 0.32
    if character in "mwMW@жмшщюыфЖМШЩЮЫФ—" or ord(character) > 0x2E7F:
        return 1.0
    return 0.76 if character.isupper() else 0.59
