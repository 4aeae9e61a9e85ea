"""Cuts a table into turns by its spacing alone, for a match whose game we do not know."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from notation.lexer import MOVE, NUMBER, PROSE, SHORT, SYMBOL, TERM, kind_of
from notation.rows import ParsedRow, PrintedMove, parse_row
from notation.shorthand.cells import CELLS
from notation.talk import ending_length
from notation.transcript import Row, Transcript, Word
from notation.turns import Rhythm, Turn, as_turn, cut_turns

_JOINING_SIGNS = ("-", ">", "->", ":", "x", "to")
_BARE = NUMBER | SHORT | SYMBOL


def turns_without_rules(transcript: Transcript) -> tuple[list[ParsedRow], list[Turn]]:
    printed: Sequence[Row] = transcript.rows
    if not transcript.standard:
        printed = _with_moves_joined([_unpunctuated(row) for row in printed])
    kinds = [kind_of(word.text) for row in printed[:6] for word in row.words]
    is_bare = not transcript.standard and sum(bool(k & _BARE) for k in kinds) > 0.8 * len(kinds)
    rows = [_parsed(row, index, is_bare) for index, row in enumerate(printed)]
    if not transcript.standard:
        _drop_what_is_no_move(rows)
    if transcript.standard or _has_one_turn_a_row(transcript, rows):
        return rows, [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]
    widths = sorted(len(row.slots) for row in rows) or [2]
    size = 1 if transcript.flowing else max(1, widths[len(widths) // 2] // 2)
    return rows, cut_turns(rows, Rhythm(lambda _: size, per_row=2), transcript.flowing)


def _unpunctuated(row: Row) -> Row:
    """The row without the punctuation of a list, and without `White:` before a move."""

    def bare(text: str) -> str:
        is_closed = text[-1] in ",;" or (
            text[-1] == "." and text[:1].isalpha() and text[-2].isdigit()
        )
        return text[:-1] if is_closed and len(text) > 1 else text

    words = (w for w in row.words if not (w.text[-1] == ":" and kind_of(w.text) & (PROSE | TERM)))
    cleaned = tuple(word._replace(text=bare(word.text)) for word in words)
    return row._replace(words=cleaned) if cleaned else row


def _parsed(row: Row, index: int, is_bare: bool) -> ParsedRow:
    """Moves such as `f` and `(2,4)` would otherwise be read as remarks, or as who resigns."""
    words = row.words
    bare = len(list(takewhile(lambda word: kind_of(word.text) & _BARE, words))) if is_bare else 0
    if "&" in (last_two := [word.text for word in words[:bare]][-2:]):  # `& wins`, `& B wins`
        joint = bare - len(last_two) + last_two.index("&")
        bare = joint if ending_length(words[joint:]) else bare
    parsed = parse_row(row._replace(words=words[bare:]) if bare else row, index, CELLS)
    moves = [PrintedMove(word.text, (), word, index, n) for n, word in enumerate(words[:bare])]
    parsed.slots = moves + [slot._replace(index=slot.index + bare) for slot in parsed.slots]
    if parsed.ending:
        parsed.ending = parsed.ending._replace(index=parsed.ending.index + bare)
    return parsed


def _with_moves_joined(rows: Sequence[Row]) -> Sequence[Row]:
    """`g10 - e8` is one move, in a table where most rows are written so."""
    joined = [row._replace(words=_joined(row.words)) for row in rows]
    changed = sum(len(new.words) < len(old.words) for new, old in zip(joined, rows, strict=True))
    return joined if 2 * changed > len(rows) else rows


def _joined(words: Sequence[Word]) -> tuple[Word, ...]:
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        if len(joined) >= 3 and joined[-2].text in _JOINING_SIGNS:
            start, sign = joined[-3:-1]
            text = f"{start.text} {sign.text} {word.text}"
            # Short cells are padded before the sign. A letter for a sign may be a colour instead.
            padding = word.x + len(word.text) - start.x - len(text)
            is_close = padding <= (0 if sign.text.isalpha() else 1)
            if is_close and start.text[-1].isdigit() and word.text.rstrip("!?+")[-1:].isdigit():
                joined[-3:] = [start._replace(text=text)]
    return tuple(joined)


def _has_one_turn_a_row(transcript: Transcript, rows: Sequence[ParsedRow]) -> bool:
    """No names head two columns, and the first row holds a lone move or the rows no common gap."""
    filled = [row for row in rows if row.slots]
    if transcript.labels or transcript.flowing or len(filled) < 3:
        return False
    first, second = filled[0].slots, filled[1].slots
    if len(first) == 1 and first[0].word.x <= second[0].word.x + 1:
        return True
    gaps = Counter(
        b.word.x - row.block_x
        for row in filled
        for a, b in pairwise(row.slots)
        if b.word.x - a.word.x - len(a.text) > 2
    )
    widths = Counter(len(row.slots) for row in filled[:-1])
    return 2 * max(gaps.values(), default=0) < len(filled) and 2 * max(widths.values()) < len(
        filled
    )


def _drop_what_is_no_move(rows: Sequence[ParsedRow]) -> None:
    """A final score, a word such as `mate`, or the sign of a check."""
    slots = [slot for row in rows for slot in row.slots]
    if not slots or not rows[-1].slots or slots[-1].written:
        return
    scores = [
        slot for slot in slots if slot.text.replace("-", "", 1).isdigit() and "-" in slot.text[1:]
    ]
    if scores == slots[-1:] or (
        kind_of(slots[-1].text) & (TERM | PROSE) and kind_of(slots[0].text) == MOVE
    ):
        rows[-1].slots.pop()
