"""Cuts a stream into pieces that can be read apart: mails, stretches of text, whole pages."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Literal, NamedTuple

from notation.errors import SourceError
from notation.limits import MAX_MAIL_BYTES, MAX_MAIL_LINES, report_skipped
from notation.provenance import Pages, Provenance
from notation.set_aside import SetAside
from notation.sources.decode import decode, decode_narrow, wide_encoding
from notation.sources.document import LEFT_OUT, Mark
from notation.sources.html import is_html
from notation.sources.mail_headers import (
    FIELD_NAME,
    Fields,
    Header,
    HeaderReader,
    is_forwarding,
    may_open_mail,
)
from notation.sources.pages import SourcePage, text_pages
from notation.sources.streams import lines_of, read_whole, rewound

HEAD_BYTES = 65_536

_ENVELOPE = re.compile(r"From \S.{0,200}(?:\d:\d\d|\d{4})|From \S+\s*$|From $")
# Stored records open so. Whether a text really is one shows only when all of it is read.
_STORED = re.compile(
    r'\s*(?:\{\s*"|(?:\{[^{}]*\}\s*)*\[\s*(?:\w+\s*"|Game\b|Format\b)|\(\s*;|Piskvorky )'
)
# A long text is read in windows. Each sees this much of its neighbours, so no match is cut.
_WINDOW_LINES, _WINDOW_CHARACTERS = 20_000, 2_000_000
_CONTEXT_LINES, _CONTEXT_CHARACTERS = 1_000, 200_000
_LINES_ABOVE_A_HEADER = 10


class Chunk(NamedTuple):
    """`data` starts at line `line` of its file, and stands for `size` bytes of it.

    It is a raw `mail`, a stretch of `text`, a `whole` page or stored record, or a file that is
    still `packed`; `depth` containers stand round it. Text with `fields` is the body of a printed
    mail. Of a window's matches, only those that start on its `own` lines are its own.
    """

    kind: Literal["mail", "text", "whole", "packed"]
    data: bytes
    path: str
    line: int = 1
    size: int = 0
    own: range | None = None
    fields: Fields | None = None
    pages: Pages = ()
    marks: tuple[Mark, ...] = ()
    depth: int = 0

    def with_page(self, item: SetAside) -> SetAside:
        """A document's lines are ours, so only the page lets its reader find the item."""
        if item.line is None or item.path != self.path:
            return item
        page = Provenance(self.path, self.line, self.line, self.pages).page_of(item.line)
        return item._replace(reason=f"{item.reason} (page {page})") if page else item


def plain_pieces(head: bytes, file: IO[bytes], path: str, is_text: bool = False) -> Iterator[Chunk]:
    """Raises `SourceError` if the file is empty, binary or too large to be read whole.

    `head` has been read from the file already. `is_text` says that it is known to be UTF-8.
    """
    wide = None if is_text else wide_encoding(head)
    is_mbox = bool(_ENVELOPE.match(head[:300].decode("latin-1").partition("\n")[0]))
    # A mailbox may open with a binary attachment.
    start = decode_narrow(head) if is_mbox or is_text else decode(head, path)
    if len(head) < HEAD_BYTES and not start.strip():
        raise SourceError(f"{path}: the file is empty")
    opens_with_field = start[0].isalpha() and FIELD_NAME.match(start.partition("<")[0])
    if _STORED.match(start) or (not is_mbox and not opens_with_field and is_html(start, path)):
        data = read_whole(head, file, path)
        narrow = data.decode(wide, "replace").encode(errors="replace") if wide else data
        yield Chunk("whole", narrow, path, size=len(data))
        return
    lines = lines_of(
        rewound(head if wide else head.removeprefix(b"\xef\xbb\xbf"), file), wide, path
    )
    yield from _mailbox(lines, path) if is_mbox else text_pieces(text_pages(lines), path)


def _mailbox(lines: Iterable[str], path: str) -> Iterator[Chunk]:
    """A `From ` line opens a mail only if a header follows, as bodies hold such lines too."""
    held = _Held(path)
    held.is_raw = True
    after_envelope = False
    for line in lines:
        if after_envelope and FIELD_NAME.match(line):
            yield from held.cut(len(held.lines) - 1)
        after_envelope = line.startswith("From ") and bool(_ENVELOPE.match(line))
        if held.is_overfull() and not after_envelope:
            held.skip()
        held.add(line)
        held.progress += len(line) + 1
    yield from held.cut(len(held.lines))


