"""Puts a page's lines back as they were meant: unwrapped, single-spaced, one match at a time."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from notation.layout.numbering import PLAYED, RowNumber, entries, follow, opening_entry
from notation.layout.page import Page, PageLine, blank, indent
from notation.layout.rulers import ruler_end
from notation.lexer import BLANK, ENDING, MOVE, PROSE, SHORT, TERM, count, lex, reads_as_board
from notation.people import read_headings
from notation.sources.document import Line, join

_COUNTER = re.compile(r" *(?i:move|turn|round|jogada|lance) (?=[0-9]{1,3}\b)")
_SEPARATED = re.compile(r" *[0-9]{1,3}([,;])(?=[A-Za-z][0-9])")
_FEWEST_ALIKE = 3
_NARROWEST_WRAP = 36
_NARROWEST_MAILER = 58
_LINES_COMPARED = 4
_WIDEST_GAP = 12  # that a break may have swallowed
_MOST_LINES_OF_A_HEADER = 6
_MOST_LINES_BELOW = 60


def reflow(page: Page) -> None:
    for step in (_single_spaced, _plainly_numbered, _unwrapped, _one_match_at_a_time):
        if pieces := step(page):
            page.rearrange(pieces)


def _single_spaced(page: Page) -> list[PageLine]:
    filled = [index for index, text in enumerate(page.texts) if text]
    is_spaced = len(filled) > 3 and all(not page.texts[index - 1] for index in filled[1:])
    if not is_spaced or page.marks:
        return []
    return [page.piece(n) for n in range(len(page.texts)) if not (n and page.texts[n - 1])]


def _plainly_numbered(page: Page) -> list[PageLine]:
    """A run of rows such as `Move 3: e5 f6` or a spreadsheet's `3,e5,f6`, as `3. e5 f6`."""
    plain: dict[int, str] = {}
    for index, text in enumerate(page.texts):
        if counter := _COUNTER.match(text):
            plain[index] = blank(text, 0, counter.end())
        elif separated := _SEPARATED.match(text):
            plain[index] = text.replace(separated[1], ".", 1).replace(separated[1], " ").rstrip()
    firsts = [n for n in plain if all(n + step in plain for step in range(_FEWEST_ALIKE))]
    rows = {first + step for first in firsts for step in range(_FEWEST_ALIKE)}
    pieces = map(page.piece, range(len(page.texts) if rows else 0))
    return [(at, line, plain[at] if at in rows else text) for at, line, text in pieces]


def _unwrapped(page: Page) -> list[PageLine]:
    """The spaces at a break are lost, so the two parts are set two apart."""
    texts = page.texts
    tails = {
        index
        for index in range(1, len(texts))
        if len(texts[index - 1]) >= _NARROWEST_WRAP
        and 0 < len(texts[index]) < len(texts[index - 1])
        and "  " in texts[index - 1].lstrip()
        and _is_tail(page, index)
    }
    pieces: list[PageLine] = []
    for index in range(len(texts) if tails else 0):
        if index in tails:
            at, line, text = pieces.pop()
            start, rest = indent(texts[index]), page.lines[index]
            parts = (
                line.part(0, len(text)),
                Line("  ", line.number),
                rest.part(start, len(rest.text)),
            )
            pieces.append((at, join(parts), f"{text}  {texts[index][start:]}"))
        else:
            pieces.append(page.piece(index))
    return pieces


