"""The words of a PDF's page and where they stand, as PDFium gives them."""

import ctypes
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from notation.quick import build

# PDFium marks a hyphen at a line's end, and then leaves out the line break.
_WORD = re.compile(r"[^\s\x02\ufffe\x00]+[\x02\ufffe]?|[\x02\ufffe]")
_HYPHENS = str.maketrans("\x02\ufffe", "--")
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_SUBSET = re.compile(rb"^[A-Z]{6}\+")


class Style(NamedTuple):
    """`turns` is how many quarter turns the text is rotated by, or None if it runs aslant."""

    font: bytes
    size: float
    is_bold: bool
    turns: int | None


class PlacedWord(NamedTuple):
    """`x` grows along the line and `y` down the page, whichever way the text is turned."""

    text: str
    x: float
    end: float
    y: float
    style: Style


class WordReader:
    """Calls into the library are what takes the time, so there are only a few to a word."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page.raw
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self._name = ctypes.create_string_buffer(256)
        self._styles: dict[tuple[bytes, float, float, float, float, float], Style] = {}

    def words(self) -> Iterator[PlacedWord]:
        """In the order in which the page draws them."""
        style, was_single, baseline = None, False, 0.0
        for found in _WORD.finditer(self._text()):
            start, stop = found.span()
            pdfium.FPDFText_GetCharOrigin(self._page, start, self._x, self._y)
            is_single = stop - start == 1
            if not (style and is_single and was_single and self._y.value == baseline):
                style = self._style(start)  # the cells of a board's row share theirs
            was_single, baseline = is_single, self._y.value
            word = self._word(found[0], stop - 1, style)
            if is_single or 0 < word.end - word.x < 1.2 * style.size * len(word.text):
                yield word
                continue
            for index, character in enumerate(found[0], start):  # a gap that PDFium did not see
                pdfium.FPDFText_GetCharOrigin(self._page, index, self._x, self._y)
                yield self._word(character, index, style)

    def _text(self) -> str:
        """One character for each of PDFium's indexes."""
        count = max(pdfium.FPDFText_CountChars(self._page), 0)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        length = pdfium.FPDFText_GetText(self._page, 0, count, buffer) - 1
        text = bytes(buffer)[: 2 * max(length, 0)].decode("utf-16-le", "replace")
        if len(text) == length == count:
            return text
        codes = (pdfium.FPDFText_GetUnicode(self._page, index) for index in range(count))
        return "".join(chr(code) if 0 < code < 0xD800 else "\ufffd" for code in codes)

    def _word(self, text: str, last: int, style: Style) -> PlacedWord:
        box, x, y = self._box, self._x.value, self._y.value
        pdfium.FPDFText_GetLooseCharBox(self._page, last, box)
        if not style.turns:
            place = x, box.right, -y
        elif style.turns == 1:
            place = y, box.top, x
        elif style.turns == 2:
            place = -x, -box.left, y
        else:
            place = -y, -box.bottom, -x
        return build(PlacedWord, (text.translate(_HYPHENS), *place, style))

    def _style(self, index: int) -> Style:
        matrix = self._matrix
        self._name.value = b""
        pdfium.FPDFText_GetFontInfo(self._page, index, self._name, len(self._name), None)
        pdfium.FPDFText_GetMatrix(self._page, index, matrix)
        size = pdfium.FPDFText_GetFontSize(self._page, index)
        key = self._name.value, size, matrix.a, matrix.b, matrix.c, matrix.d
        if key not in self._styles:
            font = _SUBSET.sub(b"", key[0])
            quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
            turns = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else None
            scaled = max(round(abs(size) * math.hypot(matrix.a, matrix.b), 1), 0.1)
            self._styles[key] = Style(font, scaled, bool(_BOLD.search(font)), turns)
        return self._styles[key]
