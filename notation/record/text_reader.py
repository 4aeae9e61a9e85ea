"""Finds records in the text form, quoted or not, among whatever else a document holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from notation.record.agn import add_item, closing_brackets
from notation.record.drafts import RecordDraft
from notation.record.escapes import unescape
from notation.record.items import (
    ActionWord,
    Bracket,
    Comment,
    Fault,
    Item,
    Tag,
    TurnNumber,
    parse_items,
)
from notation.record.origin import respelling
from notation.record.result_line import read_result_line
from notation.record.text_signs import (
    BAR,
    DIAGRAM,
    END,
    NO_NAME,
    NO_TURN,
    RESIGN,
    RESULT,
    TURN,
)
from notation.sources.document import Document, Line
from notation.transcript import Diagram, DiagramRow, Word

_TITLE = re.compile(r"\[record format ([^\s\]]+)\]\s*$")
_MARGIN = re.compile(r"[\s>|:]*")
_RULE = re.compile(r"\s*={3,}\s*")
_ROW_LABEL = re.compile(r"\s*([0-9]{1,6})\.(?=\s)")
_BOARD_ROW = re.compile(r"(.*) (-?[0-9]{1,3})\s*")
_STROKE = re.compile(r"Links:|\S[-|]\S|^[-|/\\X ]+$")
_PROSE = re.compile(r"[A-Z][a-z]{2,11}[ :]|[0-9][.)] ")  # or a numbered row, but no board
_TURN_NUMBER = re.compile(r"[0-9]{1,6}:")
_WORD = re.compile(r"\S+")
_COLUMN_GAP = 3


class _Row(NamedTuple):
    number: int
    shown: str
    words: list[Word]


def take_text_records(document: Document) -> tuple[list[RecordDraft], Document]:
    """The document's text records, and the document without them."""
    lines = list(document.lines)
    starts = [n for n, line in enumerate(lines) if "[r" in line.text and _TITLE.search(line.text)]
    if not starts and not any(END in line.text for line in lines):
        return [], document
    drafts: list[RecordDraft] = []
    seen: set[tuple[str, ...]] = set()
    for start, limit in pairwise([*starts, len(lines)]):
        end = next((n for n in range(start, limit) if lines[n].text.rstrip().endswith(END)), None)
        if end is None:
            continue  # only a part was quoted, which is then read like any other table
        own = _without_margin(lines[start : end + 1])
        content = tuple(word for line in own for word in line.text.split())
        if own[0].text == lines[start].text or content not in seen:  # a quoted copy counts once
            drafts.append(_draft(own, document.path))
        seen.add(content)
        lines[start : end + 1] = [Line("", line.number) for line in own]
    for n in list(_orphaned_diagrams(lines)):
        lines[n] = Line("", lines[n].number)
    return drafts, replace(document, lines=lines)


def _orphaned_diagrams(lines: Sequence[Line]) -> Iterator[int]:
    """The lines of our diagram in a record that has lost its title or its end. Its table is read
    like any other, and must not be confirmed by a diagram that we drew from it."""
    marks = [n for n, line in enumerate(lines) if END in line.text or _TITLE.search(line.text)]
    for mark in marks:
        around = range(mark, -1, -1) if END in lines[mark].text else range(mark, len(lines))
        top = next((n for n in around if lines[n].text.rstrip().endswith(DIAGRAM)), None)
        for n in () if top is None else range(top + 1, len(lines)):
            if _PROSE.search(lines[n].text):
                break
            yield n


def _without_margin(lines: Sequence[Line]) -> list[Line]:
    """Blank as much quoting on each line as the title has."""
    margin = _MARGIN.match(lines[0].text)
    signs = "".join(margin[0].split()) if margin else ""
    quoting = re.compile(rf"(?:\s*[>|:]){{0,{len(signs)}}}")
    return [
        line._replace(text=quoting.sub(lambda found: " " * len(found[0]), line.text, count=1))
        for line in lines
    ]


def _draft(all_lines: Sequence[Line], path: str) -> RecordDraft:
    title, *lines, end = [line for line in all_lines if line.text.strip()]
    draft = RecordDraft(path, title.number)
    draft.last_line = end.number
    draft.add_tag("Format", _TITLE.findall(title.text)[0], title.number)
    rule = next((n for n, line in enumerate(lines) if _RULE.fullmatch(line.text)), 0)
    stated = (n for n in range(rule, len(lines)) if lines[n].text.split()[0] == RESULT)
    result = next(stated, 0)
    if not 0 < rule < result:
        draft.refuse(title.number, "the record has lost its names or its Result line")
        return draft
    _read_names(draft, lines[:rule])
    read_result_line(draft, lines[result].text, lines[result].number)
    body = lines[rule + 1 : result]
    top = next((n for n, line in enumerate(body) if line.text.strip() == DIAGRAM), len(body))
    notes = _read_trailer(draft, lines[result + 1 :])
    _read_table(draft, _rows(draft, body[:top]), notes)
    draft.diagram = _diagram(draft, body[top + 1 :])
    return draft


