"""How much room an item takes."""

from collections.abc import Iterable
from functools import lru_cache

from replay.draw.primitives import Box, Circle, Item, Path, Stencil, Text, text_width
from replay.scene import Point


def box_round(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return Box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def bounds(item: Item) -> Box:
    """Never too small."""
    if isinstance(item, Circle):
        return box_round([(item.x, item.y)], item.radius + item.style.width / 2)
    if isinstance(item, Path):
        return box_round((point for line in item.lines for point in line), item.style.width / 2)
    if isinstance(item, Text):
        width = 1.15 * text_width(item.text, item.size)
        left = item.x - (width / 2 if item.anchor == "middle" else 0)
        return box_round([(left, item.y), (left + width, item.y)], item.size)
    left, top, right, bottom = item.clip or _stamp_bounds(item.stamp)
    x, y, scale = item.x, item.y, item.scale
    return Box(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale)


@lru_cache(maxsize=1024)
def _stamp_bounds(stamp: Stencil) -> Box:
    boxes = map(bounds, stamp.items)
    return box_round(p for box in boxes for p in ((box.left, box.top), (box.right, box.bottom)))
