"""Sorts the words of a table's row into moves, placeholders, scores, remarks and an ending."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from notation.asides import ASIDE, Blank, Remark
from notation.moves import Score, Standard, Written
from notation.parser import Notation
from notation.quick import Memo, build
from notation.shorthand.auctions import Adopt
from notation.talk import ending_length, gap_before, joined, talk_length
from notation.transcript import Row, Word

_ANNOTATIONS = "!?+#"  # where a game's notation gives them no meaning


class PrintedMove(NamedTuple):
    """A printed move. `written` is empty if it cannot be read.

    `row` indexes the transcript's rows, and `index` that row's words.
    """

    text: str
    written: tuple[Written, ...]
    word: Word
    row: int
    index: int  # type: ignore[assignment]

    @property
    def is_blank(self) -> bool:
        return bool(self.written) and isinstance(self.written[0], Blank)

    @property
    def is_score(self) -> bool:
        return bool(self.written) and isinstance(self.written[0], Score)


@dataclass(slots=True)
class ParsedRow:
    """`slots` are the row's moves, placeholders and scores, in order."""

    label: int | None
    block_x: int
    slots: list[PrintedMove] = field(default_factory=list)
    remarks: list[Word] = field(default_factory=list)
    ending: PrintedMove | None = None


def parse_row(row: Row, number: int, notation: Notation) -> ParsedRow:
    """Every word ends up somewhere: one that nothing explains is a move that cannot be read."""
    words, lone_moves = row.words, _lone_moves(notation)
    slots = []
    for index, word in enumerate(words):  # most rows hold only moves of one word
        if (written := lone_moves[text := word.text]) is None:
            break
        slots.append(build(PrintedMove, (text, written, word, number, index)))
    parsed, index = ParsedRow(row.label, row.block_x, slots, []), len(slots)
    while index < len(words):
        move, taken = _read_move(words, number, index, notation)
        if move is not None:
            parsed.slots.append(move)
        else:
            taken = _read_aside(parsed, words, number, index, notation)
        index += taken
    return parsed


@cache
def _lone_moves(notation: Notation) -> Memo[str, tuple[Written, ...] | None]:
    """What a word is as a move, where the words after it cannot change that."""
    return Memo(lambda text: _as_move(text, notation) if notation.words == 1 else None)


def _as_move(text: str, notation: Notation) -> tuple[Written, ...] | None:
    written = notation.attempt(text)
    if written is None and text[-1] in _ANNOTATIONS:
        written = notation.attempt(text.rstrip("!?")) or notation.attempt(text.rstrip(_ANNOTATIONS))
    return None if written is None or is_bare_word(written[0]) else written


def _read_move(
    words: Sequence[Word], row: int, index: int, notation: Notation
) -> tuple[PrintedMove | None, int]:
    """The longest run of words that is a move, and its length."""
    for count in range(min(notation.words, len(words) - index), 0, -1):
        gaps = (gap_before(words, index + later) for later in range(1, count))
        if notation.widest_gap and any(gap > notation.widest_gap for gap in gaps):
            continue
        text = words[index].text if count == 1 else joined(words[index : index + count])
        if (written := _as_move(text, notation)) is not None:
            return PrintedMove(text, written, words[index], row, index), count
    return None, 0


def is_adoption(written: tuple[Written, ...] | None) -> bool:
    return bool(written and isinstance(written[-1], Adopt))


def is_bare_word(written: Written) -> bool:
    """In a table, `resign` is an ending, though the standard grammar would take it as an action."""
    return isinstance(written, Standard) and written.form.isalpha()


def _read_aside(
    parsed: ParsedRow, words: Sequence[Word], row: int, index: int, notation: Notation
) -> int:
    word, rest = words[index], words[index:]
    aside = ASIDE.attempt(word.text)
    if isinstance(aside, Remark):
        parsed.remarks.append(word)
        return 1
    if aside is not None:
        parsed.slots.append(PrintedMove(word.text, (aside,), word, row, index))
        return 1
    if len(rest) > 1 and word.text.isalpha() and is_adoption(notation.attempt(rest[1].text)):
        parsed.remarks.append(word._replace(text=f"({joined(rest[:2])})"))  # `J takes`
        return 1
    if ending_length(rest):
        parsed.ending = PrintedMove(joined(rest), (), word, row, index)
        return len(rest)
    if length := talk_length(rest):
        parsed.remarks.append(word._replace(text=joined(rest[:length])))
        return length
    last = parsed.slots[-1] if parsed.slots else None
    if last and notation.words > 1 and _continues(last, word, notation):
        parsed.slots[-1] = last._replace(text=f"{last.text} {word.text}")
    else:
        parsed.slots.append(PrintedMove(word.text, (), word, row, index))
    return 1


def _continues(last: PrintedMove, word: Word, notation: Notation) -> bool:
    """Whether `word` is more of a garbled move that has spaces in it."""
    is_next = last.word.x + len(last.text) + 1 == word.x
    return not last.written and is_next and last.text.count(" ") + 1 < notation.words
