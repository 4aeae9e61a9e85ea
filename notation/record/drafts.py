"""What the readers of stored records share: from tags and entries to checked transcripts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from notation.errata import Confidence, Erratum, Kind
from notation.errors import SourceError
from notation.limits import MAX_MOVES, MAX_VARIATION_DEPTH, MAX_VARIATIONS
from notation.provenance import Provenance
from notation.quick import build
from notation.record.values import ANNOTATED_FORMAT, FORMAT, RESULTS, UNKNOWN_RESULT, UNPLAYED
from notation.transcript import Diagram, Row, Transcript, Word
from notation.variations import GLYPHS, Annotations, WrittenVariation, split_glyph

_MOST_REFUSALS_NAMED = 3
_NUMERIC_GLYPH = re.compile(r"\$[0-9]{1,3}")
_BY_NUMBER = {f"${number}": glyph for number, glyph in enumerate(GLYPHS, 1)}


@dataclass(slots=True)
class _DraftRow:
    label: int | None
    shown: str
    words: list[Word]
    last_line: str
    last_line_x: int = 0  # where in `shown` that starts


@dataclass(slots=True)
class _DraftLine:
    """The main line, or a variation that is still open. `turn` is the number of its latest."""

    opening: Word | None = None
    host: int = 0
    first: int = 1
    turn: int = 0
    label: int | None = None  # the number that is written before that turn
    last_action: Word | None = None
    turn_is_open: bool = False
    rows: list[_DraftRow] = field(default_factory=list)
    faults: list[Erratum] = field(default_factory=list)
    variations: list[WrittenVariation] = field(default_factory=list)

    def filled_rows(self) -> tuple[Row, ...]:
        filled = (row for row in self.rows if row.words)
        return tuple([build(Row, (row.label, tuple(row.words), row.shown, 0)) for row in filled])


class RecordDraft:
    """One record while it is being read. A record with a `refusal` gives no transcript."""

    def __init__(self, path: str, line: int) -> None:
        self.path, self.line, self.last_line = path, line, line
        self.tags: dict[str, str] = {}
        self.diagram: Diagram | None = None
        self.remarks: list[str] = []
        self.refusal = ""
        self.bare_cells = False
        self._main = self._line = _DraftLine()
        self._outer: list[_DraftLine] = []
        self._glyphs: dict[tuple[int, int], str] = {}
        self._strays: list[Word] = []
        self._variations = 0

    @property
    def turns(self) -> int:
        return self._main.turn

    @property
    def in_variation(self) -> bool:
        return bool(self._outer)

    def refuse(self, line: int, why: str) -> None:
        self.refusal = self.refusal or f"{self.path}:{line}: {why}"

    def add_tag(self, name: str, value: str, line: int) -> None:
        if name == "Format" and (why := format_problem(value)):
            self.refusal = f"{self.path}:{line}: {why}"  # it explains any other problem
        elif name == "Result" and value not in RESULTS:
            self.refuse(line, f"the result is {value!r}, not one of {', '.join(RESULTS)}")
        elif self.tags.get(name, value) != value:
            self.refuse(line, f"{name} is given twice, as {self.tags[name]!r} and {value!r}")
        self.tags[name] = value

    def add_closing_result(self, result: str, line: int) -> None:
        if self.tags.get("Result") == UNKNOWN_RESULT:
            del self.tags["Result"]
        if result != UNKNOWN_RESULT:
            self.add_tag("Result", result, line)

    def start_entry(self, number: int | None, shown: str, actions: Sequence[Word] = ()) -> None:
        """`actions` are plain ones, without glyphs."""
        line = self._line
        line.rows.append(_DraftRow(number, shown, [*actions], shown))
        line.turn_is_open = False
        if actions:
            self._open_turn()
            line.last_action = actions[-1]

    def _open_turn(self) -> None:
        line = self._line
        label = line.rows[-1].label
        if self._outer and line.last_action is None and label is not None:
            parent = self._outer[-1]
            line.first = label if parent.label is None else line.host + label - parent.label
            line.turn = line.first - 1
        line.turn += 1
        line.label, line.turn_is_open = label, True
        self._check_length()

    def show_line(self, shown: str) -> None:
        """The entry may run on to another line. Findings quote its lines as one."""
        row = self._line.rows[-1]
        if shown is not row.last_line:
            row.last_line, row.last_line_x = shown, len(row.shown) + 1
            row.shown += f" {shown}"

    def add_action(self, word: Word) -> None:
        line, text = self._line, word.text
        if line.last_action and (glyph := _detached_glyph(text)):
            self._glyphs[line.last_action[1:3]] = glyph
            return
        if _NUMERIC_GLYPH.fullmatch(text) or (self._outer and text in RESULTS):
            self.add_comment(word)
            return
        if text.startswith("{"):  # a comment left open must not pass for a comment
            text = UNPLAYED + text
        elif not text.startswith(UNPLAYED):
            text, glyph = split_glyph(text)
            if glyph:
                self._glyphs[word.line, word.column] = glyph
        if not line.turn_is_open:
            self._open_turn()
        line.last_action = word._replace(text=text, x=word.x + line.rows[-1].last_line_x)
        line.rows[-1].words.append(line.last_action)
        self._check_length()

    def _check_length(self) -> None:
        line = self._line
        if line.turn - line.first >= MAX_MOVES or len(line.rows[-1].words) > MAX_MOVES:
            self.refuse(self.line, f"the record is past the limit of {MAX_MOVES:,} moves")

    def add_comment(self, word: Word) -> None:
        """A comment stands after the actions so far, wherever its format prints it."""
        words = self._line.rows[-1].words
        place = max([word, *words[-1:]], key=lambda other: (other.line, other.x))
        words.append(place._replace(text=f"{{{word.text}}}"))

    def add_fault(self, kind: Kind, token: str, confidence: Confidence, reason: str) -> None:
        """A fault belongs to the turn that it follows, but a result's to the whole match."""
        turn = None if kind == "result" else self._line.turn
        self._line.faults.append(Erratum(kind, turn, token, confidence, reason))

    def open_variation(self, opening: Word) -> None:
        """It replaces the turn before it, unless its first number says otherwise."""
        self._variations += 1
        if self._variations > MAX_VARIATIONS or len(self._outer) >= MAX_VARIATION_DEPTH:
            limits = f"{MAX_VARIATIONS:,} variations, nested {MAX_VARIATION_DEPTH} deep"
            self.refuse(opening.line, f"the record is past the limit of {limits}")
        host = self._line.turn
        first = host if self._line.last_action else host + 1
        self._outer.append(self._line)
        self._line = _DraftLine(opening, host, first, first - 1)
        self.start_entry(None, "")

    def close_variation(self, closing: Word) -> None:
        line = self._line
        if line.opening is None:
            self._strays.append(closing)
            return
        self._line = self._outer.pop()
        own = line.filled_rows(), tuple(line.variations), tuple(line.faults)
        self._line.variations.append(WrittenVariation(line.opening, line.host, line.first, *own))

    def finish(self) -> None:
        """A variation that is left open would swallow the rest of the match."""
        if opening := self._line.opening:
            why = f"the variation that opens at column {opening.column} is not closed by )"
            self.refuse(opening.line, why)

    @property
    def has_entries(self) -> bool:
        line = self._line
        return line.last_action is not None or any(row.label is not None for row in line.rows)

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._main.filled_rows()

    def transcript(self) -> Transcript:
        return Transcript(
            Provenance(self.path, self.line, self.last_line),
            self.rows,
            diagrams=(self.diagram,) if self.diagram else (),
            standard=True,
            bare_cells=self.bare_cells,
            tags=self.tags,
            errata=tuple(self._main.faults),
            remarks=tuple(self.remarks),
            annotations=Annotations(
                self._glyphs, tuple(self._main.variations), tuple(self._strays)
            ),
        )


