"""Find the matches in a file, in bytes or in text. The content decides the format."""

from collections.abc import Callable, Iterator
from pathlib import Path

from notation.errors import SourceError
from notation.limits import MAX_FILE_BYTES
from notation.record.agn import is_agn, read_agn
from notation.record.json_format import is_json, read_json
from notation.record.text_reader import find_all_matches
from notation.sources.decode import decode
from notation.sources.html import html_document, is_html
from notation.sources.text import text_document
from notation.transcript import Transcript

Recogniser = Callable[[str], bool]
Reader = Callable[[str, str], Iterator[Transcript]]


def read_path(path: Path) -> Iterator[Transcript]:
    """The matches in one file. Raises `SourceError` if it is missing, empty or binary."""
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read(MAX_FILE_BYTES)
    except FileNotFoundError:
        raise SourceError(f"{path}: no such file") from None
    except OSError as error:
        raise SourceError(f"{path}: cannot be read: {error.strerror}") from None
    if too_large:
        raise SourceError(f"{path}: larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return read_bytes(data, str(path))


def read_bytes(data: bytes, path: str) -> Iterator[Transcript]:
    """The matches in a file's content. `path` only names the source."""
    return read_text(decode(data, path), path)


def read_text(text: str, path: str) -> Iterator[Transcript]:
    """The matches in text that is already decoded. `path` only names the source."""
    if not text or text.isspace():
        raise SourceError(f"{path}: the file is empty")
    for recognises, read in FORMATS:
        if recognises(text):
            return read(text, path)
    return find_all_matches(text_document(text, path))


def _read_html(text: str, path: str) -> Iterator[Transcript]:
    return find_all_matches(html_document(text, path))


# The first format that recognises a text reads it. Anything else is plain text.
FORMATS: list[tuple[Recogniser, Reader]] = [
    (is_agn, read_agn),
    (is_json, read_json),
    (is_html, _read_html),
]
