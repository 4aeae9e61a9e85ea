"""Moves that are not set in a numbered column: lists in a paragraph, and bare rows of moves."""

import re

from notation.layout.numbering import NUMBER
from notation.layout.page import Page
from notation.layout.tables import Table
from notation.layout.vocabulary import (
    COMPASS,
    ENDING,
    count_prose,
    reads_as_bare_moves,
    reads_as_moves,
)
from notation.transcript import Row, Word

_CELLS = r"[A-Za-z]{1,3}[0-9]{1,2}(?:[-:x<>]?[A-Za-z]{0,2}[0-9]{1,2}){0,6}[-+:*#^!?]{0,4}"
_SQUARES = r"[1-9][0-9]?(?:[-x][1-9][0-9]?){1,8}[!?]{0,2}"
_MOVE = rf"(?:{_CELLS}|{_SQUARES}|O-O(?:-O)?|{COMPASS}|pass|swap|--+|\.\.+)(?![^\s,;/.])"
_GAP = r"(?:[\s,;/]++|$|(?=\.))"
_GARBLED = rf"(?![A-Za-z]{{2}})[^\s,;/(]{{1,6}}[\s,;/]++(?={_MOVE})"  # a slip between two moves
_MOVES = re.compile(rf"(?:{_MOVE}{_GAP}(?:(?!{_MOVE}){_GARBLED})?)++")
_LEAD_IN = re.compile(r" *+(?:[-*•] )?(?:[^:]{0,200}: *+|\w+ (?:starts|begins|opens)\W++)?")
_NOT_PLAY = re.compile(
    r"set-?up|initial|cells|stones|pieces|squares|points|\bif\b|solution|answer", re.IGNORECASE
)
# A slash parts two moves, except in a step and a shot: `b2-e5/g7`.
_SEPARATORS = re.compile(r"[a-z][0-9]+-[a-z][0-9]+/[a-z][0-9]+(?![^\s,;.])|[^\s,;/]+")
_SIGN = re.compile(
    r"[0-9][-+:*#^!?]*[ ,;/]+(?:[A-Za-z]{1,3}|[0-9]{1,2}[-x])[0-9]"
    r"| [nsew.]{1,5} +[nsew.]{1,5} +[nsew]"
)
_PUNCTUATION = re.compile(r"(?<![,;])[,;]++$|(?<=[0-9+#!?])\.$|^[0-9]+\.{2,}")
_FEWEST_MOVES = 12
_FEWEST_MOVES_WITH_ENDING = 8
FEWEST_NUMBERED_ENTRIES = 6
_LONGEST_ENDING = 60


def read_numbered_paragraph(page: Page, index: int) -> tuple[Table | None, int]:
    """A list such as `1. e4 e5 2. d4 d5 3. …`, and its last line (-1 if there is no such list)."""
    numbers = [found for found in NUMBER.finditer(page.texts[index]) if found[2] == "."]
    if len(numbers) < 2 or int(numbers[1][1]) != int(numbers[0][1]) + 1:
        return None, -1
    expected, start = int(numbers[0][1]), numbers[0].start()
    rows: list[Row] = []
    last = index
    for at in range(index, len(page.texts)):
        text = page.texts[at]
        found, expected = _numbered_rows(page, at, start if at == index else 0, expected)
        numbered = any(row.label is not None for row in found)
        if not numbered and not (reads_as_moves(text) and not count_prose(text)):
            break
        rows += found
        last = at
    entries = [" ".join(word.text for word in row.words) for row in rows if row.label is not None]
    good = sum(reads_as_moves(entry) or reads_as_bare_moves(entry) for entry in entries)
    if not good or good < 0.8 * len(entries):
        return None, last
    is_whole = good >= FEWEST_NUMBERED_ENTRIES and rows[0].label in (0, 1)
    # A paragraph of nothing but moves may be one part of a match that is split among diagrams.
    may_be_part = not page.document.mail and not page.texts[index][:start].strip()
    if not is_whole and not (may_be_part and rows[0].label is not None):
        return None, last
    return _claim(page, Table(index, last, rows, flowing=True), start), last


def _numbered_rows(page: Page, index: int, start: int, expected: int) -> tuple[list[Row], int]:
    text = page.texts[index]
    pieces: list[tuple[int | None, int, int]] = []
    label = None
    for found in NUMBER.finditer(text, start):
        if found[2] == "." and int(found[1]) == expected:
            pieces.append((label, start, found.start()))
            label, start, expected = expected, found.end(), expected + 1
    pieces.append((label, start, len(text)))
    rows = [
        Row(label, _unpunctuated(page.words(index, start, end)), text)
        for label, start, end in pieces
    ]
    return [row for row in rows if row.words], expected


def read_unnumbered_list(page: Page, index: int) -> tuple[Table | None, int]:
    """Moves without numbers that start on this line, and the last line looked at."""
    texts = page.texts
    if not _SIGN.search(texts[index]):
        return None, index
    lead_in = _LEAD_IN.match(texts[index])
    start = lead_in.end() if lead_in else 0
    if _MOVES.match(texts[index], len(texts[index]) - len(texts[index].lstrip())):
        start = 0  # the colon was a move's
    if _NOT_PLAY.search(texts[index], 0, start):
        return None, index
    rows: list[Row] = []
    moves = 0
    tail = ""
    for at in range(index, len(texts)):
        text = texts[at]
        begin = start if at == index and start else len(text) - len(text.lstrip())
        found = _MOVES.match(text, begin)
        if not found:
            break
        moves += len(_SEPARATORS.findall(found[0]))
        tail = text[found.end() :].strip(". ")
        is_ending = len(tail) <= _LONGEST_ENDING and ENDING.search(tail) and count_prose(tail) < 3
        end = len(text.rstrip(".")) if is_ending else found.end()
        rows.append(Row(None, _list_words(page, at, begin, found.end(), end), text))
        if tail:
            break
    last = index + max(len(rows) - 1, 0)
    table = Table(index, last, rows)
    if not rows or moves < (_FEWEST_MOVES_WITH_ENDING if table.has_ending else _FEWEST_MOVES):
        return None, last
    if tail and not table.has_ending and moves < 2 * _FEWEST_MOVES:
        return None, last  # a line of analysis inside a sentence
    table.flowing = len(rows) < 4 or any(len(row.words) > 8 or "," in row.shown for row in rows)
    return _claim(page, table, start), last


def _list_words(page: Page, index: int, start: int, moves_end: int, end: int) -> tuple[Word, ...]:
    line = page.lines[index]
    moves = [
        Word(found[0], *line.locate(found.start()), found.start())
        for found in _SEPARATORS.finditer(page.texts[index], start, moves_end)
    ]
    return (*moves, *_unpunctuated(page.words(index, moves_end, end)))


def _unpunctuated(words: tuple[Word, ...]) -> tuple[Word, ...]:
    stripped = (word._replace(text=_PUNCTUATION.sub("", word.text)) for word in words)
    return tuple(word for word in stripped if word.text not in ("", "/", "."))


def _claim(page: Page, table: Table, start: int) -> Table:
    """Take the list's lines from the page, keeping the words before and after it as notes."""
    lead_in = page.texts[table.first][:start]
    if lead_in.strip(" -*•"):
        table.notes.append(page.note(table.first, lead_in))
    word = table.rows[-1].words[-1]
    end = word.x + len(word.text)
    rest = page.texts[table.last][end:].lstrip(".,; ")
    if rest:
        table.notes.append(page.note(table.last, rest.rjust(len(page.texts[table.last]))))
    for index in range(table.first, table.last + 1):
        page.free[index] = ""
    return table
