"""A transcript read in one game's notation: numbered turns, an ending, and diagrams in place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from notation.action import STANDARD, WITH_BARE_CELLS
from notation.asides import Ending
from notation.errata import fingerprint
from notation.parser import Notation
from notation.quick import build
from notation.rows import Move, ParsedRow, parse_row
from notation.transcript import Diagram, Row, Transcript
from notation.turns import Turn
from replay.rules.game import AnyGame


class Gap(NamedTuple):
    """Row numbers that the table skips. An `elided` gap is one that the record owns up to."""

    first: int
    last: int
    row: int  # the index of the row after it
    elided: bool

    def __str__(self) -> str:
        if self.first == self.last:
            return f"row {self.first} is missing"
        return f"rows {self.first} to {self.last} are missing"


@dataclass(frozen=True)
class Script:
    transcript: Transcript
    notation: Notation
    turns: tuple[Turn, ...]
    ending: Ending | None
    ending_text: Move | None
    comments: Mapping[int, tuple[str, ...]]  # by turn number; 0 is before the first turn
    gaps: tuple[Gap, ...]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint([move.text for turn in self.turns for move in turn.moves])

    @cached_property
    def move_count(self) -> int:
        return sum([len(turn.moves) for turn in self.turns])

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


def read_script(game: AnyGame, transcript: Transcript) -> Script:
    if transcript.standard:
        notation = WITH_BARE_CELLS if transcript.bare_cells else STANDARD
        rows = [_standard_row(row, index, notation) for index, row in enumerate(transcript.rows)]
        filled = [(index, tuple(row.slots)) for index, row in enumerate(rows) if row.slots]
        turns = [build(Turn, (moves, at, None, (), n)) for n, (at, moves) in enumerate(filled, 1)]
    else:
        notation = game.shorthand
        rows = [parse_row(row, index, notation) for index, row in enumerate(transcript.rows)]
        turns = game.cut_turns(rows, transcript)
    return assemble(transcript, notation, rows, turns)


def assemble(
    transcript: Transcript, notation: Notation, rows: Sequence[ParsedRow], turns: Sequence[Turn]
) -> Script:
    numbered = tuple(
        [turn if turn.number == n else Turn(*turn[:-1], n) for n, turn in enumerate(turns, 1)]
    )
    endings = [row for row in rows if row.ending is not None]
    ending, text = (endings[0].ending, endings[0].ending_text) if endings else (None, None)
    comments = _comments(rows, numbered)
    return Script(transcript, notation, numbered, ending, text, comments, _gaps(rows))


def _standard_row(row: Row, index: int, notation: Notation) -> ParsedRow:
    """A stored record's comments are the words in braces; all the others are actions."""
    slots, remarks = [], []
    for position, word in enumerate(row.words):
        if (text := word.text).startswith("{"):
            remarks.append(word)
        else:
            slots.append(build(Move, (text, notation.attempt(text) or (), word, index, position)))
    return ParsedRow(row.label, row.block_x, slots, remarks)


def _comments(rows: Sequence[ParsedRow], turns: Sequence[Turn]) -> dict[int, tuple[str, ...]]:
    """Each remark goes with the last turn that starts before it."""
    remarks = [(index, remark) for index, row in enumerate(rows) for remark in row.remarks]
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


def _gaps(rows: Sequence[ParsedRow]) -> tuple[Gap, ...]:
    labelled = [(index, row.label) for index, row in enumerate(rows) if row.label is not None]
    gaps = []
    for position, ((before, low), (after, high)) in enumerate(pairwise(labelled)):
        if (missing := high - low - (after - before)) <= 0:
            continue
        following = labelled[position + 2][1] if position + 2 < len(labelled) else high + 1
        preceding = labelled[position - 1][1] if position else low - 1
        # One mistyped label breaks the run on both sides of it, and loses nothing.
        if following > high and preceding < low:
            elided = bool(rows[before].remarks) and all(s.is_blank for s in rows[before].slots)
            gaps.append(Gap(low if elided else high - missing, high - 1, after, elided))
    return tuple(gaps)
