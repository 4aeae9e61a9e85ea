"""From errata on moves to splices in the table that prints them."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from notation.rows import PrintedMove
from notation.transcript import Row, Transcript
from notation.turns import Turn
from replay.mend.splices import NO_COLUMNS, Splice
from replay.verify.script import Script


def splice_at(
    transcript: Transcript, move: PrintedMove, old: str, new: str, rest: int = 0
) -> Splice:
    word, path = move.word, transcript.source.path_at(move.row, move.index)
    rest = NO_COLUMNS if transcript.flowing or transcript.standard else rest
    return Splice(path, word.line, word.column, old, new, word.x, rest)


def placeholder_of(script: Script, turn: Turn) -> PrintedMove | None:
    """The dashes that a blank turn is printed as."""
    words = script.transcript.rows[turn.row].words
    taken = [m.index for t in script.turns if t.row == turn.row for m in t.moves]
    blanks = [n for n, word in enumerate(words) if not word.text.strip("-.") and n not in taken]
    own = [n for n in blanks if not taken or (n > max(taken)) == bool(turn.column)]
    if not own:
        return None
    text = " ".join(words[n].text for n in own)
    return PrintedMove(text, (), words[own[0]], turn.row, own[0])


def turn_splices(script: Script, turn: Turn, texts: Sequence[str]) -> list[Splice] | None:
    """Those that make a printed turn read as these moves. None if it has no place for them."""
    transcript, moves = script.transcript, turn.moves
    if not moves:
        blank = placeholder_of(script, turn)
        return blank and [splice_at(transcript, blank, blank.text, " ".join(texts))]
    old = [move.text for move in moves]
    texts = _with_placeholders(transcript, turn, texts)
    if len(old) == len(texts):
        spans = [(n, n + 1, n, n + 1) for n, text in enumerate(texts) if text != old[n]]
    else:
        changes = SequenceMatcher(None, old, texts, autojunk=False).get_opcodes()
        spans = [change[1:] for change in changes if change[0] != "equal"]
        spans = [(spans[0][0], spans[-1][1], spans[0][2], spans[-1][3])]
    return [splice for span in spans for splice in _span_splices(transcript, turn, texts, *span)]


def _with_placeholders(transcript: Transcript, turn: Turn, texts: Sequence[str]) -> Sequence[str]:
    """Where a table fills empty places with dashes, a deleted move becomes them."""
    old = [move.text for move in turn.moves]
    words = (word.text for row in transcript.rows for word in row.words)
    dashes = {len(text): text for text in words if len(text) > 1 and not text.strip("-.")}
    filled: list[str] = []
    for change, a, b, c, d in SequenceMatcher(None, old, texts, autojunk=False).get_opcodes():
        filled += [dashes.get(len(t), "") for t in old[a:b]] if change == "delete" else texts[c:d]
    return filled if texts and len(filled) == len(old) and all(filled) else texts


def _span_splices(
    transcript: Transcript, turn: Turn, texts: Sequence[str], a: int, b: int, c: int, d: int
) -> Iterator[Splice]:
    """Moves `a` to `b` become texts `c` to `d`. To add or delete one takes in its neighbour."""
    moves = turn.moves
    if a == b or c == d:
        if b < len(moves):
            b, d = b + 1, d + 1
        elif a:
            a, c = a - 1, c - 1
    new = " ".join(texts[c:d])
    for _, group in groupby(moves[a:b], key=lambda move: move.word.line):
        own = list(group)
        later = (m.text for m in moves[b:] if m.word.line == own[0].word.line)
        rest = len("".join(later).replace(" ", ""))
        yield splice_at(transcript, own[0], _printed(transcript, own), new, rest)
        new = ""


def _printed(transcript: Transcript, moves: Sequence[PrintedMove]) -> str:
    """With any placeholder that stands among them."""
    last = moves[-1].index + len(moves[-1].text.split())
    if moves[0].row != moves[-1].row:
        return " ".join(move.text for move in moves)
    words = transcript.rows[moves[0].row].words[moves[0].index : last]
    return " ".join(word.text for word in words)


def relaid(printed: Script, corrected: Script) -> list[Splice] | None:
    """For errata that add or remove whole turns: a lost row is put in, or else the turns move up
    or down through the table's places. None if the table is not plain enough for either."""
    by_number = {n: list(own) for n, own in groupby(corrected.turns, key=lambda turn: turn.number)}
    splices: list[Splice] = []
    for index, turn in enumerate(printed.turns):
        own = by_number.get(turn.number, [])
        if len(own) == 1 or not (own or turn.moves):
            more = turn_splices(printed, turn, _texts(own[0])) if own and own[0] != turn else []
        elif own and (row := _lost_row(printed, turn, own)):
            more = row
        else:
            later = [other for other in corrected.turns if other.number >= turn.number]
            shifted = _shifted(printed, printed.turns[index:], later)
            return shifted and [*splices, *shifted]
        if more is None:
            return None
        splices += more
    return splices


