"""The copies of matches in lines that are decoded: a stored record, a page, or plain text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from notation.finder import copies_in_document, copy_in
from notation.foreign.embedded import take_foreign_records
from notation.foreign.pbem import with_plain_tables
from notation.merging.copies import Copy
from notation.provenance import Envelope, Provenance
from notation.record.stored import stored_matches
from notation.sources.cleaning import clean
from notation.sources.document import Document, Line, Mark, placed
from notation.sources.html import html_document, is_html
from notation.sources.mail_headers import FORWARDING, HeaderReader, is_forwarding, may_open_mail
from notation.sources.pieces import Chunk
from notation.sources.text import lines_document
from notation.witness import witness

# Reads an enclosed file, given its content, its path and its mail. It reports what it cannot.
ReadFile = Callable[[bytes, str, Envelope | None], Iterator[Copy]]

_UUENCODED = re.compile(r"^begin [0-7]{3,4} ", re.MULTILINE)


def copies_in_lines(
    lines: list[Line],
    piece: Chunk,
    mail: Envelope | None,
    read_file: ReadFile,
    is_page: bool = False,
) -> Iterator[Copy]:
    """`lines` are the piece's, or those of one part of its mail."""
    path, text = piece.path, "\n".join(line.text for line in lines)
    if (mail or piece.line == 1) and lines and (stored := stored_matches(text, path)):
        witness(path, lines)
        for match in stored:
            start, end = (lines[min(n, len(lines)) - 1] for n in (match.line, match.last_line))
            source = Provenance(path, start.number, end.number)
            yield copy_in(replace(match, source=source), mail, piece.pages)
        return
    files = []
    if is_page or (mail and is_html(text)):
        document = _placed(html_document(text, path), lines)
    else:
        if "begin " in text and _UUENCODED.search(text):
            from notation.mail.uuencoded import enclosures

            files = [(lines[file.span[0]].number, file) for file in enclosures(lines, path)]
            taken = {index for _, file in files for index in file.span}
            lines = [line for index, line in enumerate(lines) if index not in taken]
        document = _marked(lines_document(lines, text, path), piece.marks)
    yield from copies_on(replace(document, pages=piece.pages), mail)
    for line, file in files:
        if piece.own is None or line in piece.own:
            yield from read_file(file.data, f"{path}:{line}!{file.name}", mail)


def copies_on(document: Document, mail: Envelope | None) -> Iterator[Copy]:
    witness(document.path, document.lines)
    if mail:
        quoted = document.quoted | _original_message(document)
        document = replace(document, title="", mail=mail, quoted=quoted)
    text = "\n".join(line.text for line in document.lines)
    records, document = take_foreign_records(with_plain_tables(document, text), text)
    yield from (copy_in(record, mail, document.pages) for record in records)
    yield from copies_in_document(document)


def copies_in_page(document: Document, mail: Envelope | None) -> Iterator[Copy]:
    """A page may be mail that was saved from a browser, with the headers that it shows."""
    texts, headers = [line.text for line in document.lines], HeaderReader(document.path)
    start = index = 0
    while index < len(texts):
        if not may_open_mail(texts[index]):
            index += 1
            continue
        above, number = texts[max(index - 10, 0) : index][::-1], document.lines[index].number
        header = headers.read(partial(_text_at, texts, index), above, number)
        if header.fields and "from" in header.fields and not is_forwarding(above):
            from notation.mail.headers import envelope_of  # the email package is slow to import

            yield from copies_on(_part(document, start, index), mail)
            start, mail = index + header.length, envelope_of(header.fields, number)
        index += header.length
    yield from copies_on(_part(document, start, len(texts)) if start else document, mail)


def _text_at(texts: list[str], start: int, distance: int) -> str | None:
    return texts[start + distance] if start + distance < len(texts) else None


def _part(document: Document, start: int, end: int) -> Document:
    indexes = range(start, end)
    return replace(
        document,
        lines=document.lines[start:end],
        marks={n - start: document.marks[n] for n in indexes if n in document.marks},
        quoted=frozenset(n - start for n in indexes if n in document.quoted),
    )


def _marked(document: Document, marks: tuple[Mark, ...]) -> Document:
    indexes = {line.number: n for n, line in enumerate(document.lines)} if marks else {}
    for mark in marks:
        if mark.line in indexes:
            text = clean(Line(mark.text, 1)).text
            document.marks.setdefault(indexes[mark.line], []).append(mark._replace(text=text))
    return document


def _placed(document: Document, source: list[Line]) -> Document:
    """A rendered page, with the lines of its decoded text turned into those of the file."""
    if not source:
        return document
    marks = {
        index: [mark._replace(line=placed(Line("", mark.line), source).number) for mark in marks]
        for index, marks in document.marks.items()
    }
    return replace(document, lines=[placed(line, source) for line in document.lines], marks=marks)


def _original_message(document: Document) -> frozenset[int]:
    """Some mailers quote by putting the last mail under a rule, without any sign."""
    for index, line in enumerate(document.lines):
        if "sage" in line.text and FORWARDING.match(line.text):
            return frozenset(range(index, len(document.lines)))
    return frozenset()
