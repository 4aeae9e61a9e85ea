"""Cuts a stream into pieces that can be read apart: mails, stretches of text, whole pages."""

import io
import re
from collections.abc import Iterator
from typing import IO, Literal, NamedTuple

from notation.errors import SourceError
from notation.limits import (
    MAX_FILE_BYTES,
    MAX_LINE_CHARACTERS,
    MAX_MAIL_BYTES,
    MAX_MAIL_LINES,
    report_skipped,
)
from notation.sources.decode import decode, decode_narrow, wide_encoding
from notation.sources.html import is_html

HEADER = re.compile(r"([A-Za-z][\w-]{0,76}):(?:\s|$)|(From|Date|Subject|To):", re.ASCII)
FORWARDING = re.compile(r"[ _-]*(?:begin )?(?:original|forwarded) message\b", re.IGNORECASE)
_ENVELOPE = re.compile(r"From \S.{0,200}(?:\d:\d\d|\d{4})|From \S+\s*$|From $")
_BOUNDARY = re.compile(r"""boundary="?([^\s";]{1,200})""", re.IGNORECASE)
# Stored records open so. Whether a text really is one shows only when all of it is read.
_STORED = re.compile(r'\s*(?:\{\s*"|(?:\{[^{}]*\}\s*)*\[\s*(?:\w+\s*"|Game\b|Format\b))')
_HEAD_BYTES = 65_536
_MOST_HEADER_LINES = 1_000
# A long text is read in windows. Each sees this much of its neighbours, so no match is cut.
_WINDOW_LINES, _WINDOW_CHARACTERS = 20_000, 2_000_000
_CONTEXT_LINES, _CONTEXT_CHARACTERS = 1_000, 200_000


class Piece(NamedTuple):
    """`data` starts at line `line` of its file, and stands for `size` bytes of it.

    Of a window's matches, only those that start on its `own` lines are its own.
    """

    kind: Literal["mail", "window", "whole"]
    data: bytes
    path: str
    line: int = 1
    size: int = 0
    own: range | None = None


def pieces_of(file: IO[bytes], path: str, is_text: bool = False) -> Iterator[Piece]:
    """Raises `SourceError` if the file is empty, binary or too large to be read whole.

    `is_text` says that the bytes are known to be UTF-8.
    """
    head = file.read(_HEAD_BYTES)
    wide = None if is_text else wide_encoding(head)
    is_mbox = bool(_ENVELOPE.match(head[:300].decode("latin-1").partition("\n")[0]))
    # A mailbox may open with a binary attachment.
    start = decode_narrow(head) if is_mbox or is_text else decode(head, path)
    if len(head) < _HEAD_BYTES and not start.strip():
        raise SourceError(f"{path}: the file is empty")
    if _STORED.match(start) or (is_html(start) and not HEADER.match(start)):
        yield _whole(head, file, path, wide)
        return
    stream = io.BufferedReader(_Rewound(head if wide else head.removeprefix(b"\xef\xbb\xbf"), file))
    # Latin-1 keeps every byte as it is, for each mail to decode in its own charset.
    text = io.TextIOWrapper(stream, wide or "latin-1", errors="replace")
    cutter = _Cutter(path, "utf-8" if wide else "latin-1")
    lines = _lines(text, path)
    yield from cutter.mailbox(lines) if is_mbox else cutter.export(lines)


def _whole(head: bytes, file: IO[bytes], path: str, wide: str | None) -> Piece:
    data = bytearray(head)
    while block := file.read(1 << 20):
        data += block
        if len(data) > MAX_FILE_BYTES:
            raise SourceError(f"{path}: larger than the limit of {MAX_FILE_BYTES:,} bytes")
    narrow = data.decode(wide, "replace").encode(errors="replace") if wide else bytes(data)
    return Piece("whole", narrow, path, size=len(data))


