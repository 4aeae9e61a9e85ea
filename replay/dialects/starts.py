"""Reads off a record how its match began: the set-up, the opening turn, the number of pieces."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from notation.errors import InputError
from notation.moves import Cell, Point, Score, Written
from notation.schedule import parse_schedule
from notation.scoresheet import Scoresheet
from notation.transcript import Diagram, Transcript
from replay.boards import Board, bits, cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Declared, Templated
from replay.parts.play import UNKNOWN_START
from replay.rules.claims import Sides
from replay.rules.diagrams import read_cells
from replay.rules.options import Value
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action

_ORIGINS_COMPARED = 6
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER_IN_TITLE = re.compile(r"\w ?\(([1-9])\)")
_ROW_IN_TEXT = re.compile(rf"\b([2-9]|{'|'.join(_NUMBER_WORDS)})[ -]+in[ -]a[ -]row", re.IGNORECASE)


def diagrams_before(transcript: Transcript) -> Iterator[Diagram]:
    """The printed boards that come before a match's first move, nearest first."""
    lines = (word.line for row in transcript.rows for word in row.words)
    first_move = next(lines, transcript.line)
    for diagram in reversed(transcript.diagrams):
        is_above = diagram.after_rows is None and diagram.line < first_move
        if not diagram.script and (is_above or diagram.after_rows == 0):
            yield diagram


def pictured_armies(board: Board, transcript: Transcript) -> Iterator[tuple[int, int]]:
    """A diagram above a match is its start if it has equal armies, symmetrically placed."""
    for diagram in diagrams_before(transcript):
        printed = read_cells(board, diagram) or {}
        x, o = (bits(c for c in printed if printed[c].lower() == symbol) for symbol in "xo")
        turned = bits(board.cells[-1 - cell] for cell in cells_of(x | o))
        if x and x.bit_count() == o.bit_count() and turned == x | o:
            yield x, o


class PicturedStart(Templated):
    def _usual(self) -> Sequence[int]:
        try:
            return self.rules.start_part.stones(usual=True)
        except InputError:
            return ()

    def _listed(self, cells: Iterable[int]) -> str:
        return ",".join(self.board.names[cell] for cell in cells)

    def as_setup(self, *armies: Iterable[int]) -> dict[str, str]:
        keys = ("P2", "P1") if self.rules.exchanged else ("P1", "P2")
        return dict(zip(keys, map(self._listed, armies), strict=True))

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        keys, layers = self.rules.start_part.keys, self.rules.pieces.layers
        if {"P1", "P2"} <= keys.keys():
            for armies in pictured_armies(self.board, sheet.transcript):
                if set(armies) != set(self._usual()[:2]):
                    return self.as_setup(*map(cells_of, armies))
        elif self.rules.pieces.has_armies_of_kinds:
            return self._kinds(sheet.transcript)
        elif any(not layer.kind.solid for layer in layers):
            return self._floor(sheet.transcript)
        return super().read_setup(sheet, sides)

    def _kinds(self, transcript: Transcript) -> Mapping[str, str]:
        """A diagram above the match is its start if it has as many pieces of every kind."""
        for diagram in diagrams_before(transcript):
            printed, keys = read_cells(self.board, diagram) or {}, self.rules.start_part.keys
            cells = {key: bits(c for c in printed if printed[c] == key) for key in keys}
            if all(cells.values()) and len(set(map(int.bit_count, cells.values()))) == 1:
                return {key: self._listed(cells_of(each)) for key, each in cells.items()}
        return {}

    def _floor(self, transcript: Transcript) -> Mapping[str, str]:
        """The last board before the moves that has something to take on every cell."""
        start, layers = self.rules.start_part, self.rules.pieces.layers
        signs = {
            s: n
            for n, k in enumerate(layers)
            if not k.kind.solid
            for s in k.symbol + k.kind.printed
        }
        for diagram in reversed([d for d in transcript.diagrams if d.after_rows is None]):
            stones = [0] * len(layers)
            for cells, row in zip(self.board.rows, diagram.rows, strict=False):
                symbols = row.text.split()
                is_whole = len(symbols) in (len(cells), 2 * len(cells))  # or has a second view
                for cell, symbol in zip(cells, symbols if is_whole else (), strict=False):
                    stones[signs.get(symbol, 0)] |= 1 << cell
            if sum(stones[2:]) == self.board.everything:
                shown = {
                    k: self._listed(cells_of(stones[start.layer(n)])) for k, n in start.keys.items()
                }
                return {} if tuple(stones) == self._usual() else shown
        return {}


