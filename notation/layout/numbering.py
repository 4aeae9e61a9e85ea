"""Follow a column of row numbers down a page, whatever stands beside it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from notation.layout.rulers import ruler_end
from notation.lexer import (
    BLANK,
    ENDING,
    LABEL,
    MOVE,
    NUMBER,
    PROSE,
    SYMBOL,
    Token,
    count,
    is_only_moves,
    lex,
    number_of,
    reads_as_board,
    reads_as_moves,
)
from notation.quick import build

# What follows a number. A `bare` row holds only what a regular table can vouch for, as `12 7`.
Body = Literal["moves", "ending", "bare", "empty", "board", "prose"]
PLAYED = ("moves", "ending")

_MOST_LINES_BETWEEN = 5
_LARGEST_SKIP = 3
_SHORTEST_RULE = 6
_WORDS_SEEN = 25


class RowNumber(NamedTuple):
    """A number that could be a row's: token `position` of line `at`, from `x` to `end`."""

    at: int
    position: int
    label: int
    x: int
    end: int
    marked: bool
    body: Body

    def is_under(self, other: "RowNumber") -> bool:
        return abs(self.x - other.x) <= 1 or abs(self.end - other.end) <= 1

    def is_written_like(self, other: "RowNumber") -> bool:
        """The players drop the dot when the numbers reach two digits."""
        return self.marked or not other.marked or self.label >= 10


def entries(texts: Sequence[str], index: int) -> list[RowNumber]:
    return [build(RowNumber, (index, *fields)) for fields in _numbers(texts[index])]


@lru_cache(maxsize=8192)
def _numbers(text: str) -> tuple[tuple[int, int, int, int, bool, Body], ...]:
    tokens = lex(text)
    numbers = [(n, token) for n, token in enumerate(tokens) if token.kind <= NUMBER]
    return tuple(
        [
            (
                n,
                number_of(t),
                t.x,
                t.end,
                t.kind == LABEL,
                _body(t, tokens[n + 1 : n + _WORDS_SEEN]),
            )
            for n, t in numbers
        ]
    )


def _body(number: Token, following: Sequence[Token]) -> Body:
    if len(following) > 1 and following[0].kind == following[1].kind == MOVE:
        return "moves"
    row = list(takewhile(lambda token: token.kind != LABEL, following))
    if all(len(t.text) >= _SHORTEST_RULE and not t.text.strip("-=") for t in row):
        return "empty"
    cells = list(takewhile(lambda token: token.kind == SYMBOL and token.text != "-", row))
    is_tip = 0 < len(cells) < len(row) and row[len(cells)].x - cells[-1].end > 4
    if reads_as_board(row) or (is_tip and number.kind == NUMBER):
        return "board"
    if reads_as_moves(row) and not (number.kind == row[0].kind == NUMBER):
        return "moves"
    if count(row[:4], ENDING) and count(row[:4], PROSE) <= 2:
        return "ending"
    return "prose" if count(row, PROSE) else "bare"


def opening_entry(texts: Sequence[str], index: int) -> RowNumber | None:
    """The first number on a line that could open a table, unless a sentence runs up to it."""
    for entry in entries(texts, index):
        is_first = entry.label <= 1 and entry.body in ("bare", "prose")
        if entry.body == "moves" or (entry.marked and (is_first or entry.body == "ending")):
            text = texts[index]
            left = [t for t in lex(text)[: entry.position] if t.x >= ruler_end(text)]
            is_apart = entry.x >= 2 and text[entry.x - 2] in " :|"
            return entry if is_apart or not count(left, PROSE | MOVE) else None
    return None


def follow(
    texts: Sequence[str], start: RowNumber, left: Mapping[int, int] | None = None
) -> list[RowNumber]:
    """`start` and the entries below it. `left` gives where the block to its left ends, by line."""
    column = [start]
    while following := _next_entry(texts, column[-1], start.position > 0, left or {}):
        column.append(following)
    return column


