"""Moves that are not set in a numbered column: numbered along a line, or not numbered at all."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from notation.layout.numbering import RowNumber, entries, opening_entry
from notation.layout.page import Page
from notation.layout.tables import Table
from notation.lexer import (
    BLANK,
    ENDING,
    LABEL,
    MOVE,
    NUMBER,
    PROSE,
    REMARK,
    SHORT,
    SYMBOL,
    TERM,
    Token,
    count,
    is_only_moves,
    kind_of,
    lex,
    reads_as_board,
)
from notation.transcript import Row, Word

_OPENERS = ("starts", "begins", "opens")
_ADOPTIONS = ("take", "adopt", "accept", "block")
_SEPARATORS = ",;/"
_FEWEST_MOVES = 8
_MOST_MOVES_IN_A_ROW = 8
_LEAST_SHARE_OF_MOVE_ROWS = 0.8


def read_numbered_line(page: Page, index: int) -> tuple[Table | None, int]:
    """A list such as `1. e4 e5 2. d4 d5 3. …`, and its last line (-1 if there is no such list)."""
    found = entries(page.texts, index)
    marked = [entry for entry in found if entry.marked]
    numbers = marked or found
    if len(numbers) < 2 or numbers[1].label != numbers[0].label + 1:
        return None, -1
    if numbers[0].body in ("empty", "board") or (not marked and numbers[0].body != "moves"):
        return None, -1
    start = numbers[0]
    run: list[RowNumber] = []
    rows: list[Row] = []
    last = index
    for at in range(index, len(page.texts)):
        tokens = lex(page.texts[at])
        own = _counting_on(entries(page.texts, at), start, len(run))
        lead = tokens[: own[0].position] if own else tokens
        if at > index and (not (own or is_only_moves(tokens)) or count(lead, PROSE) > 2):
            break
        cuts = [(None, 0)] * (at > index) + [(entry.label, entry.position + 1) for entry in own]
        for (label, begin), (_, end) in pairwise([*cuts, (None, len(tokens) + 1)]):
            if words := _unpunctuated(page.words(at, tokens[begin : end - 1])):
                rows.append(Row(label, words, page.texts[at]))
        run += own
        last = at
    played = sum(entry.body != "prose" for entry in run)
    if not rows or (not marked and (last == index or run[-1].at == index)):
        return None, -1
    if played < _LEAST_SHARE_OF_MOVE_ROWS * len(run):
        return None, last
    return _claimed(page, Table(index, last, rows, flowing=True), start.x), last


def _counting_on(found: Sequence[RowNumber], start: RowNumber, done: int) -> list[RowNumber]:
    own: list[RowNumber] = []
    for entry in found:
        if entry.label == start.label + done + len(own) and entry.is_written_like(start):
            own.append(entry)
    return own


def read_list(page: Page, index: int) -> tuple[Table | None, int]:
    """Moves without numbers that start on this line, and the last line looked at."""
    rows: list[Row] = []
    start = 0
    for at in range(index, len(page.texts)):
        if not (row := moves_on(page, at, may_lead_in=at == index)):
            break
        if rows and (entry := opening_entry(page.texts, at)) and entry.label <= 1:
            break  # a numbered table starts here
        start = start if rows else row.words[0].x
        rows.append(row)
        if row.words[-1].x + len(row.words[-1].text) < len(row.shown.rstrip(",;/. ")):
            break  # prose goes on from here
        if _closes_auction(row.words) or kind_of(row.words[-1].text) == ENDING:
            break
    last = index + max(len(rows) - 1, 0)
    if len(rows) == 1 and _closes_auction(rows[0].words):
        return _claimed(page, Table(index, last, [rows[0]._replace(label=0)]), start), last
    kinds = [kind_of(word.text) for row in rows for word in row.words]
    is_opened = any(token.text in _OPENERS for token in lex(page.texts[index][:start]))
    if not (MOVE in kinds or SHORT in kinds) or len(kinds) < _FEWEST_MOVES // (1 + is_opened):
        return None, last
    flowing = len(rows) < 4 or any(
        len(row.words) > _MOST_MOVES_IN_A_ROW or "," in row.shown for row in rows
    )
    return _claimed(page, Table(index, last, rows, flowing), start), last


def moves_on(page: Page, index: int, may_lead_in: bool = True) -> Row | None:
    """The moves that open a line, or follow a board's row or a lead-in, with their ending."""
    lexed = lex(page.texts[index])
    if not count(lexed, MOVE | SHORT):
        return None
    tokens = list(_split(lexed))
    start = _start_of_moves(tokens, may_lead_in)
    end = start
    while end < len(tokens) and (
        _is_listed(tokens[end]) or (end > start and _is_garbled(tokens[end : end + 2]))
    ):
        end += 1
    tail = tokens[end:]
    if not count(tokens[start:end], MOVE | SHORT):
        return None
    is_ending = count(tail[:4], ENDING) and count(tail, PROSE) < 3
    if is_ending or _closes_auction(tail):
        end = len(tokens)
    elif count(tail, PROSE) and end - start < (3 * _FEWEST_MOVES if may_lead_in else 2):
        return None  # a sentence that opens with moves
    return Row(None, _unpunctuated(page.words(index, tokens[start:end])), page.texts[index])


