"""Numbered move tables: their rows in order of play, with blocks side by side unwound."""

import re
from dataclasses import dataclass, field

from notation.layout.numbering import (
    Entry,
    entries,
    find_next_block,
    follow_first_block,
    follow_later_block,
    opening_entry,
)
from notation.layout.page import Page, blank
from notation.layout.vocabulary import (
    ENDING,
    count_prose,
    is_move,
    reads_as_bare_moves,
    reads_as_moves,
)
from notation.limits import MAX_BLOCKS_ACROSS
from notation.quick import build
from notation.transcript import Label, Row, Word

_SIDE_TEXT = re.compile(r"(?<=\S)   +([^\W\d_][^0-9()]*)$")
_BOARD_ON_THE_RIGHT = re.compile(r"(?<=\S)  +((?:[0-9]+ +)?(?:\S ){4,}\S(?: +[0-9]+\.?)?)$")
_RULE_IN_ROW = re.compile(r" +[-=]{6,}(?: +[-=]{6,})*")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_SCORE = re.compile(r"[0-9/]+ ?- ?[0-9/]+")
_REPLY_NUMBER = re.compile(r" *+([0-9]{1,4})\.? ?(?:\.{2,}|…)")
_LEAST_SHARE_OF_MOVE_ROWS = 0.6
_FEWEST_BARE_ROWS = 6


@dataclass(slots=True, eq=False)
class Table:
    """A run of moves on lines `first` to `last`. Its header, if it has one, starts at `top`."""

    first: int
    last: int
    rows: list[Row]
    flowing: bool = False
    second_block_x: int | None = None
    top: int = -1
    labels: tuple[Label, ...] = ()
    notes: list[Word] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.top = self.first

    @property
    def has_ending(self) -> bool:
        return bool(ENDING.search(" ".join(word.text for word in self.rows[-1].words)))


def read_tables(page: Page, start: Entry) -> tuple[list[Table], int]:
    """The table that opens at `start` and any beside it, and the last line looked at."""
    texts = page.texts
    opens_with_moves = reads_as_moves(texts[start.at][start.end :])
    if _RULE_IN_ROW.fullmatch(texts[start.at], start.end):
        return [], start.at  # the line under the players' names, beside a board's row 0
    if not opens_with_moves and (start.label > 1 or not start.punctuated):
        return [], start.at
    if start.label > 1 and _is_later_block(texts, start):
        return [], start.at
    column = follow_first_block(texts, start)
    if not _holds_moves(texts, column) and not _holds_bare_moves(texts, column):
        return [], column[-1].at
    groups = [[column]]
    for _ in range(MAX_BLOCKS_ACROSS - 1):
        block = groups[-1][-1]
        if following := find_next_block(texts, block):
            groups[-1].append(following)
        elif rival := _second_match(texts, start, block):
            groups.append([follow_later_block(texts, rival, block)])
        else:
            break
    cutter = _RowCutter(page, [block for group in groups for block in group])
    tables = [table for group in groups if (table := cutter.table(group)).rows]
    return tables, max([start.at, *(table.last for table in tables)])


def _is_later_block(texts: list[str], start: Entry) -> bool:
    """Whether the table's first block opens a little lower down, to the left."""
    below = range(start.at + 1, min(start.at + 3, len(texts)))
    openers = filter(None, (opening_entry(texts, index) for index in below))
    return any(entry.label <= 1 and entry.end + 4 < start.x for entry in openers)


def _holds_moves(texts: list[str], column: list[Entry]) -> bool:
    moves = prose = 0
    for entry in column:
        row = texts[entry.at][entry.end :]
        if reads_as_moves(row):
            moves += 1
        elif count_prose(row) > (2 if ENDING.search(row) else 0):
            beside_board = texts[entry.at][: entry.x].strip()
            prose += not (moves and beside_board)  # unused rows there hold side notes
    return moves > 0 and moves >= _LEAST_SHARE_OF_MOVE_ROWS * (moves + prose)


def _holds_bare_moves(texts: list[str], column: list[Entry]) -> bool:
    """Whether nearly every row of a long table, numbered from its start, opens with two moves."""
    if len(column) < _FEWEST_BARE_ROWS or column[0].label > 1 or not column[0].punctuated:
        return False
    rows = [row for entry in column if (row := texts[entry.at][entry.end :])]
    return sum(map(reads_as_bare_moves, rows)) >= max(_FEWEST_BARE_ROWS - 1, 0.75 * len(rows))


def _second_match(texts: list[str], start: Entry, block: list[Entry]) -> Entry | None:
    for entry in entries(texts, block[0].at, block[0].end):
        starts_again = entry.punctuated and entry.label == start.label <= 1
        if starts_again and reads_as_moves(texts[entry.at][entry.end :]):
            return entry
    return None


