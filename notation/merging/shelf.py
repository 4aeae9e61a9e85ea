"""Keeps transcripts until the end of a source, in a temporary file once there are many."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, islice, repeat
from typing import IO

from notation.quick import build
from notation.transcript import Row, Transcript, Word

Loader = Callable[[], Transcript]

_MOST_ROWS_IN_MEMORY = 10_000


def packed(body: Transcript | bytes) -> bytes:
    """The words go as four columns, since pickle is slow with named tuples."""
    import pickle  # small sources never need it

    if isinstance(body, bytes):
        return body
    rows = [(label, len(words), shown, x) for label, words, shown, x in body.rows]
    columns = list(zip(*chain.from_iterable([row.words for row in body.rows]), strict=True))
    return pickle.dumps((replace(body, rows=()), rows, columns), pickle.HIGHEST_PROTOCOL)


class Shelf:
    """The file has no name and holds only what this run wrote, so it is safe to unpickle."""

    def __init__(self) -> None:
        self._rows = 0
        self._file: IO[bytes] | None = None

    def put(self, body: Transcript | bytes) -> Loader:
        if isinstance(body, Transcript) and self._rows < _MOST_ROWS_IN_MEMORY:
            self._rows += len(body.rows) + sum(len(diagram.rows) for diagram in body.diagrams)
            return lambda: body
        if self._file is None:
            from tempfile import TemporaryFile

            self._file = TemporaryFile()  # noqa: SIM115
        offset = self._file.seek(0, 2)
        return partial(_load, self._file, offset, self._file.write(packed(body)))

    def close(self) -> None:
        if self._file:
            self._file.close()


def _load(file: IO[bytes], offset: int, size: int) -> Transcript:
    import pickle

    file.seek(offset)
    rest, outlines, columns = pickle.loads(file.read(size))
    words = map(build, repeat(Word), zip(*columns, strict=True))
    rows = [
        build(Row, (label, tuple(islice(words, n)), shown, x)) for label, n, shown, x in outlines
    ]
    transcript: Transcript = replace(rest, rows=tuple(rows))
    return transcript