class UnpublishedStart(PicturedStart):
    """A match on another board, or from other cells, has `start=unknown`."""

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        if shown := super().read_setup(sheet, sides):
            return shown
        is_unknown = (
            self._starts_elsewhere if self.rules.is_on_usual_board else self._needs_this_board
        )
        return UNKNOWN_START if is_unknown(sheet) else {}

    def _starts_elsewhere(self, sheet: Scoresheet) -> bool:
        """Whether most of the first pieces to jump stand where the known start has none."""
        landed: set[Cell] = set()
        origins: list[int] = []
        for said in filter(None, map(said_in, sheet.written)):
            source = said.get("from")
            if source and source not in landed and self.board.has_named(source.name):
                origins += self.board.named(source.name)
            if len(origins) >= _ORIGINS_COMPARED:
                break
            landed |= {said.get("from", said["to"]), said["to"]}
        usual = sum(self._usual())
        return 2 * sum(not usual >> cell & 1 for cell in origins) > _ORIGINS_COMPARED

    def _needs_this_board(self, sheet: Scoresheet) -> bool:
        """An unknown start excuses most faults, so a few slips must not lead to one."""
        if heights := {len(d.rows) for d in sheet.transcript.diagrams if d.after_rows}:
            return len(self.board.rows) in heights
        usual = self.writing.make_board({}, {}).index
        targets = [said["to"].name for said in map(said_in, sheet.written) if "from" in said]
        return 10 * sum(name not in usual for name in targets) > len(targets) + 20

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if self.rules.setup == UNKNOWN_START and isinstance(written, Point):
            return (Action(PLACE, (self.cell(written.cell),)),)
        return super().resolve(position, written)

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        return {} if self.rules.setup == UNKNOWN_START else super().read_diagram(diagram, position)


def opens_in_full(sheet: Scoresheet, turns: str) -> bool:
    """Whether a table's first row is whole turns of a sequence that never varies."""
    if not sheet.rows or sheet.transcript.flowing:
        return False
    slots, full = sheet.rows[0].slots, parse_schedule(turns).size(1)
    return all(slot.written and not slot.is_blank for slot in slots) and len(slots) in (
        full,
        2 * full,
    )


class ShortOpening(Declared):
    """The matches open with a shorter turn than the text's. A table that does not follows it."""

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        turns = str(cls.writing.published.turns)
        return {
            **super().read_options(sheet),
            **({"turns": turns} if opens_in_full(sheet, turns) else {}),
        }


def _named_in_a_title(sheet: Scoresheet, usual: Value) -> bool:
    transcript = sheet.transcript
    said = [title.text for title in transcript.titles] + [note.text for note in transcript.notes]
    found = (
        n.lower()
        for text in said
        for p in (_ROW_IN_TEXT, _NUMBER_IN_TITLE)
        for n in p.findall(text)
    )
    return any((_NUMBER_WORDS.index(n) + 2 if n.isalpha() else int(n)) != usual for n in found)


def _other_placements(sheet: Scoresheet, usual: Value) -> bool:
    """Whether the opening placements, or a diagram's letters, are not so many a side."""
    counts = [next((n for n, move in enumerate(sheet.written) if "from" in said_in(move)), 0)]
    for diagram in (diagram for diagram in sheet.transcript.diagrams if diagram.after_rows):
        counts.append(sum(symbol.isalpha() for row in diagram.rows for symbol in row.text.split()))
    return any(count not in (0, 2 * int(usual)) and count % 2 == 0 for count in counts)


def _later_positions(sheet: Scoresheet, usual: Value) -> bool:
    """Set-ups that fill the same cells are told apart only by scores or a later diagram."""
    scores = sum(isinstance(written, Score) for written in sheet.written)
    return scores > 1 or any(d.after_rows != 0 for d in sheet.transcript.diagrams if not d.script)


_SIGNS = {
    "title": _named_in_a_title,
    "placements": _other_placements,
    "later positions": _later_positions,
}


class OptionSigns(Templated):
    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """With no sign, an option is stated to be usual. One that lifts no rule is as titled."""
        options = dict(super().read_options(sheet))
        for name, choice in cls.writing.options.items():
            titles = (_NUMBER_IN_TITLE.search(title.text) for title in sheet.transcript.titles[:1])
            if choice.sign == "title" and not choice.published:
                options.update((name, int(found[1])) for found in titles if found)
            elif choice.sign and choice.default and not _SIGNS[choice.sign](sheet, choice.default):
                options[name] = choice.default
        return options
