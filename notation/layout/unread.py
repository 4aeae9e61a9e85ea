"""The last net: lines full of cells that no layout took, so that an unknown one is not lost."""

import re
from collections.abc import Container, Iterator

from notation.layout.page import Page

_CELL = re.compile(r"(?<![^\W_])[A-Za-z][0-9]{1,2}(?![0-9])")
_ROW_OF_DIGITS = re.compile(r" *[0-9]{1,3}(?: +[0-9]{2,3})+")
_DIGIT = re.compile(r"[0-9]")
_FEWEST_CELLS = 8
_MOST_WORDS_TO_A_CELL = 5
_MOST_LINES_BETWEEN = 2


def unread_runs(page: Page, noted: Container[str]) -> Iterator[tuple[int, int]]:
    """The first and last line of each. What a match has `noted` is in its own ledger."""
    first = last = cells = 0
    for index, text in enumerate(page.free):
        found = _cells_in(text) if _DIGIT.search(text) else 0
        if not found or len(text.split()) > _MOST_WORDS_TO_A_CELL * found or text.strip() in noted:
            continue
        if not cells or index - last > _MOST_LINES_BETWEEN + 1:
            if cells >= _FEWEST_CELLS:
                yield first, last
            first, cells = index, 0
        last, cells = index, cells + found
    if cells >= _FEWEST_CELLS:
        yield first, last


def _cells_in(text: str) -> int:
    """Some games number their cells."""
    return len(text.split()) - 1 if _ROW_OF_DIGITS.fullmatch(text) else len(_CELL.findall(text))
