"""Reading from streams that may not be able to seek, such as pipes and unpacked files."""

import io
from collections.abc import Iterator
from typing import IO

from notation.errors import SourceError
from notation.limits import MAX_FILE_BYTES, MAX_LINE_CHARACTERS, report_skipped


def rewound(head: bytes, rest: IO[bytes], most: int | None = None) -> IO[bytes]:
    """The stream with the bytes that were read from it put back. It ends after `most` bytes."""
    return io.BufferedReader(_Rewound(head, rest, most))


class _Rewound(io.RawIOBase):
    def __init__(self, head: bytes, rest: IO[bytes], most: int | None) -> None:
        self._head, self._rest, self._left = io.BytesIO(head), rest, most

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        size = len(buffer) if self._left is None else min(len(buffer), self._left)
        data = self._head.read(size) or (self._rest.read(size) if size else b"")
        buffer[: len(data)] = data
        if self._left is not None:
            self._left -= len(data)
        return len(data)


def read_whole(head: bytes, rest: IO[bytes], path: str) -> bytes:
    data = io.BytesIO()
    data.write(head)
    while block := rest.read(1 << 20):
        data.write(block)
        if data.tell() > MAX_FILE_BYTES:
            raise SourceError(f"{path}: larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return data.getvalue()


def lines_of(file: IO[bytes], encoding: str | None, path: str) -> Iterator[str]:
    """Without an encoding, `line.encode(errors="surrogateescape")` gives each byte back, for each
    mail to decode in its own charset."""
    text = io.TextIOWrapper(file, encoding or "utf-8", "replace" if encoding else "surrogateescape")
    number = 0
    while line := text.readline(MAX_LINE_CHARACTERS + 1):
        number += 1
        if len(line) > MAX_LINE_CHARACTERS and line[-1] != "\n":
            report_skipped(path, number, f"a line of more than {MAX_LINE_CHARACTERS:,} characters")
            while line and line[-1] != "\n":
                line = text.readline(MAX_LINE_CHARACTERS)
            line = ""
        yield line.removesuffix("\n")
