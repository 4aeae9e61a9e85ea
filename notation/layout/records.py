"""Group tables and boards into records: one printing of one match each."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field, replace

from notation.layout.diagrams import Board
from notation.layout.page import Page
from notation.layout.tables import Table
from notation.layout.titles import Outline
from notation.layout.vocabulary import RULE, count_prose
from notation.transcript import Diagram, Row

_GOES_ON = re.compile(r"continu(?:ing|ed|es)|went on|goes on|proceed|resum|rest of", re.IGNORECASE)
_SUPPOSES = re.compile(
    r"\b(?:if|would|could|should|might|instead|sequence|variation|analysis|winning|threat\w*)\b",
    re.IGNORECASE,
)
_ANOTHER = re.compile(
    r"\b(?:another|second|third|next|one more|new) (?:\w+ )?(?:game|match)\b"
    r"|\b(?:game|match) #?[2-9]",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[a-z0-9][.!?]) +(?=[A-Z])")
_ROWS_OF_SURE_PLAY = 5
_MOST_LINES_TO_BOARD_BELOW = 8
_MOST_LINES_TO_BOARD_ABOVE = 2
_MOST_LINES_BETWEEN_PARTS = 40
_MOST_OPENING_BOARDS = 4


@dataclass(slots=True, eq=False)
class Part:
    """A table with the boards that show its end, and one directly above it."""

    table: Table
    boards: list[Board] = field(default_factory=list)
    above: Board | None = None

    @property
    def top(self) -> int:
        boards = [*self.boards, self.above] if self.above else self.boards
        return min([self.table.top, *(board.top for board in boards)])

    @property
    def bottom(self) -> int:
        return max([self.table.last, *(board.bottom for board in self.boards)])


@dataclass(slots=True, eq=False)
class Record:
    """`parts` are the match's tables. `left_out` carry on their numbers but are analysis."""

    parts: list[Part]
    left_out: list[Part] = field(default_factory=list)
    opening_boards: list[Board] = field(default_factory=list)

    def rows(self) -> list[Row]:
        return [row for part in self.parts for row in part.table.rows]

    def diagrams(self) -> list[Diagram]:
        near = [*self.opening_boards, *(part.above for part in self.parts if part.above)]
        diagrams = [board.diagram for board in dict.fromkeys(near)]
        rows = 0
        for part in self.parts:
            rows += len(part.table.rows)
            diagrams += [replace(board.diagram, after_rows=rows) for board in part.boards]
        return diagrams


def group_records(
    page: Page, outline: Outline, tables: list[Table], boards: list[Board]
) -> list[Record]:
    parts = [Part(table) for table in tables]
    opening = _share_out_boards(page, outline, parts, boards)
    records: list[Record] = []
    for part in parts:
        section = outline.part(part.table.first)
        if records and _carries_on(page, outline, records[-1], part):
            _add_part(page, records[-1], part)
        else:
            records.append(Record([part], opening_boards=opening.get(section, [])))
    return records


def _text_between(page: Page, after: int, before: int, most: int) -> list[str] | None:
    """The lines of text between two lines, or None if there are more than `most`."""
    if before - after > 4 * most + 8:
        return None
    lines = [text for text in page.free[after + 1 : before] if not RULE.fullmatch(text)]
    return lines if len(lines) <= most else None


