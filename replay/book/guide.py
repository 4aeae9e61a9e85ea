"""How to read the book. It explains only the words and marks that this one uses."""

from collections.abc import Iterator, Sequence

from notation.record.prose import Prose
from replay.book.blocks import BookBlock, Legend, Panel, Passage, section
from replay.book.gallery import Gallery
from replay.book.matches import BookMatch
from replay.book.words import explained, literal, notation
from replay.explain.glossary import CONFIDENCES, VERDICTS
from replay.explain.marks_key import glyphs_key, mark_sample, marks_key
from replay.explain.phrases import sentence

_MOVES = (
    "A turn is all that one player does before the other replies. The moves are spelt out in one "
    "notation for all games: `@c3` places a piece, `c3-c5` moves or joins, and `:c4` captures."
)
_PRINTED = " That is the column Replayed. Beside it, Printed has what the players wrote."
_APPARATUS = (
    "Each note gives what was printed, what is read in its place, the evidence, and whose decision "
    "that is. One marked model-labelled comes with the program: a language model proposed it, the "
    "replay tested it, and the editor has not signed it. A decision also says how sure it is:"
)
# The site's words for these speak of its controls and colours.
_MARKS_IN_PRINT = {
    "last": "A ring: placed or moved in the last turn shown.",
    "numbers": "A number: the turn in which the piece came there. On a pile, its height.",
    "arrows": "An arrow: a move of the last turn shown.",
    "crosses": "A cross: captured there.",
    "changed": "A dot: changed by the last turn shown, though not played there.",
    "fresh": "A pale border: the newest link or wall. Beside a printed diagram, one that differs.",
    "reasons": "A shaded ground: a chain or shape that counts towards the result.",
    "differences": "A wide ring: the printed diagram and the replay differ here.",
}


def guide(matches: Sequence[BookMatch], gallery: Gallery, level: int) -> Iterator[BookBlock]:
    stories = [match.story for match in matches if match.story]
    verdicts = {match.report.verdict for match in matches}
    if len(matches) > 1:
        terms = [(_term(name), explained(VERDICTS[name])) for name in VERDICTS if name in verdicts]
        lead = Passage(literal("Each match opens with a verdict on its record."))
        yield from section(level, "Verdicts", [lead, Legend(terms)])
    if not stories:
        return
    has_printed = not all(story.match.transcript.standard for story in stories)
    marks = {name for story in stories for name in marks_key(story)}
    glyphs = {sign: said for story in stories for sign, said in glyphs_key(story).items()}
    signs: list[tuple[Prose | Panel, Prose]] = [
        (gallery.panel(f"mark-{name}", mark_sample(name)), literal(said))
        for name, said in _MARKS_IN_PRINT.items()
        if name in marks
    ]
    signs += [(notation(sign), literal(sentence(said))) for sign, said in glyphs.items()]
    lead = Passage(explained(_MOVES + _PRINTED * has_printed))
    yield from section(level, "Moves and figures", [lead, Legend(signs)])
    if any(note.erratum for match in matches for note in match.notes):
        terms = [(_term(name), explained(said)) for name, said in CONFIDENCES.items()]
        yield from section(level, "The apparatus", [Passage(literal(_APPARATUS)), Legend(terms)])


def _term(name: str) -> Prose:
    return literal(name, strong=True)
