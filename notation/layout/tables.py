"""Numbered move tables: their rows in order of play, with blocks side by side unwound."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from notation.layout.numbering import RowNumber, follow, is_later_block, next_block
from notation.layout.page import Page
from notation.lexer import (
    ENDING,
    LABEL,
    MOVE,
    NUMBER,
    PROSE,
    SHORT,
    Token,
    count,
    kind_of,
    lex,
)
from notation.limits import MAX_BLOCKS_ACROSS
from notation.quick import build
from notation.transcript import Label, Row, Word

_LEAST_SHARE_OF_MOVE_ROWS = 0.6
_FEWEST_BARE_ROWS = 4
_FEWEST_CELLS = 5


@dataclass(slots=True, eq=False)
class Table:
    """A run of moves on lines `first` to `last`. Its header, if it has one, starts at `top`.

    `other_rows` read its unnumbered lines the other way: as rows, or as the ends of rows.
    """

    first: int
    last: int
    rows: list[Row]
    flowing: bool = False
    second_block_x: int | None = None
    top: int = -1
    labels: tuple[Label, ...] = ()
    notes: list[Word] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    other_rows: list[Row] | None = None
    lead_in: str = ""  # the words before it on its first line

    def __post_init__(self) -> None:
        self.top = self.first

    @property
    def has_ending(self) -> bool:
        return bool(count(lex(" ".join(word.text for word in self.rows[-1].words)), ENDING))


def read_table(page: Page, start: RowNumber) -> tuple[Table | None, int]:
    """The table that opens at `start`, and the last line looked at."""
    if is_later_block(page.texts, start):
        return None, start.at
    blocks = [follow(page.texts, start)]
    if not _holds_moves(blocks[0]):
        return None, blocks[0][-1].at if len(blocks[0]) > 2 else start.at
    while len(blocks) < MAX_BLOCKS_ACROSS and (following := next_block(page.texts, blocks[-1])):
        blocks.append(following)
    table = _RowCutter(page, blocks).table()
    return (table if table.rows else None), table.last


def _holds_moves(column: Sequence[RowNumber]) -> bool:
    start = column[0]
    bodies = Counter(entry.body for entry in column)
    if bodies["moves"] and (start.marked or len(column) > 1):
        prose = 0 if start.position else bodies["prose"]  # beside a board, those are side notes
        return bodies["moves"] >= _LEAST_SHARE_OF_MOVE_ROWS * (bodies["moves"] + prose)
    if bodies["ending"] == len(column) == 1:
        return start.label > 1  # a mail may hold nothing but the last row
    return start.marked and bodies["bare"] >= max(_FEWEST_BARE_ROWS, 3 * bodies["prose"])


class _RowCutter:
    """Cuts lines into the rows of their blocks, and takes those from the page."""

    def __init__(self, page: Page, blocks: list[list[RowNumber]]) -> None:
        self._page, self._blocks = page, blocks
        self._table = Table(blocks[0][0].at, max(block[-1].at for block in blocks), [])
        self._starts: dict[int, list[int]] = {}
        for entry in (entry for block in blocks[1:] for entry in block):
            self._starts.setdefault(entry.at, []).append(entry.x)
        boards = [x for entry in blocks[-1] if (x := self._board_after(entry))]
        self._board_x = min(boards) if len(boards) >= min(3, len(blocks[-1])) else None
        page.row_labels.update((entry.at, entry.label) for entry in blocks[0])

    def table(self) -> Table:
        table = self._table
        lines: list[Row] = []
        for block in self._blocks:
            own = self._lines_of(block)
            if lines and own and _is_printed_again(lines[-1], own[0]):
                table.remarks.append(
                    f"row {lines.pop().label} ends one block and opens the next; read once"
                )
            lines += own
        table.second_block_x = self._blocks[1][0].x if len(self._blocks) > 1 else None
        table.rows = _rows(lines, likeliest=True)
        if any(line.label is None for line in lines):
            other = _rows(lines, likeliest=False)
            table.other_rows = other if other != table.rows else None
        return table

    def _lines_of(self, block: list[RowNumber]) -> list[Row]:
        page, rows = self._page, []
        block_x = min(entry.x for entry in block)
        stops = [entry.at for entry in block[1:]] + [min(block[-1].at + 2, len(page.texts))]
        for entry, stop in zip(block, stops, strict=True):
            text = page.texts[entry.at]
            end = self._row_end(entry.at, entry.x, entry)
            page.take(entry.at, entry.x - 2 * text.endswith("| ", 0, entry.x), end)
            tokens = [token for token in lex(text)[entry.position + 1 :] if token.x < end]
            if tokens and tokens[-1].text == "|":
                tokens.pop()
            if tokens := self._without_side_text(entry, tokens if entry.body != "empty" else []):
                rows.append(build(Row, (entry.label, page.words(entry.at, tokens), text, block_x)))
            for index in range(entry.at + 1, stop):
                if page.free[index] and (row := self._unnumbered(index, block, block_x)):
                    rows.append(row)
        return rows

    def _without_side_text(self, entry: RowNumber, tokens: list[Token]) -> list[Token]:
        """A sentence well clear of the moves, or in a board's unused row, goes to the notes."""
        if not tokens or tokens[-1].kind == MOVE:
            return tokens
        clear = [n for n, (a, b) in enumerate(pairwise(tokens), 1) if b.x - a.end >= 3]
        for start in [0] * (entry.position > 0) + clear:
            rest = tokens[start:]
            if count(rest, PROSE) >= 2 and not count(rest, MOVE | ENDING):
                text = self._page.texts[entry.at][rest[0].x : rest[-1].end]
                self._table.notes.append(self._page.note(entry.at, " " * rest[0].x + text))
                return tokens[:start]
        return tokens

    def _unnumbered(self, index: int, block: list[RowNumber], block_x: int) -> Row | None:
        """A line among the rows, or just after them, that holds only moves or an ending."""
        page, table = self._page, self._table
        end = self._row_end(index, block_x)
        tokens = [token for token in lex(page.free[index]) if token.x < end and token.text != "|"]
        is_wrapped = block is self._blocks[-1] and tokens and tokens[0].kind & (MOVE | ENDING)
        own = tokens if is_wrapped or not block[0].position else []
        if not (own or count([token for token in tokens if token.end <= block_x], PROSE)):
            own = [token for token in tokens if token.end > block_x]  # beside a board's row
        if not own or (not page.are_quoted_alike(index, block[-1].at) and index > block[-1].at):
            return None
        if count(own, PROSE | LABEL) > (own[0].kind == ENDING or own[0].text in ("&", "and")):
            if index < block[-1].at and own[0].x < block_x + 2:
                table.remarks.append(
                    f"line {page.lines[index].number} interrupts the table and was read as a note"
                )
            return None
        is_short = own[0].kind == SHORT and count(own, SHORT) > 1
        if not (is_short or count(own[:2], MOVE) or (own[0].kind != NUMBER and _is_unnamed(own))):
            return None
        page.take(index, own[0].x, end)
        table.last = max(table.last, index)
        return Row(None, page.words(index, own), page.texts[index], block_x)

    def _row_end(self, index: int, x: int, entry: RowNumber | None = None) -> int:
        text = self._page.texts[index]
        for start in self._starts.get(index, ()):
            if start > x + 1:
                return start
        for block in self._blocks[1:]:
            start = block[-1].x
            if start > x + 2 and index == block[-1].at + 1 and text[start - 2 : start] == "  ":
                return start
        if self._board_x is None:
            return len(text)
        own = self._board_after(entry) if entry else None
        return own or (self._board_x if text[self._board_x - 1 :][:1] == " " else len(text))

    def _board_after(self, entry: RowNumber) -> int | None:
        """Where a board's row starts, if one ends this line."""
        text = self._page.texts[entry.at]
        if text.find(" . ", entry.end) < 0:
            return None
        tokens = lex(text)[entry.position + 1 :]
        start = len(tokens)
        while start and (len(tokens[start - 1].text) == 1 or tokens[start - 1].kind <= NUMBER):
            start -= 1
        return tokens[start].x if len(tokens) - start >= _FEWEST_CELLS else None


