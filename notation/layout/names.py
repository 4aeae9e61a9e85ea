"""The capitalised phrases in the prose above a match, for text that has lost its bold titles."""

import re

from notation.layout.page import Page

_WORD = r"[A-Z0-9][\w*-]{0,30}(?:\([0-9]\))?"
_PHRASE = re.compile(rf"(?<![\w-]){_WORD}(?: (?:and )?{_WORD}){{0,3}}")
# `like Hex` and `a variant of Hex` name the game that this one is not.
_COMPARING = re.compile(r"\b(?:like|than|as|in|from|to|with|(?:variant|version)s? of) \W*$", re.I)
_MOST_LINES = 80
_MOST_NAMES = 60
_LONGEST_LINE = 1_000
_LINES_OF_A_NEW_SECTION = 4


def names_between(page: Page, floor: int, top: int, earlier: tuple[str, ...]) -> tuple[str, ...]:
    """Nearest first. A match that closely follows another has its `earlier` names too."""
    lines = [text for text in page.free[max(floor, top - _MOST_LINES) : top] if text]
    names = [
        found[0]
        for text in reversed(lines)
        for found in _PHRASE.finditer(text, 0, _LONGEST_LINE)
        if not _COMPARING.search(text, max(found.start() - 16, 0), found.start())
    ]
    inherited = earlier if len(lines) < _LINES_OF_A_NEW_SECTION else ()
    return tuple(dict.fromkeys([*names, *inherited]))[:_MOST_NAMES]
