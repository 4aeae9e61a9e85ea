"""Tell what one line could be in a printed board: a row, a ruler, or the links between rows."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from notation.layout.rulers import ruler_end
from notation.limits import MAX_ROW_CHARACTERS

_NUMBER = r"-?[0-9]{1,3}[.:)|]?"
_TOKEN = (
    rf"(?:\S|{_NUMBER}"
    r"|[A-Za-z](?:[-_=][A-Za-z])++"  # linked cells: b_b-b
    r"|[.xoXO][.xoXO+#]{4,207}+"  # cells with no spaces between them
    r"|(?<=\S )[.,xoXO]{2,3}|[.,xoXO]{2,3}(?= \S \S)"  # cells that a slip has run together
    r"|o{3,}+|x{3,}+"  # a bar across several cells
    r"|\S?[|/\\]++\S?)(?!\S)"  # a frame that touches a cell or a label
)
_TOKENS = re.compile(rf"(?: *+{_TOKEN})++")
_PLAIN_ROW = re.compile(
    r"( *+(?:[^\s0-9|/\\] ){2,}[^\s0-9|/\\])(?: ++([0-9]{1,3})\.?)?",
)
_NUMBERS = re.compile(rf"(?<!\S){_NUMBER}(?!\S)")
_SYMBOL = re.compile(r"[^\s|/\\_]")
_LINKS = re.compile(r"[-+=_ |/\\]*")
_DRAWN = re.compile(r"[|/\\]|--|==")
_START_OF_NOTE = re.compile(r"(?<=  )[A-Za-z+*(-]$")


class BoardNumber(NamedTuple):
    """A number in a row: its label, or a cell that holds a pile."""

    value: int
    start: int
    end: int


class BoardLine(NamedTuple):
    """`end` is where the board's part of the line stops. `symbols` counts all but its numbers."""

    kind: Literal["row", "ruler", "links", "blank", "other"]
    end: int = 0
    symbols: int = 0
    numbers: tuple[BoardNumber, ...] = ()
    plain: bool = False  # evenly spaced symbols, perhaps a label, and nothing else


_OTHER = BoardLine("other")


def read_board_line(text: str) -> BoardLine:
    return _read(text) if len(text) <= MAX_ROW_CHARACTERS else _OTHER


@lru_cache(maxsize=4096)  # empty rows and rulers recur
def _read(text: str) -> BoardLine:
    plain = _PLAIN_ROW.fullmatch(text)
    if plain and (plain[2] or "." in text) and ("." in plain[1] or not ruler_end(text)):
        numbers = (BoardNumber(int(plain[2]), plain.start(2), len(text)),) if plain[2] else ()
        return BoardLine("row", len(text), len(plain[1].lstrip()) // 2 + 1, numbers, plain=True)
    if not text.strip():
        return BoardLine("blank")
    if end := ruler_end(text):
        return BoardLine("ruler", end)
    if _LINKS.fullmatch(text) and _DRAWN.search(text):
        return BoardLine("links", len(text))
    tokens = _TOKENS.match(text)
    if not tokens:
        return _OTHER
    end = tokens.end()
    if text[end + 1 : end + 2].strip() and _START_OF_NOTE.search(text, max(end - 1, 0), end):
        end -= 1
    found = tuple(
        BoardNumber(int(number[0].rstrip(".:)|")), number.start(), number.end())
        for number in _NUMBERS.finditer(text, 0, end)
    )
    symbols = len(_SYMBOL.findall(_NUMBERS.sub("", text[:end])))
    if text[end:].strip() and symbols + len(found) < 3:
        return _OTHER
    return BoardLine("row", end, symbols, found)
