"""The lines of text that belong to a record: beside it, inside it, just above and just below."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from notation.layout.chat import LONGEST_SHORT_LINE, runs_on
from notation.layout.page import Page
from notation.layout.printings import Printing
from notation.layout.titles import Outline
from notation.lexer import MOVE, count, lex
from notation.results import result_words, statements_in
from notation.transcript import Saying, Word

_MOST_LINES = 5
_MOST_BLANKS = 3
_MOST_LINES_FARTHER = 12
_LONGEST_SET_UP_LINE = 72
_RULING_BEFORE = re.compile(r"""(?:[-="*~|]{2,}|\s)*+""")


class Notes(NamedTuple):
    lines: list[Word]
    sayings: list[Saying]


def collect_notes(page: Page, outline: Outline, records: list[Printing]) -> Iterator[Notes]:
    """Each record's. A line between two records goes to one of them at most."""
    floor = 0
    for position, record in enumerate(records):
        top, bottom = record.parts[0].top, record.parts[-1].bottom
        others = [*record.analysis, *record.strays]
        later = [part.top for part in others if part.top > bottom]
        later += [other.parts[0].top for other in records[position + 1 : position + 2]]
        ceiling = min(later, default=len(page.free))
        above = _lines_above(page, outline, top, floor)
        below = _lines_below(page, outline, bottom, ceiling, is_last=not later)
        # A ruler's line can be shared with the record before, when a paste has glued them.
        own = [*range(max(top, floor), bottom + 1), *below]
        beside = [note for part in record.parts for note in part.table.notes]
        last = record.parts[-1].table.last
        farther = _lines_farther(page, outline, max(own, default=bottom), ceiling)
        farther = [index for index in farther if page.are_quoted_alike(index, last)]
        if page.document.mail and last not in page.depths:
            is_last = all(
                other.parts[-1].table.last in page.depths for other in records[position + 1 :]
            )
            said = sayings_on(page, range(floor, len(page.free) if is_last else max(own) + 1), last)
        else:
            short = [index for index in farther if _stands_alone(page, index)]
            said = sayings_on(page, [*own, *short], last)
            loose = [index for index in (*above, *farther) if index not in short]
            said += sayings_on(page, loose, last, is_firm=False)
        lines = [_note(page, index) for index in (*above, *own) if page.has_text(index)]
        lines += (_note(page, index) for index in farther if _stands_alone(page, index))
        yield Notes(
            sorted([*beside, *lines], key=lambda note: (note.line, note.column)),
            [*(Saying((note,)) for note in beside if result_words().search(note.text)), *said],
        )
        floor = max([record.bottom, *below]) + 1


def sayings_on(page: Page, indexes: Iterable[int], like: int, is_firm: bool = True) -> list[Saying]:
    """The sentences that may state a result, among the lines that are quoted like line `like`."""
    paragraphs: list[list[int]] = []
    for index in indexes:
        if page.free[index] and page.are_quoted_alike(index, like):
            follows = bool(paragraphs) and paragraphs[-1][-1] == index - 1
            if not (follows and runs_on(page.free[index - 1])):
                paragraphs.append([])
            paragraphs[-1].append(index)
    mail = page.document.mail
    speaker = mail.sender if mail and like not in page.depths else ()
    return [
        Saying(tuple(_note(page, index) for index in lines), is_firm, speaker)
        for lines in paragraphs
        if result_words().search(" ".join([page.free[index] for index in lines]))
    ]


def _note(page: Page, index: int) -> Word:
    text = page.free[index]
    ruling = _RULING_BEFORE.match(text)
    start = ruling.end() if ruling else 0
    return page.note(index, " " * start + text[start:].rstrip(" *="))


def _is_item(page: Page, index: int) -> bool:
    return page.free[index].lstrip()[:2] in ("- ", "* ", "• ") or page.is_marked(index, "item")


def _stands_alone(page: Page, index: int) -> bool:
    is_short = len(page.free[index].strip()) <= LONGEST_SHORT_LINE
    return is_short and len(page.free[index - 1]) <= LONGEST_SHORT_LINE


def _lines_above(page: Page, outline: Outline, top: int, floor: int) -> list[int]:
    """The paragraph above a record, set-up lines above that, and a short title line."""
    lines: list[int] = []
    in_paragraph = True
    for index in range(top - 1, max(floor, top - _MOST_LINES * _MOST_BLANKS) - 1, -1):
        text = page.free[index]
        if _is_item(page, index) or text != page.texts[index]:
            break
        is_title = outline.part(index) != outline.part(index - 1)
        is_short = len(text.strip()) <= _LONGEST_SET_UP_LINE
        if not page.has_text(index):
            in_paragraph = in_paragraph and not lines
        elif (in_paragraph and len(lines) < _MOST_LINES) or (
            is_short and (is_title or count(lex(text), MOVE))
        ):
            lines.append(index)
        if is_title:
            break
    return lines[::-1]


def _lines_below(
    page: Page, outline: Outline, bottom: int, ceiling: int, is_last: bool
) -> list[int]:
    """The paragraph after a record, unless it introduces the next."""
    lines: list[int] = []
    for index in range(bottom + 1, min(ceiling, bottom + _MOST_LINES + _MOST_BLANKS)):
        text = page.free[index]
        if outline.part(index) != outline.part(bottom) or text != page.texts[index]:
            break
        if not text and (lines or index - bottom > _MOST_BLANKS):
            break
        if text and (_is_item(page, index) or len(lines) == _MOST_LINES):
            break
        if text:
            lines.append(index)
    if not is_last and lines and page.free[lines[-1]].endswith(":"):
        lines.pop()
    if is_last or not lines or lines[-1] < ceiling - 1:
        return lines
    # The paragraph runs into the next record, so only a result in it is surely this one's.
    results = [index for index in lines if statements_in(page.free[index])]
    touches = lines[0] == bottom + 1 or (results and _stands_alone(page, results[-1]))
    return [index for index in lines if index <= results[-1]] if results and touches else []


def _lines_farther(page: Page, outline: Outline, after: int, ceiling: int) -> Sequence[int]:
    """Down to the next heading or list, short of the paragraph that introduces the next record."""
    lines: list[int] = []
    for index in range(after + 1, min(ceiling, after + 3 * _MOST_LINES_FARTHER)):
        if outline.part(index) != outline.part(after) or _is_item(page, index):
            return lines
        if page.has_text(index) and len(lines) < _MOST_LINES_FARTHER:
            lines.append(index)
    is_introduced = ceiling < len(page.free) and bool(lines) and lines[-1] >= ceiling - _MOST_BLANKS
    return lines[:-1] if is_introduced else lines
