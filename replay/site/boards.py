"""Boards as they appear on pages."""

from random import Random
from typing import NamedTuple

from markupsafe import Markup

from replay.draw.board import board_layers
from replay.draw.compare import HEADINGS, comparison_notes, panels
from replay.draw.primitives import Picture
from replay.draw.story import Story
from replay.draw.svg import ROOT_STYLE, element, to_svg
from replay.rules.sampling import random_game
from replay.rules.spec import GameSpec
from replay.scene import Scene
from replay.site.frames import view_box


class Compared(NamedTuple):
    turn: int
    differs: bool
    panels: list[tuple[str, Markup]]
    notes: tuple[str, ...]


def _inline(picture: Picture, description: str) -> Markup:
    return Markup(to_svg(picture._replace(description=description), paper=False))


def thumbnail(scene: Scene) -> str:
    return to_svg(board_layers(scene, rulers=False).picture(), paper=False)


def final_board(story: Story) -> Markup:
    """In the coordinates of the frames, which take its place when scripts run."""
    numbered = range(1, story.last + 1 if story.suits_numbers else 0)
    items = board_layers(story.scene(story.last), story.marks(story.last, numbered)).items
    return Markup(
        f'<svg id="board" viewBox="{view_box(story, story.last)}" role="img" '
        f'aria-label="The board" {ROOT_STYLE}>{"".join(map(element, items))}</svg>'
    )


def comparisons(story: Story) -> list[Compared]:
    return [
        Compared(
            found.turns,
            bool(found.differences),
            [(h, _inline(p, h)) for h, p in zip(HEADINGS, panels(story, found), strict=True)],
            comparison_notes(story, found),
        )
        for found in story.run.comparisons
    ]


def starting_board(kind: GameSpec) -> Markup:
    game = random_game(kind, Random(0))
    return _inline(board_layers(game.scene(game.start())).picture(), "A board at the start")
