"""The ledger: what stands in or next to a match, looks as if it mattered, and was not used."""

import re
from collections.abc import Iterable, Iterator, Sequence

from notation.lexer import MOVE, OTHER, PROSE, SHORT, Token, count, kind_of, lex, reads_as_board
from notation.results import statements_in
from notation.transcript import Leftover, Word
from replay.verify.analysis import printed_analysis
from replay.verify.diagrams import compare
from replay.verify.result import published_result, unchecked_statements
from replay.verify.script import Script
from replay.verify.seating import seating_of
from replay.verify.state import Run

_LONGEST_QUOTATION = 80
_LONGEST_SIDE_NOTE = 10  # words
_GOING_ON = ("then", "next", "and", "now", "depois")
_RULED_CELLS = re.compile(r"(?:[|│][^|│]{1,3}){3}")
# The word after a name, unless it says who plays what or who writes.
_TELLS = re.compile(r"(?!(?:and|e|vs?|to|will)$|play|start|beg[ai]n|open|wr[io]t|sa[iy])[a-z].*")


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
        if (what := _looks_like(run, note)) and note not in printed_analysis(run).read:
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
    if _RULED_CELLS.search(text):
        return "part of a board"
    if statements_in(text):
        return ""
    if _holds_new_moves(run, tokens):
        return "moves outside the table"
    is_above = note.line < run.script.transcript.line
    return (
        "" if is_above or len(tokens) > _LONGEST_SIDE_NOTE else _about_a_player(run, note, tokens)
    )


def _holds_new_moves(run: Run, tokens: Sequence[Token]) -> bool:
    """A remark may quote moves that were played, and a line may repeat the last ones."""
    words = (token.text.strip(",.;") for token in tokens if token.kind & (MOVE | SHORT | OTHER))
    moves = [w for w in words if run.script.notation.attempt(w) or w in run.game.board.names]
    prose = count(tokens, PROSE)
    if not moves or prose > max(len(moves), 2):
        return False
    printed = " ".join(move.text for turn in run.script.turns for move in turn.moves)
    if tokens[0].text.lower() in _GOING_ON:
        return True
    quoted, is_remark = f" {' '.join(moves)} ", 3 * prose > len(moves)
    return not (f" {printed} ".endswith(quoted) or (is_remark and quoted in f" {printed} "))


def _about_a_player(run: Run, note: Word, tokens: Sequence[Token]) -> str:
    """A side note, or a result in words that the grammar lacks, such as `Bill scraped home`."""
    first, last = tokens[0].text, tokens[-1].text
    if len(tokens) < 2 or seating_of(run).person(first.rstrip(":")) is None:
        return ""
    if len(tokens) > 2 and (
        last.isdigit() or (last.isupper() and (len(last) == 1 or ":" in first))
    ):
        return "a side note"
    is_after_the_moves = note.line >= run.script.transcript.rows[-1].words[0].line
    is_told = first[-1].isalpha() and _TELLS.fullmatch(tokens[1].text) and last[-1] not in ":?"
    return "words about a player that may give a result" if is_after_the_moves and is_told else ""
