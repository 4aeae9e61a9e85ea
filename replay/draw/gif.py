"""Writes a series of pictures as an animated GIF.

Rendering a whole board costs ten times what pasting it does, and little of it changes in a turn.
So each part is rendered once, as a sprite, and the frames are pasted together from those.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from replay.draw.bounds import bounds
from replay.draw.palette import PAPER
from replay.draw.primitives import Box, Item, Path, Picture, Placed, Stamp
from replay.draw.raster import to_png

_FRAME_MILLISECONDS = 900
_LAST_FRAME_MILLISECONDS = 4000
_STEPS_IN_A_PIXEL = 2
_MOST_SPRITES = 512


class _Part(NamedTuple):
    """An item that is drawn round the origin, and where that falls in the frame."""

    item: Item
    scale: float
    x: float
    y: float
    clip: Box | None


def to_gif(pictures: Sequence[Picture], width: int) -> bytes:
    """Captions differ in length, so every frame takes the size of the largest."""
    scale = width / ceil(max(picture.width for picture in pictures))
    size = width, ceil(scale * ceil(max(picture.height for picture in pictures)))
    uses: Counter[Stamp] = Counter()
    for picture in pictures:
        _count_stamps(picture.items, uses)
    sprite = lru_cache(_MOST_SPRITES)(_sprite)

    def render(picture: Picture) -> Image.Image:
        frame = Image.new("RGB", size, PAPER)
        for part in _parts(picture.items, uses, scale, 0, 0, None):
            (x, within_x), (y, within_y) = _snapped(part.x), _snapped(part.y)
            image, left, top = sprite(part.item, part.scale, within_x, within_y)
            left, top = left + x, top + y
            if part.clip:
                x0, y0, x1, y1 = map(round, part.clip)
                image, left, top = image.crop((x0 - left, y0 - top, x1 - left, y1 - top)), x0, y0
            frame.paste(image, (left, top), image)
        return frame

    # One palette for all frames keeps the board from flickering, and the file small.
    sheet = Image.new("RGB", (width, 3 * size[1]))
    for row, index in enumerate((0, len(pictures) // 2, -1)):
        sheet.paste(render(pictures[index]), (0, row * size[1]))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = (render(p).quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    durations = [_FRAME_MILLISECONDS] * (len(pictures) - 1) + [_LAST_FRAME_MILLISECONDS]
    output = BytesIO()
    next(frames).save(
        output, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
    )
    return output.getvalue()


def _count_stamps(items: Iterable[Item], uses: Counter[Stamp]) -> None:
    for item in items:
        if isinstance(item, Placed):
            uses[item.stamp] += 1
            if uses[item.stamp] == 1:
                _count_stamps(item.stamp.items, uses)


def _parts(
    items: Iterable[Item], uses: Counter[Stamp], scale: float, x: float, y: float, clip: Box | None
) -> Iterator[_Part]:
    """A stamp that recurs is one part. Any other is opened, since what it holds may recur."""
    for item in items:
        if isinstance(item, Path):
            x0, y0 = next((line[0] for line in item.lines if line), (0, 0))
            lines = (((round(a - x0, 1), round(b - y0, 1)) for a, b in line) for line in item.lines)
            moved = item._replace(lines=tuple(map(tuple, lines)))
            yield _Part(moved, scale, x + x0 * scale, y + y0 * scale, clip)
            continue
        left, top = x + item.x * scale, y + item.y * scale
        if not isinstance(item, Placed) or uses[item.stamp] > 1 or item.opacity != 1:
            yield _Part(item._replace(x=0, y=0), scale, left, top, clip)
            continue
        inner, box = scale * item.scale, clip
        if item.clip:
            box = Box(*(at + inner * n for at, n in zip((left, top) * 2, item.clip, strict=True)))
        yield from _parts(item.stamp.items, uses, inner, left, top, box)


def _snapped(position: float) -> tuple[int, float]:
    pixel, steps = divmod(round(position * _STEPS_IN_A_PIXEL), _STEPS_IN_A_PIXEL)
    return pixel, steps / _STEPS_IN_A_PIXEL


def _sprite(item: Item, scale: float, x: float, y: float) -> tuple[Image.Image, int, int]:
    """The item with its origin at this place within a pixel, and where the image starts."""
    box = bounds(item)
    left, top = floor(box.left * scale) - 1, floor(box.top * scale) - 1
    width, height = ceil(box.right * scale) + 2 - left, ceil(box.bottom * scale) + 2 - top
    picture = Picture(width, height, (Placed(Stamp((item,)), x - left, y - top, scale),))
    image = Image.open(BytesIO(to_png(picture, width, paper=False))).convert("RGBA")
    inked = image.getbbox() or (0, 0, 1, 1)
    return image.crop(inked), left + inked[0], top + inked[1]
