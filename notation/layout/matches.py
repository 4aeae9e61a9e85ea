"""The steps from a document to its transcripts, in order."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from notation.layout.dates import date_on
from notation.layout.diagrams import find_boards
from notation.layout.headers import read_header
from notation.layout.lists import moves_on, read_list, read_numbered_line
from notation.layout.names import names_between
from notation.layout.notes import Notes, collect_notes, sayings_on
from notation.layout.numbering import opening_entry
from notation.layout.page import Page
from notation.layout.printings import Instalment, Printing, group_printings, is_next_to
from notation.layout.reflow import reflow
from notation.layout.scripts import Scripts
from notation.layout.series import series_in
from notation.layout.tables import Table, read_table
from notation.layout.titles import GAME_NUMBER, Outline
from notation.layout.unread import unread_runs
from notation.layout.weighing import SUPPOSING, Weight, lead_in, weigh
from notation.lexer import MOVE, count, kind_of, lex
from notation.limits import MAX_MOVES, report_skipped
from notation.provenance import Provenance
from notation.set_aside import SetAside, set_aside
from notation.sources.document import Document
from notation.transcript import Diagram, Leftover, Standing, Transcript

# A word with a digit where a row could start, or points of the compass. Most prose has neither.
_DIGIT = re.compile(r"[0-9]")
_NUMBERED = re.compile(r"(?:^ ?|  |[:|s] |(?<!\S)\S )\S{0,12}[0-9]|[0-9][.)] ")
_COMPASS = re.compile(r"[nsew] +[nsew.]{1,5} +[nsew]")
_STONES = re.compile(r"[ .xoXO]*+(?:(?<= )[0-9]++)?")  # and perhaps their row's number
_FEWEST_ROWS_TO_REPLAY = 4
_REACH_OF_A_CAPTION = 30


def find_matches(document: Document) -> Iterator[Transcript]:
    """Every copy of a match in a document, as printed. The other tables are set aside."""
    page = Page(document)
    reflow(page)
    tables = _find_tables(page)
    noted: set[str] = set()
    for transcript in _transcripts(page, tables) if tables else ():
        noted.update(note.text for note in transcript.notes)
        yield transcript
    if document.mail and all(table.last in page.depths for table in tables):
        yield from _postscript(page)
    for first, last in unread_runs(page, noted):
        _set_aside(page, first, last, "lines full of cells, in a layout that is not known")


def _may_hold_moves(text: str) -> bool:
    if _STONES.fullmatch(text):
        return False
    return bool((_DIGIT.search(text) and _NUMBERED.search(text)) or _COMPASS.search(text))


def _find_tables(page: Page) -> list[Table]:
    tables: list[Table] = []
    done = -1
    for index, text in enumerate(page.texts):
        if index <= done or not _may_hold_moves(text):
            continue
        found, done = read_numbered_line(page, index)
        if done < 0 and (entry := opening_entry(page.texts, index)):
            found, done = read_table(page, entry)
        if not found and done <= index:
            found, done = read_list(page, index)
        if found:
            tables.append(found)
    return tables


def _transcripts(page: Page, tables: list[Table]) -> Iterator[Transcript]:
    boards = find_boards(page)
    floor = 0
    for table in tables:
        read_header(page, table, floor if floor <= table.first else 0)
        floor = table.last + 1
    outline = Outline(page, sorted([t.top for t in tables] + [board.top for board in boards]))
    records, weights = _weighed(page, outline, group_printings(page, outline, tables, boards))
    scripts = Scripts(page, outline, records)
    dates = [
        (n, day)
        for n, text in enumerate(page.free)
        if not page.document.mail and (day := date_on(text))
    ]
    names: tuple[str, ...] = ()
    floor = unclaimed = 0
    for record, weight, notes in zip(
        records, weights, collect_notes(page, outline, records), strict=True
    ):
        top = record.parts[0].top
        position = outline.part(top)
        heading = outline.headings[position - 1] if position else -1
        if not page.marks:
            # A heading with no other match under it is this match's own, and settles the game.
            names = names_between(page, floor, top, names) if heading < floor else ()
            floor = record.bottom + 1
        number = GAME_NUMBER.search(page.texts[heading]) if position else None
        above = page.free[max(heading + 1, unclaimed, top - _REACH_OF_A_CAPTION) : top]
        series = series_in(page.texts[heading] if heading >= unclaimed else "", above)
        unclaimed = record.bottom + 1
        dated = bisect_right(dates, top, key=lambda pair: pair[0])
        transcript = replace(
            _transcript(page, record, notes, scripts.near(record)),
            titles=outline.titles_above(record.parts[0].table.first),
            tags={"Date": dates[dated - 1][1]} if dated else {},
            names=names,
            game_number=number[1] if number else "",
            series=series,
            standing=_standing(page, record, weight) or "match",
            doubt=weight.doubt,
        )
        if sum(len(row.words) for row in transcript.rows) <= MAX_MOVES:
            yield _with_alternatives(transcript, record)
        else:
            item = f"a match of more than {MAX_MOVES:,} moves"
            report_skipped(transcript.path, transcript.line, item)


def _weighed(
    page: Page, outline: Outline, found: Sequence[Printing]
) -> tuple[list[Printing], list[Weight]]:
    """The records that stand. One that does not is set aside, and is left over by its neighbour."""
    records: list[Printing] = []
    weights: list[Weight] = []
    for record in found:
        weight = weigh(page, outline, record)
        for part in record.analysis:
            reason = "the sentence above puts these moves as a supposition"
            _set_aside(page, part.table.first, part.table.last, reason)
        if _standing(page, record, weight):
            records.append(record)
            weights.append(weight)
            continue
        for part in record.parts:
            _set_aside(page, part.table.first, part.table.last, weight.doubt)
        first = record.parts[0]
        if (
            records
            and not weight.by_prose
            and not first.table.lead_in
            and _adjoins(page, outline, records[-1], first)
        ):
            records[-1].strays.append(first)
        elif records and first.table.lead_in and _adjoins(page, outline, records[-1], first):
            lines = range(first.table.first, first.table.last + 1)
            records[-1].sentences += (page.note(index, page.texts[index]) for index in lines)
    return records, weights


def _adjoins(page: Page, outline: Outline, record: Printing, part: Instalment) -> bool:
    last, first = record.parts[-1].table.last, part.table.first
    is_alike = outline.part(last) == outline.part(first) and page.are_quoted_alike(last, first)
    return is_alike and is_next_to(page, record.bottom, part.top)


def _standing(page: Page, record: Printing, weight: Weight) -> Standing | None:
    """In mail a short table may be part of a match. The replay tries what only prose doubts."""
    rows = record.rows()
    if not weight.doubt:
        return "match"
    if page.document.mail and weight.is_short:
        sentence = lead_in(page, record)[-1]
        is_supposed = SUPPOSING.words.search(sentence) and sentence[-1] not in ".!?"
        return None if is_supposed else "fragment"
    is_whole = len(rows) >= _FEWEST_ROWS_TO_REPLAY and (rows[0].label or 0) <= 1
    return "doubtful" if weight.by_prose and is_whole else None


def _set_aside(page: Page, first: int, last: int, reason: str) -> None:
    lines = page.lines
    set_aside(SetAside(page.document.path, lines[first].number, lines[last].number, reason))


def _source(page: Page, top: int, bottom: int, is_quoted: bool) -> Provenance:
    last = page.lines[bottom]
    last_line = last.locate(max(len(last.text.rstrip()) - 1, 0))[0]
    return Provenance(page.document.path, page.lines[top].number, last_line, quoted=is_quoted)


def _transcript(
    page: Page, record: Printing, notes: Notes, scripts: Sequence[Diagram]
) -> Transcript:
    first, last = record.parts[0], record.parts[-1]
    remarks = [remark for part in record.parts for remark in part.table.remarks]
    for part in record.analysis:
        start, end = part.table.rows[0], part.table.rows[-1]
        remarks.append(
            f"rows {start.label} to {end.label or start.label} at line {start.words[0].line} "
            "were taken for analysis and left out of the play"
        )
    strays = (part.table.rows[0] for part in record.strays)
    return Transcript(
        _source(page, first.top, last.bottom, page.is_quoted(first.table.first, last.table.last)),
        tuple(record.rows()),
        labels=next((part.table.labels for part in record.parts if part.table.labels), ()),
        diagrams=(*scripts, *record.diagrams()),
        notes=tuple(notes.lines),
        sayings=tuple(notes.sayings),
        leftovers=tuple(
            Leftover("rows that do not carry on the play", row.quoted) for row in strays
        ),
        flowing=last.table.flowing,
        sentences=tuple(record.sentences),
        analysis=tuple(tuple(part.table.rows) for part in record.analysis),
        remarks=tuple(remarks),
    )


def _with_alternatives(transcript: Transcript, record: Printing) -> Transcript:
    others = []
    if any(part.table.other_rows for part in record.parts):
        scripts = (diagram for diagram in transcript.diagrams if diagram.script)
        rows, diagrams = record.rows(likeliest=False), record.diagrams(likeliest=False)
        others.append(replace(transcript, rows=tuple(rows), diagrams=(*scripts, *diagrams)))
    return replace(transcript, alternatives=tuple(others)) if others else transcript


def _postscript(page: Page) -> Iterator[Transcript]:
    """What a mail without a table of its own may add to a match: a bare move, or a result."""
    own = [n for n, text in enumerate(page.free) if text and n not in page.depths]
    if not own:
        return
    sayings = sayings_on(page, own, own[0])  # parsed only if the mail turns out to follow a match
    lines = (index for index in own if _may_hold_moves(page.free[index]))
    listed = (moves_on(page, index) for index in lines if count(lex(page.free[index]), MOVE))
    rows = [row for row in listed if row and any(kind_of(word.text) == MOVE for word in row.words)]
    if not (sayings or rows):
        return
    boards = (
        [board for board in find_boards(page) if board.first not in page.depths] if rows else []
    )
    yield Transcript(
        _source(page, own[0], own[-1], False),
        tuple(rows),
        diagrams=tuple(replace(board.diagram, after_rows=len(rows)) for board in boards[:1]),
        sayings=tuple(sayings),
        standing="postscript",
    )
