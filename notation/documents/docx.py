"""Word's .docx. Running headers and footers are in parts of their own, which are not read."""

import re
from collections.abc import Callable, Iterator
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element

from notation.documents.flow import Paragraph, table
from notation.documents.xml_blocks import blocks, whole_number
from notation.sources.cells import LineDraft

Opener = Callable[[str], IO[bytes] | None]

_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_BLOCKS = ("p", "tbl")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-", "cr": "\n"}
# Deleted text, and the second copy of a text box that is kept for older programs.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr"})
_HEADING = re.compile(r"heading [1-9]|title", re.IGNORECASE)
_OFF = ("0", "false", "off")


class _Level(NamedTuple):
    start: int
    form: str
    label: str


class _Style(NamedTuple):
    is_heading: bool
    numbering: Element | None


def docx_lines(open_part: Opener, main: str, path: str) -> Iterator[LineDraft]:
    def read(name: str, *tags: str) -> Iterator[Element]:
        file = open_part(name)
        return blocks(file, tags, path) if file else iter(())

    styles = {
        style.get("styleId", ""): _Style(
            bool(_HEADING.fullmatch(_value(style, "name"))), style.find("pPr/numPr")
        )
        for style in read("word/styles.xml", "style")
    }
    reader = _Reader(styles, _Lists(read("word/numbering.xml", "abstractNum", "num")))
    for name in (main, *_NOTES):
        for block in read(name, *_BLOCKS):
            yield from reader.block(block)


def _value(element: Element | None, child: str) -> str:
    found = None if element is None else element.find(child)
    return "" if found is None else found.get("val", "")


def _is_on(element: Element | None, child: str) -> bool:
    found = None if element is None else element.find(child)
    return found is not None and found.get("val") not in _OFF


class _Lists:
    """Word turns typed row numbers into a list, and then stores only the rule that makes them."""

    def __init__(self, definitions: Iterator[Element]) -> None:
        self._levels: dict[tuple[str, int], _Level] = {}
        self._shared: dict[str, str] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        self._counts: dict[str, dict[int, int]] = {}
        for element in definitions:
            for level in element.findall("lvl"):
                key = element.get("abstractNumId", ""), whole_number(level.get("ilvl"), 0)
                start = whole_number(_value(level, "start"), 1)
                self._levels[key] = _Level(start, _value(level, "numFmt"), _value(level, "lvlText"))
            if name := element.get("numId"):
                self._shared[name] = _value(element, "abstractNumId")
                for override in element.findall("lvlOverride"):
                    if start_text := _value(override, "startOverride"):
                        depth = whole_number(override.get("ilvl"), 0)
                        self._restarts[name, depth] = whole_number(start_text, 1)

    def next_label(self, name: str, depth: int) -> str:
        shared = self._shared.get(name, "")
        level = self._levels.get((shared, depth))
        if level is None or level.form not in ("decimal", "decimalZero"):
            return ""
        counts = {n: count for n, count in self._counts.get(shared, {}).items() if n <= depth}
        following = counts[depth] + 1 if depth in counts else level.start
        counts[depth] = self._restarts.pop((name, depth), following)
        self._counts[shared] = counts
        label = re.sub("%([1-9])", lambda n: str(counts.get(int(n[1]) - 1, 1)), level.label[:40])
        return f"{label}\t"


class _Reader:
    def __init__(self, styles: dict[str, _Style], lists: _Lists) -> None:
        self._styles, self._lists = styles, lists
        self._is_page_new = False  # Word notes a forced break again where the next page starts

    def block(self, element: Element) -> list[LineDraft]:
        if element.tag == "p":
            return self._paragraph(element)
        rows = _outermost(element, ("tr",))
        return table([[self._within(cell) for cell in _outermost(row, ("tc",))] for row in rows])

    def _within(self, element: Element) -> list[LineDraft]:
        return [line for block in _outermost(element, _BLOCKS) for line in self.block(block)]

    def _paragraph(self, element: Element) -> list[LineDraft]:
        properties = element.find("pPr")
        style = self._styles.get(_value(properties, "pStyle"), _Style(False, None))
        paragraph = Paragraph(style.is_heading)
        if _is_on(properties, "pageBreakBefore") and not self._is_page_new:
            self._force_page(paragraph)
        own = None if properties is None else properties.find("numPr")
        label = ""
        if name := _value(own, "numId") or _value(style.numbering, "numId"):
            label = self._lists.next_label(name, whole_number(_value(own, "ilvl"), 0))
        boxes: list[LineDraft] = []
        self._runs(element, paragraph, boxes, False)
        lines = paragraph.lines()
        if label and lines[0].parts:
            lines[0].parts.insert(0, lines[0].parts[0]._replace(text=label))
        return lines + boxes

    def _runs(
        self, element: Element, paragraph: Paragraph, boxes: list[LineDraft], is_bold: bool
    ) -> None:
        for child in element:
            tag = child.tag
            if tag == "t":
                paragraph.add(child.text or "", is_bold)
                self._is_page_new = False
            elif tag in _CHARACTERS:
                paragraph.add(_CHARACTERS[tag])
            elif tag == "br" and child.get("type") == "page":
                self._force_page(paragraph)
            elif tag == "br":
                paragraph.new_line()
            elif tag == "lastRenderedPageBreak" and not self._is_page_new:
                paragraph.new_page()
            elif tag == "txbxContent":
                boxes += self._within(child)
            elif tag not in _UNSEEN:
                self._runs(child, paragraph, boxes, tag == "r" and _is_on(child.find("rPr"), "b"))

    def _force_page(self, paragraph: Paragraph) -> None:
        paragraph.new_page(is_forced=True)
        self._is_page_new = True


def _outermost(element: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _outermost(child, tags)
