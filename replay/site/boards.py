"""Boards as they appear on pages."""

from typing import NamedTuple

from markupsafe import Markup

from replay.draw.board import board_layers
from replay.draw.compare import HEADINGS, comparison_notes, panels
from replay.draw.primitives import Picture
from replay.draw.printed_strokes import printed_strokes
from replay.draw.story import Story
from replay.draw.svg import ROOT_STYLE, element, to_svg
from replay.explain.marks_key import mark_sample
from replay.explain.printed import printed_diagram
from replay.scene import Scene
from replay.site.frames import view_box


class Compared(NamedTuple):
    turn: int
    differs: bool
    cells: list[str]
    panels: list[tuple[str, Markup]]
    notes: tuple[str, ...]
    typed: str  # the diagram in the source's own characters, unless it was a script call


def inline(picture: Picture, description: str = "") -> Markup:
    described = picture._replace(description=description or picture.description)
    return Markup(to_svg(described, paper=False))


def sample(mark: str) -> Markup:
    picture = mark_sample(mark)
    flag = '<circle class="flagged" cx="68" cy="28" r="22"/>' * (mark == "flagged")
    return Markup(
        f'<svg viewBox="0 0 {picture.width} {picture.height}" width="72" height="42" '
        f'aria-hidden="true" {ROOT_STYLE}>{"".join(map(element, picture.items))}{flag}</svg>'
    )


def thumbnail(scene: Scene) -> str:
    return to_svg(board_layers(scene, rulers=False).picture(), paper=False)


def final_board(story: Story) -> Markup:
    """In the coordinates of the frames, which take its place when scripts run."""
    numbered = range(1, story.last + 1 if story.suits_numbers else 0)
    scene = story.scene(story.last)
    items = board_layers(scene, story.marks(story.last, numbered)).items
    return Markup(
        f'<svg class="board" viewBox="{view_box(scene)}" role="img" '
        f'aria-label="The board" {ROOT_STYLE}>{"".join(map(element, items))}</svg>'
    )


def comparisons(story: Story) -> list[Compared]:
    """In the order of play."""
    return [
        Compared(
            found.turns,
            bool(found.differences or found.damage or printed_strokes(story, found).faults),
            [story.scene(found.turns).board.names[cell] for cell in found.differences],
            [(h, inline(p, h)) for h, p in zip(HEADINGS, panels(story, found), strict=True)],
            comparison_notes(story, found),
            "" if found.diagram.script else printed_diagram(found.diagram),
        )
        for found in sorted(story.run.comparisons, key=lambda found: found.turns)
    ]