def _detached_glyph(text: str) -> str:
    """A word that starts with `?` is no glyph, but a move that could not be carried out."""
    return text if text in GLYPHS and not text.startswith(UNPLAYED) else _BY_NUMBER.get(text, "")


def format_problem(stated: str) -> str:
    if stated in (str(FORMAT), str(ANNOTATED_FORMAT)):
        return ""
    known = f"formats {FORMAT} and {ANNOTATED_FORMAT}"
    if stated.replace(".", "", 1).isdecimal() and float(stated) > ANNOTATED_FORMAT:
        return (
            f"the record is in format {stated}, which is newer than this version reads "
            f"({known}); upgrade taylor-neto-replay"
        )
    return f"the record's format is {stated!r}, but this version reads {known}"


def transcripts_of(drafts: Iterable[RecordDraft]) -> Iterator[Transcript]:
    """Every sound record, and only then a `SourceError` for those that were refused."""
    refusals = []
    for draft in drafts:
        draft.finish()
        if draft.refusal:
            refusals.append(draft.refusal)
        else:
            yield draft.transcript()
    if refusals:
        others = len(refusals) - _MOST_REFUSALS_NAMED
        more = f"; and {others} more" if others > 0 else ""
        raise SourceError("; ".join(refusals[:_MOST_REFUSALS_NAMED]) + more)