def text_pieces(pages: Iterable[SourcePage], path: str) -> Iterator[Chunk]:
    """Text in which each block of mail headers, if there are any, opens a mail."""
    held, headers = _Held(path), HeaderReader(path)
    ahead = _Lookahead(pages, held)
    boundary, is_in_parts = "", False
    while (line := ahead.peek(0)) is not None:
        header = Header(1)
        if boundary and line.startswith(boundary):
            is_in_parts = not line.startswith(f"{boundary}--")
        elif not is_in_parts and may_open_mail(line):
            above = held.lines[: -_LINES_ABOVE_A_HEADER - 1 : -1]
            header = headers.read(ahead.peek, above, held.first + len(held.lines))
            if (held.is_raw or held.fields is not None) and is_forwarding(above):
                header = Header(header.length)
        block = ahead.take(header.length)
        if header.fields is not None:
            yield from held.cut(len(held.lines))
            held.is_raw, held.fields = header.raw, None if header.raw else header.fields
            boundary = _boundary(block) if header.raw else ""
            stand_in = " " if header.raw else LEFT_OUT
            block = [text if header.raw and text != LEFT_OUT else stand_in for text in block]
        for text in block:
            held.add(text)
        if held.is_overfull():
            yield from held.make_room()
    yield from held.cut(len(held.lines))


def _boundary(header: list[str]) -> str:
    if not any("boundary" in line.lower() for line in header):
        return ""
    from notation.mail.parts import boundary_of  # the email package is slow to import

    return boundary_of("\n".join(header))


class _Lookahead:
    """The lines of pages. What else a page tells is passed to `held` as the page is reached."""

    def __init__(self, pages: Iterable[SourcePage], held: "_Held") -> None:
        self._pages, self._held = iter(pages), held
        self._lines: deque[str] = deque()
        self._count = 0

    def peek(self, distance: int) -> str | None:
        while distance >= len(self._lines):
            if (page := next(self._pages, None)) is None:
                return None
            first = self._count + 1
            self._lines += page.lines
            self._count += len(page.lines)
            self._held.progress += page.size
            self._held.pages.append((first, page.number))
            for index, marks in page.marks.items():
                self._held.marks += (mark._replace(line=first + index) for mark in marks)
        return self._lines[distance]

    def take(self, count: int) -> list[str]:
        return [self._lines.popleft() for _ in range(count)]


class _Held:
    """The lines of the piece in the making, which starts at line `first`."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.lines: list[str] = []
        self.pages: list[tuple[int, int | None]] = []
        self.marks: list[Mark] = []
        self.first = self._own = 1
        self.progress = self._size = 0
        self.is_raw = False  # a mail that can only be decoded whole
        self.fields: Fields | None = None
        self._is_skipped = False

    def add(self, line: str) -> None:
        self.lines.append(line)
        self._size += len(line) + 1

    def is_overfull(self) -> bool:
        if self.is_raw:
            return self._size > MAX_MAIL_BYTES or len(self.lines) > MAX_MAIL_LINES
        return self._size > _WINDOW_CHARACTERS or len(self.lines) > _WINDOW_LINES

    def make_room(self) -> Iterator[Chunk]:
        if self.is_raw:
            self.skip()
            return
        self.fields = None  # too long for one mail: text that only starts with headers
        own_end = len(self.lines) - self._context(len(self.lines))
        yield self._piece(len(self.lines), own_end)
        self._own = self.first + own_end
        self._drop(own_end - self._context(own_end))

    def _context(self, end: int) -> int:
        """How many of the lines before `end` a neighbouring window sees."""
        size = 0
        for count, line in enumerate(reversed(self.lines[max(end - _CONTEXT_LINES, 0) : end])):
            size += len(line)
            if size > _CONTEXT_CHARACTERS:
                return count
        return min(end, _CONTEXT_LINES)

    def skip(self) -> None:
        if not self._is_skipped:
            item = f"a mail of more than {MAX_MAIL_BYTES:,} bytes or {MAX_MAIL_LINES:,} lines"
            report_skipped(self._path, self.first, item)
        self._is_skipped = True
        self._drop(len(self.lines))

    def cut(self, count: int) -> Iterator[Chunk]:
        if count and not self._is_skipped:
            yield self._piece(count, count)
        self._drop(count)
        self._own, self._is_skipped = self.first, False

    def _piece(self, count: int, own_end: int) -> Chunk:
        data = "\n".join([*self.lines[:count], ""]).encode(errors="surrogateescape")
        size, self.progress, end = self.progress, 0, self.first + count
        pages = tuple(page for page in self.pages if page[0] < end)
        pages = (*pages, (end, None)) if any(number for _, number in pages) else ()
        if self.is_raw:
            return Chunk("mail", data, self._path, self.first, size, pages=pages)
        own = range(self._own, self.first + own_end)
        marks = tuple(mark for mark in self.marks if mark.line < end)
        return Chunk("text", data, self._path, self.first, size, own, self.fields, pages, marks)

    def _drop(self, count: int) -> None:
        self.lines = self.lines[count:]
        self._size = sum(map(len, self.lines)) + len(self.lines)
        self.first += count
        self.marks = [mark for mark in self.marks if mark.line >= self.first]
        del self.pages[: max(sum(start <= self.first for start, _ in self.pages) - 1, 0)]
