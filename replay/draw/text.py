"""Figures as plain text, in the match's own symbols."""

from replay.draw.caption import Caption
from replay.draw.compare import HEADINGS, comparison_caption, printed_scene
from replay.draw.story import Story
from replay.scene import Scene
from replay.scene.text import text_diagram
from replay.verify.diagrams import Comparison

_GUTTER = 6


def position_text(story: Story, turn: int, caption: bool) -> str:
    diagram = text_diagram(story.scene(turn), story.report.spelling, strokes=True)
    return _captioned(diagram, story, turn, story.caption(turn) if caption else None)


def comparison_text(story: Story, comparison: Comparison, caption: bool) -> str:
    scenes = printed_scene(story, comparison), story.scene(comparison.turns)
    spelling = story.report.spelling if story.report.transcript.standard else comparison.spelling
    left, right = (
        [heading, *text_diagram(scene, spelling).splitlines()]
        for heading, scene in zip(HEADINGS, scenes, strict=True)
    )
    width = max(map(len, left)) + _GUTTER
    both = "\n".join((a.ljust(width) + b).rstrip() for a, b in zip(left, right, strict=False))
    words = comparison_caption(story, comparison) if caption else None
    return _captioned(both, story, comparison.turns, words)


def _captioned(diagram: str, story: Story, turn: int, caption: Caption | None) -> str:
    if caption is None:
        return f"{diagram}\n"
    players = tuple(
        entry._replace(
            name=f"{entry.name} {_symbols(story, story.scene(turn), entry.side)}".strip()
        )
        for entry in caption.players
    )
    return "\n".join([diagram, "", *caption._replace(players=players).lines(), ""])


def _symbols(story: Story, scene: Scene, side: int) -> str:
    spelling = story.report.spelling
    symbols = {spelling.get(p.symbol, p.symbol) for p in scene.pieces if p.side == side}
    return f"({' '.join(sorted(symbols))})" if symbols else ""
