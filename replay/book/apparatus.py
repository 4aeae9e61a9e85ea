"""A match's apparatus: what was printed, what is read, the evidence, and whose decision it is."""

from collections.abc import Iterator, Sequence

from notation.errata import Erratum
from notation.record.prose import Prose
from replay.book.blocks import BookBlock, Illustration, Tabular
from replay.book.gallery import Gallery
from replay.book.words import explained, literal, notation
from replay.draw.compare import HEADINGS, comparison_notes, panels
from replay.draw.cropping import area_round
from replay.draw.printed_strokes import printed_strokes
from replay.draw.story import Story
from replay.explain.notes import Note
from replay.verify.archive import bundled_errata

MODEL_LABELLED = "model-labelled"
_HEAD = ("Note", "Turn", "Printed", "Read", "Decision", "Evidence")


def apparatus(story: Story, notes: Sequence[Note], gallery: Gallery) -> Iterator[BookBlock]:
    if notes:
        yield Tabular("apparatus", _HEAD, [_entry(story, note, notes) for note in notes])
    yield from _differing_diagrams(story, gallery)


def _entry(story: Story, note: Note, notes: Sequence[Note]) -> list[Prose]:
    cause = note.finding.follows
    source = next((other for other in notes if cause and other.finding.key == cause.key), None)
    decision = f"follows from note {source.number}" if source else "nobody’s yet"
    if erratum := note.erratum:
        decision = f"{erratum.confidence}; {_decider(story, erratum)}"
    return [
        literal(str(note.number), strong=True),
        literal(note.place.removeprefix("turn ").removeprefix("the ")),
        *_readings(note),
        literal(decision),
        _evidence(note),
    ]


def _readings(note: Note) -> tuple[Prose, Prose]:
    erratum = note.erratum
    printed = notation(erratum.token if erratum else note.finding.token)
    is_of_diagram = note.finding.kind == "diagram" and note.surfaced is None
    if erratum and erratum.replacement is not None:
        return printed, notation(erratum.replacement) or literal("left out", emphasis=True)
    if is_of_diagram:
        printed = (*literal("diagram, " if printed else "diagram", emphasis=True), *printed)
    if erratum is None or erratum.should_read is None:
        return printed, literal("as printed" if erratum else "not mended", emphasis=True)
    if is_of_diagram:
        return printed, literal("as replayed", emphasis=True)
    return printed, notation(erratum.should_read)


def _evidence(note: Note) -> Prose:
    erratum = note.erratum
    is_redrawn = erratum and erratum.kind == "diagram" and erratum.should_read is not None
    is_repeated = note.fault.rstrip(".") in note.reason
    said = ["" if is_repeated else note.fault, note.reading if is_redrawn else "", note.reason]
    if note.rivals:
        said += ["Other readings:" if len(note.rivals) > 1 else "Another reading:", *note.rivals]
    heading = literal(f"{note.heading}. ", emphasis=True)
    return (*heading, *explained(" ".join(filter(None, said))))


def _decider(story: Story, erratum: Erratum) -> str:
    if erratum.by:
        return ", ".join(filter(None, (erratum.by, erratum.when[:10])))
    if story.match.transcript.standard and erratum in story.match.transcript.errata:
        return "the record’s own"
    bundled = bundled_errata(story.run.game.id).values()
    is_ours = any(own.reason == erratum.reason for errata in bundled for own in errata)
    return MODEL_LABELLED if is_ours else "the editor’s errata file"


def _differing_diagrams(story: Story, gallery: Gallery) -> Iterator[Illustration]:
    for found in sorted(story.run.comparisons, key=lambda found: found.turns):
        strokes = printed_strokes(story, found).faults
        if found.differences or strokes:
            area = None if strokes else area_round(story.scene(found.turns), found.differences)
            moment = f"after turn {found.turns}" if found.turns else "at the start"
            said = [f"The source’s diagram {moment}, and the replay."]
            caption = literal(" ".join([*said, *comparison_notes(story, found)]))
            pictures = zip(HEADINGS, panels(story, found, area=area), strict=True)
            yield gallery.side_by_side(list(pictures), caption)
