"""A document being taken apart: its lines without margins, and what is still unclaimed."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from notation.lexer import Token
from notation.limits import MAX_QUOTE_DEPTH, MAX_ROW_CHARACTERS, report_skipped
from notation.quick import build
from notation.sources.document import Document, Line
from notation.transcript import Word

T = TypeVar("T")

_QUOTING = re.compile(r" {0,8}>(?: {0,2}>)*+")
_BAR = re.compile(r" *+(?:: ?)?\|(?: \|(?= ))?")  # a quotation may put one margin before another
_COLON = re.compile(r" ?:(?: |$)")
_COLONS_IN_A_MARGIN = 4  # fewer may be captured cells at a board's edge
# An underscore is padding, unless it draws a link: `b_b`, `_/`.
_PADDING = re.compile(r"__+|(?<![A-Za-z\\])_(?!/)|(?<!\\)_(?![A-Za-z/])")
_MARKED_STONE = re.compile(r"[(\[{<](\S)[)\]}>]")
_CELLS = re.compile(r"(?<!\S)(?:[^\s0-9] {1,3}){3}[^\s0-9](?!\S)")
_TEXT = re.compile(r"[^\W_]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

PageLine = tuple[int, Line, str]  # a line's former index, or -1; the line; and its text


class Page:
    """`texts` are the lines with margins and padding blanked, so every offset is kept.

    `free` starts as a copy. Tables, boards and headers blank what they take from it, and what
    remains is prose.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.lines = document.lines
        self.marks = document.marks
        self.texts = [_plain(line.text) for line in self.lines]
        # How deep each quoted line is. A page's block quotations are only indentation.
        self.depths = dict.fromkeys(document.quoted if document.mail else (), 1)
        self.margins: dict[int, int] = {}  # where each line's quoting ends
        self._blank_margins()
        self.free = self.texts.copy()
        self.row_labels: dict[int, int] = {}  # a move's number may also number a board's row

    def piece(self, index: int) -> PageLine:
        return index, self.lines[index], self.texts[index]

    def rearrange(self, pieces: Sequence[PageLine]) -> None:
        """Put other lines in the place of the page's own, before anything is taken from it."""

        def moved(values: dict[int, T]) -> dict[int, T]:
            return {n: values[old] for n, (old, _, _) in enumerate(pieces) if old in values}

        self.marks, self.depths = moved(self.marks), moved(self.depths)
        self.margins = moved(self.margins)
        self.lines = [line for _, line, _ in pieces]
        self.texts = [text for _, _, text in pieces]
        self.free = self.texts.copy()

    def words(self, index: int, tokens: Iterable[Token]) -> tuple[Word, ...]:
        line = self.lines[index]
        if line.anchors:
            return tuple(Word(text, *line.locate(x), x) for _, text, x, _ in tokens)
        number = line.number
        return tuple([build(Word, (text, number, x + 1, x)) for _, text, x, _ in tokens])

    def has_text(self, index: int) -> bool:
        """Whether what is left of a line is more than ruling."""
        return _TEXT.search(self.free[index]) is not None

    def text_between(self, after: int, before: int, most: int) -> list[str] | None:
        """The lines of text between two lines, or None if there are more than `most`."""
        if before - after > 4 * most + 8:
            return None
        lines = [self.free[index] for index in range(after + 1, before) if self.has_text(index)]
        return lines if len(lines) <= most else None

    def note(self, index: int, text: str) -> Word:
        """One `Word` for `text`, which is a line with all but the note blanked."""
        x = indent(text)
        return Word(text.strip(), *self.lines[index].locate(x), x)

    def take(self, index: int, start: int, end: int) -> None:
        self.free[index] = blank(self.free[index], start, end).rstrip()

    def is_quoted(self, first: int, last: int) -> bool:
        return all(n in self.depths or not self.texts[n] for n in range(first, last + 1))

    def are_quoted_alike(self, index: int, other: int) -> bool:
        """Whether two lines are of one writer's text, as far as a mail's quoting shows."""
        return not self.document.mail or self.depths.get(index) == self.depths.get(other)

    def is_marked(self, index: int, kind: str) -> bool:
        return any(mark.kind == kind for mark in self.marks.get(index, ()))

    def _blank_margins(self) -> None:
        bars: dict[int, int] = {}
        for index, text in enumerate(self.texts):
            if ">" in text and (quoting := _QUOTING.match(text)):
                text = self.texts[index] = self._unquoted(index, text, quoting.end())
            if "|" in text and len(text) <= MAX_ROW_CHARACTERS and (bar := _BAR.match(text)):
                bars[index] = bar.end()
        self._blank_bars(bars)
        colons: list[int] = []
        for index, text in enumerate(self.texts):
            if "_" in text:
                text = _without_padding(text)
            if ":" in text and _COLON.match(text, self.margins.get(index, 0)):
                colons.append(index)
            self.texts[index] = text
        self._blank_colons(colons)

    def _unquoted(self, index: int, text: str, margin: int) -> str:
        depth = text.count(">", 0, margin)
        if depth <= MAX_QUOTE_DEPTH:
            self.depths[index] = self.depths.get(index, 0) + depth
            self.margins[index] = margin
            return blank(text, 0, margin).rstrip()
        item = f"a line quoted more than {MAX_QUOTE_DEPTH} deep"
        report_skipped(self.document.path, self.lines[index].number, item)
        return ""

    def _blank_bars(self, ends: dict[int, int]) -> None:
        """A line that also ends in a bar is a board's frame, unless it is stacked with a colon."""
        for run in _runs(ends):
            is_stacked = all(":" in self.texts[index][: ends[index]] for index in run)
            framed = {n for n in run if self.texts[n][ends[n] :].endswith(("|", "+"))}
            for index in run:
                if index not in framed or (is_stacked and len(run) - len(framed) >= 2):
                    self.texts[index] = blank(self.texts[index], 0, ends[index]).rstrip()

    def _blank_colons(self, indexes: list[int]) -> None:
        for run in _runs(indexes):
            for index in run:
                rest = self.texts[index].replace(":", " ", 1)
                if (
                    len(run) >= _COLONS_IN_A_MARGIN
                    or not rest[: self.margins.get(index, 0) + 4].strip()
                ):
                    self.texts[index] = rest.rstrip()


def _plain(text: str) -> str:
    """With full-width signs made narrow, and no brackets round a board's stones: `o[X].`."""
    if len(text) > MAX_ROW_CHARACTERS and indent(text) > MAX_ROW_CHARACTERS:
        return text.strip()  # no column lines up with it, and every search would cross the blanks
    if not text.isascii():
        text = text.translate(_FULL_WIDTH)
    if _MARKED_STONE.search(text):
        unmarked = _MARKED_STONE.sub(r" \1 ", text)
        text = unmarked if _CELLS.search(unmarked) and " ." in unmarked else text
    return text.rstrip()


def _runs(indexes: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for index in indexes:
        if not runs or runs[-1][-1] != index - 1:
            runs.append([])
        runs[-1].append(index)
    return runs


def indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def blank(text: str, start: int, end: int) -> str:
    """The text with spaces in place of one part."""
    return text[:start] + " " * len(text[start:end]) + text[end:]


def _without_padding(text: str) -> str:
    if "._" in text or "_." in text or " " not in text.strip():
        return text.replace("_", " ").rstrip()
    return _PADDING.sub(lambda padding: " " * len(padding[0]), text).rstrip()