def _is_unnamed(tokens: Sequence[Token]) -> bool:
    """Whether these are an ending that only its place in the table explains, such as `& wins`."""
    first = tokens[tokens[0].text in ("&", "and") and len(tokens) > 1]
    return first.kind == ENDING


def _is_printed_again(before: Row, again: Row) -> bool:
    """A block may open by repeating, and completing, the last row of the block before."""
    begun = [word.text for word in before.words]
    return before.label == again.label and begun == [w.text for w in again.words[: len(begun)]]


def _rows(lines: Sequence[Row], likeliest: bool) -> list[Row]:
    """A reply completes its row. So does a line without a number, unless a number is lacking."""
    rows: list[Row] = []
    for index, line in enumerate(lines):
        last = rows[-1] if rows else None
        if last and line.label is None and _ends_the_row(last, line, lines[index:]) == likeliest:
            rows[-1] = last.followed_by(line.words, line.shown)
        elif last and line.label == last.label and line.reply:
            rows[-1] = last.followed_by(line.reply, line.shown, gap=5)
        else:
            rows.append(line)
    return rows


def _ends_the_row(row: Row, line: Row, rest: Sequence[Row]) -> bool:
    following = next((other.label for other in rest if other.label is not None), None)
    if following is not None and row.label is not None:
        return following <= row.label + 1
    is_whole = len(line.words) >= len(row.words) and line.words[0].x <= row.words[0].x + 1
    return not is_whole or kind_of(line.words[0].text) == ENDING
