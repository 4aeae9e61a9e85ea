"""Find the matches in a file, in bytes or in text. The content decides the format."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from notation.contents import copies_in_lines, copies_in_page
from notation.errors import SourceError
from notation.finder import copy_in
from notation.limits import MAX_PACKING_DEPTH
from notation.merging.collector import Collector
from notation.merging.copies import Copy
from notation.provenance import Envelope
from notation.record.stored import stored_matches
from notation.set_aside import SetAside, set_aside, set_aside_to, unreadable
from notation.sources.decode import decode_declared, decode_narrow
from notation.sources.formats import container_of
from notation.sources.html import html_document, is_html
from notation.sources.pieces import HEAD_BYTES, Chunk, plain_pieces
from notation.sources.text import numbered_lines
from notation.transcript import Transcript


def read_bytes(data: bytes, path: str) -> Iterator[Transcript]:
    """The matches in a file's content. `path` only names the source."""
    return _merged(pieces_of(io.BytesIO(data), path))


def read_text(text: str, path: str) -> Iterator[Transcript]:
    """The matches in text that is already decoded. `path` only names the source."""
    file = io.BytesIO(text.encode(errors="replace"))
    if container_of(head := file.read(HEAD_BYTES)) == "rtf":
        return read_bytes(file.getvalue(), path)
    return _merged(plain_pieces(head, file, path, is_text=True))


def pieces_of(file: IO[bytes], path: str, jobs: int = 1, depth: int = 0) -> Iterator[Chunk]:
    """Raises `SourceError` if the file cannot be read. A long PDF is extracted on `jobs` cores."""
    if depth > MAX_PACKING_DEPTH:
        raise SourceError(f"{path}: packed past the limit of {MAX_PACKING_DEPTH} deep")
    head = file.read(HEAD_BYTES)
    if container_of(head) or depth:
        from notation.sources.unpacking import Unpacker  # its libraries are slow to import

        yield from Unpacker(jobs, depth).pieces(head, file, path)
    else:
        yield from plain_pieces(head, file, path)


def file_pieces(path: Path, jobs: int = 1) -> Iterator[Chunk]:
    try:
        with path.open("rb") as file:
            yield from pieces_of(file, str(path), jobs)
    except FileNotFoundError:
        raise SourceError(f"{path}: no such file") from None
    except OSError as error:
        raise SourceError(f"{path}: cannot be read: {error.strerror}") from None


def copies_in(piece: Chunk, mail: Envelope | None = None) -> Iterator[Copy]:
    """Every copy of a match in a piece. After the sound ones, it may raise `SourceError`.

    `mail` is the one that the piece's file is attached to.
    """
    return _paged_copies(piece, mail) if piece.pages else _copies(piece, mail)


def _paged_copies(piece: Chunk, mail: Envelope | None) -> Iterator[Copy]:
    """What is set aside meanwhile is given its page."""
    aside: list[SetAside] = []
    copies: list[Copy] = []
    refusal = None
    try:
        with set_aside_to(aside.append):
            copies.extend(_copies(piece, mail))
    except SourceError as error:
        refusal = error
    for item in aside:
        set_aside(piece.with_page(item))
    yield from copies
    if refusal:
        raise refusal


def _copies(piece: Chunk, mail: Envelope | None) -> Iterator[Copy]:
    read_file = partial(_enclosed_copies, piece.depth + 1)
    if piece.kind == "packed":
        pieces = pieces_of(io.BytesIO(piece.data), piece.path, depth=piece.depth)
        return (copy for inner in pieces for copy in copies_in(inner, mail))
    if piece.kind == "mail":
        from notation.mail.messages import mail_copies  # the email package is slow to import

        return iter(mail_copies(piece, read_file))
    text = decode_narrow(piece.data)
    if piece.kind == "whole" and (stored := stored_matches(text, piece.path)):
        return (copy_in(match, mail) for match in stored)
    if piece.kind == "whole" and is_html(text, piece.path):
        from notation.sources.markup import declared_charset  # so is the HTML parser

        text = decode_declared(piece.data, declared_charset(piece.data))
        return copies_in_page(html_document(text, piece.path), mail)
    if piece.fields is not None:
        from notation.mail.headers import envelope_of

        mail = envelope_of(piece.fields, piece.line)
    copies = copies_in_lines(numbered_lines(text, piece.line), piece, mail, read_file)
    own = piece.own
    return (copy for copy in copies if own is None or copy.path != piece.path or copy.line in own)


def _enclosed_copies(depth: int, data: bytes, path: str, mail: Envelope | None) -> Iterator[Copy]:
    try:
        for piece in pieces_of(io.BytesIO(data), path, depth=depth):
            try:
                yield from copies_in(piece, mail)
            except SourceError as error:
                set_aside(unreadable(piece.path, error))
    except SourceError as error:
        set_aside(unreadable(path, error))


def _merged(pieces: Iterator[Chunk]) -> Iterator[Transcript]:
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