def _is_tail(page: Page, index: int) -> bool:
    """Whether a line starts at the margin with what would not have fitted on the one above."""
    texts = page.texts
    text, above = texts[index], texts[index - 1]
    if indent(text) > page.margins.get(index, -1) + 1:
        return False
    tokens = lex(text)
    near = texts[max(index - _LINES_COMPARED, 0) : index + _LINES_COMPARED]
    if len(above) + _WIDEST_GAP + len(tokens[0].text) < max(map(len, near)):
        return False
    is_full = len(above) + len(tokens[0].text) >= max(*map(len, near), _NARROWEST_MAILER)
    if is_full and _interrupts(texts, index):
        return True
    row = opening_entry(texts, index - 1)
    if row is None or row.body not in PLAYED:
        headings = (
            read_headings([lex(above)[-1].text, tokens[0].text]) if len(tokens) == 1 else None
        )
        return headings is not None and bool(headings[0].known or headings[0].symbol)
    if not tokens[0].kind & (MOVE | ENDING | BLANK | SHORT | TERM) and tokens[0].text != "&":
        later = opening_entry(texts, index)
        if later is None or later.position or later.label <= row.label + 2:
            return False
    is_next_row = any(e.marked and e.label <= row.label + 2 for e in entries(texts, index))
    has_blocks = row.position > 0 or sum(e.marked for e in entries(texts, index - 1)) > 1
    is_table = has_blocks or any(e.marked for e in entries(texts, index))
    return is_table and not (is_next_row or count(tokens, PROSE) > 1 or reads_as_board(tokens))


def _interrupts(texts: Sequence[str], index: int) -> bool:
    """Whether a line stands between two of a table or a board, and is like neither."""

    def is_drawn(at: int) -> bool:
        tokens = lex(texts[at])
        is_row = any(entry.marked or entry.body == "moves" for entry in entries(texts, at))
        return is_row or reads_as_board(tokens) or bool(ruler_end(texts[at])) or "===" in texts[at]

    return index + 1 < len(texts) and [*map(is_drawn, range(index - 1, index + 2))] == [1, 0, 1]


def _one_match_at_a_time(page: Page) -> list[PageLine]:
    """Where two tables stand side by side, the page is cut between them, boards and all."""
    cuts = list(_cuts(page.texts))
    pieces: list[PageLine] = []
    done = 0
    for lines, x in cuts:
        pieces += map(page.piece, range(done, lines.start))
        halves = [page.piece(index) for index in lines]
        pieces += [(at, line, text[:x].rstrip()) for at, line, text in halves]
        pieces.append((-1, Line("", halves[-1][1].number), ""))
        pieces += [(at, line, blank(text, 0, x).rstrip()) for at, line, text in halves]
        done = lines.stop
    return [*pieces, *map(page.piece, range(done, len(page.texts)))] if cuts else []


def _cuts(texts: Sequence[str]) -> Iterator[tuple[range, int]]:
    done = 0
    for index, text in enumerate(texts):
        if index < done or text.count("1") + text.count("0") < 2 or "  " not in text:
            continue
        if text.count("1.") + text.count("1:") + text.count("1)") + text.count("0.") < 2:
            continue
        firsts = [
            e for e in entries(texts, index) if e.marked and e.label <= 1 and e.body == "moves"
        ]
        if len(firsts) > 1 and (x := _gutter(texts, *firsts[:2])):
            top = bottom = index
            while top > max(done, index - _MOST_LINES_OF_A_HEADER) and _parts(texts[top - 1], x):
                top -= 1
            limit = min(len(texts), follow(texts, firsts[0])[-1].at + _MOST_LINES_BELOW)
            while bottom + 1 < limit and _parts(texts[bottom + 1], x):
                if (
                    any(
                        e.marked and e.label == 1 and e.body == "moves"
                        for e in entries(texts, bottom + 1)
                    )
                    and bottom > index
                ):
                    break
                bottom += 1
            while len(texts[top]) <= x:
                top += 1
            while len(texts[bottom]) <= x:
                bottom -= 1
            done = max(bottom, follow(texts, firsts[0])[-1].at) + 1
            yield range(top, done), x


def _parts(text: str, x: int) -> bool:
    return not text[x - 1 : x + 1].strip(" |")


def _gutter(texts: Sequence[str], left: RowNumber, right: RowNumber) -> int:
    """A blank column between two tables. Boards keep to the side that the first one has."""
    lines = [texts[entry.at] for start in (left, right) for entry in follow(texts, start)]
    last_move = max(t.end for text in lines for t in lex(text) if t.kind == MOVE and t.x < right.x)
    columns = range(last_move + 1, right.x)
    blank_runs = [
        list(run)
        for is_blank, run in groupby(columns, lambda x: all(_parts(t, x) for t in lines))
        if is_blank
    ]
    if not blank_runs:
        return 0
    run = blank_runs[0 if left.position else -1]
    return run[len(run) // 2]