def _read_names(draft: RecordDraft, lines: Sequence[Line]) -> None:
    left, _, right = " ".join(line.text.strip() for line in lines).partition(BAR)
    for tag, name in (("First", left.strip()), ("Second", right.strip())):
        if name not in ("", NO_NAME):
            draft.add_tag(tag, unescape(name), lines[0].number)


def _read_trailer(draft: RecordDraft, lines: Sequence[Line]) -> dict[int, list[Item]]:
    """Takes the tags, and gives the notes by turn. Line breaks here are only wrapping."""
    notes: dict[int, list[Item]] = {}
    turn = depth = 0
    for item in parse_items(" ".join(line.text.strip() for line in lines)):
        text = item.word.text
        if isinstance(item, Tag):
            draft.add_tag(text, item.value, lines[0].number)
        elif depth > 0 or isinstance(item, Comment | Fault | Bracket):
            notes.setdefault(turn, []).append(item)
            if isinstance(item, Bracket | ActionWord):
                depth += (text == "(") - closing_brackets(text)
        elif isinstance(item, ActionWord) and _TURN_NUMBER.fullmatch(text):
            turn = int(text[:-1])
        elif text != TURN:
            draft.refuse(lines[0].number, f"cannot read {text[:60]} among the notes and tags")
    return notes


def _rows(draft: RecordDraft, lines: Sequence[Line]) -> list[_Row]:
    """A line without a number goes on from the row before it, which a mailer has wrapped."""
    rows: list[_Row] = []
    for line in lines:
        label = _ROW_LABEL.match(line.text)
        expected = rows[-1].number + 1 if rows else 1
        if label or not rows:
            rows.append(_Row(int(label[1]) if label else expected, line.text, []))
            if rows[-1].number != expected:
                draft.remarks.append(f"row {rows[-1].number} stands where row {expected} should")
        found = _WORD.finditer(line.text, label.end() if label else 0)
        rows[-1].words.extend(Word(w[0], *line.locate(w.start()), w.start()) for w in found)
    return rows


def _columns(words: Sequence[Word]) -> tuple[Sequence[Word], Sequence[Word]]:
    """A row that was added by hand may have a wide gap in place of the bar."""
    texts = [word.text for word in words]
    if BAR in texts:
        return words[: texts.index(BAR)], words[texts.index(BAR) + 1 :]
    for index in range(1, len(words)):
        if words[index].x - words[index - 1].x - len(texts[index - 1]) >= _COLUMN_GAP:
            return words[:index], words[index:]
    return words, ()


def _read_table(draft: RecordDraft, rows: Sequence[_Row], notes: dict[int, list[Item]]) -> None:
    draft.bare_cells = True
    draft.start_entry(None, "")
    _add_notes(draft, notes.pop(0, []))
    for row in rows:
        for seat, words in enumerate(_columns(row.words)):
            texts = [word.text for word in words]
            if texts == [RESIGN]:
                draft.add_closing_result(("0-1", "1-0")[seat], words[0].line)
                draft.add_tag("Termination", "resignation", words[0].line)
            elif texts not in ([], [NO_TURN]):
                draft.start_entry(None, row.shown)
                for word in words:
                    draft.add_action(word)
                _add_notes(draft, notes.pop(draft.turns, []))
    _add_notes(draft, [note for left_over in notes.values() for note in left_over])


def _add_notes(draft: RecordDraft, notes: Sequence[Item]) -> None:
    for note in notes:
        moved = note._replace(word=note.word._replace(line=draft.last_line))
        if isinstance(moved, TurnNumber):
            moved.actions[:] = [word._replace(line=draft.last_line) for word in moved.actions]
        add_item(draft, moved, "")


def _diagram(draft: RecordDraft, lines: Sequence[Line]) -> Diagram | None:
    """In the scene's own symbols, whichever the Symbols tag had it printed in."""
    own = {ord(new): old for old, new in respelling(draft.tags.get("Symbols", "")).items()}
    rows = tuple(
        DiagramRow(found[1].translate(own).rstrip(), int(found[2]), line.number)
        for line in lines
        if (found := _BOARD_ROW.fullmatch(line.text))
    )
    if not rows:
        return None
    if any(_STROKE.search(line.text) for line in lines):
        draft.remarks.append("the diagram's links and walls are not compared, only its pieces")
    ruler = "" if _BOARD_ROW.fullmatch(lines[0].text) else lines[0].text
    return Diagram(rows, ruler, len(draft.rows))