def _next_entry(
    texts: Sequence[str], previous: RowNumber, beside: bool, left: Mapping[int, int]
) -> RowNumber | None:
    """Between two rows may lie blank lines, a board's links, a wrapped row or a few words."""
    blanks = talk = 0
    for index in range(previous.at + 1, min(previous.at + 2 + _MOST_LINES_BETWEEN, len(texts))):
        if not (text := texts[index]):
            blanks += 1
            continue
        found = [entry for entry in entries(texts, index) if entry.x >= left.get(index, 0)]
        found = _likeliest_first(texts, found, previous) if len(found) > 1 else found
        for entry in found:
            is_placed = entry.is_under(previous) or beside or not entry.position
            if is_placed and _follows(texts, entry, previous, blanks, talk):
                return entry
        tokens = lex(text)
        if any(entry.marked and entry.label <= 1 and entry.body == "moves" for entry in found):
            return None
        if not beside and (ruler_end(text) or reads_as_board(tokens[tokens[0].kind == NUMBER :])):
            return None
        if count(tokens, PROSE) and not is_only_moves(tokens):
            if blanks or text.endswith(":"):
                return None
            talk += 1
    return None


def _likeliest_first(
    texts: Sequence[str], found: list[RowNumber], previous: RowNumber
) -> list[RowNumber]:
    found.sort(key=lambda entry: (not entry.is_under(previous), not entry.marked))
    if _is_collapsed(texts, previous):
        return sorted(found, key=lambda e: e.label != previous.label + 1 or e.body == "board")
    return found[:1] if found[0].is_under(previous) and found[0].marked else found


def _follows(
    texts: Sequence[str], entry: RowNumber, previous: RowNumber, blanks: int, talk: int
) -> bool:
    step, is_under = entry.label - previous.label, entry.is_under(previous)
    is_row = entry.body in PLAYED or (entry.body == "bare" and entry.marked)
    if step == 1 and is_under and not talk:
        return entry.body != "board" or not blanks or entry.position > 0
    if step == 1:
        is_unused = entry.body == "empty" and entry.marked and not talk
        return (is_row or is_unused) and entry.is_written_like(previous)
    # Where spaces were collapsed, the numbers no longer line up.
    if talk or not (is_under or (entry.marked and _is_collapsed(texts, entry, previous))):
        return False
    if 1 < step <= _LARGEST_SKIP:
        return entry.body != "board" and (is_row or entry.marked)
    if not is_row or (blanks > (step > 0)) or not entry.is_written_like(previous):
        return step == 0 and _is_reply(texts, entry)
    if (entry.label > 1 and (entry.marked or step >= 0)) or _is_reply(texts, entry):
        return True
    # A number that goes back starts another table, unless the next shows it to be a slip.
    after = opening_entry(texts, entry.at + 1) if entry.at + 1 < len(texts) else None
    return after is not None and previous.label + 2 == after.label != entry.label + 1


def _is_collapsed(texts: Sequence[str], *rows: RowNumber) -> bool:
    return not any("  " in texts[entry.at].strip() for entry in rows)


def _is_reply(texts: Sequence[str], entry: RowNumber) -> bool:
    return entry.body in PLAYED and lex(texts[entry.at])[entry.position + 1].kind == BLANK


def next_block(texts: Sequence[str], block: list[RowNumber]) -> list[RowNumber]:
    """The block to the right that carries on this one's numbers, if there is one."""
    first = block[0]
    lasts = {block[-1].label, *[entry.label for entry in block if entry.body != "empty"][-1:]}
    left = {entry.at: entry.end for entry in block}
    for entry in _beside(texts, first, left):
        if entry.label <= first.label + (entry.at > first.at) or not entry.is_written_like(first):
            continue
        if entry.body in PLAYED or (entry.marked and entry.body == "bare"):
            column = follow(texts, entry, left)
            after_gap = entry.marked and entry.label > min(lasts) and len(column) > 2
            if after_gap or any(0 <= entry.label - last < _LARGEST_SKIP for last in lasts):
                return column
    return []


def _beside(texts: Sequence[str], first: RowNumber, left: Mapping[int, int]) -> Iterator[RowNumber]:
    for index in range(max(first.at - 2, 0), min(first.at + 3, len(texts))):
        after = left.get(index, first.end) + 2
        yield from (entry for entry in entries(texts, index) if entry.x >= after)


def is_later_block(texts: Sequence[str], start: RowNumber) -> bool:
    """Whether the table's first block opens a little lower down, to the left."""
    below = range(start.at + 1, min(start.at + 3, len(texts)))
    openers = filter(None, (opening_entry(texts, index) for index in below))
    return start.label > 1 and any(e.label <= 1 and e.end + 4 < start.x for e in openers)
