"""What stands on one cell, drawn round the origin."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from replay.draw.palette import INK, PAINTS, PAPER, motif
from replay.draw.primitives import (
    Circle,
    Item,
    Line,
    Path,
    Placed,
    Stencil,
    Style,
    Text,
    polygon,
    text_width,
)
from replay.scene import Colour, Shape

STONE = 17.0
_LAYER = 2.6  # from one stone of a pile to the next
_MOST_LAYERS = 3
# Shapes with a plain face that can be written on, and the size of the writing.
_FACES: dict[Shape, float] = {"stone": 17, "block": 17, "token": 12, "text": 18}
_BEARERS: tuple[Shape, ...] = ("stone", "king", "ball")

_PAWN = ((-11, 14), (-11, 10), (-6, 7), (-3.5, -3), (3.5, -3), (6, 7), (11, 10), (11, 14))
_CROWN = ((-9, 7), (-11, -6), (-5, -1), (0, -10), (5, -1), (11, -6), (9, 7))
_PENNANT = ((-8, -15), (14, -7), (-8, 2))
_TRUNK = ((-2.5, 9), (2.5, 9), (2.5, 16), (-2.5, 16))
_FIR = ((0, -17), (9, -3), (5, -3), (14, 10), (-14, 10), (-5, -3), (-9, -3))
_LOG = ((-13, -7), (11, -7), (11, 7), (-13, 7), (-16, 3), (-16, -3))


class Look(NamedTuple):
    """A piece without its place."""

    colour: Colour
    shape: Shape = "stone"
    height: int | None = None
    label: str = ""

    @property
    def writing(self) -> str:
        return self.label or ("" if self.height is None else str(self.height))


@lru_cache(maxsize=4096)
def cell_stamp(looks: tuple[Look, ...], number: str, corners: Line) -> Stencil:
    """`looks` run from the bottom up. A turn's `number` goes on the top face if that is free."""
    items: list[Item] = []
    scale, covered = 1.0, ""
    for index, look in enumerate(looks, 1):
        writing = look.writing
        if index < len(looks):
            covered, writing = writing or covered, ""
        elif not writing and look.shape in _FACES:
            writing, number = number, ""
        drawn = tuple(_piece(look, writing, corners))
        items += drawn if scale == 1 else [Placed(Stencil(drawn), 0, -2, scale)]
        scale *= 0.75 if look.shape in _BEARERS else 0.9
    top = looks[-1]
    if top.label and top.height is not None:
        covered = str(top.height)
    if covered:
        items += badge(12, 11, covered, PAPER, INK)
    if number:
        offset = 0 if top.shape == "hidden" else 12
        items += badge(offset, -offset, number, PAPER, INK)
    return Stencil(tuple(items))


def badge(x: float, y: float, text: str, fill: str, ink: str, size: float = 10) -> list[Item]:
    """A small label that grows sideways with its text."""
    spare = max(0.0, text_width(text, size) / 2 - size * 0.6)
    line = (((x - spare - 0.1, y), (x + spare + 0.1, y)),)
    return [
        Path(line, Style(stroke=ink, width=size * 1.5 + 1.6)),
        Path(line, Style(stroke=fill, width=size * 1.5)),
        Text(x, y, text, size, ink, bold=True),
    ]


def _piece(look: Look, writing: str, corners: Line) -> Iterator[Item]:
    paint, y = PAINTS[look.colour], 0.0
    if look.shape == "stone" and look.height is not None:
        layers = max(1, min(look.height, _MOST_LAYERS))
        rim = PAPER if paint.ink == PAPER else INK
        for layer in range(layers):
            y = _LAYER * ((layers - 1) / 2 - layer)
            yield Circle(0, y, STONE - 1.5, Style(paint.fill, rim if layer else INK, 0.9))
    else:
        yield from _body(look, corners)
    ink = paint.ink
    if look.shape == "text":
        ink = paint.fill if paint.ink == PAPER else INK
    if look.shape not in _FACES:
        if writing:
            offset = 0 if look.shape == "hidden" else 11
            yield from badge(offset, offset, writing, PAPER, INK)
    elif writing:
        size = _FACES[look.shape]
        size = round(min(size, size * 1.55 / text_width(writing, 1)), 1)
        yield Text(0, y, writing, size, ink, bold=True)
        if look.shape in ("stone", "block") and not look.label:
            yield from motif(look.colour, y - 11.5, 2.4, ink)
    elif look.shape != "text":
        yield from motif(look.colour, y, 2.8 if look.shape == "token" else 4, ink)


def _body(look: Look, corners: Line) -> Iterator[Item]:
    paint = PAINTS[look.colour]
    solid = Style(paint.fill, INK, 1.2)
    match look.shape:
        case "stone":
            yield Circle(0, 0, STONE, solid)
        case "king":
            yield Circle(0, 0, STONE, solid)
            yield polygon(_CROWN, Style(paint.ink))
            yield from motif(look.colour, 2.5, 2.6, paint.fill)
        case "pawn":
            # A pale border keeps a dark pawn clear of a dark pile.
            for style in (Style(PAPER, PAPER, 3.6), solid):
                yield polygon(_PAWN, style)
                yield Circle(0, -8, 7, style)
            yield from motif(look.colour, -8, 2.6, paint.ink)
        case "ball":
            yield from _ball(solid, paint.ink)
        case "block":
            yield polygon(((x * 0.92, y * 0.92) for x, y in corners), Style(paint.fill, INK, 0.8))
        case "token":
            yield Circle(0, 0, 10.5, solid)
        case "post":
            yield Circle(0, 0, 9, solid)
            yield from motif(look.colour, 0, 2.8, paint.ink)
        case "flag":
            yield Path((((-8, -15), (-8, 15)), ((-13, 15), (-3, 15))), Style(stroke=INK, width=2.2))
            yield polygon(_PENNANT, solid)
            yield from motif(look.colour, -7, 2.2, paint.ink)
        case "tree":
            yield polygon(_TRUNK, Style(PAINTS["brown"].fill, INK))
            yield polygon(_FIR, solid)
            yield from motif(look.colour, 3, 3.8, paint.ink)
        case "log":
            yield polygon(_LOG, solid)
            yield Circle(11, 0, 7, Style("#f3dfb4", INK, 1.2))
            yield Circle(11, 0, 3, Style(stroke=INK, width=0.8))
            yield Path((((-11, -2.5), (0, -2.5)), ((-8, 2.5), (1, 2.5))), Style(stroke=paint.ink))
        case "hole":
            yield polygon(corners, Style("#5d574d", "#5d574d"))
            yield polygon(((x * 0.72, y * 0.72) for x, y in corners), Style("#403b34"))


def _ball(solid: Style, ink: str) -> Iterator[Item]:
    def ring(radius: float) -> list[tuple[float, float]]:
        return [(radius * sin(radians(a)), -radius * cos(radians(a))) for a in range(0, 360, 72)]

    yield Circle(0, 0, 14, solid)
    yield polygon(ring(6), Style(ink))
    yield Path(tuple(zip(ring(6), ring(13.4), strict=True)), Style(stroke=ink, width=1.3))
