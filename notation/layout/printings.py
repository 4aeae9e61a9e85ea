"""Group tables and boards into printings: each is one match, as it was printed once."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field, replace

from notation.layout.diagrams import PrintedBoard
from notation.layout.page import Page
from notation.layout.tables import Table
from notation.layout.titles import Outline
from notation.transcript import Diagram, Row, Word

_SUPPOSES = re.compile(
    r"\b(?:if|would|could|should|might|instead|sequence|variation|analysis|winning|threat\w*)\b"
    r"[^.!?]*\W*$",
    re.IGNORECASE,
)
_ANOTHER = re.compile(r"\b(?:another|second|third|next|new) (?:\w+ )?(?:game|match)\b", re.I)
_MOST_LINES_TO_BOARD_BELOW = 8
_MOST_LINES_TO_A_NEIGHBOUR = 2
_MOST_LINES_BETWEEN_PARTS = 40
_MOST_FAR_BOARDS = 4


@dataclass(slots=True, eq=False)
class Instalment:
    """A table with the boards that show its end, one directly above it, and others after it."""

    table: Table
    boards: list[PrintedBoard] = field(default_factory=list)
    above: PrintedBoard | None = None
    after: list[Diagram] = field(default_factory=list)

    @property
    def top(self) -> int:
        boards = [*self.boards, self.above] if self.above else self.boards
        return min([self.table.top, *(board.top for board in boards)])

    @property
    def bottom(self) -> int:
        return max([self.table.last, *(board.bottom for board in self.boards)])


@dataclass(slots=True, eq=False)
class Printing:
    """`parts` are the match's tables. The others carry on their numbers, but are no part of the
    play: `analysis` is put as a supposition, and `strays` go back or follow the end."""

    parts: list[Instalment]
    analysis: list[Instalment] = field(default_factory=list)
    strays: list[Instalment] = field(default_factory=list)
    far_boards: list[PrintedBoard] = field(default_factory=list)
    sentences: list[Word] = field(default_factory=list)  # just below, with numbered moves in them

    def rows(self, likeliest: bool = True) -> list[Row]:
        tables = [part.table for part in self.parts]
        return [row for t in tables for row in (t.rows if likeliest else t.other_rows or t.rows)]

    def diagrams(self, likeliest: bool = True) -> list[Diagram]:
        above = [part.above for part in self.parts if part.above]
        diagrams = [board.diagram for board in self.far_boards if board not in above]
        diagrams += [replace(board.diagram, stands="next") for board in above]
        rows = 0
        for part in self.parts:
            rows += len(part.table.rows if likeliest else part.table.other_rows or part.table.rows)
            diagrams += [replace(board.diagram, after_rows=rows) for board in part.boards]
            diagrams += part.after
        return diagrams

    @property
    def bottom(self) -> int:
        return max(part.bottom for part in (*self.parts, *self.analysis, *self.strays))


def group_printings(
    page: Page, outline: Outline, tables: list[Table], boards: list[PrintedBoard]
) -> list[Printing]:
    parts = [Instalment(table) for table in tables]
    far = _Sharing(page, outline, parts, boards).share_out()
    records: list[Printing] = []
    for part in parts:
        if records and _carries_on(page, outline, records[-1], part):
            _add_part(page, records[-1], part)
        else:
            records.append(Printing([part], far_boards=far.get(outline.part(part.table.first), [])))
    return records


def is_next_to(page: Page, after: int, before: int) -> bool:
    return page.text_between(after, before, _MOST_LINES_TO_A_NEIGHBOUR) is not None


class _Sharing:
    """Gives each board to the table that it stands beside, follows or heads."""

    def __init__(
        self, page: Page, outline: Outline, parts: list[Instalment], boards: list[PrintedBoard]
    ):
        self._page, self._section, self._parts = page, outline.part, parts
        lasts = [part.table.last for part in parts]
        self._before: list[list[PrintedBoard]] = [[] for _ in range(len(parts) + 1)]
        for board in boards:
            position = bisect_left(lasts, board.first)
            if position < len(parts) and parts[position].table.first <= board.last:
                parts[position].boards.append(board)
            else:
                self._before[position].append(board)

    def share_out(self) -> dict[int, list[PrintedBoard]]:
        """Returns those that stand above each section's first table."""
        far: dict[int, list[PrintedBoard]] = {}
        # From the end, since a last table with no board after it shows that boards come first.
        for position in reversed(range(len(self._parts))):
            part = self._parts[position]
            part.above = self._directly_above(position)
            self._give_those_below(position)
            section = self._section(part.table.first)
            if position == 0 or self._section(self._parts[position - 1].table.first) != section:
                own = [b for b in self._before[position] if self._goes_with(b, part.table)]
                far[section] = own[-_MOST_FAR_BOARDS:]
        return far

    def _goes_with(self, board: PrintedBoard, table: Table) -> bool:
        is_alike = self._page.are_quoted_alike(board.first, table.last)
        return is_alike and self._section(board.first) == self._section(table.first)

    def _directly_above(self, position: int) -> PrintedBoard | None:
        table = self._parts[position].table
        for board in self._before[position][-1:]:
            if self._goes_with(board, table) and is_next_to(self._page, board.bottom, table.top):
                return board
        return None

    def _give_those_below(self, position: int) -> None:
        part, page = self._parts[position], self._page
        after = self._parts[position + 1] if position + 1 < len(self._parts) else None
        for board in self._before[position + 1][:_MOST_FAR_BOARDS]:
            if not page.are_quoted_alike(board.first, part.table.last):
                continue
            between = page.text_between(part.bottom, board.top, _MOST_LINES_TO_BOARD_BELOW)
            is_own = self._goes_with(board, part.table)
            heads_next = after is not None and after.above is board
            if heads_next and after and (not after.boards or len(between or ()) > 1):
                is_own &= not (part.above or _ANOTHER.search(" ".join(between or ())))
            if is_own and between is not None and not (part.boards or part.after):
                part.boards.append(board)
                if after and heads_next:
                    after.above = None
            elif is_own and not heads_next and is_next_to(page, part.bottom, board.top):
                part.after.append(replace(board.diagram, stands="next"))
            elif not (part.boards or part.after):
                is_below = is_own and not heads_next
                part.after.append(replace(board.diagram, stands="below" if is_below else "beyond"))


