"""The steps from a document to its transcripts, in order."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from notation.layout.diagrams import find_boards
from notation.layout.headers import read_header
from notation.layout.lists import (
    FEWEST_NUMBERED_ENTRIES,
    read_numbered_paragraph,
    read_unnumbered_list,
)
from notation.layout.lookalikes import is_announced, is_lookalike
from notation.layout.names import names_between
from notation.layout.notes import collect_notes
from notation.layout.numbering import opening_entry
from notation.layout.page import Page
from notation.layout.records import Record, group_records
from notation.layout.scripts import script_diagram
from notation.layout.tables import Table, read_tables
from notation.layout.titles import GAME_NUMBER, Outline
from notation.layout.vocabulary import count_prose, is_move, reads_as_moves
from notation.limits import MAX_MOVES, report_skipped
from notation.provenance import Provenance
from notation.sources.document import Document
from notation.transcript import Diagram, Transcript, Word

_MAY_HOLD_MOVES = re.compile(r"[0-9][^0-9].|[nsew] +[nsew.]{1,5} +[nsew]")
_ROWS_OF_A_SURE_MATCH = 5
_WORDS_OF_TWO_FULL_ROWS = 8
_MOST_SCRIPTS = 50  # of one section


def find_matches(document: Document) -> Iterator[Transcript]:
    """Every copy of a match in a document, in the order in which they are printed."""
    page = Page(document)
    tables = _find_tables(page)
    if not tables:
        return iter(())
    boards = find_boards(page)
    floor = 0
    for table in tables:
        read_header(page, table, floor if floor <= table.first else 0)
        floor = table.last + 1
    tops = sorted([table.top for table in tables] + [board.top for board in boards])
    outline = Outline(page, tops)
    records = group_records(page, outline, tables, boards)
    if not document.mail:  # there, a short table may be the first copy of a match
        records = [record for record in records if _is_match(page, outline, record)]
    return _transcripts(page, outline, records)


def _find_tables(page: Page) -> list[Table]:
    tables: list[Table] = []
    done = -1
    for index, text in enumerate(page.texts):
        if index <= done or not _MAY_HOLD_MOVES.search(text):
            continue
        found, done = read_numbered_paragraph(page, index)
        if done < 0 and (entry := opening_entry(page.texts, index)):
            numbered, done = read_tables(page, entry)
            tables += numbered
        elif done < 0:
            found, done = read_unnumbered_list(page, index)
        if found:
            tables.append(found)
    return tables


def _is_match(page: Page, outline: Outline, record: Record) -> bool:
    """A short run of moves is a line of analysis, unless it is presented as a record."""
    part = record.parts[0]
    rows = record.rows()
    first_label = rows[0].label
    if is_lookalike(page, record):
        return False
    if first_label is None:
        return True  # lists have had to be long
    if part.table.flowing:
        numbered = sum(row.label is not None for row in rows)
        is_long = numbered >= FEWEST_NUMBERED_ENTRIES
        return first_label <= 1 and (is_long or (numbered > 3 and is_announced(page, record)))
    if len(rows) >= _ROWS_OF_A_SURE_MATCH:
        return True
    texts = [" ".join(word.text for word in row.words) for row in rows]
    beside = any(board.first <= part.table.last for board in part.boards)
    if part.table.labels and (first_label <= 1 or beside):
        return True
    if first_label > 1:
        return False
    if beside and sum(is_move(word.text) for row in rows for word in row.words) >= 2:
        return True
    if sum(map(count_prose, texts)) > 1:
        return len(rows) >= 3 and all(map(reads_as_moves, texts)) and is_announced(page, record)
    position = outline.part(part.top)
    opening = outline.headings[position - 1] + 1 if position else 0
    under_title = (
        part.top - opening < 8 and count_prose(" ".join(page.free[opening : part.top])) < 3
    )
    is_full = (
        part.table.has_ending or sum(len(row.words) for row in rows) >= _WORDS_OF_TWO_FULL_ROWS
    )
    return len(rows) >= 3 or under_title or (len(rows) == 2 and is_full)


def _transcripts(page: Page, outline: Outline, records: list[Record]) -> Iterator[Transcript]:
    scripts = _scripts_by_section(page, outline)
    names: tuple[str, ...] = ()
    floor = 0
    for record, notes in zip(records, collect_notes(page, outline, records), strict=True):
        section = bisect_right(outline.sections, record.parts[0].table.first)
        transcript = _transcript(page, outline, record, notes, scripts.get(section) or scripts[0])
        if not page.document.marks:
            top = record.parts[0].top
            position = outline.part(top)
            heading = outline.headings[position - 1] if position else -1
            # A heading with no other match under it is this match's own, and settles the game.
            names = names_between(page, floor, top, names) if heading < floor else ()
            transcript = replace(transcript, names=names) if names else transcript
            floor = record.parts[-1].bottom + 1
        if sum(len(row.words) for row in transcript.rows) <= MAX_MOVES:
            yield transcript
        else:
            item = f"a match of more than {MAX_MOVES:,} moves"
            report_skipped(transcript.path, transcript.line, item)


def _game_number(page: Page, outline: Outline, top: int) -> str:
    position = outline.part(top)
    found = GAME_NUMBER.search(page.texts[outline.headings[position - 1]]) if position else None
    return found[1] if found else ""


def _scripts_by_section(page: Page, outline: Outline) -> dict[int, list[Diagram]]:
    scripts: dict[int, list[Diagram]] = {0: []}
    for index, marks in page.document.marks.items():
        for mark in marks:
            if mark.kind != "script":
                continue
            section = scripts.setdefault(bisect_right(outline.sections, index), [])
            if len(section) < _MOST_SCRIPTS and (diagram := script_diagram(mark.text, mark.line)):
                section.append(diagram)
    return scripts


def _transcript(
    page: Page, outline: Outline, record: Record, notes: list[Word], scripts: list[Diagram]
) -> Transcript:
    first, last = record.parts[0], record.parts[-1]
    remarks = [remark for part in record.parts for remark in part.table.remarks]
    for part in record.left_out:
        start, end = part.table.rows[0], part.table.rows[-1]
        remarks.append(
            f"rows {start.label} to {end.label or start.label} at line {start.words[0].line} "
            "were taken for analysis and left out"
        )
    bottom = page.lines[last.bottom]
    return Transcript(
        Provenance(
            page.document.path,
            page.lines[first.top].number,
            bottom.locate(max(len(bottom.text.rstrip()) - 1, 0))[0],
            quoted=page.is_quoted(first.table.first, last.table.last),
        ),
        rows=tuple(record.rows()),
        labels=first.table.labels,
        diagrams=(*scripts, *record.diagrams()),
        titles=outline.titles_above(first.table.first),
        notes=tuple(notes),
        flowing=first.table.flowing,
        remarks=tuple(remarks),
        game_number=_game_number(page, outline, first.top),
        fragment=bool(page.document.mail) and not _is_match(page, outline, record),
    )
