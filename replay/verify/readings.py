"""The other ways to read a record, each with one cause for many findings, for the replay to try."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_letters

from notation.lexer import MOVE, SHORT, kind_of
from notation.rows import PrintedMove
from notation.transcript import Diagram, Leftover, Row, Transcript
from notation.unruled import turns_without_rules
from replay.rules.options import Value
from replay.verify.state import Run

MISCOUNTS = ("turn-size", "short-turn", "pass")
MISREADS = ("board", "notation", "form")
FEWEST_WITH_ONE_CAUSE = 3  # one or two are likelier to be slips

_SHARE_OF_A_HABIT = 0.4
_LONGEST_OPENING = 3


def count_faults(run: Run, rules: tuple[str, ...]) -> int:
    return sum(finding.rule in rules for finding in run.findings)


def other_transcripts(run: Run) -> Iterator[tuple[Transcript, int | None]]:
    """Each with the findings that it must save, or None if the record does not suggest it."""
    transcript = run.script.transcript
    yield from ((other, 1) for other in transcript.alternatives)
    if strays := _outside_the_columns(run):
        yield _without(transcript, strays), len(strays)
    if len(run.findings) < FEWEST_WITH_ONE_CAUSE:
        return
    if transcript.rows != (bare := tuple(map(_unpunctuated, transcript.rows))):
        remark = "the signs between the moves are read as punctuation"
        yield replace(transcript, rows=bare, remarks=(*transcript.remarks, remark)), None
    moves = [word.text for row in transcript.rows for word in row.words if _is_move(word.text)]
    is_misread = count_faults(run, (*MISREADS, "case")) >= FEWEST_WITH_ONE_CAUSE
    for case, name in ((str.lower, "capitals"), (str.upper, "small letters")):
        others = sum(case(move) != move for move in moves)
        if is_misread and others >= _SHARE_OF_A_HABIT * len(moves):
            rows = tuple(_in_case(row, case) for row in transcript.rows)
            remark = f"the moves are written in {name} by habit, and are read in the other case"
            yield replace(transcript, rows=rows, remarks=(*transcript.remarks, remark)), None
    # Headed columns say whose each move is. Only a diagram can show them wrong.
    may_flow = not transcript.flowing and (transcript.diagrams or not transcript.labels)
    if count_faults(run, MISCOUNTS) >= FEWEST_WITH_ONE_CAUSE and may_flow:
        remark = "the rows do not break where the turns do, so the turns are cut by their sizes"
        yield replace(transcript, flowing=True, remarks=(*transcript.remarks, remark)), None


def _is_move(word: str) -> bool:
    return bool(kind_of(word) & (MOVE | SHORT))


def _in_case(row: Row, case: Callable[[str], str]) -> Row:
    words = (w._replace(text=case(w.text)) if _is_move(w.text) else w for w in row.words)
    return row._replace(words=tuple(words))


def _unpunctuated(row: Row) -> Row:
    words = (word._replace(text=word.text.rstrip(",;")) for word in row.words)
    return row._replace(words=tuple(w for w in words if w.text.strip("/|")) or row.words)


def _outside_the_columns(run: Run) -> list[PrintedMove]:
    """What cannot be read as a move, and stands to the right of every move that can."""
    unread = [f.move for f in run.findings if f.move and f.kind == "syntax" and f.move.index]
    if not unread or run.script.transcript.flowing:
        return []
    rows = run.script.transcript.rows
    moves = (move for turn in run.script.turns for move in turn.moves if move.written)
    edge = max((m.word.x + len(m.text) - rows[m.row].block_x for m in moves), default=0)
    return [move for move in unread if move.word.x - rows[move.row].block_x > edge + 1]


def _without(transcript: Transcript, strays: Sequence[PrintedMove]) -> Transcript:
    rows, leftovers = list(transcript.rows), list(transcript.leftovers)
    for move in strays:
        row = rows[move.row]
        if rest := row.words[move.index :]:
            leftovers.append(Leftover("text beside a row", row._replace(words=rest).quoted))
            rows[move.row] = row._replace(words=row.words[: move.index])
    return replace(transcript, rows=tuple(rows), leftovers=tuple(leftovers))


def other_turn_sequence(run: Run) -> Iterator[Mapping[str, Value]]:
    """The sequence that the table's spacing shows, if most turns are of the wrong size."""
    if "turns" not in run.game.settings or 2 * count_faults(run, MISCOUNTS) < len(run.history):
        return
    sizes = [len(turn.moves) for turn in turns_without_rules(run.script.transcript)[1][:-1]]
    steady = [size for size, _ in groupby(sizes[_LONGEST_OPENING:])]
    if len(steady) == 1 and len(sizes) > 2 * _LONGEST_OPENING and all(0 < n < 10 for n in sizes):
        opening = "".join(map(str, sizes[:_LONGEST_OPENING])).rstrip(str(steady[0]))
        yield {"turns": f"{opening}{steady[0]}*"}


def other_letterings(run: Run) -> Iterator[Mapping[str, Value]]:
    """First letters that a diagram or the moves suggest, with the letter I and without it."""
    if "first_column" not in run.game.settings:
        return
    transcript = run.script.transcript
    used = {move.text[0] for turn in run.script.turns for move in turn.moves} & set(ascii_letters)
    lowest = min(used, key=ascii_letters.index, default="a").lower()
    ruled = (
        _letter_over_first_cell(diagram) for diagram in transcript.diagrams if diagram.after_rows
    )
    for letter in dict.fromkeys(filter(None, (*ruled, "a", "b", lowest))):
        yield {"first_column": letter}
        if "i" not in {letter.lower() for letter in used} and run.game.board.grid == "square":
            yield {"first_column": letter, "skipped_column": "i"}


def _letter_over_first_cell(diagram: Diagram) -> str:
    x = min((len(row.text) - len(row.text.lstrip()) for row in diagram.rows if row.text), default=0)
    return diagram.ruler[x : x + 1].strip()
