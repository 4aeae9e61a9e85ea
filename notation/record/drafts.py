"""What the readers of stored records share: from tags and entries to checked transcripts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from notation.errata import Confidence, Erratum, Kind
from notation.errors import SourceError
from notation.limits import MAX_MOVES
from notation.provenance import Provenance
from notation.quick import build
from notation.record.values import FORMAT, RESULTS, UNKNOWN_RESULT, UNPLAYED
from notation.transcript import Diagram, Row, Transcript, Word

_MOST_REFUSALS_NAMED = 3


@dataclass(slots=True)
class _DraftRow:
    label: int | None
    shown: str
    words: list[Word]
    last_line_x: int = 0  # where in `shown` the entry's latest line starts


class Draft:
    """One record while it is being read. A record with a `refusal` gives no transcript."""

    def __init__(self, path: str, line: int) -> None:
        self.path, self.line, self.last_line = path, line, line
        self.tags: dict[str, str] = {}
        self.diagram: Diagram | None = None
        self.remarks: list[str] = []
        self.refusal = ""
        self.bare_cells = False
        self.turns = 0
        self._rows: list[_DraftRow] = []
        self._faults: list[Erratum] = []
        self._turn_is_open = False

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
        self._rows.append(_DraftRow(number, shown, [*actions]))
        self._turn_is_open = bool(actions)
        if actions:
            self.turns += 1
            self._check_length()

    def continue_entry(self, shown: str) -> None:
        """The entry runs on to another line. Findings quote its lines as one."""
        row = self._rows[-1]
        row.last_line_x = len(row.shown) + 1
        row.shown += f" {shown}"

    def add_action(self, word: Word) -> None:
        word = word._replace(x=word.x + self._rows[-1].last_line_x)
        if word.text.startswith("{"):  # a comment left open must not pass for a comment
            word = word._replace(text=UNPLAYED + word.text)
        self.turns += not self._turn_is_open
        self._turn_is_open = True
        self._rows[-1].words.append(word)
        self._check_length()

    def _check_length(self) -> None:
        if self.turns > MAX_MOVES or len(self._rows[-1].words) > MAX_MOVES:
            self.refuse(self.line, f"the record is past the limit of {MAX_MOVES:,} moves")

    def add_comment(self, word: Word) -> None:
        """A comment stands after the actions so far, wherever its format prints it."""
        words = self._rows[-1].words
        place = max([word, *words[-1:]], key=lambda other: (other.line, other.x))
        words.append(place._replace(text=f"{{{word.text}}}"))

    def add_fault(self, kind: Kind, token: str, confidence: Confidence, reason: str) -> None:
        """A fault belongs to the turn that it follows, but a result's to the whole match."""
        turn = None if kind == "result" else self.turns
        self._faults.append(Erratum(kind, turn, token, confidence, reason))

    @property
    def has_entries(self) -> bool:
        return any(row.label is not None for row in self._rows) or bool(self.turns)

    @property
    def rows(self) -> tuple[Row, ...]:
        filled = (row for row in self._rows if row.words)
        return tuple([build(Row, (row.label, tuple(row.words), row.shown, 0)) for row in filled])

    def transcript(self) -> Transcript:
        return Transcript(
            Provenance(self.path, self.line, self.last_line),
            self.rows,
            diagrams=(self.diagram,) if self.diagram else (),
            standard=True,
            bare_cells=self.bare_cells,
            tags=self.tags,
            errata=tuple(self._faults),
            remarks=tuple(self.remarks),
        )


def format_problem(stated: str) -> str:
    if stated == str(FORMAT):
        return ""
    if stated.replace(".", "", 1).isdecimal() and float(stated) > FORMAT:
        return (
            f"the record is in format {stated}, which is newer than this version reads "
            f"(format {FORMAT}); upgrade taylor-neto-replay"
        )
    return f"the record's format is {stated!r}, but this version reads format {FORMAT}"


def transcripts_of(drafts: Iterable[Draft]) -> Iterator[Transcript]:
    """Every sound record, and only then a `SourceError` for those that were refused."""
    refusals = []
    for draft in drafts:
        if draft.refusal:
            refusals.append(draft.refusal)
        else:
            yield draft.transcript()
    if refusals:
        others = len(refusals) - _MOST_REFUSALS_NAMED
        more = f"; and {others} more" if others > 0 else ""
        raise SourceError("; ".join(refusals[:_MOST_REFUSALS_NAMED]) + more)
