"""What lies under the pieces: the surface, goal edges, tints and regions."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

from replay.draw.geometry import Geometry, convex_hull, joined, middle
from replay.draw.palette import GRID, INK, PAINTS, RIM, WOOD, motif
from replay.draw.primitives import (
    UNIT,
    Circle,
    Item,
    Line,
    Path,
    Placed,
    Stencil,
    Style,
    Text,
    cased,
)
from replay.draw.rulers import rulers
from replay.scene import Colour, Edge, Point, Region, Tint

_MARGIN = 14
_BAND = 6.0
_OPACITY: dict[Colour, float] = {"white": 0.8, "black": 0.33, "yellow": 0.6, "red": 0.33}
_WASHES: dict[Colour, str] = {"blue": "#0050e6"}  # the stones' blue turns grey on the wood


class Backdrop(NamedTuple):
    """Tints and regions go between `under` and `over`. The rest is the picture's bounds."""

    under: Placed
    over: Placed
    left: float
    top: float
    width: float
    height: float


@lru_cache(maxsize=64)
def ground(geometry: Geometry, surface: str, edges: tuple[Edge, ...], labelled: bool) -> Backdrop:
    rim = geometry.outline(geometry.board.cells)
    bands = [item for edge in edges for item in _band(geometry, edge, surface)]
    labels = list(rulers(geometry, 0.2 if edges else 0)) if labelled else []
    if surface == "cells":
        under = (*bands, Path(rim, Style(WOOD), closed=True))
    else:
        under = (Path(_slabs(geometry, surface), Style(WOOD, WOOD, 3), closed=True), *bands)
    over = (*_surface(geometry, surface, rim), *labels)
    points = [corner for line in rim for corner in line]
    points += [(label.x, label.y) for label in labels if isinstance(label, Text)]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - top
    return Backdrop(Placed(Stencil(under)), Placed(Stencil(over)), left, top, width, height)


def _slabs(geometry: Geometry, surface: str) -> tuple[Line, ...]:
    """A smooth plank under points or dots: one for each board, if several stand side by side."""
    board = geometry.board
    across = sorted({x for x, _ in board.points})
    gaps = [left for left, right in pairwise(across) if right - left > 1]
    if surface == "blank" and board.grid == "square" and not gaps:
        width, height = across[-1] + 0.5, len(board.rows) - 0.5
        corners = (-0.5, -0.5), (width, -0.5), (width, height), (-0.5, height)
        return (tuple(map(geometry.pixel, corners)),)
    planks: dict[int, list[Point]] = {}
    for cell, (x, _) in enumerate(board.points):
        planks.setdefault(bisect_left(gaps, x), []).extend(geometry.tile(cell))
    return tuple(map(convex_hull, planks.values()))


def _surface(geometry: Geometry, surface: str, rim: tuple[Line, ...]) -> Iterator[Item]:
    board, centres = geometry.board, geometry.centres
    inner = [
        (cell, side.beyond, side.line)
        for cell in board.cells
        for side in geometry.sides(cell)
        if side.beyond is not None and side.beyond > cell
    ]
    if surface == "cells":
        yield Path(joined(line for _, _, line in inner), Style(stroke=GRID))
    elif surface == "points":
        yield Path(joined((centres[a], centres[b]) for a, b, _ in inner), Style(stroke=RIM))
    elif surface == "dots":
        yield from (Circle(x, y, 3, Style(RIM)) for x, y in centres)
    if board.torus:
        yield Path(rim, Style(stroke=RIM, width=2, dash=5))
    elif surface == "cells":
        yield Path(rim, Style(stroke=RIM, width=1.5))


def _band(geometry: Geometry, edge: Edge, surface: str) -> tuple[Path, ...]:
    """A corner cell has sides on two edges, so a straight edge keeps those that face its way."""
    cells = geometry.on_board(edge.cells)
    sides = [side for cell in cells for side in geometry.sides(cell) if side.beyond is None]
    if not sides:
        return ()
    x, y = middle([side.outwards for side in sides])
    centres = [geometry.centres[cell] for cell in cells]
    start = max(centres, key=lambda centre: dist(centre, centres[0]))
    end = max(centres, key=lambda centre: dist(centre, start))
    length = dist(start, end)
    straight = length and all(dist(start, c) + dist(c, end) < length + 0.01 for c in centres)
    fill = PAINTS[edge.colour].fill
    if straight:
        across = (end[1] - start[1]) / length, (start[0] - end[0]) / length
        sign = 1 if across[0] * x + across[1] * y > 0 else -1
        dx, dy = sign * across[0], sign * across[1]
        if surface != "cells":
            reach = UNIT / 2 + _BAND / 2 + 1
            bar = tuple((a + dx * reach, b + dy * reach) for a, b in (start, end))
            return cased((bar,), fill, _BAND, INK)
        sides = [side for side in sides if side.outwards[0] * dx + side.outwards[1] * dy > 0.4]
    elif hypot(x, y) > 0.3:
        sides = [side for side in sides if side.outwards[0] * x + side.outwards[1] * y > -0.01]
    # The wood covers the inner half of a band on tiles.
    width = 2 * _BAND if surface == "cells" else _BAND
    return cased(joined(side.line for side in sides), fill, width, INK)


def _wash(colour: Colour) -> Style:
    return Style(_WASHES.get(colour, PAINTS[colour].fill), opacity=_OPACITY.get(colour, 0.45))


@lru_cache(maxsize=64)
def tinted(geometry: Geometry, tints: tuple[Tint, ...]) -> Placed:
    """Where there are several hues, each cell bears its own one's motif."""
    hues = {tint.colour for tint in tints} - {"black", "grey", "white"}
    items: list[Item] = []
    for tint in tints:
        cells = geometry.on_board(tint.cells)
        items.append(Path(geometry.outline(cells), _wash(tint.colour), closed=True))
        if len(hues) > 1 and tint.colour in hues:
            sign = Stencil(motif(tint.colour, 0, 3.5, INK))
            items += [Placed(sign, *geometry.centres[cell], opacity=0.35) for cell in cells]
    return Placed(Stencil(tuple(items)))


def region_items(geometry: Geometry, regions: Sequence[Region]) -> Iterator[Item]:
    """One path for each colour, so that no seam shows."""
    shapes: dict[Colour, list[Line]] = {}
    for region in regions:
        shapes.setdefault(region.colour, []).append(_clockwise(geometry, region.points))
    for colour, lines in shapes.items():
        yield Path(tuple(lines), _wash(colour), closed=True)
    for region in regions:
        if region.label and region.points:
            x, y = geometry.pixel(middle(region.points))
            yield Text(x, y, region.label, 13, INK, bold=True)
            yield from motif(region.colour, y - 11, 2.6, INK, x)


def _clockwise(geometry: Geometry, points: tuple[Point, ...]) -> Line:
    """Polygons that run opposite ways would cancel where they overlap."""
    pairs = zip(points, points[1:] + points[:1], strict=True)
    area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairs)
    return tuple(map(geometry.pixel, points if area > 0 else points[::-1]))
