"""A printed diagram beside the replayed position."""

from dataclasses import replace
from math import dist

from notation.errors import InputError
from replay.draw.board import board_picture
from replay.draw.caption import Caption, captioned
from replay.draw.geometry import middle
from replay.draw.marks import Marks
from replay.draw.palette import INK
from replay.draw.primitives import Box, Item, Picture, Text
from replay.draw.printed_strokes import printed_strokes
from replay.draw.story import Story
from replay.scene import Link, Piece, Scene
from replay.verify.diagrams import Comparison
from replay.verify.figures import NO_ADDITIONS, Additions

HEADINGS = ("Printed", "Replayed")
_GUTTER = 24
_MOST_TOLD = 3


def comparison_at(story: Story, turn: int | None) -> Comparison:
    """With no turn given, the last diagram that differs, or else the last."""
    comparisons, name = story.run.comparisons, story.report.id
    if not comparisons:
        raise InputError(f"{name} has no printed diagram to compare with")
    chosen = [found for found in comparisons if turn in (None, found.turns)]
    if not chosen:
        turns = ", ".join(map(str, sorted({found.turns for found in comparisons})))
        raise InputError(f"{name} has no printed diagram after turn {turn}; choose {turns}")
    return max(reversed(chosen), key=lambda found: (bool(found.differences), found.turns))


def printed_scene(story: Story, comparison: Comparison) -> Scene:
    """Each printed symbol looks as it does in the replay, or else stands as a letter."""
    scene = story.scene(comparison.turns)
    doubtful = {*comparison.differences, *(comparison.replayed.keys() - comparison.printed.keys())}
    pieces = [piece for piece in scene.pieces if piece.cell not in doubtful]
    bridges = []
    for cell in comparison.differences:
        if symbol := comparison.printed.get(cell):
            piece = _piece_for(story, comparison, symbol)._replace(cell=cell)
            if piece.shape == "hidden" and (bridge := _bridge_over(scene, piece)):
                bridges.append(bridge)
            elif piece.shape == "hidden":
                piece = piece._replace(shape="token")
            pieces.append(piece)
    points = scene.board.points

    def rests_on_doubt(link: Link) -> bool:
        centre = middle([points[link.source], points[link.target]])
        spanned = any(dist(centre, points[c]) < 0.01 for c in doubtful if c < len(points))
        return spanned or link.source in doubtful or link.target in doubtful

    drawn = printed_strokes(story, comparison)
    links = (*(link for link in drawn.links if not rests_on_doubt(link)), *bridges)
    return replace(
        scene, pieces=tuple(pieces), links=links, walls=drawn.walls, highlights=(), regions=()
    )


def _bridge_over(scene: Scene, piece: Piece) -> Link | None:
    """The link that a hidden piece stands for: between the two posts of its colour beside it."""
    beside = scene.board.neighbours[piece.cell]
    posts = [p for p in scene.pieces if p.shape == "post" and p.cell in beside]
    ends = [post.cell for post in posts if post.colour == piece.colour]
    return Link(ends[0], ends[1], piece.colour, piece.side, "bridge") if len(ends) == 2 else None


def _piece_for(story: Story, comparison: Comparison, symbol: str) -> Piece:
    for turn in sorted(range(story.last + 1), key=lambda turn: abs(turn - comparison.turns)):
        alike = [piece for piece in story.scene(turn).pieces if piece.symbol == symbol]
        if alike:
            return max(alike, key=lambda piece: piece.side is not None)
    return Piece(0, "black", symbol, shape="text", label=comparison.spelling.get(symbol, symbol))


def panels(
    story: Story,
    comparison: Comparison,
    additions: Additions = NO_ADDITIONS,
    area: Box | None = None,
) -> tuple[Picture, Picture]:
    wrong = printed_strokes(story, comparison).differing
    marks = Marks(differences=comparison.differences, fresh=wrong, additions=additions)
    replayed = replace(story.scene(comparison.turns), highlights=())
    return (
        board_picture(printed_scene(story, comparison), marks, area),
        board_picture(replayed, marks, area),
    )


def comparison_notes(story: Story, comparison: Comparison) -> tuple[str, ...]:
    scene = story.scene(comparison.turns)
    cells = scene.board.spell(comparison.differences)
    drawn = printed_strokes(story, comparison)
    notes = [f"They differ at {cells}."] if cells else []
    notes += [f"{said[0].upper()}{said[1:]}." for said in drawn.faults[:_MOST_TOLD]]
    if len(drawn.faults) > _MOST_TOLD:
        notes.append(f"{len(drawn.faults) - _MOST_TOLD} more of its strokes differ.")
    notes = notes or ["No cell differs."]
    if comparison.unread:
        notes.append(f"Occupied cells that the diagram does not show legibly: {comparison.unread}.")
    if drawn.left_out:
        notes.append(f"The diagram's {drawn.left_out} were not compared, so Printed shows none.")
    if any(f.erratum and f.erratum.replacement is not None for f in story.report.findings):
        notes.append("The replay follows the moves as errata correct them.")
    return tuple(notes)


def comparison_caption(story: Story, comparison: Comparison) -> Caption:
    caption = story.caption(comparison.turns)
    return caption._replace(notes=comparison_notes(story, comparison))


def comparison_figure(
    story: Story, comparison: Comparison, additions: Additions = NO_ADDITIONS, caption: bool = True
) -> Picture:
    printed, replayed = panels(story, comparison, additions)
    width, size = printed.width, max(16, round(printed.width / 30))
    items: tuple[Item, ...] = (
        *(
            Text(width * (n + 0.5) + _GUTTER * n, size * 1.2, HEADINGS[n], size, INK, bold=True)
            for n in (0, 1)
        ),
        printed.at(0, 2 * size),
        replayed.at(width + _GUTTER, 2 * size),
    )
    picture = Picture(2 * width + _GUTTER, printed.height + 2 * size, items)
    return captioned(picture, comparison_caption(story, comparison)) if caption else picture
