"""A source file as text that gives its bytes back, and as the characters that a reader sees."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from html import escape, unescape
from typing import NamedTuple

from notation.errors import SourceError
from notation.sources.cleaning import clean, has_quoted_printable
from notation.sources.decode import decode_declared, decode_narrow, wide_encoding
from notation.sources.document import Line
from notation.sources.formats import container_of
from notation.sources.html import is_html
from notation.sources.markup import declared_charset
from notation.sources.pieces import HEAD_BYTES

LINE_END = re.compile(r"\r\n|\r|\n")
_REACH = 200_000  # how far back a part's header, or an open `pre`, is looked for
_NEAR = 60
_LONGEST_LINE = 4_000
_SOFT_BREAK = r"=(?:\r\n|\r|\n)"
_ESCAPES = r"=[CD][0-9A-F]=[89AB][0-9A-F]|=E[0-9A-F](?:=[89AB][0-9A-F]){2}|=[0-9A-F]{2}"
_TAG = r"</?(?:[A-Za-z][A-Za-z:]*|[hH][1-6])(?:\s[^<>]*)?/?>"
_BREAKING_TAG = re.compile(
    r"</?(?:br|p|div|pre|t[dhr]|table|li|[ou]l|h[1-6]|blockquote|body)\b", re.IGNORECASE
)
_DECLARED = re.compile(r"^content-(?:type: *(text/html)|transfer-encoding: *(quoted))", re.I | re.M)


class Glyph(NamedTuple):
    """One character as it shows, and the stretch of the file's text that spells it."""

    shown: str
    start: int
    end: int


class SourceText:
    """Raises `SourceError` for a file that cannot be edited in place, such as a PDF."""

    def __init__(self, data: bytes, path: str) -> None:
        if container_of(data[:HEAD_BYTES]):
            raise SourceError("it is a document or an archive, and not text")
        self._encoding = _encoding_of(data)
        try:
            text = data.decode(self._encoding, self._errors)
        except UnicodeError:
            raise SourceError(f"it is not sound {self._encoding}") from None
        self._mark = "\ufeff" * text.startswith("\ufeff")
        self.text = self.original = text.removeprefix(self._mark)
        self._starts = [0, *(found.end() for found in LINE_END.finditer(self.text))]
        self.line_end = found[0] if (found := LINE_END.search(self.text)) else "\n"
        self._is_page = is_html(self.text, path)
        self._is_quoted = has_quoted_printable(self.text)

    @property
    def _errors(self) -> str:
        return "surrogatepass" if self._encoding[:5] in ("utf-1", "utf-3") else "surrogateescape"

    def encoded(self) -> bytes:
        return (self._mark + self.text).encode(self._encoding, self._errors)

    def offset(self, line: int, column: int) -> int | None:
        """Places are those of the original, so edits must be made from the end to the start."""
        return self._starts[line - 1] + column - 1 if 0 < line <= len(self._starts) else None

    def place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def manner_at(self, offset: int) -> "Manner":
        """In a mailbox, each part has its own markup and transfer encoding."""
        lowered = self.text[max(offset - _REACH, 0) : offset].lower()
        header = lowered.rfind("\ncontent-type:")
        if header < 0:
            return Manner(self._is_page, self._is_quoted)
        fields = re.split(r"\r?\n\r?\n", lowered[:header])[-1]
        fields += re.split(r"\r?\n\r?\n", lowered[header:], maxsplit=1)[0]
        declared = _DECLARED.findall(fields)
        return Manner(any(html for html, _ in declared), any(quoted for _, quoted in declared))

    def glyphs(self, offset: int) -> tuple[list[Glyph], int]:
        """Those from there to the end of the line as it shows, and where that end is."""
        manner = self.manner_at(offset)
        glyphs: list[Glyph] = []
        keeps_lines = not manner.is_markup or self._is_preformatted(offset)
        for unit in manner.units().finditer(self.text, offset, offset + _LONGEST_LINE):
            text = unit[0]
            if (unit["tag"] and _BREAKING_TAG.match(text)) or (unit["end"] and keeps_lines):
                return glyphs, unit.start()
            if not (unit["tag"] or unit["soft"]):
                glyphs += (Glyph(sign, *unit.span()) for sign in _shown(unit))
        return glyphs, min(offset + _LONGEST_LINE, len(self.text))

    def _is_preformatted(self, offset: int) -> bool:
        """A line that runs on in a page holds a tag or an entity, or a tag opens the next one."""
        before = self.text[max(offset - _REACH, 0) : offset].lower()
        if before.rfind("<pre") > before.rfind("</pre"):
            return True
        start = max(before.rfind("\n"), before.rfind("\r")) + 1
        own = LINE_END.split(self.text[offset : offset + _LONGEST_LINE], maxsplit=1)[0]
        return not re.search(r"&nbsp;|<br|=$", before[start:] + own, re.IGNORECASE)

    def spelt(self, text: str, offset: int, like: str = "") -> str:
        """New text as the file would spell it there. `like` is the text that it replaces."""
        manner = self.manner_at(offset)
        if manner.is_markup:
            text = "".join(sign if sign in like and sign != "&" else escape(sign) for sign in text)
        if manner.is_quoted:
            text = text.replace("=", "=3D")
        return text.replace(" ", self.space_at(offset))

    def space_at(self, offset: int) -> str:
        """The space that keeps its width on this line."""
        near = self.text[max(offset - _NEAR, 0) : offset + _NEAR]
        spaces = (space for space in ("&nbsp;", "&#160;", "=C2=A0", "=A0", "\xa0") if space in near)
        return next(spaces, "\udca0" if "\udca0\udca0" in near else " ")


class Manner(NamedTuple):
    is_markup: bool
    is_quoted: bool

    def units(self) -> re.Pattern[str]:
        never = "(?!)"
        soft, escapes = (_SOFT_BREAK, _ESCAPES) if self.is_quoted else (never, never)
        entity = rf"&(?:(?:{soft})?#?\w){{1,8}}(?:{soft})?;"
        return re.compile(
            rf"(?P<soft>{soft})|(?P<escape>{escapes})|(?P<tag>{_TAG if self.is_markup else never})"
            rf"|(?P<entity>{entity})|(?P<end>\r\n|\r|\n)|."
        )


def _shown(unit: re.Match[str]) -> Iterator[str]:
    text = unit[0]
    if unit["escape"]:
        text = decode_narrow(bytes.fromhex(text.replace("=", "")))
    elif unit["entity"]:
        text = unescape(re.sub(_SOFT_BREAK, "", text))
    elif unit["end"]:
        text = " "
    elif "\udc80" <= text <= "\udcff":
        text = decode_narrow(text.encode(errors="surrogateescape"))
    yield from text if text.isascii() else clean(Line(text, 1)).text


def _encoding_of(data: bytes) -> str:
    """One that counts characters as the reader does, and changes no byte."""
    if wide := wide_encoding(data):
        is_big = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return wide if wide.endswith("e") else f"{wide}-{'be' if is_big else 'le'}"
    charset = declared_charset(data)
    with suppress(LookupError, ValueError):
        text = data.decode(charset, "surrogateescape")
        is_same = text.encode(charset, "surrogateescape") == data
        if is_same and text == decode_declared(data, charset):
            return charset
    return "utf-8"
