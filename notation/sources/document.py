"""A source as a reader sees it, with the way back from each character to the file."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from notation.provenance import Envelope, Pages
from notation.quick import build

LEFT_OUT = "\f"  # stands in for a line that is not read, so that the others keep their numbers

# From this offset on, the text runs on from that source line and column.
Anchor = tuple[int, int, int]


class Line(NamedTuple):
    """One visible line. Without anchors it is source line `number`, character for character."""

    text: str
    number: int
    anchors: tuple[Anchor, ...] = ()

    def locate(self, x: int) -> tuple[int, int]:
        """The source line and column of the character at offset `x`."""
        if not self.anchors:
            return self.number, x + 1
        start, number, column = self.anchors[max(bisect_left(self.anchors, (x + 1,)) - 1, 0)]
        return number, column + x - start

    def part(self, start: int, end: int) -> "Line":
        number, column = self.locate(start)
        inside = self.anchors[
            bisect_left(self.anchors, (start + 1,)) : bisect_left(self.anchors, (end,))
        ]
        moved = [(x - start, line, at) for x, line, at in inside]
        return Line(self.text[start:end], number, ((0, number, column), *moved))

    def substitute(self, pattern: re.Pattern[str], replace: Callable[[str, int], str]) -> "Line":
        """Replace each match by `replace(matched text, offset in the new line)`."""
        text, old = self.text, self.anchors or ((0, self.number, 1),)
        texts: list[str] = []
        anchors = [old[0]]
        done = growth = current = 0  # `current` indexes the last of the old anchors to be passed
        for match in pattern.finditer(text):
            start, end = match.span()
            new = replace(match[0], start + growth)
            texts += text[done:start], new
            before, growth, done = growth, growth + len(new) - (end - start), end
            while current + 1 < len(old) and old[current + 1][0] <= end:
                current += 1
                if old[current][0] <= start:
                    anchors.append((old[current][0] + before, *old[current][1:]))
            x, number, column = old[current]
            if growth != before or x > start:
                anchors.append((end + growth, number, column + end - x))
        if not texts:
            return self
        anchors += ((x + growth, number, column) for x, number, column in old[current + 1 :])
        return build(Line, ("".join(texts) + text[done:], self.number, tuple(anchors)))


def join(parts: Iterable[Line]) -> Line:
    """One line made of several, of which there must be at least one."""
    texts: list[str] = []
    anchors: list[Anchor] = []
    width = 0
    for part in parts:
        if anchors and anchors[-1][0] == width:
            anchors.pop()  # the part before was empty
        own = part.anchors or ((0, part.number, 1),)
        anchors += [(width + x, number, column) for x, number, column in own] if width else own
        texts.append(part.text)
        width += len(part.text)
    return build(Line, ("".join(texts), anchors[0][1], tuple(anchors)))


MarkKind = Literal["heading", "bold", "link", "anchor", "item", "cell", "script"]


class Mark(NamedTuple):
    """What markup says about a line.

    `text` is the marked text, an anchor's name or a script's call. An `item` opens a list item and
    a `cell` is a line inside a table's cell; neither has text.
    """

    kind: MarkKind
    text: str
    line: int


@dataclass(frozen=True, slots=True)
class Document:
    """`marks` holds each line's marks in order, by index into `lines`; plain text has none.

    `quoted` indexes the lines that are quoted without a sign, as in a `blockquote`.
    """

    path: str
    lines: list[Line]
    marks: dict[int, list[Mark]]
    title: str = ""
    quoted: frozenset[int] = frozenset()
    mail: Envelope | None = None
    pages: Pages = ()


def placed(line: Line, source: list[Line]) -> Line:
    """A line of a text that was decoded into `source`, with its places turned into the file's."""
    anchors = tuple(
        (x, *source[min(number, len(source)) - 1].locate(column - 1))
        for x, number, column in line.anchors or ((0, line.number, 1),)
    )
    return Line(line.text, anchors[0][1], anchors)
