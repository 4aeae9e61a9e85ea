"""What the marks on a match's figures mean. The samples are drawn as the figures are."""

from notation.variations import GLYPHS
from replay.boards import square
from replay.draw.board import board_layers
from replay.draw.marks import Marks
from replay.draw.primitives import Picture, Placed, Stencil
from replay.draw.story import Story
from replay.scene import Highlight, Link, Piece, Scene
from replay.verify.annotated import every_variation, glyph_of

_LEFT, _RIGHT = 0, 1
_STONE, _OTHER = Piece(_RIGHT, "black", "x"), Piece(_LEFT, "black", "x")
_LINK = Link(_LEFT, _RIGHT, "black")

_MEANINGS = {
    "last": "A ring: placed or moved in this turn.",
    "numbers": "With Numbers ticked: the turn in which the piece came there.",
    "arrows": "An arrow: a move of this turn.",
    "crosses": "A cross: captured in this turn.",
    "changed": "A dot: changed by this turn, though not played there.",
    "fresh": "A yellow border: the link or wall of this turn. Beside a printed diagram, one that "
    "differs.",
    "reasons": "A blue ground: a chain or shape that counts towards the result.",
    "differences": "A thick ring: the printed diagram and the replay differ here.",
    "flagged": "A dashed ring: a cell that a note on this turn is about.",
}
_MARKS = {
    "last": Marks(last=(_RIGHT,)),
    "numbers": Marks(numbers={_RIGHT: 7}),
    "arrows": Marks(arrows=((_LEFT, _RIGHT),)),
    "crosses": Marks(crosses=(_LEFT,), ghosts=(_OTHER._replace(colour="white"),)),
    "changed": Marks(changed=(_RIGHT,)),
    "fresh": Marks(fresh=(_LINK,)),
    "reasons": Marks(reasons=(Highlight((_LEFT, _RIGHT)),)),
    "differences": Marks(differences=(_RIGHT,)),
    "flagged": Marks(),
}


def marks_key(story: Story) -> dict[str, str]:
    """Only the marks that this match has."""
    turns = range(story.last + 1)
    every = [story.marks(turn) for turn in turns]
    used = {name for name in _MARKS if any(getattr(marks, name, None) for marks in every)}
    others = {
        "numbers": "last" in used,
        "reasons": any(story.scene(turn).highlights for turn in turns),
        "differences": any(found.differences for found in story.run.comparisons),
        "flagged": bool(story.report.findings),
    }
    used |= {name for name, is_used in others.items() if is_used}
    return {name: said for name, said in _MEANINGS.items() if name in used}


def glyphs_key(story: Story) -> dict[str, str]:
    variations = every_variation(story.report.variations)
    runs = [story.run, *(variation.run for _, variation in variations)]
    turns = ((run, played.plays) for run in runs for played in run.history)
    used = {glyph_of(run, plays, index) for run, plays in turns for index in range(len(plays))}
    return {glyph: meaning for glyph, meaning in GLYPHS.items() if glyph in used}


def mark_sample(name: str) -> Picture:
    pieces = (_OTHER, _STONE) if name in ("fresh", "reasons") else (_STONE,)
    scene = Scene(square(2, 1), pieces, links=(_LINK,) if name == "fresh" else ())
    drawn = Stencil(board_layers(scene, _MARKS[name], rulers=False).items)
    return Picture(96, 56, (Placed(drawn, 28, 28),))