def _last_label(part: Instalment) -> int | None:
    return next((row.label for row in reversed(part.table.rows) if row.label is not None), None)


def _carries_on(page: Page, outline: Outline, record: Printing, part: Instalment) -> bool:
    previous = (record.analysis or record.parts)[-1]
    last, first = _last_label(previous), part.table.rows[0].label
    if last is None or first is None or (first <= 1 and (first, last) != (1, 0)):
        return False
    if outline.part(previous.table.first) != outline.part(part.table.first):
        return False
    if part.table.lead_in and part.table.flowing:
        return False  # moves inside a sentence
    if not page.are_quoted_alike(previous.table.last, part.table.first) and first <= last:
        return bool(part.table.rows[0].reply) and first == last  # or else a quoted excerpt
    reach = _MOST_LINES_BETWEEN_PARTS if first <= last + 2 else _MOST_LINES_TO_A_NEIGHBOUR
    return page.text_between(record.bottom, part.top, reach) is not None


def _add_part(page: Page, record: Printing, part: Instalment) -> None:
    """Rows that carry on the numbers are play, unless the sentence before them supposes."""
    played = record.parts[-1]
    previous = (record.analysis or record.parts)[-1]
    first, last = part.table.rows[0], _last_label(previous) or 0
    prose = " ".join(page.free[record.bottom + 1 : part.table.top]).strip()
    is_supposed = bool(_SUPPOSES.search(prose))
    if first.label == last and first.reply and previous is played and not is_supposed:
        reply = part.table.rows.pop(0)
        part.table.rows.insert(0, played.table.rows.pop().followed_by(reply.reply, reply.shown, 5))
        record.parts[-1:] = [played, part] if played.table.rows else [part]
    elif (first.label or 0) <= last or played.table.has_ending:
        (record.analysis if is_supposed else record.strays).append(part)
    elif is_supposed and not _is_resigned(part):
        record.analysis.append(part)
    else:
        # Nobody resigns an analysis, or carries one on after a second break.
        runs_on = all(
            (other.table.rows[0].label or 0) > (_last_label(played) or 0)
            for other in record.analysis
        )
        record.parts += [*(record.analysis if runs_on else ()), part]
        record.analysis = [] if runs_on else record.analysis


def _is_resigned(part: Instalment) -> bool:
    return any("resign" in word.text.lower() for word in part.table.rows[-1].words)
