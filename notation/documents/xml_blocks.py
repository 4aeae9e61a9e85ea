"""Streams the blocks of an XML part, so that a long document is never in memory whole."""

from collections.abc import Container, Iterator
from typing import IO, cast
from xml.etree.ElementTree import Element, XMLPullParser

from notation.errors import SourceError
from notation.limits import MAX_BLOCK_BYTES, MAX_XML_NESTING

_CHUNK = 1 << 16


def blocks(file: IO[bytes], names: Container[str], path: str) -> Iterator[Element]:
    """The outermost elements with these names. Tags and attributes lose their namespaces."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    short = _ShortNames()
    opened: list[Element] = []
    block: Element | None = None
    held = 0
    while chunk := file.read(_CHUNK):
        held += len(chunk)
        if held > MAX_BLOCK_BYTES:
            limit = f"{MAX_BLOCK_BYTES:,} bytes"
            raise SourceError(f"{path}: a paragraph or table is past the limit of {limit}")
        if b"<!ENTITY" in chunk:
            raise SourceError(f"{path}: declares XML entities, as no word processor does")
        parser.feed(chunk)
        for event, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
            if event == "start":
                element.tag = short[element.tag]
                opened.append(element)
                if block is None and element.tag in names:
                    block = element
                if len(opened) > MAX_XML_NESTING:
                    raise SourceError(f"{path}: nested past the limit of {MAX_XML_NESTING}")
                continue
            opened.pop()
            if element.attrib:
                element.attrib = {short[name]: value for name, value in element.attrib.items()}
            if element is block:
                yield element
                block, held = None, 0
            if block is None and opened:
                opened[-1].remove(element)
    parser.close()


class _ShortNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return self.setdefault(name, name.rpartition("}")[2])


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 9 else default
