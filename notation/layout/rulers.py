"""The line of column letters above or below a board."""

import re
from functools import lru_cache
from itertools import pairwise
from string import ascii_letters

_ALPHABET = ascii_letters * 3
_PACKED = re.compile(r" *+([A-Za-z]{3,}+)")
_SPACED = re.compile(r" *+(?:[A-Za-z](?:[ |]++|$)){3,}")
_NUMBER_AHEAD = re.compile(r" *[0-9]+\.?$")
_SPACED_DIGITS = re.compile(r" *+(?:0 )?1 2 3 4 5(?: [0-9]{1,2})*+$")
_BEYOND_Z = re.compile(r"[^\sA-Za-z]*")
_FEWEST_SURE_LETTERS = 5
_LEAST_SHARE_IN_ORDER = 0.7


@lru_cache(maxsize=1024)
def ruler_end(text: str) -> int:
    """Where the ruler that opens this line ends, or 0. Boards side by side share one line."""
    if _SPACED_DIGITS.match(text):
        return len(text)
    end = 0
    while further := _packed_end(text, end) or _spaced_end(text, end):
        end = further
    return end


def _packed_end(text: str, start: int) -> int:
    found = _PACKED.match(text, start)
    if not found:
        return 0
    letters = found[1]
    length = _run_length(letters)
    if length < 3 or (length < 5 and letters[0] not in "aA"):
        return 0
    # A ruler may leave out a letter. Anything else after it is a word glued on.
    while (more := _run_length(letters[length:])) >= 3 or _ends_after_gap(letters, length, more):
        length += more
    end = found.start(1) + length
    beyond = _BEYOND_Z.match(text, end) if letters[length - 1] == "Z" else None
    return beyond.end() if beyond else end


def _ends_after_gap(letters: str, length: int, more: int) -> bool:
    return more > 0 and length + more == len(letters) and letters[length - 1 : length + 1] == "hj"


def _run_length(letters: str) -> int:
    """How many of the first letters are in alphabetical order without a gap."""
    expected = _ALPHABET[_ALPHABET.find(letters[:1]) :]
    for length, (letter, wanted) in enumerate(zip(letters, expected, strict=False)):
        if letter != wanted:
            return length
    return min(len(letters), len(expected))


def _spaced_end(text: str, start: int) -> int:
    found = _SPACED.match(text, start)
    if not found:
        return 0
    letters = [(x, text[x].lower()) for x in range(start, found.end()) if text[x].isalpha()]
    in_order = [(ord(b) - ord(a)) % 26 == 1 for (_, a), (_, b) in pairwise(letters)]
    while (
        in_order and not in_order[-1] and not text.endswith("h j", 0, letters[len(in_order)][0] + 1)
    ):
        in_order.pop()  # a header's initials may follow
    if in_order[:2] != [True, True] or sum(in_order) < _LEAST_SHARE_IN_ORDER * len(in_order):
        return 0
    end = letters[len(in_order)][0] + 1
    is_numbered = len(in_order) < _FEWEST_SURE_LETTERS and _NUMBER_AHEAD.match(text, found.end())
    is_board_row = is_numbered or text[end : end + 3].rstrip() == " ."
    has_more_cells = text[end : end + 1] == " " and _is_cell(text, end + 1)
    return 0 if is_board_row or has_more_cells else end


def _is_cell(text: str, x: int) -> bool:
    return bool(text[x : x + 1].strip()) and not text[x + 1 : x + 2].strip()