def _texts(turn: Turn) -> list[str]:
    return [move.text for move in turn.moves]


def _lost_row(script: Script, host: Turn, turns: Sequence[Turn]) -> list[Splice] | None:
    gap = next((g for g in script.gaps if 0 <= g.row - host.row <= 1 and not g.elided), None)
    if gap is None:
        return None
    kept, added = (turns[-1], turns[:-1]) if gap.row == host.row else (turns[0], turns[1:])
    rows = _new_rows(script, gap.row - 1, [" ".join(_texts(turn)) for turn in added])
    own = turn_splices(script, host, _texts(kept)) if _texts(kept) != _texts(host) else []
    return None if rows is None or own is None else [rows, *own]


def _shifted(script: Script, places: Sequence[Turn], turns: Sequence[Turn]) -> list[Splice] | None:
    transcript = script.transcript
    slots = [_entry(script, turn) for turn in places]
    slots += [[ending] for ending in script.endings]
    texts = [
        " ".join(move.text for move in (*turn.moves, *turn.scores))
        if turn not in places
        else _printed(transcript, _entry(script, turn))
        for turn in turns
        if turn.moves or _entry(script, turn)
    ]
    texts += [ending.text for ending in script.endings]
    has_remarks = any(row >= places[0].row for row, _ in script.remarks)
    if has_remarks or any(len({move.word.line for move in slot}) != 1 for slot in slots):
        return None
    extra, texts = texts[len(slots) :], [*texts, *[""] * len(slots)][: len(slots)]
    last = slots[-1][0]
    if extra and places[-1].column is not None and last.word.x < _second_x(script, last.row):
        texts[-1] = (
            texts[-1].ljust(_second_x(script, last.row) - last.word.x - 1) + f" {extra.pop(0)}"
        )
    splices = [
        splice_at(transcript, slot[0], old, text)
        for slot, text in zip(slots, texts, strict=True)
        if (old := _printed(transcript, slot)) != text
    ]
    if not extra:
        return splices
    rows = _new_rows(script, last.row, extra)
    return rows and [*splices, rows]


def _entry(script: Script, turn: Turn) -> list[PrintedMove]:
    """All that is printed for a turn. Placeholders are its own if it has the row to itself."""
    columns = (0, 1) if turn.column is None else () if turn.moves else (turn.column,)
    blanks = (placeholder_of(script, turn._replace(column=column)) for column in columns)
    own = {*turn.moves, *turn.scores, *filter(None, blanks)}
    return sorted(own, key=lambda move: (move.row, move.index))


def _second_x(script: Script, row: int) -> int:
    """Where the right column stands in that row's block."""
    rows = script.transcript.rows
    offsets = [
        turn.moves[0].word.x - rows[turn.row].block_x
        for turn in script.turns
        if turn.column and turn.moves and turn.row <= row
    ]
    return rows[row].block_x + offsets[-1] if offsets else 0


def _new_rows(script: Script, after: int, texts: Sequence[str]) -> Splice | None:
    """Rows laid out like the one that they follow."""
    row: Row = script.transcript.rows[after]
    first, second_x = row.words[0], _second_x(script, after)
    label = re.search(rf"{row.label}(?=\W*$)", row.shown[: first.x])
    if label is None or row.label is None:
        return None
    size, lines = 2 if second_x else 1, []
    for number, start in enumerate(range(0, len(texts), size), row.label + 1):
        line = str(number).rjust(label.end()) + row.shown[label.end() : first.x] + texts[start]
        for text in texts[start + 1 : start + size]:
            line = f"{line.ljust(second_x - 1)} {text}"
        lines.append(line)
    anchor = PrintedMove(first.text, (), first, after, 0)
    return splice_at(script.transcript, anchor, first.text, first.text)._replace(below=tuple(lines))
