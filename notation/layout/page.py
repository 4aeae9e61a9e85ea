"""A document being taken apart: its lines without margins, and what is still unclaimed."""

import re
from collections.abc import Iterable

from notation.limits import MAX_QUOTE_DEPTH, MAX_ROW_CHARACTERS, report_skipped
from notation.quick import build
from notation.sources.document import Document
from notation.transcript import Word

_QUOTING = re.compile(r" {0,8}>(?: {0,2}>)*+")
_BAR = re.compile(r" *+(?:: ?)?\|")
_COLON = re.compile(r" ?:(?: |$)")
_COLONS_IN_A_MARGIN = 4  # fewer may be captured cells at a board's edge
# An underscore is padding, unless it draws a link: `b_b`, `_/`.
_PADDING = re.compile(r"__+|(?<![A-Za-z\\])_(?!/)|(?<!\\)_(?![A-Za-z/])")
_WORD = re.compile(r"\S+")
_WORD_OR_REMARK = re.compile(
    r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|(?:[^\s(]|\([^\s()]*+\))++|\S+"
)
_BRACKET = re.compile(r"[(\[{]")


class Page:
    """`texts` are the lines with margins and padding blanked, so every offset is kept.

    `free` starts as a copy. Tables, boards and headers blank what they take from it, and what
    remains is prose.
    """

    def __init__(self, document: Document, has_margins: bool = True) -> None:
        self.document = document
        self.lines = document.lines
        self.texts = [line.text.rstrip() for line in self.lines]
        # How deep each quoted line is. A page's block quotations are only indentation.
        self.depths = dict.fromkeys(document.quoted if document.mail else (), 1)
        if has_margins:
            self._blank_margins()
        self.free = self.texts.copy()
        self.row_labels: dict[int, int] = {}  # a move's number may also number a board's row

    def words(self, index: int, start: int, end: int) -> tuple[Word, ...]:
        """The words of a part of a line. A bracketed remark is one word."""
        text, line = self.texts[index], self.lines[index]
        pattern = _WORD_OR_REMARK if _BRACKET.search(text, start, end) else _WORD
        found = pattern.finditer(text, start, end)
        if line.anchors:
            return tuple(Word(word[0], *line.locate(word.start()), word.start()) for word in found)
        number = line.number
        return tuple([build(Word, (word[0], number, (x := word.start()) + 1, x)) for word in found])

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
        return any(mark.kind == kind for mark in self.document.marks.get(index, ()))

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
            if ":" in text and _COLON.match(text):
                colons.append(index)
            self.texts[index] = text
        self._blank_colons(colons)

    def _unquoted(self, index: int, text: str, margin: int) -> str:
        depth = text.count(">", 0, margin)
        if depth <= MAX_QUOTE_DEPTH:
            self.depths[index] = self.depths.get(index, 0) + depth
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
                if len(run) >= _COLONS_IN_A_MARGIN or not rest[:4].strip():
                    self.texts[index] = rest.rstrip()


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
