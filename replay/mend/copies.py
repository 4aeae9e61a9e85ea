"""Carries an edit to the other copies of its match: each mail repeats the slips of the last."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BytesIO

from notation.errors import SourceError
from notation.provenance import CopyPlace
from notation.reading import copies_in, pieces_of
from notation.set_aside import set_aside_to
from notation.transcript import Row, Transcript
from replay.mend.splices import Splice

_Spot = tuple[str, int]  # a path and a line


class Copies:
    """Merging keeps only where a copy stands, so those that are `wanted` are read again."""

    def __init__(self, wanted: Iterable[CopyPlace], load: Callable[[str], bytes]) -> None:
        spots = {(place.path, place.line) for place in wanted}
        self._found: dict[_Spot, list[Transcript]] = {}
        for path in dict.fromkeys(path for path, _ in spots):
            with suppress(SourceError), set_aside_to(lambda _: None):  # told of already
                for copy in _transcripts(load(path), path):
                    if (copy.path, copy.line) in spots:
                        self._found.setdefault((copy.path, copy.line), []).append(copy)

    def echoes(self, splice: Splice, places: Iterable[CopyPlace]) -> list[Splice]:
        """The same edit, wherever another copy prints the same thing."""
        spots = dict.fromkeys((place.path, place.line) for place in places)
        copies = [copy for spot in spots for copy in self._found.get(spot, ())]
        echoes: dict[Splice, None] = {}
        for own in (copy for copy in copies if copy.path == splice.path):
            for find in (_in_rows, _in_diagrams, _in_notes):
                echoes.update(dict.fromkeys(find(splice, own, copies)))
        return [echo for echo in echoes if echo[:3] != splice[:3]]


def _transcripts(data: bytes, path: str) -> Iterator[Transcript]:
    for piece in pieces_of(BytesIO(data), path):
        with suppress(SourceError):
            yield from (c.body for c in copies_in(piece) if isinstance(c.body, Transcript))


def _in_rows(splice: Splice, own: Transcript, copies: list[Transcript]) -> Iterator[Splice]:
    for index, row in enumerate(own.rows):
        places = [(word.line, word.column) for word in row.words]
        if (splice.line, splice.column) not in places or splice.lead:
            continue
        at, wanted = places.index((splice.line, splice.column)), splice.old.split()
        before = [word.text for word in row.words[:at]].count(wanted[0])
        for copy in copies:
            for other in _like_rows(copy, row, index):
                texts = [word.text for word in other.words]
                starts = [n for n, text in enumerate(texts) if text == wanted[0]][before:]
                if starts and texts[starts[0] : starts[0] + len(wanted)] == wanted:
                    word = other.words[starts[0]]
                    yield splice._replace(
                        path=copy.path, line=word.line, column=word.column, x=word.x
                    )


def _like_rows(copy: Transcript, row: Row, index: int) -> list[Row]:
    if row.label is None:
        return [other for other in copy.rows[index : index + 1] if other.label is None]
    return [other for other in copy.rows if other.label == row.label]


def _in_diagrams(splice: Splice, own: Transcript, copies: list[Transcript]) -> Iterator[Splice]:
    """Only in the very same drawing, since a cell may be right at another turn."""
    for diagram in own.diagrams if splice.lead or len(splice.old) == 1 else ():
        drawing = [row.text.split() for row in diagram.rows]
        for y, row in enumerate(diagram.rows):
            if row.line != splice.line or not row.text.startswith(splice.lead + splice.old):
                continue
            for copy in copies:
                for other in copy.diagrams:
                    if [each.text.split() for each in other.rows] == drawing:
                        text, line, column = other.rows[y].text, *other.rows[y][2:4]
                        column += len(text) - len(text.lstrip())
                        yield splice._replace(path=copy.path, line=line, column=column)


def _in_notes(splice: Splice, own: Transcript, copies: list[Transcript]) -> Iterator[Splice]:
    for note in own.notes:
        if (note.line, note.column) == (splice.line, splice.column):
            for copy in copies:
                is_as_long = len(copy.rows) == len(own.rows)  # or it speaks of another position
                for other in copy.notes if is_as_long else ():
                    if other.text == note.text:
                        yield splice._replace(path=copy.path, line=other.line, column=other.column)
