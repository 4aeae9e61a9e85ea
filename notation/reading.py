"""Find the matches in a file, in bytes or in text. The content decides the format."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from notation.errors import SourceError
from notation.finder import copies_in_document, copy_in
from notation.merging.collector import Collector
from notation.merging.copies import Copy
from notation.record.stored import stored_matches
from notation.sources.decode import decode_narrow
from notation.sources.html import html_document, is_html
from notation.sources.pieces import Piece, pieces_of
from notation.sources.text import text_document
from notation.transcript import Transcript


def read_path(path: Path) -> Iterator[Transcript]:
    """The matches in one file. Raises `SourceError` if it is missing, empty or binary."""
    return _merged(file_pieces(path))


def read_bytes(data: bytes, path: str) -> Iterator[Transcript]:
    """The matches in a file's content. `path` only names the source."""
    return _merged(pieces_of(io.BytesIO(data), path))


def read_text(text: str, path: str) -> Iterator[Transcript]:
    """The matches in text that is already decoded. `path` only names the source."""
    return _merged(pieces_of(io.BytesIO(text.encode(errors="replace")), path, is_text=True))


def file_pieces(path: Path) -> Iterator[Piece]:
    try:
        with path.open("rb") as file:
            yield from pieces_of(file, str(path))
    except FileNotFoundError:
        raise SourceError(f"{path}: no such file") from None
    except OSError as error:
        raise SourceError(f"{path}: cannot be read: {error.strerror}") from None


def copies_in(piece: Piece) -> Iterator[Copy]:
    """Every copy of a match in a piece. After the sound ones, it may raise `SourceError`."""
    if piece.kind == "mail":
        from notation.mail.messages import mail_copies  # the email package is slow to import

        return iter(mail_copies(piece))
    text = decode_narrow(piece.data)
    if piece.line == 1 and (stored := stored_matches(text, piece.path)):
        return map(copy_in, stored)
    if piece.kind == "whole" and is_html(text):
        return copies_in_document(html_document(text, piece.path))
    copies = copies_in_document(text_document(text, piece.path, piece.line))
    return (copy for copy in copies if piece.own is None or copy.line in piece.own)


def _merged(pieces: Iterator[Piece]) -> Iterator[Transcript]:
    """A source that cannot be read at all is refused at once, before any match is asked for."""
    first = next(pieces, None)
    return _collected(map(copies_in, pieces), copies_in(first)) if first else iter(())


def _collected(later: Iterable[Iterator[Copy]], first: Iterator[Copy]) -> Iterator[Transcript]:
    collector = Collector()
    refusal = None
    for copies in chain([first], later):
        try:
            collector.add(copies)
        except SourceError as error:
            refusal = refusal or error
    yield from collector.transcripts()
    if refusal:
        raise refusal