class _Rewound(io.RawIOBase):
    """A stream with the bytes that were read from it put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _lines(text: IO[str], path: str) -> Iterator[str]:
    number = 0
    while line := text.readline(MAX_LINE_CHARACTERS + 1):
        number += 1
        if len(line) > MAX_LINE_CHARACTERS and line[-1] != "\n":
            report_skipped(path, number, f"a line of more than {MAX_LINE_CHARACTERS:,} characters")
            while line and line[-1] != "\n":
                line = text.readline(MAX_LINE_CHARACTERS)
            line = "\n"
        yield line


class _Cutter:
    """Holds the lines of the piece in the making, which starts at line `_first`."""

    def __init__(self, path: str, encoding: str) -> None:
        self._path, self._encoding = path, encoding
        self._held: list[str] = []
        self._size = 0
        self._first = self._own = 1
        self._is_mail = False
        self._is_encoded = False  # a mail that can only be decoded whole
        self._is_skipped = False
        self._closing = ""  # the last boundary of the multipart mail in hand

    def mailbox(self, lines: Iterator[str]) -> Iterator[Piece]:
        """A `From ` line opens a mail only if a header follows, as bodies hold such lines too."""
        self._is_mail = self._is_encoded = True
        after_envelope = False
        for line in lines:
            if after_envelope and HEADER.match(line):
                yield from self._cut(len(self._held) - 1)
            after_envelope = line.startswith("From ") and bool(_ENVELOPE.match(line))
            if self._is_overfull() and not after_envelope:
                self._skip()
            self._hold(line)
        yield from self._cut(len(self._held))

    def export(self, lines: Iterator[str]) -> Iterator[Piece]:
        """Text in which each block of mail headers, if there are any, opens a mail."""
        block: list[str] = []
        for line in lines:
            is_header = HEADER.match(line.lstrip("\f")) or (
                block and line[0] in " \t" and not line.isspace()
            )
            if is_header and not self._closing and len(block) < _MOST_HEADER_LINES:
                if len(line) < _CONTEXT_CHARACTERS // 10:
                    block.append(line.lstrip("\f"))
                    continue
            elif self._closing and line.startswith(self._closing):
                self._closing = ""
            if block:
                yield from self._add_block(block)
                block = []
            self._hold(line)
            if self._is_overfull():
                yield from self._make_room()
        yield from self._add_block(block)
        yield from self._cut(len(self._held))

    def _add_block(self, block: list[str]) -> Iterator[Piece]:
        names = {line.partition(":")[0].lower() for line in block}
        above = "".join(self._held[-2:]).strip().rpartition("\n")[2]
        opens_file = self._first == 1 and not self._held
        if "from" in names:
            opens_mail = not names.isdisjoint(("date", "sent", "subject", "to"))
        else:
            opens_mail = opens_file and not names.isdisjoint(("subject", "content-type"))
        if opens_mail and not (self._is_mail and FORWARDING.match(above)):
            yield from self._cut(len(self._held))
            boundary = _BOUNDARY.search("".join(block))
            self._closing = f"--{boundary[1]}--" if boundary else ""
            self._is_mail = True
            self._is_encoded = not names.isdisjoint(("content-type", "content-transfer-encoding"))
        for line in block:
            self._hold(line)

    def _hold(self, line: str) -> None:
        self._held.append(line)
        self._size += len(line)

    def _is_overfull(self) -> bool:
        if self._is_encoded:
            return self._size > MAX_MAIL_BYTES or len(self._held) > MAX_MAIL_LINES
        return self._size > _WINDOW_CHARACTERS or len(self._held) > _WINDOW_LINES

    def _make_room(self) -> Iterator[Piece]:
        if self._is_encoded:
            self._skip()
            return
        self._is_mail = False  # too long for one mail: text that only starts with headers
        own_end = len(self._held) - self._context(len(self._held))
        yield self._piece(len(self._held), own_end)
        self._own = self._first + own_end
        self._drop(own_end - self._context(own_end))

    def _context(self, end: int) -> int:
        """How many of the lines before `end` a neighbouring window sees."""
        size = 0
        for count, line in enumerate(reversed(self._held[max(end - _CONTEXT_LINES, 0) : end])):
            size += len(line)
            if size > _CONTEXT_CHARACTERS:
                return count
        return min(end, _CONTEXT_LINES)

    def _skip(self) -> None:
        if not self._is_skipped:
            item = f"a mail of more than {MAX_MAIL_BYTES:,} bytes or {MAX_MAIL_LINES:,} lines"
            report_skipped(self._path, self._first, item)
        self._is_skipped = True
        self._drop(len(self._held))

    def _cut(self, count: int) -> Iterator[Piece]:
        if count and not self._is_skipped:
            yield self._piece(count, count)
        self._drop(count)
        self._own, self._is_skipped = self._first, False

    def _piece(self, count: int, own_end: int) -> Piece:
        data = "".join(self._held[:count]).encode(self._encoding, "replace")
        if self._is_mail:
            return Piece("mail", data, self._path, self._first, len(data))
        size = sum(map(len, self._held[self._own - self._first : own_end]))
        own = range(self._own, self._first + own_end)
        return Piece("window", data, self._path, self._first, size, own)

    def _drop(self, count: int) -> None:
        self._held = self._held[count:]
        self._size = sum(map(len, self._held))
        self._first += count
