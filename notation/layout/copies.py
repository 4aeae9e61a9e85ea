"""A match printed several times at growing lengths is one match with several diagrams."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from notation.limits import MAX_COPIES
from notation.transcript import Diagram, Transcript


def merge_copies(transcripts: Iterable[Transcript]) -> Iterator[Transcript]:
    """Merge neighbours where one's moves are the beginning of the other's."""
    copies: list[Transcript] = []
    longest: Transcript | None = None
    for transcript in transcripts:
        if longest and len(copies) < MAX_COPIES and _is_earlier_copy(transcript, longest):
            copies.append(transcript)
            continue
        if longest and len(copies) < MAX_COPIES and _is_earlier_copy(longest, transcript):
            copies.append(transcript)
        else:
            if longest:
                yield _merged(longest, copies)
            copies = [transcript]
        longest = transcript
    if longest:
        yield _merged(longest, copies)


def _heading(transcript: Transcript) -> str | None:
    return next((title.text for title in transcript.titles if title.kind == "heading"), None)


def _is_earlier_copy(short: Transcript, long: Transcript) -> bool:
    if len(short.rows) > len(long.rows) or short.flowing or long.flowing:
        return False
    for position, (row, other) in enumerate(zip(short.rows, long.rows, strict=False), start=1):
        words = other.words[: len(row.words)] if position == len(short.rows) else other.words
        if [word.text for word in row.words] != [word.text for word in words]:
            return False
    if len(short.rows) == len(long.rows) and len(short.rows[-1].words) == len(long.rows[-1].words):
        return False
    players = [[label.text for label in copy.labels] for copy in (short, long) if copy.labels]
    return _heading(short) == _heading(long) and players[:1] == players[-1:]


def _merged(longest: Transcript, copies: list[Transcript]) -> Transcript:
    if len(copies) == 1:
        return longest
    placed = [diagram for copy in copies for diagram in _placed_diagrams(copy, longest)]
    placed.sort(key=lambda d: (d.after_rows, d.after_words is None, d.after_words))
    shown = {diagram.rows for diagram in placed}
    near = dict.fromkeys(
        diagram for copy in copies for diagram in copy.diagrams if diagram.rows not in shown
    )
    lines = ", ".join(str(copy.line) for copy in copies if copy is not longest)
    # An earlier copy's notes speak of an earlier position, so only those above it are kept.
    opening = () if copies[0] is longest else copies[0].notes
    return replace(
        longest,
        labels=longest.labels or copies[0].labels,
        diagrams=(*near, *placed),
        notes=(*(note for note in opening if note.line < copies[0].line), *longest.notes),
        remarks=(*longest.remarks, f"shorter copies of this match were merged (line {lines})"),
    )


def _placed_diagrams(copy: Transcript, longest: Transcript) -> list[Diagram]:
    """A copy's diagrams, placed among the longest copy's rows."""
    own = [diagram for diagram in copy.diagrams if diagram.after_rows is not None]
    printed = [diagram for diagram in copy.diagrams if not diagram.script]
    if not own and printed and printed[-1].line >= copy.line:
        own = [replace(printed[-1], after_rows=len(copy.rows))]  # each copy has its board first
    words = len(copy.rows[-1].words)
    if words == len(longest.rows[len(copy.rows) - 1].words):
        return own
    return [
        replace(diagram, after_words=words) if diagram.after_rows == len(copy.rows) else diagram
        for diagram in own
    ]
