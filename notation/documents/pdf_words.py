"""The words of a PDF's page and where they stand, as PDFium gives them."""

import ctypes
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from notation.quick import build

# PDFium marks a hyphen at a line's end, and then leaves out the line break.
_LINE = re.compile(r"(?=\S)[^\r\n\x02\ufffe\x00]*(?:[\x02\ufffe]|[^\s\x00])")
_WORD = re.compile(r"[^\s\x00]+")
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_SUBSET = re.compile(rb"^[A-Z]{6}\+")
_WORDS_TO_MEASURE = 20  # of each font on a page, which are given one by one


class Typeface(NamedTuple):
    """`turns` is how many quarter turns the text is rotated by, or None if it runs aslant."""

    font: bytes
    size: float
    is_bold: bool
    turns: int | None


class PlacedWord(NamedTuple):
    """A word, or several with one space between each.

    `x` grows along the line and `y` down the page, whichever way the text is turned.
    """

    text: str
    x: float
    end: float
    y: float
    style: Typeface


class WordReader:
    """Calls into the library are what takes the time, so most lines are placed whole."""

    def __init__(self, text_page: Any) -> None:
        self._page = text_page.raw
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self._name = ctypes.create_string_buffer(256)
        self._styles: dict[tuple[bytes, float, float, float, float, float], Typeface] = {}
        self._counts: Counter[Typeface] = Counter()
        self._widths: dict[Typeface, dict[str, float]] = defaultdict(dict)

    def words(self) -> Iterator[PlacedWord]:
        """In the order in which the page draws them."""
        marked = self._text()
        text = marked.replace("\x02", "-").replace("\ufffe", "-").replace("\xa0", " ")
        for start, stop in (found.span() for found in _LINE.finditer(marked)):
            line = text[start:stop]
            style = self._style(start) if self._is_one_string(start, stop - 1) else None
            if style and self._counts[style] >= _WORDS_TO_MEASURE and not style.turns:
                whole = self._word(line, start, style)
                if self._is_single_spaced(whole, start):
                    yield whole
                    continue
            if style:
                self._counts[style] += line.count(" ") + 1
            for found in _WORD.finditer(text, start, stop):
                letters, first = found[0], found.start()
                word = self._word(letters, first, style or self._style(first))
                if not letters[1:] or 0 < word.end - word.x < 1.2 * word.style.size * len(letters):
                    yield word
                else:  # a gap that PDFium did not see
                    yield from (self._word(c, n, word.style) for n, c in enumerate(letters, first))

    def _is_one_string(self, first: int, last: int) -> bool:
        """Whether the characters were drawn in one go, and so share a font and a baseline."""
        one, other = (pdfium.FPDFText_GetTextObject(self._page, index) for index in (first, last))
        return bool(one) and bytes(one) == bytes(other)

    def _is_single_spaced(self, line: PlacedWord, start: int) -> bool:
        """PDFium gives any run of spaces as one, so only the line's width can tell."""
        text, widths = line.text, self._widths[line.style]
        for character in set(text).difference(widths):
            pdfium.FPDFText_GetLooseCharBox(self._page, start + text.index(character), self._box)
            widths[character] = self._box.right - self._box.left
        excess = line.end - line.x - sum(map(widths.__getitem__, text))
        return abs(excess) < 0.15 * line.style.size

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

    def _word(self, text: str, first: int, style: Typeface) -> PlacedWord:
        pdfium.FPDFText_GetCharOrigin(self._page, first, self._x, self._y)
        box, x, y = self._box, self._x.value, self._y.value
        pdfium.FPDFText_GetLooseCharBox(self._page, first + len(text) - 1, box)
        if not style.turns:
            place = x, box.right, -y
        elif style.turns == 1:
            place = y, box.top, x
        elif style.turns == 2:
            place = -x, -box.left, y
        else:
            place = -y, -box.bottom, -x
        return build(PlacedWord, (text, *place, style))

    def _style(self, index: int) -> Typeface:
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
            self._styles[key] = Typeface(font, scaled, bool(_BOLD.search(font)), turns)
        return self._styles[key]