def _share_out_boards(
    page: Page, outline: Outline, parts: list[Part], boards: list[Board]
) -> dict[int, list[Board]]:
    """Give each table its boards. Returns those that stand above each section's first table."""
    lasts = [part.table.last for part in parts]
    gaps: list[list[Board]] = [[] for _ in range(len(parts) + 1)]
    for board in boards:
        position = bisect_left(lasts, board.first)
        if position < len(parts) and parts[position].table.first <= board.last:
            parts[position].boards.append(board)
        else:
            gaps[position].append(board)

    def directly_above(position: int) -> Board | None:
        board = gaps[position][-1] if gaps[position] else None
        table = parts[position].table
        if board is None or outline.part(board.first) != outline.part(table.first):
            return None
        if not page.are_quoted_alike(board.first, table.last):
            return None
        between = _text_between(page, board.bottom, table.top, _MOST_LINES_TO_BOARD_ABOVE)
        return None if between is None else board

    opening: dict[int, list[Board]] = {}
    # From the end, since a last table with no board after it shows that boards are printed first.
    for position in reversed(range(len(parts))):
        part = parts[position]
        section = outline.part(part.table.first)
        following = gaps[position + 1][0] if gaps[position + 1] else None
        if following and not part.boards and outline.part(following.first) == section:
            after = parts[position + 1] if position + 1 < len(parts) else None
            between = _text_between(
                page, part.table.last, following.top, _MOST_LINES_TO_BOARD_BELOW
            )
            is_next_tables = (
                after is not None
                and after.above is following
                and (not after.boards or len(between or ()) > 1)
                and (directly_above(position) or _ANOTHER.search(" ".join(between or ())))
            )
            is_own = page.are_quoted_alike(following.first, part.table.last)
            if between is not None and is_own and not is_next_tables:
                part.boards.append(following)
                if after and after.above is following:
                    after.above = None
        part.above = directly_above(position)
        if position == 0 or outline.part(parts[position - 1].table.first) != section:
            own = [board for board in gaps[position] if outline.part(board.first) == section]
            own = [board for board in own if page.are_quoted_alike(board.first, part.table.first)]
            opening[section] = own[-_MOST_OPENING_BOARDS:]
    return opening


def _carries_on(page: Page, outline: Outline, record: Record, part: Part) -> bool:
    previous = (record.left_out or record.parts)[-1]
    labels = [row.label for row in previous.table.rows[-3:] if row.label is not None]
    first = part.table.rows[0].label
    if not labels or first is None or first <= 1 or first > labels[-1] + 2:
        return False
    if outline.part(previous.table.first) != outline.part(part.table.first):
        return False
    if first <= labels[-1] and not page.are_quoted_alike(previous.table.last, part.table.first):
        return False  # a quoted excerpt
    return _text_between(page, previous.bottom, part.top, _MOST_LINES_BETWEEN_PARTS) is not None


def _add_part(page: Page, record: Record, part: Part) -> None:
    """Add a table that carries on the record's numbers, as play or as analysis."""
    previous = (record.left_out or record.parts)[-1]
    last_label = next(row.label for row in reversed(previous.table.rows) if row.label is not None)
    goes_back = (part.table.rows[0].label or 0) <= last_label
    if goes_back or record.parts[-1].table.has_ending:
        record.left_out.append(part)
        return
    prose = " ".join(page.free[previous.bottom + 1 : part.table.top]).strip()
    is_analysis = (
        count_prose(prose) >= 3
        and not _GOES_ON.search(prose)
        and bool(previous.boards or _SUPPOSES.search(prose))
    )
    # Analysis is short or put as a supposition, and is not carried on after a second break.
    is_next = part.table.rows[0].label == last_label + 1
    is_long = len(part.table.rows) >= _ROWS_OF_SURE_PLAY
    is_supposed = _SUPPOSES.search(_SENTENCE_END.split(prose)[-1])
    is_serial = bool(record.left_out) or (len(record.parts) > 2 and not prose.endswith(":"))
    is_play = is_next and (is_serial or (is_long and not is_supposed))
    resigns = any("resign" in word.text.lower() for word in part.table.rows[-1].words)
    if (resigns or is_play) and _runs_on([record.parts[-1], *record.left_out]):
        record.parts += [*record.left_out, part]  # and nobody resigns an analysis
        record.left_out = []
    elif is_analysis or record.left_out:
        record.left_out.append(part)
    else:
        record.parts.append(part)


def _runs_on(parts: list[Part]) -> bool:
    labels = [row.label for part in parts for row in part.table.rows if row.label is not None]
    return len(parts) == 1 or labels == sorted(set(labels))
