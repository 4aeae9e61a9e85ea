"""Reads the lines of analysis that a source prints beside its match, as variations.

The words must say where a line starts, and its moves must be legal from there. No line is ever
held against the players: one that cannot be read is only remarked on.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from notation.provenance import Provenance
from notation.rows import PrintedMove, parse_row
from notation.transcript import Row, Transcript, Word
from notation.turns import Turn
from replay.verify.script import Script
from replay.verify.seating import seating_of
from replay.verify.state import Run
from replay.verify.variations import Variation, branch_off

_MIAI = re.compile(r"\bmiai\b", re.IGNORECASE)
_REPLACES = re.compile(r"\b(?:instead|better|should have|could have|melhor|em vez)\b", re.I)
_GOES_ON = re.compile(
    r"\b(?:if|se|after|wins? (?:\w+ )?(?:by|with|at)|winning (?:move|line|sequence)|would"
    r"|continu\w+|ganha com)\b",
    re.IGNORECASE,
)
_WINS = re.compile(r"\b(?:wins?|winning|won|ganha\w*)\b", re.IGNORECASE)
# A threat skips a turn, and alternatives are no sequence.
_NO_SEQUENCE = re.compile(r"\b(?:threat\w*|or|either|both|not|cannot|ou|n't)\b|n't", re.IGNORECASE)
_INSTEAD_OF = re.compile(r"\b(?:instead of|than|em vez de) (?:\d+\.+ ?)?(\S+)", re.IGNORECASE)
_NEW_LINE = re.compile(
    r"(?<=[.!?])(?<![0-9.]\.)\s+|(?<=[a-z][0-9]\.)\s+|(?<=[a-z][0-9]{2}\.)\s+|\s(?=[Ii]f )"
)
_ROW_NUMBER = re.compile(r"(?<![\w-])([0-9]{1,3})(\.(?: ?\.\.+)?) ?(?=[A-Za-z]{1,2}[0-9])")
_CELL = re.compile(r"[A-Za-z][0-9]")
_PUNCTUATION = ",.;:()[]{}\"'"
_MOST_LINES = 20


class _Passage(NamedTuple):
    """`turn` is the one that it stands by, if it is a remark in the table."""

    text: str
    words: tuple[Word, ...]
    turn: int | None = None

    @property
    def line(self) -> int:
        return self.words[0].line


class PrintedAnalysis(NamedTuple):
    """`read` are the notes that the variations account for."""

    variations: tuple[Variation, ...] = ()
    remarks: tuple[str, ...] = ()
    read: frozenset[Word] = frozenset()


def printed_analysis(run: Run) -> PrintedAnalysis:
    transcript = run.script.transcript
    texts = transcript.notes, transcript.sentences, transcript.analysis, run.script.remarks
    if not (run.finished and any(texts)):
        return PrintedAnalysis()
    attempts = [(rows[0].words[0].line, (), _of_table(run, rows)) for rows in transcript.analysis]
    variations: list[Variation] = []
    remarks, read, unread = [], set[Word](), set[Word]()
    for line, words, found in [*attempts, *_sentences(run)][:_MOST_LINES]:
        variations += found
        (read if found else unread).update(words)
        how = "a variation" if len(found) < 2 else f"{len(found)} variations"
        fate = (
            f"is read as {how} from turn {found[0].first}" if found else f"cannot be read as {how}"
        )
        remarks.append(f"the analysis at line {line} {fate}")
    variations.sort(key=lambda variation: variation.host)
    return PrintedAnalysis(
        tuple(variations), tuple(dict.fromkeys(remarks)), frozenset(read - unread)
    )


def _passages(run: Run) -> Iterator[_Passage]:
    script = run.script
    for turn, texts in script.comments.items():
        for text in filter(_CELL.search, texts):
            words = tuple(word for _, word in script.remarks if text in word.text)[:1]
            step = sum(played.number <= turn for played in run.history)
            yield from [_Passage(text, words, step)] if words else []
    top = script.transcript.rows[0].words[0].line if script.transcript.rows else 0
    by_line = {note.line: note for note in (*script.transcript.notes, *script.transcript.sentences)}
    notes = [by_line[line] for line in sorted(by_line) if line >= top]
    for _, run_on in groupby(enumerate(notes), lambda pair: pair[1].line - pair[0]):
        words = tuple(note for _, note in run_on)
        yield _Passage(" ".join(" ".join(note.text.split()) for note in words), words)


def _sentences(run: Run) -> Iterator[tuple[int, tuple[Word, ...], list[Variation]]]:
    for passage in _passages(run):
        for text in filter(_CELL.search, _NEW_LINE.split(passage.text)):
            is_remark_on_a_win = passage.turn is not None and _WINS.search(text)
            if is_remark_on_a_win or any(cue.search(text) for cue in (_MIAI, _REPLACES, _GOES_ON)):
                said = set(filter(_CELL.search, text.split()))
                words = (
                    tuple(w for w in passage.words if said & set(w.text.split())) or passage.words
                )
                sentence = _Passage(text, words, passage.turn)
                if _moves(run, text, words[0]):
                    yield sentence.line, words, _of_sentence(run, sentence)


def _moves(run: Run, text: str, at: Word) -> list[PrintedMove]:
    words = (word.strip(_PUNCTUATION) for word in _ROW_NUMBER.sub("", text).split())
    cells = tuple(at._replace(text=word) for word in words if _CELL.search(word))
    return parse_row(Row(None, cells, ""), 0, run.script.notation).slots


def _of_sentence(run: Run, sentence: _Passage) -> list[Variation]:
    text, at = sentence.text, sentence.words[0]
    here = len(run.history) if sentence.turn is None else sentence.turn
    if _MIAI.search(text):
        return _miai(run, here, _moves(run, _MIAI.split(text, 1)[1], at) or _moves(run, text, at))
    after: int | None = here
    if replaced := _INSTEAD_OF.search(text):
        after = _before_move(run, replaced[1].strip(_PUNCTUATION + "!?"), here)
        text = text[: replaced.start()] + text[replaced.end() :]
    elif numbered := _ROW_NUMBER.search(text):
        after = _before_row(run, int(numbered[1]), is_reply=len(numbered[2]) > 1)
    elif _REPLACES.search(text) or not _GOES_ON.search(text):
        after = here - 1
    if after is None or after < 0 or _NO_SEQUENCE.search(text):
        return []
    line = _line(run, after, _moves(run, text, at), "The source gives this line")
    return [line] if line and _is_the_named_movers(run, line, text) else []


def _miai(run: Run, after: int, points: Sequence[PrintedMove]) -> list[Variation]:
    """Whichever of two points the player to move takes, the opponent has the other."""
    if len(points) != 2:
        return []
    said = f"The source gives a miai at {points[0].text} and {points[1].text}"
    if after == len(run.history) and run.game.turn_size(run.position) > 1:
        said += ". The line shows those two moves alone, without the rest of their turns"
    lines = [_line(run, after, order, said, 1) for order in (points, points[::-1])]
    return [line for line in lines if line] if all(lines) else []


def _of_table(run: Run, rows: Sequence[Row]) -> list[Variation]:
    parsed = (parse_row(row, 0, run.script.notation) for row in rows)
    slots = [slot for row in parsed for slot in row.slots]
    is_reply = bool(rows[0].reply) or (bool(slots) and slots[0].is_blank)
    after = _before_row(run, rows[0].label or 0, is_reply)
    moves = [slot for slot in slots if not (slot.is_blank or slot.is_score)]
    line = None if after is None else _line(run, after, moves, "The source gives this line")
    return [line] if line else []


def _before_move(run: Run, text: str, latest: int) -> int | None:
    turns = reversed(list(enumerate(run.history[:latest])))
    played = ((n, move.text.rstrip("!?")) for n, turn in turns for move in turn.turn.moves)
    return next((before for before, own in played if own == text), None)


def _before_row(run: Run, label: int, is_reply: bool) -> int | None:
    """How many turns were played before one in this row, if the match gets as far."""
    rows = run.script.transcript.rows
    labels = [rows[played.turn.row].label or 0 for played in run.history]
    if label in labels:
        return labels.index(label) + is_reply
    is_next = label == max(labels, default=0) + 1 and not is_reply
    return len(labels) if is_next else None


def _is_the_named_movers(run: Run, line: Variation, text: str) -> bool:
    """`If Ann plays c3` cannot start on Ben's turn. `Ann wins after c3` can."""
    words = text[: next(_CELL.finditer(text)).start()].split()
    seating = seating_of(run)
    seats = [seating.seat(word) for word in map(_bare, words) if word[:1].isupper()]
    named = [seat for seat in seats if seat is not None]
    if not named or (words and _bare(words[-1]).lower() in ("after", "if")):
        return True
    return named[-1] == line.run.history[line.first - 1].seat


