"""Follow a column of move numbers down a page, whatever stands to its left."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from notation.layout.boardlines import read_board_line
from notation.layout.rulers import ruler_end
from notation.layout.vocabulary import ENDING, count_prose, reads_as_bare_moves, reads_as_moves
from notation.limits import MAX_ROW_CHARACTERS
from notation.quick import build

NUMBER = re.compile(r"([0-9](?<![^\s|][0-9])[0-9]{0,5})(?:([.):])(?![0-9.])|(?!\S))")
_FRAMED_NUMBER = re.compile(
    r" *+(\([0-9]{1,4}\)|\[[0-9]{1,4}\]|#[0-9]{1,4}|[0-9]{1,4} ?-(?= +[A-Za-z]{1,2}[0-9]))(?= )"
)
_SYMBOLS_AHEAD = re.compile(r"(?: ++[^\s0-9](?!\S)){3,}+(?= *$| +[0-9]+[.:]?(?!\S)|   )")
_WORD_AHEAD = re.compile(r" +(?:\| +(?=\S+ +\| +\S\S))?(?![0-9]+[.):]?(?!\S))\S\S")
_NOT_A_BOARD = re.compile(r"[^\W\d_]\w")
_GLUED_NUMBER = re.compile(r" *([0-9]{1,6})(?=[A-Za-z]{1,2}[0-9])")
_MOST_LINES_BETWEEN = 4
_LARGEST_SKIP = 2


class Entry(NamedTuple):
    """A move number on a line: it starts at `x`, and its row's text at `end`."""

    at: int  # the line's index
    label: int
    x: int
    end: int
    punctuated: bool

    def is_under(self, other: "Entry") -> bool:
        return abs(self.x - other.x) <= 1 or abs(self.end - other.end) <= 1


def entries(texts: list[str], index: int, start: int = 0) -> Iterator[Entry]:
    """Every number on a line that could be a move's."""
    if len(texts[index]) <= MAX_ROW_CHARACTERS:
        framed = _FRAMED_NUMBER.match(texts[index]) if start == 0 else None
        if framed:
            yield Entry(index, int(framed[1].strip("(#[]) -")), framed.start(1), framed.end(), True)
            start = framed.end()
        for found in NUMBER.finditer(texts[index], start):
            yield build(Entry, (index, int(found[1]), *found.span(), found[2] is not None))


def opening_entry(texts: list[str], index: int) -> Entry | None:
    """The first number on a line that has a row's text after it and no sentence before it."""
    text = texts[index]
    for entry in entries(texts, index):
        if entry.end == len(text):
            break
        if _opens_board_row(text, entry):
            continue
        if not entry.punctuated and not _WORD_AHEAD.match(text, entry.end):
            continue
        left = text[: entry.x]
        if left.endswith("  ") or not _NOT_A_BOARD.search(left, ruler_end(left)):
            return entry
        break
    return None


def follow_first_block(texts: list[str], start: Entry) -> list[Entry]:
    """`start` and the entries below it."""
    beside = bool(texts[start.at][: start.x].strip())
    column = [start]
    while following := _next_in_first_block(texts, column[-1], beside):
        column.append(following)
    return column


def find_next_block(texts: list[str], block: list[Entry]) -> list[Entry]:
    """The block to the right that carries on this one's numbers, if there is one."""
    first, last = block[0], block[-1]
    for index in range(max(first.at - 2, 0), min(first.at + 3, len(texts))):
        for entry in entries(texts, index, first.end + 2):
            carries_on = 0 <= entry.label - last.label <= _LARGEST_SKIP
            # Some games have bare numbers among their moves, but only small ones.
            numbered_alike = entry.punctuated or not first.punctuated or entry.label >= 10
            row = texts[index][entry.end :]
            if not numbered_alike or entry.label <= first.label + (index > first.at):
                continue
            is_bare = entry.punctuated and reads_as_bare_moves(row)
            if not (reads_as_moves(row) or is_bare or ENDING.search(row[:24])):
                continue
            following = follow_later_block(texts, entry, block)
            after_gap = entry.punctuated and entry.label > last.label and len(following) > 2
            if carries_on or after_gap:
                return following
    return []