def _start_of_moves(tokens: Sequence[Token], may_lead_in: bool) -> int:
    first = next((n for n, token in enumerate(tokens) if token.kind & (MOVE | SHORT)), 0)
    left = tokens[:first]
    if left and not count(left, ~(SYMBOL | NUMBER | LABEL)):
        is_apart = tokens[first].x - left[-1].end > 1
        if reads_as_board(left) or (is_apart and len(left) > 1) or left[0].text in "-*•":
            return first
    for index in reversed(range(first + 1) if may_lead_in and tokens else ()):
        token = tokens[index]
        if token.kind & (PROSE | TERM) and (token.text[-1] == ":" or token.text in _OPENERS):
            return index + 1
    return 0


def _is_listed(token: Token) -> bool:
    if token.kind == TERM:
        return token.text.strip(_SEPARATORS).lower().startswith(("pass", "swap", "adopt"))
    return bool(token.kind & (MOVE | SHORT | BLANK)) or token.text.rstrip("!?") in tuple("nsew/,;")


def _is_garbled(tokens: Sequence[Token]) -> bool:
    """One odd word between two moves is a slip, and stays so that it can be reported."""
    is_odd = not tokens[0].kind & (PROSE | ENDING | LABEL) or tokens[0].kind == REMARK
    return is_odd and len(tokens) > 1 and _is_listed(tokens[1])


def _closes_auction(words: Sequence[Word | Token]) -> bool:
    return any(
        kind_of(word.text) == TERM and word.text.lower().startswith(_ADOPTIONS)
        for word in words[-2:]
    ) and (isinstance(words[0], Word) or len(words) <= 3)


def _split(tokens: Sequence[Token]) -> Iterator[Token]:
    """Cells that only a comma or a slash parts are two moves, but `b2-e5/g7` is one."""
    for token in tokens:
        if token.kind != MOVE or token.text.isalnum():
            yield token
            continue
        parts = token.text.replace(";", ",").replace("/", ",").split(",")
        is_list = all(part[:1].isalpha() and kind_of(part) == MOVE for part in parts if part)
        if len(parts) == 1 or not is_list or ("/" in token.text and "-" in parts[0]):
            yield token
            continue
        x = token.x
        for part in parts:
            if part:
                yield Token(MOVE, part, x, x + len(part))
            x += len(part) + 1


def _unpunctuated(words: Sequence[Word]) -> tuple[Word, ...]:
    def stripped(text: str) -> str:
        is_sentence_end = text[-1] == "." and text[-2:-1] not in ("", ".")
        return text[:-1] if is_sentence_end else text.rstrip(",;")

    bare = (word._replace(text=stripped(word.text)) for word in words)
    return tuple(word for word in bare if word.text not in ("", "/", "."))


def _claimed(page: Page, table: Table, start: int) -> Table:
    """Take the list from the page. What stands before it, if no board, and after it are notes."""
    lead_in = page.texts[table.first][:start]
    is_beside_board = not count(lex(lead_in), PROSE | TERM)
    if not is_beside_board:
        table.lead_in = lead_in.strip()
        table.notes.append(page.note(table.first, lead_in))
    word = table.rows[-1].words[-1]
    text = page.texts[table.last]
    if rest := text[word.x + len(word.text) :].lstrip(".,;/ "):
        table.notes.append(page.note(table.last, rest.rjust(len(text))))
    starts = {row.shown: row.words[0].x for row in table.rows if row.label is None}
    for index in range(table.first, table.last + 1):
        text = page.texts[index]
        page.take(
            index, starts.get(text, 0) if is_beside_board and not table.flowing else 0, len(text)
        )
    return table
