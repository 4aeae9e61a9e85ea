"""The lines of text that belong to a record: beside it, inside it, just above and just below."""

import re

from notation.layout.page import Page
from notation.layout.records import Record
from notation.layout.titles import Outline
from notation.layout.vocabulary import ENDING
from notation.transcript import Word

_MOST_LINES = 5
_MOST_BLANKS = 3
_LONGEST_SET_UP_LINE = 72
_CELL = re.compile(r"\b[A-Za-z][0-9]{1,2}\b")
_BULLET = re.compile(r" *[-*•] ")
_TEXT = re.compile(r"[^\W_]")
_RULING_BEFORE = re.compile(r"""(?:[-="*~|]{2,}|\s)*+""")


def collect_notes(page: Page, outline: Outline, records: list[Record]) -> list[list[Word]]:
    """Each record's notes. A line between two records goes to one of them at most."""
    all_notes = []
    floor = 0
    for position, record in enumerate(records):
        top, bottom = record.parts[0].top, record.parts[-1].bottom
        later = [*record.left_out[:1], *(r.parts[0] for r in records[position + 1 : position + 2])]
        ceiling = later[0].top if later else len(page.free)
        below = _lines_below(page, outline, bottom, ceiling, is_last=not later)
        # A ruler's line can be shared with the record before, when a paste has glued them.
        indexes = [*_lines_above(page, outline, top, floor), *range(max(top, floor), bottom + 1)]
        notes = [note for part in record.parts for note in part.table.notes]
        notes += [_note(page, i) for i in (*indexes, *below) if _TEXT.search(page.free[i])]
        all_notes.append(sorted(notes, key=lambda note: (note.line, note.column)))
        floor = max([bottom, *below, *(part.bottom for part in record.left_out)]) + 1
    return all_notes


def _note(page: Page, index: int) -> Word:
    text = page.free[index]
    ruling = _RULING_BEFORE.match(text)
    start = ruling.end() if ruling else 0
    return page.note(index, " " * start + text[start:].rstrip(" *="))


def _is_item(page: Page, index: int) -> bool:
    return bool(_BULLET.match(page.free[index])) or page.is_marked(index, "item")


def _lines_above(page: Page, outline: Outline, top: int, floor: int) -> list[int]:
    """The paragraph above a record, set-up lines above that, and a short title line."""
    lines: list[int] = []
    in_paragraph = True
    for index in range(top - 1, max(floor, top - _MOST_LINES * _MOST_BLANKS) - 1, -1):
        text = page.free[index]
        if _is_item(page, index) or text != page.texts[index]:
            break
        is_title = outline.part(index) != outline.part(index - 1)
        if not _TEXT.search(text):
            in_paragraph = in_paragraph and not lines
        elif (in_paragraph and len(lines) < _MOST_LINES) or _may_set_up(text, is_title):
            lines.append(index)
        if is_title:
            break
    return lines[::-1]


def _may_set_up(text: str, is_title: bool) -> bool:
    return len(text.strip()) <= _LONGEST_SET_UP_LINE and (is_title or bool(_CELL.search(text)))


def _lines_below(
    page: Page, outline: Outline, bottom: int, ceiling: int, is_last: bool
) -> list[int]:
    """The paragraph after a record, unless it introduces something else."""
    lines: list[int] = []
    for index in range(bottom + 1, min(ceiling, bottom + _MOST_LINES + _MOST_BLANKS)):
        text = page.free[index]
        if outline.part(index) != outline.part(bottom) or text != page.texts[index]:
            break
        if not text:
            if lines or index - bottom > _MOST_BLANKS:
                break
        elif text.endswith(":") or _is_item(page, index) or len(lines) == _MOST_LINES:
            break
        else:
            lines.append(index)
    if is_last or not lines or lines[-1] < ceiling - 1:
        return lines
    # The paragraph runs into the next record, so only a result in it is surely this one's.
    results = [index for index in lines if ENDING.search(page.free[index])]
    touches = lines[0] == bottom + 1 or (results and len(page.free[results[-1]].split()) <= 6)
    return [index for index in lines if index <= results[-1]] if results and touches else []