class _RowCutter:
    """Cuts lines into the rows of their blocks, and takes those from the page."""

    def __init__(self, page: Page, blocks: list[list[Entry]]) -> None:
        self._page = page
        self._blocks = blocks
        self._starts: dict[int, list[int]] = {}
        for block in blocks[1:]:
            for entry in block:
                self._starts.setdefault(entry.at, []).append(entry.x)
        self._board_x = self._find_board_on_the_right()
        for entry in blocks[0]:
            page.row_labels[entry.at] = entry.label

    def table(self, blocks: list[list[Entry]]) -> Table:
        table = Table(blocks[0][0].at, max(block[-1].at for block in blocks), [])
        if len(blocks) > 1:
            table.second_block_x = blocks[1][0].x
        for block in blocks:
            known = len(table.rows)
            self._add_block(table, block)
            _drop_row_printed_again(table, known)
        _pair_numbered_turns(table)
        return table

    def _add_block(self, table: Table, block: list[Entry]) -> None:
        page = self._page
        block_x = min(entry.x for entry in block)
        stops = [entry.at for entry in block[1:]] + [min(block[-1].at + 2, len(page.texts))]
        after_empty_row = False
        for entry, stop in zip(block, stops, strict=True):
            text = page.texts[entry.at]
            end = self._row_end(entry.at, entry.x)
            page.take(entry.at, entry.x - 2 * text.endswith("| ", 0, entry.x), end)
            row = text[entry.end : end].rstrip()
            if end < len(text):
                row = row.removesuffix(" |")
            row = self._without_side_text(table, entry, row, after_empty_row)
            if words := page.words(entry.at, entry.end, entry.end + len(row)):
                table.rows.append(build(Row, (entry.label, words, text, block_x)))
            after_empty_row = not words
            for index in range(entry.at + 1, stop):
                self._add_unlabelled(table, index, block, block_x)

    def _without_side_text(self, table: Table, entry: Entry, row: str, unused: bool) -> str:
        """A sentence well clear of the moves, or in an unused row, goes to the notes."""
        side = None if row[-1:].isdigit() else _SIDE_TEXT.search(row)
        if side and count_prose(side[1]) >= 3 and not ENDING.search(side[1]):
            start = side.start(1)
        elif unused and count_prose(row) >= 2 and not reads_as_moves(row):
            start = 0
        else:
            return row
        table.notes.append(self._page.note(entry.at, " " * (entry.end + start) + row[start:]))
        return row[:start]

    def _add_unlabelled(self, table: Table, index: int, block: list[Entry], block_x: int) -> None:
        page = self._page
        end = self._row_end(index, block_x)
        text = page.free[index][:end].removesuffix("| ")
        start = 0 if block is self._blocks[0] and _is_only_moves(text) else block_x
        if text[start - 1 : start].strip() and start:
            start = 0  # a sentence that runs across the table
        if not _LETTER_OR_DIGIT.search(text, start):
            return
        if self._add_reply(table, index, text):
            return
        is_inside = index < block[-1].at or index <= self._blocks[0][-1].at
        own = text[start:]
        if _is_only_moves(own) or (is_inside and (reads_as_moves(own) or ENDING.search(own))):
            words = page.words(index, start, len(text))
            table.rows.append(Row(None, words, page.texts[index], block_x))
            table.last = max(table.last, index)
        elif is_inside and count_prose(own):
            note = page.note(index, blank(text, 0, start))
            table.notes.append(note)
            table.remarks.append(f"line {note.line} interrupts the table and was read as a note")
        elif is_inside and start == block_x:
            table.rows.append(Row(None, page.words(index, start, end), page.texts[index], block_x))
        else:
            return
        page.take(index, start, end)

    def _add_reply(self, table: Table, index: int, text: str) -> bool:
        """A line such as `7... e5` completes row 7."""
        number = _REPLY_NUMBER.match(text)
        row = table.rows[-1] if table.rows else None
        if not number or not row or row.label != int(number[1]) or len(row.words) > 1:
            return False
        reply = self._page.words(index, number.end(), len(text))
        # The cut between turns goes by spacing, so the reply is set clear of the first move.
        shift = row.words[0].x + len(row.words[0].text) + 2 - number.end()
        moved = [word._replace(x=word.x + shift) for word in reply]
        table.rows[-1] = row._replace(words=(*row.words, *moved))
        table.last = max(table.last, index)
        self._page.take(index, 0, len(text))
        return True

    def _row_end(self, index: int, x: int) -> int:
        text = self._page.texts[index]
        for start in self._starts.get(index, ()):
            if start > x + 1:
                return start
        for block in self._blocks[1:]:
            start = block[-1].x
            if start > x + 2 and index == block[-1].at + 1 and text[start - 2 : start] == "  ":
                return start
        board_x = self._board_x
        return board_x if board_x and text[board_x - 1 : board_x] == " " else len(text)

    def _find_board_on_the_right(self) -> int | None:
        texts = self._page.texts
        rows = [entry for entry in self._blocks[-1] if texts[entry.at].find(" . ", entry.end) > 0]
        boards = [_BOARD_ON_THE_RIGHT.search(texts[entry.at], entry.end) for entry in rows]
        starts = [board.start(1) for board in boards if board]
        return min(starts) if len(starts) >= min(3, len(self._blocks[-1])) else None


def _is_only_moves(text: str) -> bool:
    """Whether a line without a number is the wrapped end of a row."""
    words = text.split()
    if not words or _SCORE.fullmatch(text.strip()):
        return False
    return all(
        (is_move(word) and not word.isalpha() and word[0] != "(") or word.startswith("resign")
        for word in words
    )


def _pair_numbered_turns(table: Table) -> None:
    """Servers number each player's turn: `1 f6  2 g7`, `3 e5  4 d4` are rows 1 and 2."""
    rows = table.rows
    if len(rows) < 3 or rows[1].label != 3 or rows[0].label != 1:
        return
    paired = []
    for count, row in enumerate(rows, 1):
        words = tuple(word for word in row.words if word.text.rstrip(".):") != str(2 * count))
        has_reply = len(words) == len(row.words) - 1
        if row.label != 2 * count - 1 or not words or not (has_reply or count == len(rows)):
            return
        paired.append(row._replace(label=count, words=words))
    table.rows = paired


def _drop_row_printed_again(table: Table, position: int) -> None:
    """A block may open by repeating, and completing, the last row of the block before."""
    if not 0 < position < len(table.rows):
        return
    before, again = table.rows[position - 1], table.rows[position]
    begun = [word.text for word in before.words]
    if before.label == again.label and begun == [word.text for word in again.words[: len(begun)]]:
        del table.rows[position - 1]
        table.remarks.append(f"row {again.label} ends one block and opens the next; read once")
