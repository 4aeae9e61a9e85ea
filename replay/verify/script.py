"""A transcript read in one game's notation: numbered turns, an ending, and diagrams in place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from notation.action import STANDARD, WITH_BARE_CELLS
from notation.errata import fingerprint
from notation.parser import Notation
from notation.quick import build
from notation.rows import ParsedRow, PrintedMove, parse_row
from notation.scoresheet import Scoresheet
from notation.shorthand.cells import CELLS
from notation.transcript import Diagram, Row, Transcript, Word
from notation.turns import Turn
from notation.unruled import turns_without_rules
from replay.rules.game import AnyGame
from replay.rules.spec import GameSpec


class Gap(NamedTuple):
    """Row numbers that the table skips. An `elided` gap is no slip: the record owns up to it,
    or a mail is lost. The replay then ends before the row at index `stop`."""

    first: int
    last: int
    row: int  # the index of the row after it
    elided: bool
    stop: int = 0
    is_half: bool = False

    def __str__(self) -> str:
        if self.is_half:
            return f"half of row {self.first} is missing"
        if self.first == self.last:
            return f"row {self.first} is missing"
        return f"rows {self.first} to {self.last} are missing"


@dataclass(frozen=True)
class Script:
    transcript: Transcript
    notation: Notation
    turns: tuple[Turn, ...]
    endings: tuple[PrintedMove, ...]
    remarks: tuple[tuple[int, Word], ...]  # each with the index of its row
    comments: Mapping[int, tuple[str, ...]]  # by turn number; 0 is before the first turn
    gaps: tuple[Gap, ...]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint([move.text for turn in self.turns for move in turn.moves])

    @cached_property
    def move_count(self) -> int:
        return sum([len(turn.moves) for turn in self.turns])

    @cached_property
    def second_column_x(self) -> int:
        """Where the right column starts near the end of the table, or 0."""
        turns = self.turns[-4:]
        return min(
            (turn.moves[0].word.x for turn in turns if turn.column and turn.moves), default=0
        )

    def is_in_mid_turn(self, diagram: Diagram) -> bool:
        """Whether an attached diagram comes from a copy that stopped inside a turn."""
        if diagram.after_words is None or not (count := self.turns_before(diagram)):
            return False
        moves = self.turns[count - 1].moves
        return any(
            (m.row + 1, m.index) >= (diagram.after_rows or 0, diagram.after_words) for m in moves
        )

    def turns_before(self, diagram: Diagram) -> int:
        """How many turns had been played when an attached diagram was printed."""
        rows, words = diagram.after_rows or 0, diagram.after_words
        for count in range(len(self.turns), 0, -1):
            turn = self.turns[count - 1]
            if turn.row < rows - 1:
                return count
            if turn.row == rows - 1 and (
                words is None or (turn.moves and turn.moves[0].index < words)
            ):
                return count
        return 0


def scoresheet_of(kind: GameSpec, transcript: Transcript) -> Scoresheet:
    standard = WITH_BARE_CELLS if transcript.bare_cells else STANDARD
    return Scoresheet(transcript, standard if transcript.standard else kind.dialect.shorthand)


def read_script(game: AnyGame, transcript: Transcript) -> Script:
    if transcript.standard:
        notation = WITH_BARE_CELLS if transcript.bare_cells else STANDARD
        rows = [_standard_row(row, index, notation) for index, row in enumerate(transcript.rows)]
        filled = [(index, tuple(row.slots)) for index, row in enumerate(rows) if row.slots]
        turns = [build(Turn, (moves, at, None, (), n)) for n, (at, moves) in enumerate(filled, 1)]
    else:
        notation = game.dialect.shorthand
        rows = [parse_row(row, index, notation) for index, row in enumerate(transcript.rows)]
        turns = game.dialect.cut_turns(rows, transcript)
    return _assemble(transcript, notation, rows, turns)


def script_without_rules(transcript: Transcript) -> Script:
    return _assemble(transcript, CELLS, *turns_without_rules(transcript))


def _assemble(
    transcript: Transcript, notation: Notation, rows: Sequence[ParsedRow], turns: Sequence[Turn]
) -> Script:
    numbered = tuple(
        [turn if turn.number == n else Turn(*turn[:-1], n) for n, turn in enumerate(turns, 1)]
    )
    endings = tuple([row.ending for row in rows if row.ending])
    remarks = tuple([(index, word) for index, row in enumerate(rows) for word in row.remarks])
    gaps = _gaps(rows, transcript.seams)
    if transcript.seams:
        gaps = tuple(sorted((*gaps, *_lost_in_the_post(transcript, numbered)), key=lambda g: g.row))
    return Script(
        transcript, notation, numbered, endings, remarks, _comments(remarks, numbered), gaps
    )


def _standard_row(row: Row, index: int, notation: Notation) -> ParsedRow:
    """A stored record's comments are the words in braces; all the others are actions."""
    slots, remarks = [], []
    for position, word in enumerate(row.words):
        if (text := word.text).startswith("{"):
            remarks.append(word)
        else:
            slots.append(
                build(PrintedMove, (text, notation.attempt(text) or (), word, index, position))
            )
    return ParsedRow(row.label, row.block_x, slots, remarks)


def _comments(
    remarks: Sequence[tuple[int, Word]], turns: Sequence[Turn]
) -> dict[int, tuple[str, ...]]:
    """Each remark goes with the last turn that starts before it."""
    comments: dict[int, tuple[str, ...]] = {}
    played = 0
    for index, remark in remarks:
        while played < len(turns) and _start(turns[played]) <= (index, remark.line, remark.x):
            played += 1
        bracketed = remark.text[0] + remark.text[-1] in ("()", "[]", "{}")
        if remark.text != "|":
            text = remark.text[1:-1] if bracketed else remark.text
            comments[played] = (*comments.get(played, ()), text)
    return comments


def _start(turn: Turn) -> tuple[int, int, int]:
    return (
        (turn.row, turn.moves[0].word.line, turn.moves[0].word.x)
        if turn.moves
        else (turn.row, 0, 0)
    )


def _lost_in_the_post(transcript: Transcript, turns: Sequence[Turn]) -> Iterator[Gap]:
    """The rows before a table that starts late, and a turn that is blank where two mails meet."""
    rows, seams = transcript.rows, transcript.seams
    if 0 in seams:
        yield Gap(1, (rows[0].label or 2) - 1, 0, True)
    for turn in turns:
        if not turn.moves and turn.column is not None and turn.row + turn.column in seams:
            label = rows[turn.row].label or 0
            yield Gap(label, label, turn.row + 1, True, turn.row, is_half=True)


def _gaps(rows: Sequence[ParsedRow], seams: frozenset[int]) -> tuple[Gap, ...]:
    labelled = [(index, row.label) for index, row in enumerate(rows) if row.label is not None]
    gaps = []
    for position, ((before, low), (after, high)) in enumerate(pairwise(labelled)):
        if (missing := high - low - (after - before)) <= 0:
            continue
        following = labelled[position + 2][1] if position + 2 < len(labelled) else high + 1
        preceding = labelled[position - 1][1] if position else low - 1
        # One mistyped label breaks the run on both sides of it, and loses nothing.
        if after in seams:
            gaps.append(Gap(high - missing, high - 1, after, True, after))
        elif following > high and preceding < low:
            elided = bool(rows[before].remarks) and all(s.is_blank for s in rows[before].slots)
            gaps.append(Gap(low if elided else high - missing, high - 1, after, elided, before))
    return tuple(gaps)
