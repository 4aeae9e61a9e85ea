"""Each finding and its erratum as a note for a reader, at the turn that it concerns."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from notation.errata import TURN_BREAK, Erratum, rival_edits
from replay.draw.story import Story
from replay.explain.glossary import FAULTS
from replay.explain.phrases import listed, sentence
from replay.explain.pieces import SymbolWords
from replay.explain.turns import steps_by_number, variation_key
from replay.verify.annotated import every_variation
from replay.verify.diagrams import Comparison
from replay.verify.findings import ANNOTATION_RULES, Finding
from replay.verify.verdict import answer_to

# `open`: nothing answers it, or rival readings do. `stands`: it is left as printed, for a reason.
Fate = Literal["open", "stands", "corrected"]

_CELL = re.compile(r"[A-Za-z]\d+")


@dataclass(frozen=True, slots=True)
class Note:
    """`turn` is the printed number, or None for the end, and `step` the position to show.

    Where a correction changes one turn and the fault came to light in another, `surfaced` is the
    step of that other, and `surfaced_cells` are the fault's cells there.
    """

    finding: Finding
    turn: int | None
    step: int
    cells: tuple[str, ...]
    fault: str
    reading: str = ""  # what the erratum does about it
    reason: str = ""
    rivals: tuple[str, ...] = ()
    surfaced: int | None = None
    surfaced_cells: tuple[str, ...] = ()
    side_key: str = ""  # the turn of a variation that it is about
    number: int = 0  # its place among the match's notes, from 1

    @property
    def erratum(self) -> Erratum | None:
        return self.finding.erratum

    @property
    def key(self) -> str:
        """Of the position that shows it."""
        return self.side_key or str(self.step)

    @property
    def is_of_play(self) -> bool:
        """And not of a variation or a figure that an annotator added."""
        return self.finding.rule not in ANNOTATION_RULES

    @property
    def kind(self) -> str:
        return "set-up" if (self.finding.kind, self.turn) == ("note", 0) else self.finding.kind

    @property
    def heading(self) -> str:
        if not self.is_of_play:
            return f"Fault in a {self.finding.rule}"
        if self.surfaced is not None:
            return "Slip that shows later" if self.surfaced > self.step else "Slip"
        erratum = self.erratum
        if erratum and erratum.replacement is not None and erratum.kind != "capture-mark":
            is_reordered = _is_reordering(erratum.token, erratum.replacement)
            return "Moves out of order" if is_reordered else FAULTS["syntax"]
        return FAULTS[self.kind]

    @property
    def follows(self) -> bool:
        """Whether it is only an echo of an earlier fault."""
        return self.finding.follows is not None

    @property
    def fate(self) -> Fate:
        erratum = answer_to(self.finding)
        if erratum is None or erratum.is_open:
            return "open"
        return "corrected" if erratum.corrects else "stands"

    @property
    def place(self) -> str:
        return "the end" if self.turn is None else f"turn {self.step}" if self.step else "the start"

    @property
    def brief(self) -> str:
        """The correction, or the fault if it has none."""
        if not (self.erratum and self.erratum.corrects):
            return self.fault
        return f"{self.fault} More than one reading fits." if self.fate == "open" else self.reading

    @property
    def decided(self) -> str:
        """Whose decision it is, if the editor's."""
        if not (self.erratum and self.erratum.by):
            return ""
        return f"Decided by {', '.join(filter(None, (self.erratum.by, self.erratum.when[:10])))}."


def notes_of(story: Story) -> list[Note]:
    """In the order of play."""
    writer = _NoteWriter(story)
    notes = sorted(map(writer.note, story.report.findings), key=lambda n: (n.step, n.turn is None))
    return [replace(note, number=number) for number, note in enumerate(notes, 1)]


