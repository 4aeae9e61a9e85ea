"""The ledger: what stands in or next to a match, looks as if it mattered, and was not used."""

from collections.abc import Iterable, Iterator

from notation.lexer import MOVE, PROSE, SHORT, count, kind_of, lex, reads_as_board
from notation.results import statements_in
from notation.transcript import Leftover, Word
from replay.verify.diagrams import compare
from replay.verify.result import published_result, unchecked_statements
from replay.verify.script import Script
from replay.verify.seating import seating_of
from replay.verify.state import Run

_LONGEST_QUOTATION = 80
_LONGEST_SIDE_NOTE = 10  # words


def quoted(leftovers: Iterable[Leftover]) -> list[str]:
    """As `not checked` lines. `notation.privacy.without_quotation` relies on their form."""
    return [
        f'{what}, at line {word.line}: "{" ".join(word.text.split())[:_LONGEST_QUOTATION]}"'
        for what, word in dict.fromkeys(leftovers)
    ]


def leftovers_of(run: Run) -> Iterator[Leftover]:
    script = run.script
    if script.transcript.standard:
        return
    yield from script.transcript.leftovers
    yield from unchecked_statements(run)
    yield from _after_the_end(script)
    yield from _unused_diagrams(run)
    talk = [word for _, word in script.remarks if word.text[0] not in "([{"]
    for note in (*script.transcript.notes, *talk):
        if what := _looks_like(run, note):
            yield Leftover(what, note)
    last = len(script.transcript.rows) - 1
    if script.turns and script.turns[-1].row < last and published_result(run).winner is None:
        words = (word for row, word in script.remarks if row == last and word in talk)
        yield from (Leftover("a last row that is no move and no result", word) for word in words)


def _after_the_end(script: Script) -> Iterator[Leftover]:
    for ending in script.endings:
        rest = ending.text[statements_in(ending.text)[-1].end :].split()
        goes_on = bool(script.turns) and ending.row < script.turns[-1].row
        if goes_on or (rest and kind_of(rest[0]) == MOVE):
            yield Leftover("an ending with moves after it", ending.word._replace(text=ending.text))


def _unused_diagrams(run: Run) -> Iterator[Leftover]:
    compared = [comparison.diagram for comparison in run.comparisons]
    for diagram in run.script.transcript.diagrams if run.finished else ():
        if diagram.after_rows is not None or diagram.script or diagram in compared:
            continue
        if diagram.stands == "next" or (
            diagram.stands == "below" and compare(run.game, diagram, run.position, 0)
        ):
            row = diagram.rows[0]
            word = Word(row.text, row.line, row.column, 0)
            yield Leftover("a diagram that is of no position of this match", word)


def _looks_like(run: Run, note: Word) -> str:
    text = note.text
    for form in run.game.dialect.note_forms:
        text = form.sub("", text)
    if not (tokens := lex(text)):
        return ""
    if reads_as_board(tokens) or (reads_as_board(tokens[1:]) and not count(tokens, PROSE)):
        return "part of a board" if "." in text.split() else ""
    words = [token.text.strip(",.;") for token in tokens if token.kind & (MOVE | SHORT)]
    moves = [word for word in words if run.script.notation.attempt(word)]
    if moves and count(tokens, PROSE) <= max(len(moves), 2) and not statements_in(text):
        printed = " ".join(move.text for turn in run.script.turns for move in turn.moves)
        return "" if f" {' '.join(moves)} " in f" {printed} " else "moves outside the table"
    last = tokens[-1].text
    has_values = last.isdigit() or (last.isupper() and (len(last) == 1 or ":" in text))
    is_claim = has_values and 2 < len(tokens) <= _LONGEST_SIDE_NOTE
    if is_claim and note.line >= run.script.transcript.line and not statements_in(text):
        return "a side note" * (seating_of(run).person(tokens[0].text.rstrip(":")) is not None)
    return ""
