"""Renders many small items at once, since each call of the renderer costs more than an item."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from replay.draw.bounds import bounds
from replay.draw.primitives import Item, Picture, Placed, Stencil, Text
from replay.draw.raster import to_png

_SHEET_SIDE = 1024


class Motif(NamedTuple):
    """An item that is drawn round its origin, which lies at `x`, `y` within a pixel."""

    item: Item
    scale: float
    x: float
    y: float


class Sprite(NamedTuple):
    """`left` and `top` say where the image starts, from the pixel of its motif's origin."""

    image: Image.Image
    left: int
    top: int


class _Cutting(NamedTuple):
    height: int
    width: int
    left: int
    top: int
    motif: Motif


_Sheet = list[tuple[_Cutting, int, int]]


def sprites_of(motifs: Iterable[Motif]) -> dict[Motif, Sprite]:
    sprites = {}
    for sheet in _sheets(sorted(map(_cutting, motifs), key=lambda cut: cut[:2])):
        width = max(x + cut.width for cut, x, _ in sheet)
        height = max(y + cut.height for cut, _, y in sheet)
        items = tuple(_placed(cut.motif, x - cut.left, y - cut.top) for cut, x, y in sheet)
        png = to_png(Picture(width, height, items), width, paper=False)
        whole = Image.open(BytesIO(png)).convert("RGBA")
        for cut, x, y in sheet:
            image = whole.crop((x, y, x + cut.width, y + cut.height))
            inked = image.getbbox() or (0, 0, 1, 1)
            sprites[cut.motif] = Sprite(image.crop(inked), cut.left + inked[0], cut.top + inked[1])
    return sprites


def _placed(motif: Motif, x: int, y: int) -> Placed:
    """The width of foreign letters is a guess, so they are kept from spilling on a neighbour."""
    item = motif.item
    clip = bounds(item) if isinstance(item, Text) and not item.text.isascii() else None
    return Placed(Stencil((item,)), x + motif.x, y + motif.y, motif.scale, clip=clip)


def _cutting(motif: Motif) -> _Cutting:
    box, scale = bounds(motif.item), motif.scale
    left, top = floor(box.left * scale) - 1, floor(box.top * scale) - 1
    width, height = ceil(box.right * scale) + 2 - left, ceil(box.bottom * scale) + 2 - top
    return _Cutting(height, width, left, top, motif)


def _sheets(cuttings: Iterable[_Cutting]) -> Iterator[_Sheet]:
    """In shelves, from the lowest cutting to the highest."""
    sheet: _Sheet = []
    x = y = 0
    for cut in cuttings:
        if sheet and x + cut.width > _SHEET_SIDE:
            x, y = 0, y + sheet[-1][0].height
        if sheet and y + cut.height > _SHEET_SIDE:
            yield sheet
            sheet, x, y = [], 0, 0
        sheet.append((cut, x, y))
        x += cut.width
    if sheet:
        yield sheet
