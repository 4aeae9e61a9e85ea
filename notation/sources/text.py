"""Plain text, typed, mailed or pasted from a browser."""

import re
from collections.abc import Iterable

from notation.limits import MAX_LINE_CHARACTERS, report_skipped
from notation.quick import build
from notation.sources.cleaning import clean, has_quoted_printable, undo_quoted_printable
from notation.sources.document import LEFT_OUT, Document, Line

# A browser's copy drops the break between two paragraphs. Each match ends where one was lost.
_GLUED = re.compile(
    r"(?:resigns?|wins)(?=_{0,40}[A-Z][a-z])"  # an ending, then a name
    r"|[a-z0-9.!)](?=abcdefg|a b c d e )"  # anything, then a ruler
    r"|[.xoXO] +[0-9]{1,2}\.?(?=[A-Z][a-z]{2})"  # a board's last row number, then a name
)
_GLUE_SIGN = re.compile(
    r"resigns?[A-Z_]|wins[A-Z_]|a(?<=\Sa)(?:bcdefg| b c d e )|[0-9]\.?[A-Z][a-z]{2}"
)


def text_document(text: str, path: str, first_line: int = 1) -> Document:
    """The lines of a plain text that starts at line `first_line` of its file."""
    return lines_document(numbered_lines(text, first_line), text, path)


def numbered_lines(text: str, first_line: int = 1) -> list[Line]:
    numbered = enumerate(unify_line_ends(text).split("\n"), first_line)
    return [build(Line, (line, number, ())) for number, line in numbered if line != LEFT_OUT]


def lines_document(source: Iterable[Line], text: str, path: str) -> Document:
    """The document of lines that know their places already. `text` is all of them together."""
    if has_quoted_printable(text):
        source = undo_quoted_printable(source)
    lines = [clean(within_limit(line, path)) for line in source]
    if _GLUE_SIGN.search(text):
        lines = [part for line in lines for part in _unglued(line)]
    return Document(path, lines, {})


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def within_limit(line: Line, path: str) -> Line:
    """The line, or an empty one in place of a line that is too long."""
    if len(line.text) <= MAX_LINE_CHARACTERS:
        return line
    report_skipped(path, line.number, f"a line of more than {MAX_LINE_CHARACTERS:,} characters")
    return Line("", line.number)


def _unglued(line: Line) -> tuple[Line, ...]:
    glued = _GLUE_SIGN.search(line.text) and _GLUED.search(line.text)
    if not glued:
        return (line,)
    return line.part(0, glued.end()), line.part(glued.end(), len(line.text))
