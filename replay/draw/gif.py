"""Writes a series of pictures as an animated GIF.

Rendering a whole board costs ten times what pasting it does, and little of it changes in a turn.
So each part is rendered once, as a sprite, and each frame is the last with its changes pasted in.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from math import ceil
from typing import NamedTuple

from PIL import Image

from replay.draw.palette import PAPER
from replay.draw.primitives import Box, Item, Path, Picture, Placed, Stencil
from replay.draw.sprites import Motif, sprites_of

_FRAME_MILLISECONDS = 900
_LAST_FRAME_MILLISECONDS = 4000
_STEPS_IN_A_PIXEL = 2
_MOST_PATCHES = 16  # beyond which it is cheaper to paste a whole frame

_Area = tuple[int, int, int, int]


class _Part(NamedTuple):
    """An item that is drawn round the origin, and where that falls in the frame."""

    item: Item
    scale: float
    x: float
    y: float
    clip: Box | None


@dataclass(frozen=True, slots=True, eq=False)
class _Sticker:
    """A part's sprite, and the pixels of the frame that it covers."""

    image: Image.Image
    area: _Area


def to_gif(pictures: Sequence[Picture], width: int) -> bytes:
    """Captions differ in length, so every frame takes the size of the largest."""
    scale = width / ceil(max(picture.width for picture in pictures))
    size = width, ceil(scale * ceil(max(picture.height for picture in pictures)))
    uses: Counter[Stencil] = Counter()
    for picture in pictures:
        _count_stamps(picture.items, uses)
    parts = [list(_parts(picture.items, uses, scale, 0, 0, None)) for picture in pictures]
    stickers = _stickers(dict.fromkeys(chain(*parts)))
    layouts = [[stickers[part] for part in own] for own in parts]

    # One palette for all frames keeps the board from flickering, and the file small.
    sheet = Image.new("RGB", (width, 3 * size[1]))
    for row, index in enumerate((0, len(pictures) // 2, -1)):
        sheet.paste(_painted(layouts[index], (0, 0, *size)), (0, row * size[1]))
    frames = _frames(layouts, size, sheet.quantize(255, Image.Quantize.FASTOCTREE))
    durations = [_FRAME_MILLISECONDS] * (len(pictures) - 1) + [_LAST_FRAME_MILLISECONDS]
    output = BytesIO()
    next(frames).save(
        output, "GIF", save_all=True, append_images=frames, duration=durations, loop=0
    )
    return output.getvalue()


def _count_stamps(items: Iterable[Item], uses: Counter[Stencil]) -> None:
    for item in items:
        if isinstance(item, Placed):
            uses[item.stamp] += 1
            if uses[item.stamp] == 1:
                _count_stamps(item.stamp.items, uses)


def _parts(
    items: Iterable[Item],
    uses: Counter[Stencil],
    scale: float,
    x: float,
    y: float,
    clip: Box | None,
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


def _stickers(parts: Collection[_Part]) -> dict[_Part, _Sticker]:
    def motif(part: _Part) -> Motif:
        return Motif(part.item, part.scale, _snapped(part.x)[1], _snapped(part.y)[1])

    sprites, stickers = sprites_of(dict.fromkeys(map(motif, parts))), {}
    for part in parts:
        image, left, top = sprites[motif(part)]
        left, top = left + _snapped(part.x)[0], top + _snapped(part.y)[0]
        area = left, top, left + image.width, top + image.height
        if part.clip:
            area = _common(area, tuple(map(round, part.clip)))
            image = image.crop((area[0] - left, area[1] - top, area[2] - left, area[3] - top))
        stickers[part] = _Sticker(image, area)
    return stickers


def _common(one: Sequence[int], other: Sequence[int]) -> _Area:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    return left, top, max(left, min(one[2], other[2])), max(top, min(one[3], other[3]))


def _frames(
    layouts: Iterable[Sequence[_Sticker]], size: tuple[int, int], palette: Image.Image
) -> Iterator[Image.Image]:
    def patch(stickers: Sequence[_Sticker], area: _Area) -> Image.Image:
        return _painted(stickers, area).quantize(palette=palette, dither=Image.Dither.NONE)

    whole = 0, 0, *size
    frame, before = patch((), whole), set[_Sticker]()
    for stickers in layouts:
        frame = frame.copy()
        changed = {_common(s.area, whole) for s in before.symmetric_difference(stickers)}
        for area in changed if before and len(changed) <= _MOST_PATCHES else [whole]:
            if area[0] < area[2] and area[1] < area[3]:
                frame.paste(patch(stickers, area), area)
        before = set(stickers)
        yield frame


def _painted(stickers: Iterable[_Sticker], area: _Area) -> Image.Image:
    left, top, right, bottom = area
    image = Image.new("RGB", (right - left, bottom - top), PAPER)
    for sticker in stickers:
        x0, y0, x1, y1 = sticker.area
        if x0 < right and x1 > left and y0 < bottom and y1 > top:
            image.paste(sticker.image, (x0 - left, y0 - top), sticker.image)
    return image
