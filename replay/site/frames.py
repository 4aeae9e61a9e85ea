"""Every turn's picture in little space, for the page's script to step through.

`tags` holds each distinct SVG tag once, and `parts` each distinct element, as a list of tags. A
frame lists the parts that it shows, in order: a number is one part, and `[start, count]` repeats
a stretch of the frame before. `stops` gives each frame's words, its neighbours and its `grid`,
which is a view box with the centre of each cell.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from replay.draw.board import board_layers
from replay.draw.caption import tallies
from replay.draw.geometry import geometry_of
from replay.draw.palette import PAINTS
from replay.draw.story import Story
from replay.draw.svg import element
from replay.scene import Scene

Frame = list[int | list[int]]


class Waypoint(NamedTuple):
    """A position that the viewer can show. `back` and `forward` are the keys of others."""

    key: str
    story: Story
    turn: int
    back: str | None
    forward: str | None
    moment: str
    move: str = ""
    flag: str = ""  # says that the turn has notes
    marked: tuple[str, ...] = ()  # the cells that they are about
    home: str | None = None  # for a variation, the turn of the match at which it is listed


def film(stops: Sequence[Waypoint]) -> dict[str, Any]:
    parts: dict[str, int] = {}

    def reel(numbered: bool) -> list[Frame]:
        frames: list[Frame] = []
        before: list[int] = []
        for stop in stops:
            marks = stop.story.marks(stop.turn, range(1, stop.turn + 1 if numbered else 0))
            items = board_layers(stop.story.scene(stop.turn), marks).items
            shown = [parts.setdefault(element(item), len(parts)) for item in items]
            frames.append(list(_against(before, shown)))
            before = shown
        return frames

    plain, numbered = reel(numbered=False), reel(numbered=True)
    tags: dict[str, int] = {}
    spelt = [[tags.setdefault(tag, len(tags)) for tag in part.split("<")[1:]] for part in parts]
    grids: list[dict[str, Any]] = []
    described = []
    for stop in stops:
        if (grid := _grid(stop.story.scene(stop.turn))) not in grids:
            grids.append(grid)
        described.append({**status(stop), "grid": grids.index(grid)})
    return {
        "plain": plain,
        "numbered": numbered,
        "parts": spelt,
        "tags": list(tags),
        "grids": grids,
        "stops": described,
    }


def _grid(scene: Scene) -> dict[str, Any]:
    centres = zip(scene.board.names, geometry_of(scene.board, scene.rotation).centres, strict=False)
    return {
        "box": view_box(scene),
        "cells": {name: [round(x), round(y)] for name, (x, y) in centres},
    }


def view_box(scene: Scene) -> str:
    return " ".join(f"{length:.1f}" for length in board_layers(scene)[:4])


def _against(before: Sequence[int], shown: Sequence[int]) -> Iterator[int | list[int]]:
    places = {part: index for index, part in enumerate(before)}
    index = 0
    while index < len(shown):
        start, count = places.get(shown[index], len(before)), 0
        while (
            start + count < len(before)
            and index + count < len(shown)
            and before[start + count] == shown[index + count]
        ):
            count += 1
        yield [start, count] if count > 2 else shown[index]
        index += count if count > 2 else 1


def status(stop: Waypoint) -> dict[str, Any]:
    """The words under the board, and the cells to keep in view when it is enlarged."""
    story, turn = stop.story, stop.turn
    scene, plays = story.scene(turn), story.run.history[turn - 1].plays if turn else ()
    names = story.run.game.board.names
    return {
        "key": stop.key,
        "back": stop.back,
        "forward": stop.forward,
        "home": stop.home,
        "moment": stop.moment,
        "move": stop.move,
        "flag": stop.flag,
        "marked": stop.marked,
        "played": [names[cell] for play in plays for cell in play.action.cells],
        "players": [
            {"fills": [PAINTS[colour].fill for colour in p.colours], "tallies": _side(*p[2:])}
            for p in story.caption(turn).players
        ],
        "note": " · ".join(filter(None, [tallies(scene, None), story.result(turn)])),
    }


def _side(colours: Sequence[str], counts: str) -> str:
    return ", ".join(filter(None, [" and ".join(colours), counts]))
