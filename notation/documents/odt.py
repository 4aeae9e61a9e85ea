"""OpenDocument text. Running headers and footers are kept with the styles, and are not read."""

import re
from collections.abc import Iterable, Iterator
from typing import IO
from xml.etree.ElementTree import Element

from notation.documents.flow import Paragraph, table
from notation.documents.xml_blocks import blocks, whole_number
from notation.limits import MAX_ROW_CHARACTERS
from notation.sources.cells import LineDraft

_STYLES = ("style", "list-style")
_UNSEEN = ("tracked-changes", "annotation", "master-styles", "title", "desc", "binary-data")
_BLOCKS = ("p", "h", "list", "table", "soft-page-break")
_WHITESPACE = re.compile(r"[ \t\r\n]+")
_MOST_REPEATS = 100


def odt_lines(parts: Iterable[IO[bytes]], path: str) -> Iterator[LineDraft]:
    """`parts` are the styles and then the content."""
    reader = _Reader()
    for file in parts:
        for block in blocks(file, (*_STYLES, *_UNSEEN, *_BLOCKS), path):
            yield from reader.block(block)


class _Reader:
    def __init__(self) -> None:
        self._bold: set[str] = set()
        self._page_openers: set[str] = set()
        self._levels: dict[tuple[str, int], Element] = {}
        self._counts: dict[tuple[str, int], int] = {}

    def block(self, element: Element, list_style: str = "", depth: int = 0) -> list[LineDraft]:
        match element.tag:
            case "p" | "h":
                return self._paragraph(element)
            case "list":
                return self._list(element, element.get("style-name", list_style), depth + 1)
            case "table":
                return table(list(self._rows(element)))
            case "soft-page-break":
                return [LineDraft(breaks=1)]
            case "style" | "list-style":
                self._note_style(element)
            case tag if tag not in _UNSEEN:
                return [line for child in element for line in self.block(child, list_style, depth)]
        return []

    def _note_style(self, style: Element) -> None:
        name = style.get("name", "")
        for child in style:
            if child.get("font-weight") == "bold":
                self._bold.add(name)
            if child.get("break-before") == "page":
                self._page_openers.add(name)
            if child.tag == "list-level-style-number" and child.get("num-format") == "1":
                self._levels[name, whole_number(child.get("level"), 1)] = child

    def _rows(self, element: Element) -> Iterator[list[list[LineDraft]]]:
        for child in element:
            if child.tag == "table-row":
                yield [
                    self.block(cell)
                    for cell in child
                    for _ in range(_repeats(cell.get("number-columns-repeated"), _MOST_REPEATS))
                ]
            elif child.tag == "soft-page-break":
                yield [self.block(child)]
            else:
                yield from self._rows(child)

    def _list(self, element: Element, style: str, depth: int) -> list[LineDraft]:
        """Typed row numbers become a list, of which only the rule is stored."""
        key, lines = (style, depth), []
        level = self._levels.get(key)
        if element.get("continue-numbering") != "true" and not element.get("continue-list"):
            self._counts.pop(key, None)
        for item in element:
            own = self.block(item, style, depth)
            first = next((line for line in own if line.parts), None)
            opens_list = item.find("p") is None and item.find("h") is None
            if level is not None and item.tag == "list-item" and not opens_list:
                start = whole_number(level.get("start-value"), 1)
                following = self._counts.get(key, start - 1) + 1
                count = self._counts[key] = whole_number(item.get("start-value"), following)
                label = f"{level.get('num-prefix', '')}{count}{level.get('num-suffix', '')}\t"
                if first:
                    first.parts.insert(0, first.parts[0]._replace(text=label[-40:]))
            lines += own
        return lines

    def _paragraph(self, element: Element) -> list[LineDraft]:
        paragraph = Paragraph(element.tag == "h")
        if element.get("style-name") in self._page_openers:
            paragraph.new_page()
        boxes: list[LineDraft] = []
        self._runs(element, paragraph, boxes, False)
        return paragraph.lines() + boxes

    def _runs(
        self, element: Element, paragraph: Paragraph, boxes: list[LineDraft], is_bold: bool
    ) -> None:
        is_bold = is_bold or element.get("style-name") in self._bold
        paragraph.add(_WHITESPACE.sub(" ", element.text or ""), is_bold)
        for child in element:
            if child.tag == "s":
                paragraph.add(" " * _repeats(child.get("c"), MAX_ROW_CHARACTERS), is_bold)
            elif child.tag == "tab":
                paragraph.add("\t")
            elif child.tag == "line-break":
                paragraph.new_line()
            elif child.tag == "soft-page-break":
                paragraph.new_page()
            elif child.tag in (*_BLOCKS, "note"):  # in a frame or a footnote
                boxes += self.block(child)
            elif child.tag not in _UNSEEN:
                self._runs(child, paragraph, boxes, is_bold)
            paragraph.add(_WHITESPACE.sub(" ", child.tail or ""), is_bold)


def _repeats(text: str | None, most: int) -> int:
    return min(whole_number(text, 1), most)
