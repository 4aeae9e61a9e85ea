"""The area in play, and the coordinates round it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist, inf

from replay.draw.bounds import box_round
from replay.draw.geometry import Geometry, geometry_of
from replay.draw.marks import Marks
from replay.draw.palette import RULER
from replay.draw.primitives import UNIT, Box, Text
from replay.draw.rulers import files_of
from replay.scene import Point, Scene

LABEL_ROOM = 26
# One cell all round, and enough of the next to show that the board goes on.
_MARGIN = 1.7 * UNIT
_RIM = 0.8 * UNIT  # from the outermost centres, with room for a goal edge
_LABEL_SIZE = 13
_FIXTURES = ("post", "hole")


def area_in_play(views: Iterable[tuple[Scene, Marks]]) -> Box | None:
    """What holds every piece and mark of these views of a board. None if that is all of it."""
    points: list[Point] = []
    for scene, marks in views:
        geometry = geometry_of(scene.board, scene.rotation)
        points += (geometry.centres[cell] for cell in geometry.on_board(_cells(scene, marks)))
        outlines = (*(wall.points for wall in scene.walls), *(r.points for r in scene.regions))
        points += (geometry.pixel(point) for outline in outlines for point in outline)
    if not points:
        return None
    used, whole = box_round(points, _MARGIN), box_round(geometry.centres, _RIM)
    # A side that would lose less than a cell keeps its rim.
    sides = zip((1, 1, -1, -1), used, whole, strict=True)
    area = Box(*(own if inwards * (own - rim) > UNIT else rim for inwards, own, rim in sides))
    return None if area == whole else area


def area_round(scene: Scene, cells: Iterable[int]) -> Box | None:
    """What holds these cells alone."""
    bare = replace(scene, pieces=(), links=(), walls=(), regions=(), highlights=())
    return area_in_play([(bare, Marks(differences=tuple(cells)))])


def _cells(scene: Scene, marks: Marks) -> Iterator[int]:
    added = marks.additions
    yield from (piece.cell for piece in scene.pieces if piece.shape not in _FIXTURES)
    yield from (cell for link in scene.links for cell in link[:2])
    yield from (cell for arrow in (*marks.arrows, *added.arrows) for cell in arrow)
    yield from (cell for reason in (*scene.highlights, *marks.reasons) for cell in reason.cells)
    yield from (*marks.crosses, *marks.differences, *added.marks, *dict(added.labels))


def area_rulers(geometry: Geometry, area: Box) -> Iterator[Text]:
    """Each row and column is named where it leaves the area, unless a name is there already."""
    board = geometry.board
    files = files_of(board)
    lines = [*zip(map(str, board.row_labels), board.rows, strict=True), *files.items()]
    taken: list[Point] = []
    for index, (name, cells) in enumerate(lines if files else ()):
        points = [geometry.centres[cell] for cell in cells]
        usual = geometry.pixel((1, 0) if index < len(board.rows) else (0, 1))
        for end in _ends(points, usual, area):
            if all(dist(end, other) > 1.3 * _LABEL_SIZE for other in taken):
                taken.append(end)
                yield Text(*end, name, _LABEL_SIZE, RULER, role="ruler")


def _ends(points: Sequence[Point], usual: Point, area: Box) -> Iterator[Point]:
    near = UNIT / 4
    inside = [
        (x, y)
        for x, y in points
        if area.left + near < x < area.right - near and area.top + near < y < area.bottom - near
    ]
    if not inside:
        return
    (x, y), room = inside[0], LABEL_ROOM / 2
    dx, dy = (points[-1][0] - points[0][0], points[-1][1] - points[0][1]) if points[1:] else usual
    for a, b in ((-dx, -dy), (dx, dy)):
        across = ((area.right + room if a > 0 else area.left - room) - x) / a if a else inf
        down = ((area.bottom + room if b > 0 else area.top - room) - y) / b if b else inf
        yield x + a * min(across, down), y + b * min(across, down)