def _bare(word: str) -> str:
    return word.strip(_PUNCTUATION).removesuffix("'s")


def _line(
    run: Run, after: int, moves: Sequence[PrintedMove], said: str, turn_size: int = 0
) -> Variation | None:
    """The moves cut into turns, if they are all legal and are not just those of the match."""
    game, source = run.game, run.script.transcript.source
    rows = (Row(None, tuple(move.word for move in moves), ""),)
    transcript = Transcript(Provenance("", source.line, source.line), rows)
    script = Script(transcript, run.script.notation, (), (), (), {0: (f"{said}.",)}, ())
    waiting, line = (
        [move._replace(row=0, index=0) for move in moves],
        branch_off(run, after, script),
    )
    while waiting:
        room, taken = turn_size or game.turn_size(line.position), list[PrintedMove]()
        while waiting and (room > 0 or not taken):
            taken.append(waiting.pop(0))
            room -= game.dialect.rhythm().weight(taken[-1])
        script = replace(script, turns=(*script.turns, Turn(tuple(taken), 0)))
        line = branch_off(run, after, script)
        if line.findings:
            return None
    own = [played.position for played in line.history[after:]]
    if own == [played.position for played in run.history[after : after + len(own)]]:
        return None
    return Variation(min(after + 1, len(run.history)), after + 1, line, is_printed=True)
