"""Joins the rows of a wide table that a mailer has wrapped at about 72 columns."""

import re
from collections.abc import Sequence

from notation.sources.document import Line, join

_MARGIN = re.compile(r"(?:> ?)*+")
_ROW_NUMBER = re.compile(r"(?<!\S)([0-9]{1,4})[.:](?!\S)")
_MOVE = r"(?:[^\s0-9]{0,3}[0-9]\S{0,12}|[-.>]{1,4}|resigns?|pass|&|wins)"
_REST_OF_ROW = re.compile(rf"(?=.*\w|--){_MOVE}(?: +{_MOVE}){{0,12}} *")
_REST_OF_HEADER = re.compile(r"_+\w+|\w{1,8}-\w(?: +\w{1,8}-\w)?")
_NARROWEST, _WIDEST = 56, 80  # what is left of a wrapped line
_REACH = 3


def unwrapped(lines: list[Line]) -> list[Line]:
    """The spaces at a break are lost, so the two parts are set two apart."""
    breaks = [
        index
        for index in range(len(lines) - 1)
        if _NARROWEST <= len(lines[index].text) <= _WIDEST and _is_wrapped(lines, index)
    ]
    # One such line alone may have been typed so, unless the table goes on below it.
    sure = {n for n in breaks if _has_row(lines[n + 2 : n + 3])}
    sure |= {n for n in breaks if not sure.isdisjoint(range(n - 2 * _REACH, n))}
    if not sure:
        return lines
    joined = []
    for index, line in enumerate(lines):
        if index in sure:
            rest = lines[index + 1]
            parts = line.part(0, len(line.text.rstrip())), Line("  ", line.number)
            joined.append(join([*parts, rest.part(len(_margin(rest.text)), len(rest.text))]))
        elif index - 1 not in sure:
            joined.append(line)
    return joined


def _is_wrapped(lines: Sequence[Line], index: int) -> bool:
    text, below = lines[index].text, lines[index + 1].text
    margin = _margin(below)
    rest = below[len(margin) :]
    if not 0 < len(rest) < _NARROWEST or rest[0] == " " or not text.startswith(margin.rstrip()):
        return False
    first = _ROW_NUMBER.search(text)
    if first is None:
        return "  " in text and bool(_REST_OF_HEADER.fullmatch(rest))
    own = _ROW_NUMBER.search(rest)
    is_next_row = own is not None and int(own[1]) <= int(first[1]) + 2
    return "  " in text and not is_next_row and bool(_REST_OF_ROW.fullmatch(rest))


def _has_row(lines: Sequence[Line]) -> bool:
    return any(_ROW_NUMBER.search(line.text, 0, _WIDEST) for line in lines)


def _margin(text: str) -> str:
    return found[0] if (found := _MARGIN.match(text)) else ""
