"""A scene and its marks as a picture, from the bottom layer up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from replay.draw.cropping import LABEL_ROOM, area_rulers
from replay.draw.geometry import Geometry, geometry_of
from replay.draw.ground import ground, region_items, tinted
from replay.draw.marks import (
    Marks,
    highlight_grounds,
    highlight_labels,
    highlight_outlines,
    last_turn_rings,
    mark_items,
)
from replay.draw.palette import FRESH, INK, PAINTS, RIM
from replay.draw.pieces import Look, cell_stamp
from replay.draw.primitives import Box, Item, Line, Picture, Placed, Stencil, cased
from replay.scene import Link, Piece, Scene, Wall

NO_MARKS = Marks()
_LINK_WIDTHS = {"line": 3.5, "link": 5.0, "bridge": 9.0}
_WALL_WIDTH = 6.0


class Layers(NamedTuple):
    """A board's items, and the box that holds them. The box is the same all through a match."""

    left: float
    top: float
    width: float
    height: float
    items: tuple[Item, ...]

    def picture(self) -> Picture:
        return Picture(
            self.width, self.height, (Placed(Stencil(self.items), -self.left, -self.top),)
        )


def board_picture(scene: Scene, marks: Marks = NO_MARKS, area: Box | None = None) -> Picture:
    """The whole board, or only an `area` of it."""
    if area is None:
        return board_layers(scene, marks).picture()
    shown = Placed(Stencil(board_layers(scene, marks, rulers=False).items), clip=area)
    items: tuple[Item, ...] = (shown, *area_rulers(geometry_of(scene.board, scene.rotation), area))
    width, height = (span + 2 * LABEL_ROOM for span in (area[2] - area[0], area[3] - area[1]))
    return Layers(area.left - LABEL_ROOM, area.top - LABEL_ROOM, width, height, items).picture()


def board_layers(scene: Scene, marks: Marks = NO_MARKS, *, rulers: bool = True) -> Layers:
    geometry = geometry_of(scene.board, scene.rotation)
    base = ground(geometry, scene.surface, tuple(scene.edges), rulers)
    highlights = [*scene.highlights]
    picked = {frozenset(highlight.cells) for highlight in highlights}
    highlights += [reason for reason in marks.reasons if frozenset(reason.cells) not in picked]
    labelled = {cell for cell, _ in marks.additions.labels}
    numbers = {cell: turn for cell, turn in marks.numbers.items() if cell not in labelled}
    pieces = list(_pieces(geometry, scene.pieces, numbers))
    # Links run over what fills a cell, and under what stands on one.
    floor = {piece.cell for piece in scene.pieces if piece.shape in ("block", "hole")}
    items = (
        base.under,
        *([tinted(geometry, tuple(scene.tints))] if scene.tints else []),
        *region_items(geometry, scene.regions),
        *highlight_grounds(geometry, scene, highlights),
        base.over,
        *(item for cell, item in pieces if cell in floor),
        *_strokes(geometry, scene.links, marks.fresh),
        *highlight_outlines(geometry, scene, highlights),
        *last_turn_rings(geometry, scene, marks),
        *(item._replace(opacity=0.3) for _, item in _pieces(geometry, marks.ghosts, {})),
        *(item for cell, item in pieces if cell not in floor),
        *_strokes(geometry, scene.walls, marks.fresh),
        *highlight_labels(geometry, highlights),
        *mark_items(geometry, scene, marks),
    )
    return Layers(base.left, base.top, base.width, base.height, items)


def _pieces(
    geometry: Geometry, pieces: Iterable[Piece], numbers: Mapping[int, int]
) -> Iterator[tuple[int, Placed]]:
    stacks: dict[int, list[Look]] = {}
    for piece in pieces:
        label = piece.label or (piece.symbol if piece.shape == "text" else "")
        look = Look(piece.colour, piece.shape, piece.height, label)
        stacks.setdefault(piece.cell, []).append(look)
    for cell in sorted(geometry.on_board(stacks)):
        stamp = cell_stamp(tuple(stacks[cell]), str(numbers.get(cell, "")), geometry.corners)
        if stamp.items:
            yield cell, Placed(stamp, *geometry.centres[cell])


def _strokes(
    geometry: Geometry, strokes: Sequence[Link | Wall], fresh: Sequence[Link | Wall]
) -> Iterator[Item]:
    """All borders go under all cores, so that strokes which meet run together."""
    cores = []
    for stroke in strokes:
        lines: tuple[Line, ...]
        if isinstance(stroke, Link):
            lines, width = geometry.route(stroke.source, stroke.target), _LINK_WIDTHS[stroke.style]
        else:
            lines, width = (tuple(map(geometry.pixel, stroke.points)),), _WALL_WIDTH
        border, core = cased(lines, PAINTS[stroke.colour].fill, width, INK)
        if stroke in fresh:
            yield from cased(lines, FRESH, width + 9, RIM)
        yield border
        cores.append(core)
    yield from cores
