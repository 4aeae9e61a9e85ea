"""The copies of matches in one mail, through its MIME parts and the mails that it encloses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from email.utils import collapse_rfc2231_value

from notation.errors import SourceError
from notation.finder import copies_in_document, copy_in
from notation.limits import (
    MAX_MAIL_NESTING,
    MAX_MAIL_PARTS,
    MAX_PAGE_CHARACTERS,
    MAX_PAGE_LINES,
    report_skipped,
)
from notation.mail.bodies import base64_lines, plain_lines, quoted_printable_lines, unflowed
from notation.mail.headers import Headers, envelope_of, read_headers
from notation.merging.copies import Copy
from notation.provenance import Envelope, Provenance
from notation.record.stored import stored_matches
from notation.sources.decode import is_binary
from notation.sources.document import Document, Line
from notation.sources.html import html_document, is_html
from notation.sources.pieces import FORWARDING, Piece
from notation.sources.text import lines_document

_TEXT_TYPES = re.compile(r"(?:text|multipart)/.*|application/(?:octet-stream|json|x-agn)")
_SAMPLE_LINES = 100


def mail_copies(piece: Piece) -> list[Copy]:
    walk = _Walk(piece.path)
    copies = walk.mail(piece.data.split(b"\n"), piece.line, 0)
    if walk.parts > MAX_MAIL_PARTS:
        report_skipped(piece.path, piece.line, f"the parts of a mail after {MAX_MAIL_PARTS:,}")
    return copies


class _Walk:
    """The standard library's parser forgets on which line a part starts, so parts are cut here."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.parts = 0

    def mail(self, lines: list[bytes], first: int, depth: int) -> list[Copy]:
        headers = read_headers(lines)
        return self._part(envelope_of(headers, first), headers, lines, first, depth)

    def _part(
        self, mail: Envelope, headers: Headers, lines: list[bytes], first: int, depth: int
    ) -> list[Copy]:
        if depth > MAX_MAIL_NESTING:
            report_skipped(self._path, first, f"a part nested more than {MAX_MAIL_NESTING} deep")
            return []
        body, first = lines[headers.end :], first + headers.end
        kind = headers.fields.get_content_type()
        if kind == "message/rfc822":
            return self.mail(body, first, depth + 1)
        spans = _spans(body, _parameter(headers, "boundary")) if "multipart/" in kind else []
        if not spans:
            return self._leaf(mail, headers, body, first) if _TEXT_TYPES.fullmatch(kind) else []
        copies: list[Copy] = []
        for start, end in spans:
            self.parts += 1
            if self.parts > MAX_MAIL_PARTS or (copies and kind == "multipart/alternative"):
                break
            part = body[start:end]
            copies += self._part(mail, read_headers(part), part, first + start, depth + 1)
        return copies

    def _leaf(self, mail: Envelope, headers: Headers, body: list[bytes], first: int) -> list[Copy]:
        sample = "\n".join(line.text for line in _decoded(headers, body[:_SAMPLE_LINES], first))
        if is_binary(sample):
            return []
        lines = _decoded(headers, body, first) if len(body) <= MAX_PAGE_LINES else []
        if max(len(body), len(lines)) > MAX_PAGE_LINES or (
            sum(len(line.text) for line in lines) > MAX_PAGE_CHARACTERS
        ):
            limits = f"{MAX_PAGE_CHARACTERS:,} characters or {MAX_PAGE_LINES:,} lines"
            report_skipped(self._path, first, f"a mail's text of more than {limits}")
            return []
        copies: list[Copy] = []
        try:
            copies.extend(self._copies(mail, headers, lines, first))
        except SourceError as error:
            report_skipped(self._path, first, f"part of a mail: {error}")
        return copies

    def _copies(
        self, mail: Envelope, headers: Headers, lines: list[Line], first: int
    ) -> Iterator[Copy]:
        text = "\n".join(line.text for line in lines)
        if stored := stored_matches(text, self._path):
            source = Provenance(self._path, first, lines[-1].number)
            return (copy_in(replace(match, source=source), mail) for match in stored)
        if headers.fields.get_content_subtype() == "html" or is_html(text):
            document = _placed(html_document(text, self._path), lines)
        else:
            if _parameter(headers, "format").lower() == "flowed":
                lines = list(unflowed(lines, _parameter(headers, "delsp").lower() == "yes"))
            document = lines_document(lines, text, self._path)
        quoted = document.quoted | _original_message(document)
        return copies_in_document(replace(document, title="", mail=mail, quoted=quoted))


def _parameter(headers: Headers, name: str) -> str:
    try:
        return collapse_rfc2231_value(headers.fields.get_param(name, ""))
    except (ValueError, TypeError, IndexError):
        return ""


def _spans(body: list[bytes], boundary: str) -> list[tuple[int, int]]:
    """Where each part starts and ends. The last may have lost its closing boundary."""
    mark = b"--" + boundary.encode(errors="replace")
    marks = (mark, mark + b"--") if boundary else ()
    cuts = [n for n, line in enumerate(body) if line[:2] == b"--" and line.rstrip() in marks]
    spans = zip(cuts, [*cuts[1:], len(body)], strict=False)
    return [(start + 1, end) for start, end in spans if body[start].rstrip() == mark]


def _decoded(headers: Headers, body: list[bytes], first: int) -> list[Line]:
    encoding = headers.text("content-transfer-encoding").lower()
    charset = _parameter(headers, "charset")
    if encoding == "base64":
        return base64_lines(body, first, charset)
    if encoding == "quoted-printable":
        return list(quoted_printable_lines(body, first, charset))
    return plain_lines(body, first, charset)


def _placed(document: Document, source: list[Line]) -> Document:
    """A rendered page, with the lines of its decoded text turned into those of the file."""

    def place(number: int, column: int = 1) -> tuple[int, int]:
        return source[min(number, len(source)) - 1].locate(column - 1)

    lines = [
        Line(text, place(number)[0], tuple((x, *place(n, column)) for x, n, column in anchors))
        for text, number, anchors in (document.lines if source else ())
    ]
    marks = {
        index: [mark._replace(line=place(mark.line)[0]) for mark in marks]
        for index, marks in document.marks.items()
    }
    return replace(document, lines=lines, marks=marks)


def _original_message(document: Document) -> frozenset[int]:
    """Some mailers quote by putting the last mail under a rule, without any sign."""
    for index, line in enumerate(document.lines):
        if "essage" in line.text and FORWARDING.match(line.text):
            return frozenset(range(index, len(document.lines)))
    return frozenset()
