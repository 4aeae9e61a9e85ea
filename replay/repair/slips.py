"""The ways in which a typist garbles one move, undone, each with how unlikely it is.

Penalties are on one scale with `misfit`'s: an edit is worth making if it explains more than that.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from string import digits

from replay.boards import Board

CELL = re.compile(r"([A-Za-z])(\d+)")
Slip = tuple[str, float]

WRONG_CASE = 1.0
MARKS = 1.0
NEARBY = 1.5
ONE_CHARACTER = 2.0
LETTER_OR_NUMBER = 3.0
MISSING_CELL = 3.0
WHOLE_CELL = 4.5

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MARKS = re.compile(r":\d+$|:*(?=[A-Za-z ]|$)")
_MOST_MARKS = 6
_WORST_OF_TWO = 2.5


def _letter_penalty(printed: str, meant: str) -> float:
    if printed.lower() == meant.lower():
        return WRONG_CASE
    if abs(ord(printed) - ord(meant)) <= 2:
        return NEARBY + abs(ord(printed) - ord(meant)) / 20
    pair = (printed + meant).lower()
    return ONE_CHARACTER if any(pair in row or pair[::-1] in row for row in _KEYBOARD) else 2.5


def _number_penalty(printed: str, meant: str) -> float:
    shorter, longer = sorted((printed, meant), key=len)
    if len(longer) == len(shorter) + 1 and shorter in (longer[1:], longer[:-1]):
        return NEARBY + 0.1
    if abs(int(printed) - int(meant)) <= 2:
        return NEARBY + abs(int(printed) - int(meant)) / 20
    same_length = len(printed) == len(meant)
    if same_length and sum(a != b for a, b in zip(printed, meant, strict=True)) == 1:
        return ONE_CHARACTER
    return ONE_CHARACTER if printed == meant[::-1] else LETTER_OR_NUMBER


def cell_penalty(printed: str, meant: str) -> float:
    before, after = CELL.search(printed), CELL.search(meant)
    if before is None or after is None or len(before[2]) > 4:
        return WHOLE_CELL
    if before[2] == after[2]:
        return _letter_penalty(before[1], after[1])
    return _number_penalty(before[2], after[2]) if before[1] == after[1] else WHOLE_CELL


@dataclass(frozen=True)
class Typist:
    """`alphabet` is every character that the match's moves use."""

    board: Board
    alphabet: str

    @cached_property
    def names(self) -> list[str]:
        """Place names as a move holds them: the last letter and the number."""
        found = (CELL.search(name) for name in self.board.names)
        return list(dict.fromkeys(match[0] for match in found if match))

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.names)

    def small_slips(self, text: str) -> Iterator[Slip]:
        """One letter or one number, or the case of the whole move."""
        in_a_cell: set[int] = set()
        for found in CELL.finditer(text):
            if found[0] in self._known:
                in_a_cell.update(range(*found.span()))
            for name in self.names:
                if name != found[0] and (name[0] == found[1] or name[1:] == found[2]):
                    yield _put(text, *found.span(), name), cell_penalty(found[0], name)
        yield text.swapcase(), WRONG_CASE + 0.2
        for at, character in enumerate(text):
            if at not in in_a_cell and character.isalnum():
                yield from self._one_character(text, at)

    def _one_character(self, text: str, at: int) -> Iterator[Slip]:
        printed = text[at]
        if printed in digits:
            yield from ((_put(text, at, at + 1, d), _number_penalty(printed, d)) for d in digits)
            yield from (
                (_put(text, gap, gap, d), ONE_CHARACTER) for d in digits for gap in (at, at + 1)
            )
        else:
            letters = sorted({*filter(str.isalpha, self.alphabet), printed.swapcase()})
            yield from ((_put(text, at, at + 1, c), _letter_penalty(printed, c)) for c in letters)
        yield _put(text, at, at + 1, ""), ONE_CHARACTER

    def two_slips(self, text: str) -> list[Slip]:
        """One small slip on top of another, likeliest first."""

        def once(text: str) -> list[Slip]:
            slips = (*self.small_slips(text), *self.wrong_marks(text))
            return [slip for slip in slips if slip[0] != text and slip[1] <= _WORST_OF_TWO]

        singles = once(text)
        pairs: dict[str, float] = {}
        for halfway, first in singles:
            for meant, second in once(halfway):
                pairs[meant] = min(first + second, pairs.get(meant, first + second))
        for single, _ in (*singles, (text, 0)):
            pairs.pop(single, None)
        return sorted(pairs.items(), key=lambda slip: slip[1])

    def other_cells(self, text: str, names: Collection[str]) -> Iterator[Slip]:
        """Any one cell for one of `names`."""
        for found in CELL.finditer(text):
            for name in names:
                yield _put(text, *found.span(), name), cell_penalty(found[0], name)

    def wrong_marks(self, text: str) -> Iterator[Slip]:
        for found in _MARKS.finditer(text):
            if found.start() and not text[found.start() - 1].isspace():
                counted = (
                    range(1, 10) if re.search(r":\d", found[0]) or found.end() == len(text) else ()
                )
                for count in range(_MOST_MARKS + 1):
                    penalty = MARKS + abs(count - len(found[0])) / 20
                    yield _put(text, *found.span(), ":" * count), penalty
                yield from ((_put(text, *found.span(), f":{n}"), MARKS + 0.4) for n in counted)

    def garbled(self, text: str) -> Iterator[Slip]:
        """Any character added, dropped, changed or exchanged with the next."""
        characters = sorted({*self.alphabet, *digits})
        for at in range(len(text) + 1):
            yield _put(text, at, at + 1, ""), ONE_CHARACTER
            yield _put(text, at, at + 2, text[at : at + 2][::-1]), ONE_CHARACTER
            for character in characters:
                yield _put(text, at, at, character), ONE_CHARACTER + 0.2
                yield _put(text, at, at + 1, character), ONE_CHARACTER + 0.6

    def missing_cell(self, text: str) -> Iterator[Slip]:
        """A source or a destination left out."""
        cells = list(CELL.finditer(text))
        joints = [joint for joint in ("", "-") if joint in self.alphabet]
        for found in cells if len(cells) < 3 else ():
            for name in self.names:
                for joint in joints:
                    yield _put(text, found.start(), found.start(), name + joint), MISSING_CELL
                    yield _put(text, found.end(), found.end(), joint + name), MISSING_CELL


def _put(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]