def follow_later_block(texts: list[str], start: Entry, left_block: list[Entry]) -> list[Entry]:
    left_ends = {entry.at: entry.end for entry in left_block}
    column = [start]
    index = start.at + 1
    while index < len(texts) and index - column[-1].at <= 2:
        previous = column[-1]
        for entry in entries(texts, index, left_ends.get(index, 0)):
            step = entry.label - previous.label
            if entry.is_under(previous):
                fits = 0 <= step <= _LARGEST_SKIP or (entry.punctuated and index in left_ends)
            else:
                fits = step == 1 and (entry.punctuated or not start.punctuated)
            if fits:
                column.append(entry)
                break
        index += 1
    return column


def _opens_board_row(text: str, entry: Entry) -> bool:
    symbols = _SYMBOLS_AHEAD.match(text, entry.end)
    return symbols is not None and ("." in symbols[0] or len(symbols[0].split()) > 5)


def _next_in_first_block(texts: list[str], previous: Entry, beside: bool) -> Entry | None:
    """Between two rows may lie blank lines, a board's links, a wrapped row or a short reply."""
    blanks = others = 0
    for index in range(previous.at + 1, min(previous.at + 2 + _MOST_LINES_BETWEEN, len(texts))):
        text = texts[index]
        if not text:
            blanks += 1
            continue
        entry = _entry_below(texts, index, previous, beside)
        if entry and (not others or _resumes(text, entry, previous)):
            return entry if _belongs(texts, entry, previous, blanks) else None
        if not beside and (ruler_end(text) or read_board_line(text).symbols >= 3):
            return None
        if not (beside and read_board_line(text[: previous.x]).kind != "other"):
            if (blanks and not reads_as_moves(text)) or text.endswith(":"):
                return None
            others += 1
        elif ruler_end(text):
            others += 1
    return None


def _entry_below(texts: list[str], index: int, previous: Entry, beside: bool) -> Entry | None:
    text = texts[index]
    last = None
    for last in entries(texts, index):
        step = last.label - previous.label
        if last.is_under(previous) and (last.punctuated or 0 <= step <= _LARGEST_SKIP):
            return last
    glued = _GLUED_NUMBER.match(text)
    if glued and int(glued[1]) == previous.label + 1:
        return Entry(index, int(glued[1]), glued.start(1), glued.end(), False)
    # Where spaces were collapsed or the quoting changes, the numbers no longer line up.
    for entry in entries(texts, index) if beside and index == previous.at + 1 else ():
        is_next = entry.punctuated and entry.label == previous.label + 1
        if is_next and reads_as_moves(text[entry.end :]):
            return entry
    return _unaligned_entry(texts, index, previous, beside, last)


def _unaligned_entry(
    texts: list[str], index: int, previous: Entry, beside: bool, last: Entry | None
) -> Entry | None:
    text = texts[index]
    entry = opening_entry(texts, index) or (last if last and last.end == len(text) else None)
    if entry is None or (not beside and text[: entry.x].strip()):
        return None
    if entry.end == len(text) and _has_own_label(texts, previous):
        return None  # the board goes on below the table
    step = entry.label - previous.label
    is_collapsed = index == previous.at + 1 and "  " not in text
    jumps = step > 0 and is_collapsed and "|" not in text and reads_as_moves(text[entry.end :])
    fits = step == 1 or (entry.punctuated and (jumps or 0 <= step <= _LARGEST_SKIP))
    return entry if fits else None


def _has_own_label(texts: list[str], entry: Entry) -> bool:
    """Whether the board's row to the left of a move number has a number of its own."""
    return bool(read_board_line(texts[entry.at][: entry.x].rstrip()).numbers)


def _resumes(text: str, entry: Entry, previous: Entry) -> bool:
    row = text[entry.end :]
    is_row = reads_as_moves(row) or ENDING.search(row) or (row and not count_prose(row))
    return entry.label == previous.label + 1 and bool(is_row) and not _opens_board_row(text, entry)


def _belongs(texts: list[str], entry: Entry, previous: Entry, blanks: int) -> bool:
    step = entry.label - previous.label
    if _opens_board_row(texts[entry.at], entry):
        return step == 1 and (not blanks or bool(texts[entry.at][: entry.x].strip()))
    if step > 0 or (step == 0 and entry.label > 1):
        return step <= _LARGEST_SKIP or blanks <= 1
    # A number that goes back starts another table, unless the next shows it to be a slip.
    after = opening_entry(texts, entry.at + 1) if entry.at + 1 < len(texts) else None
    if after and after.label == previous.label + 2 and after.label != entry.label + 1:
        return True
    return entry.label > 1 and not blanks
