"""A picture in black, white and a few greys, for print. Motifs still tell the colours apart."""

from functools import lru_cache

from replay.draw.palette import (
    GRID,
    INK,
    NOTE,
    PAINTS,
    PAPER,
    REASON,
    REASON_GROUND,
    RIM,
    RULER,
    USER,
    WOOD,
)
from replay.draw.pieces import STONE
from replay.draw.primitives import Circle, Item, Path, Picture, Stencil, Style, Text

_BLACK = "#000000"
# Far enough apart for a press, and each still shows the ink that is written on it.
_PAINT_LEVELS = {
    "black": 0x00, "blue": 0x38, "purple": 0x50, "brown": 0x60, "red": 0x74,
    "grey": 0x9C, "orange": 0xB0, "green": 0xC8, "yellow": 0xE4, "white": 0xFF,
}  # fmt: skip
_GREYS = {
    **{paint.fill: "#" + f"{_PAINT_LEVELS[name]:02x}" * 3 for name, paint in PAINTS.items()},
    **dict.fromkeys((INK, RULER, RIM, NOTE, REASON, USER), _BLACK),
    WOOD: PAPER,
    GRID: "#666666",
    REASON_GROUND: "#c4c4c4",
}
_WHITE_WASH = Style(_BLACK, opacity=0.09)
_THINNEST_RING, _RING, _OUTLINE = 2.5, 1.3, 2.2


def in_greys(picture: Picture) -> Picture:
    return picture._replace(items=tuple(map(_item, picture.items)))


def _item(item: Item) -> Item:
    if isinstance(item, Text):
        return item._replace(colour=_grey(item.colour))
    if isinstance(item, Circle) and item.style.stroke == NOTE and item.style.width > _THINNEST_RING:
        # A thick black ring would only make a black stone look larger.
        return item._replace(radius=item.radius + 1, style=Style(stroke=_BLACK, width=_RING))
    if isinstance(item, Circle | Path):
        return item._replace(style=_style(item.style))
    return item._replace(stamp=_stamp(item.stamp))


@lru_cache(maxsize=1024)
def _stamp(stamp: Stencil) -> Stencil:
    return Stencil(tuple(map(_item, stamp.items)))


def _style(style: Style) -> Style:
    if style.opacity < 1 and style.fill == PAPER:
        return _WHITE_WASH  # the board is white too
    if style.stroke == REASON and style.width < STONE:
        return Style(stroke=_BLACK, width=_OUTLINE)
    opacity = 0.3 if style.opacity < 1 and style.stroke == NOTE else style.opacity
    return style._replace(fill=_grey(style.fill), stroke=_grey(style.stroke), opacity=opacity)


def _grey(colour: str) -> str:
    if not colour or colour in _GREYS:
        return _GREYS.get(colour, "")
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3