class _NoteWriter:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.steps = steps_by_number(story)
        self._words: dict[int, SymbolWords] = {}

    def step(self, turn: int | None) -> int:
        return self.steps.get(turn, self.story.last)

    def note(self, finding: Finding) -> Note:
        erratum, words = finding.erratum, self._words_for(finding)
        is_of_symbols = finding.kind in ("diagram", "note")
        fault = finding.message
        if is_of_symbols:
            fault = words.in_prose(words.in_comparison(fault))
        step = self.step(finding.turn)
        cells = self._on_board(finding.cells) or self._cells_of(
            finding.token, step, finding.message
        )
        note = Note(finding, finding.turn, step, cells, sentence(fault))
        if not note.is_of_play:
            side_key = self._side_key(finding)
            note = replace(note, side_key=side_key, cells=cells if side_key else ())
        if erratum is None:
            return replace(note, reason=sentence(finding.hint))
        note = replace(
            note,
            reading=self._reading(erratum, words),
            reason=words.in_prose(erratum.reason)
            if is_of_symbols and not erratum.by
            else erratum.reason,
            rivals=tuple(map(self._rival, erratum.rivals)),
        )
        if erratum.replacement is None:
            return note
        changed = self.step(erratum.turn)
        own = self._cells_of(erratum.replacement, changed, erratum.token)
        if erratum.turn == finding.turn:
            return replace(note, cells=tuple(dict.fromkeys((*self._on_board(finding.cells), *own))))
        where = "at the end" if finding.turn is None else f"at turn {step}"
        fault = f"As printed, the match goes wrong {where}: {fault}."
        moved = replace(note, turn=erratum.turn, step=changed, cells=own, fault=fault)
        return replace(moved, surfaced=step, surfaced_cells=cells)

    def _side_key(self, finding: Finding) -> str:
        keys = (
            variation_key(name, own.turn)
            for name, variation in every_variation(self.story.report.variations)
            for own in variation.run.findings
            if (own.line, own.column) == (finding.line, finding.column)
            and own.turn is not None
            and own.turn in variation.turns
        )
        return next(keys, "")

    def _words_for(self, finding: Finding) -> SymbolWords:
        """Two diagrams of one match may give the sides different letters."""
        comparisons, step = self.story.run.comparisons, self.step(finding.turn)

        def distance(found: Comparison) -> tuple[bool, bool, int]:
            is_on_it = found.diagram.line <= finding.line <= found.diagram.rows[-1].line
            return found.turns < step, not is_on_it or bool(finding.move), abs(found.turns - step)

        nearest = (
            min(comparisons, key=distance, default=None) if finding.kind == "diagram" else None
        )
        if id(nearest) not in self._words:
            self._words[id(nearest)] = SymbolWords(self.story, nearest)
        return self._words[id(nearest)]

    def _on_board(self, names: Iterable[str]) -> tuple[str, ...]:
        board = self.story.run.game.board
        known = (
            name for name in names if board.index.get(name, len(board.points)) < len(board.points)
        )
        return tuple(dict.fromkeys(known))

    def _cells_of(self, moves: str, step: int, otherwise: str) -> tuple[str, ...]:
        """Those that these moves of a turn touch, or else those that the texts name."""
        played = self._on_board(self._touched(moves, step))
        return played or self._on_board(_CELL.findall(f"{moves} {otherwise}"))

    def _touched(self, moves: str, step: int) -> Iterator[str]:
        names = self.story.run.game.board.names
        for play in self.story.run.history[step - 1].plays if step else ():
            if play.move and f" {' '.join(play.move.text.split())} " in f" {moves} ":
                yield from (names[cell] for cell in (*play.action.cells, *play.effects.placed))

    def _reading(self, erratum: Erratum, words: SymbolWords) -> str:
        if erratum.replacement is not None:
            return _edit(erratum.token, erratum.replacement)
        token, right = erratum.token, erratum.should_read
        if right is None:
            is_move = erratum.kind in ("illegal-move", "syntax", "capture-mark")
            return "The move stands as printed." if is_move else "It is left as printed."
        if erratum.kind != "diagram":
            return f"The source has `{token}`, which should be `{right}`."
        if self._on_board([right]) and self._on_board([token]):
            return f"The piece drawn on {token} belongs on {right}."
        if len(right) <= 1:
            return f"The diagram should show {words.piece(right or '.')} on {token}."
        return sentence(f"the diagram should show {words.in_prose(right)}")

    def _rival(self, rival: str) -> str:
        edits = [
            f"at turn {self.step(turn)}, "
            + (f"`{new}` in place of `{old}`" if new else f"no `{old}`")
            for turn, old, new in rival_edits(rival)
        ]
        return sentence(listed(edits) if edits else rival)


def _is_reordering(printed: str, read: str) -> bool:
    return sorted(printed.split()) == sorted(read.split())


def _edit(printed: str, read: str) -> str:
    if not read:
        return f"The printed move `{printed}` is left out."
    if TURN_BREAK in read.split():
        turns = [
            f"`{turn.strip()}`" for turn in f" {read} ".split(f" {TURN_BREAK} ") if turn.strip()
        ]
        return (
            f"The source has only `{printed}`. The replay plays {listed(turns)} as separate turns."
        )
    if _is_reordering(printed, read):
        return f"The replay plays these moves in another order: `{read}`."
    return f"The source has `{printed}`; the replay plays `{read}`."
