"""What can be said of a match without its game's rules."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from notation.layout.vocabulary import BARE_MOVE
from notation.rows import Move, ParsedRow, parse_row
from notation.shorthand.cells import CELLS
from notation.transcript import Row, Transcript, Word
from notation.turns import Rhythm, Turn, as_turn, cut_turns
from replay.rules.claims import Sides
from replay.verify.result import RESULTS, SEATS, Result
from replay.verify.run import Names
from replay.verify.script import Script, assemble

_SCORE = re.compile(r"[0-9]+-[0-9]+")
_MOVER = re.compile(r"[A-Z][a-z]{2,}:")
_LAST_WORD = re.compile(r"(?:(?:check)?mate|etc)\W*", re.IGNORECASE)
_JOINING_SIGNS = ("-", ">", "->", ":", "x", "to")
_PUNCTUATION = re.compile(r"(?<=[0-9A-Za-z)!?+])[,;]$|(?<=[a-z][0-9])\.$")


def script_without_rules(transcript: Transcript) -> Script:
    """Turns cut by the spacing alone."""
    printed: Sequence[Row] = transcript.rows
    if not transcript.standard:
        printed = _with_moves_joined([_unpunctuated(row) for row in printed])
    is_bare = not transcript.standard and _has_bare_moves(printed)
    rows = [_parsed(row, index, is_bare) for index, row in enumerate(printed)]
    if transcript.standard or _has_one_turn_a_row(transcript, rows):
        turns = [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]
    else:
        _drop_what_is_no_move(rows)
        widths = sorted(len(row.slots) for row in rows) or [2]
        size = 1 if transcript.flowing else max(1, widths[len(widths) // 2] // 2)
        turns = cut_turns(rows, Rhythm(lambda _: size, per_row=2), transcript.flowing)
    return assemble(transcript, CELLS, rows, turns)


def _unpunctuated(row: Row) -> Row:
    """The row without the punctuation of a list, and without `White:` before a move."""
    if not any(word.text[-1] in ",;.:" for word in row.words):
        return row
    words = (word for word in row.words if not _MOVER.fullmatch(word.text))
    cleaned = tuple(word._replace(text=_PUNCTUATION.sub("", word.text)) for word in words)
    return row._replace(words=cleaned) if cleaned else row


def _has_bare_moves(rows: Sequence[Row]) -> bool:
    texts = [word.text for row in rows[:6] for word in row.words]
    return sum(bool(BARE_MOVE.fullmatch(text)) for text in texts) > 0.8 * len(texts)


def _parsed(row: Row, index: int, is_bare: bool) -> ParsedRow:
    """Moves such as `f` and `(2,4)` would otherwise be read as remarks, or as who resigns."""
    words = row.words
    bare = (
        len(list(takewhile(lambda word: BARE_MOVE.fullmatch(word.text), words))) if is_bare else 0
    )
    parsed = parse_row(row._replace(words=words[bare:]) if bare else row, index, CELLS)
    if bare:
        moves = [Move(word.text, (), word, index, n) for n, word in enumerate(words[:bare])]
        parsed.slots = moves + [slot._replace(index=slot.index + bare) for slot in parsed.slots]
    elif (ending := parsed.ending_text) and _ends_the_move_before(words, ending.index):
        parsed = parse_row(row._replace(words=words[ending.index + 1 :]), index, CELLS)
        parsed.slots = parse_row(row._replace(words=words[: ending.index + 1]), index, CELLS).slots
    return parsed


def _ends_the_move_before(words: Sequence[Word], index: int) -> bool:
    """In `l5 x      resigns`, the `x` stands with the move and does not say who resigns."""
    if not 0 < index < len(words) - 1 or len(words[index].text) > 1:
        return False
    before, sign, after = words[index - 1 : index + 2]
    return sign.x == before.x + len(before.text) + 1 and after.x > sign.x + 3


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
    """Nothing marks two columns, and the rows hold one move each, or more and more."""
    if transcript.labels or transcript.flowing or len(rows) < 3:
        return False
    gaps = (b.word.x - a.word.x - len(a.text) for row in rows for a, b in pairwise(row.slots))
    widths = [len(row.slots) for row in rows[:-1]]
    is_growing = len(widths) > 2 and all(a < b for a, b in pairwise(widths[:4]))
    return (max(widths) == 1 or is_growing) and all(gap <= 2 for gap in gaps)


def _drop_what_is_no_move(rows: Sequence[ParsedRow]) -> None:
    """A final score, a word such as `mate`, or the colour that stands before `resigns`."""
    slots = [slot for row in rows for slot in row.slots]
    if not slots or not rows[-1].slots:
        return
    last = slots[-1].text
    is_score = _SCORE.fullmatch(last) and not any(_SCORE.fullmatch(s.text) for s in slots[:-1])
    ending = rows[-1].ending_text
    is_colour = last in ("x", "o", "X", "O") and ending and ending.word.x <= slots[-1].word.x + 3
    if is_score or is_colour or _LAST_WORD.fullmatch(last):
        rows[-1].slots.pop()


def seat_of(turn: Turn, script: Script) -> int:
    if turn.column is None or script.turns[0].column is None:
        return (turn.number - 1) % 2
    return turn.column ^ script.turns[0].column


def result_without_rules(script: Script, players: Names) -> Result:
    """The result where the table itself says it."""
    ending, tags = script.ending, script.transcript.tags
    if script.transcript.standard:
        return Result(RESULTS.get(tags.get("Result", "*")), tags.get("Termination", ""))
    if ending is None or ending.kind == "stop" or not script.turns:
        return Result()
    if ending.kind == "draw" or ending.result == "1/2-1/2":
        return Result("draw")
    resigns = ending.kind == "resignation"
    how = ending.kind if resigns or ending.kind == "win" else ""
    if ending.result:  # 1-0 is a win for the left column
        return Result(SEATS[(ending.result == "0-1") ^ (script.turns[0].column == 1)], how)
    named = Sides(players).named(ending.name) if ending.name else None
    if named is not None:
        return Result(SEATS[named ^ resigns], how)
    if len(ending.name) > 1 and not resigns:
        return Result()  # a colour, and only the rules say whose
    return Result(SEATS[seat_of(script.turns[-1], script)], how)
