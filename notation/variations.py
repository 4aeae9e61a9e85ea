"""What an annotator adds to the moves of a stored record: glyphs and variations."""

from collections.abc import Mapping
from typing import NamedTuple

from notation.errata import Erratum
from notation.words import Row, Word

# In the order of PGN's numeric glyphs, $1 to $6.
GLYPHS = {
    "!": "a good move",
    "?": "a mistake",
    "!!": "a brilliant move",
    "??": "a blunder",
    "!?": "an interesting move",
    "?!": "a dubious move",
}


def split_glyph(text: str) -> tuple[str, str]:
    """`@c3!?` as `@c3` and `!?`. A word with no move before its signs stays whole."""
    move = text.rstrip("!?")
    glyph = text[len(move) :]
    return (move, glyph) if move and glyph in GLYPHS else (text, "")


class WrittenVariation(NamedTuple):
    """Turns that were not played. `rows` are those of a stored record, a turn to each.

    It stands after turn `host` of the line that holds it, and begins with turn `first`: `host`
    if it replaces that turn, and one more if it goes on from it.
    """

    opening: Word
    host: int
    first: int
    rows: tuple[Row, ...]
    variations: tuple["WrittenVariation", ...] = ()
    faults: tuple[Erratum, ...] = ()


class Annotations(NamedTuple):
    glyphs: Mapping[tuple[int, int], str] = {}  # by the line and column of their action
    variations: tuple[WrittenVariation, ...] = ()
    strays: tuple[Word, ...] = ()  # brackets that close nothing


NO_ANNOTATIONS = Annotations()
