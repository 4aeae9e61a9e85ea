"""Every turn's picture in little space, for the page's script to step through.

`tags` holds each distinct SVG tag once, and `parts` each distinct element, as a list of tags. A
frame lists the parts that it shows, in order: a number is one part, and `[start, count]` repeats
a stretch of the frame before.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from replay.draw.board import board_layers
from replay.draw.caption import tallies
from replay.draw.palette import PAINTS
from replay.draw.story import Story
from replay.draw.svg import element

Frame = list[int | list[int]]


def film(story: Story) -> dict[str, Any]:
    parts: dict[str, int] = {}

    def reel(numbered: bool) -> list[Frame]:
        frames: list[Frame] = []
        before: list[int] = []
        for turn in range(story.last + 1):
            marks = story.marks(turn, range(1, turn + 1 if numbered else 0))
            items = board_layers(story.scene(turn), marks).items
            shown = [parts.setdefault(element(item), len(parts)) for item in items]
            frames.append(list(_against(before, shown)))
            before = shown
        return frames

    plain, numbered = reel(numbered=False), reel(numbered=True)
    tags: dict[str, int] = {}
    spelt = [[tags.setdefault(tag, len(tags)) for tag in part.split("<")[1:]] for part in parts]
    return {
        "plain": plain,
        "numbered": numbered,
        "parts": spelt,
        "tags": list(tags),
        "boxes": _boxes(story),
        "status": [status(story, turn) for turn in range(story.last + 1)],
    }


def _boxes(story: Story) -> dict[int, str]:
    """The view box at the start, and at any turn that changes it."""
    boxes = [view_box(story, turn) for turn in range(story.last + 1)]
    return {turn: box for turn, box in enumerate(boxes) if not turn or box != boxes[turn - 1]}


def view_box(story: Story, turn: int) -> str:
    return " ".join(f"{length:.1f}" for length in board_layers(story.scene(turn))[:4])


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


def status(story: Story, turn: int) -> dict[str, Any]:
    """The words under the board."""
    players = story.caption(turn).players
    return {
        "moment": f"Turn {story.progress(turn)}" if turn else "The start",
        "players": [
            {"fills": [PAINTS[colour].fill for colour in p.colours], "tallies": p.tallies}
            for p in players
        ],
        "note": " · ".join(filter(None, [tallies(story.scene(turn), None), story.result(turn)])),
    }
