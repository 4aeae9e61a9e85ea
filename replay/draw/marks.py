"""Annotations: what a replay or a user adds to a position."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist

from replay.draw.geometry import Geometry, middle
from replay.draw.palette import INK, NOTE, PAPER, REASON, REASON_GROUND, USER, WOOD
from replay.draw.pieces import badge
from replay.draw.primitives import UNIT, Circle, Item, Line, Path, Style, cased, polygon
from replay.scene import Highlight, Link, Piece, Point, Scene, Wall
from replay.verify.figures import NO_ADDITIONS, Additions, Arrow

_FACE = UNIT / 4  # the radius of what is written on a piece


@dataclass(frozen=True, slots=True)
class Marks:
    numbers: Mapping[int, int] = field(default_factory=dict)  # the turn, by cell
    last: tuple[int, ...] = ()
    changed: tuple[int, ...] = ()
    fresh: tuple[Link | Wall, ...] = ()  # drawn in the last turn
    arrows: tuple[Arrow, ...] = ()
    crosses: tuple[int, ...] = ()
    ghosts: tuple[Piece, ...] = ()  # what was captured
    reasons: tuple[Highlight, ...] = ()
    differences: tuple[int, ...] = ()
    additions: Additions = NO_ADDITIONS


def highlight_grounds(
    geometry: Geometry, scene: Scene, highlights: Sequence[Highlight]
) -> Iterator[Item]:
    """Tiles are coloured. Where there are none, a glow follows the chain."""
    for highlight in highlights:
        cells = geometry.on_board(highlight.cells)
        if not _glows(scene):
            yield Path(geometry.outline(cells), Style(REASON_GROUND), closed=True)
            continue
        inside = set(cells)
        pairs = [link[:2] for link in scene.links if inside.issuperset(link[:2])] or [
            (a, b) for a in cells for b in scene.board.neighbours[a] if b in inside and a < b
        ]
        dots = [((x, y), (x + 0.1, y)) for x, y in (geometry.centres[cell] for cell in cells)]
        lines = (*dots, *(line for pair in pairs for line in geometry.route(*pair)))
        stones = any(p.cell in inside and p.shape == "stone" for p in scene.pieces)
        yield from cased(lines, REASON_GROUND, 42 if stones else 26, REASON)


def _glows(scene: Scene) -> bool:
    return scene.surface != "cells" or bool(scene.links)


def highlight_outlines(
    geometry: Geometry, scene: Scene, highlights: Sequence[Highlight]
) -> Iterator[Item]:
    for highlight in () if _glows(scene) else highlights:
        outline = geometry.outline(geometry.on_board(highlight.cells))
        yield Path(outline, Style(stroke=REASON, width=4.5))


def highlight_labels(geometry: Geometry, highlights: Sequence[Highlight]) -> Iterator[Item]:
    taken: list[Point] = []
    for highlight in highlights:
        if highlight.label and (cells := geometry.on_board(highlight.cells)):
            taken.append(_innermost_corner(geometry, cells, taken))
            yield from badge(*taken[-1], highlight.label, REASON, PAPER, 13)


def _innermost_corner(geometry: Geometry, cells: Sequence[int], taken: Sequence[Point]) -> Point:
    """There a label hides no number, and belongs most plainly to these cells."""
    corners = Counter((round(x, 1), round(y, 1)) for c in cells for x, y in geometry.tile(c))
    centre = middle([geometry.centres[cell] for cell in cells])
    return min(corners, key=lambda at: (at in taken, -corners[at], dist(at, centre)))


def last_turn_rings(geometry: Geometry, scene: Scene, marks: Marks) -> Iterator[Item]:
    """These go under the pieces, and so hide nothing of them."""
    centres, on_board = geometry.centres, geometry.on_board
    shapes = {piece.cell: piece.shape for piece in scene.pieces}
    reds = {piece.cell for piece in scene.pieces if piece.colour == "red"}
    for cell in on_board(marks.last):
        colour = INK if cell in reds else NOTE
        shape, (x, y) = shapes.get(cell), centres[cell]
        if shape in ("block", "hole"):
            frame = tuple((x + dx * 0.9, y + dy * 0.9) for dx, dy in geometry.corners)
            yield from cased(((*frame, frame[0]),), colour, 2.6, PAPER)
        else:
            small = shape in (None, "hidden", "post", "token")
            yield from _ring((x, y), 13.5 if small else 19, Style(stroke=colour, width=2.8))


def mark_items(geometry: Geometry, scene: Scene, marks: Marks) -> Iterator[Item]:
    centres, on_board = geometry.centres, geometry.on_board
    occupied = {piece.cell for piece in scene.pieces}
    for cell in on_board(marks.changed):
        x, y = centres[cell]
        yield Circle(x - 11, y + 9, 3.4, Style(NOTE, PAPER, 1.3))
    for cell in on_board(marks.crosses):
        x, y = centres[cell]
        yield from _cross(x - 12, y - 12, 4) if cell in occupied else _cross(x, y, 8)
    written = [*marks.numbers, *(p.cell for p in scene.pieces if p.label or p.height is not None)]
    faces = [centres[cell] for cell in on_board(set(written))]
    for arrows, colour in ((marks.arrows, NOTE), (marks.additions.arrows, USER)):
        for source, target in arrows:
            if source != target and max(source, target) < len(centres):
                yield from _arrow(geometry.route(source, target), colour, source in occupied, faces)
    for cell in on_board(marks.differences):
        yield from _ring(centres[cell], 24, Style(stroke=NOTE, width=4.5))
    for cell in marks.additions.marks:
        x, y = centres[cell]
        frame = tuple((x + 16 * a, y + 16 * b) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        yield from cased(((*frame, frame[0]),), USER, 2.8, PAPER)
    for cell, text in marks.additions.labels:
        if cell in occupied:
            yield from badge(*centres[cell], text, USER, PAPER, 12)
        else:  # with no border, since in print a badge would pass for a small stone
            yield from badge(*centres[cell], text, WOOD, USER, 19 if len(text) < 3 else 15)[1:]


def _ring(centre: Point, radius: float, style: Style) -> Iterator[Item]:
    yield Circle(*centre, radius, Style(stroke=PAPER, width=style.width + 1.4))
    yield Circle(*centre, radius, style)


def _cross(x: float, y: float, arm: float) -> tuple[Path, Path]:
    lines = ((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))
    return cased(lines, NOTE, 2 + arm / 5, PAPER)


def _arrow(
    route: tuple[Line, ...], colour: str, from_piece: bool, faces: Sequence[Point]
) -> Iterator[Item]:
    """It stops short of the centres, and breaks where it would hide the writing on a face."""
    if len(route) > 1:
        yield from cased(route[:1], colour, 3.6, PAPER)
    start, end = route[-1]
    length = dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(along: float, aside: float = 0) -> Point:
        return start[0] + along * dx - aside * dy, start[1] + along * dy + aside * dx

    tail = _FACE if from_piece and len(route) == 1 else 0
    tip = length - _FACE
    neck = max(tail, tip - 13)
    style = Style(colour, PAPER, 1.1)
    for along in sorted(dist(start, f) for f in faces if dist(at(dist(start, f)), f) < _FACE / 2):
        if tail + _FACE < along < neck - _FACE:
            stop = along - _FACE
            yield polygon((at(tail, 2.4), at(stop, 2.4), at(stop, -2.4), at(tail, -2.4)), style)
            tail = along + _FACE
    half = ((tail, 2.4), (neck, 2.4), (neck, 7.5))
    outline = (*half, (tip, 0), *((along, -aside) for along, aside in reversed(half)))
    yield polygon((at(*point) for point in outline), style)
