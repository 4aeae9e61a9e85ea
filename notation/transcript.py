"""What was printed for one match, before any game's rules or notation are applied."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from notation.decisions import Decisions
from notation.errata import Erratum
from notation.provenance import Provenance
from notation.variations import NO_ANNOTATIONS, Annotations
from notation.words import Row as Row
from notation.words import Word as Word


class DiagramRow(NamedTuple):
    """One row of a printed board.

    `text` holds the board's symbols alone, each at its printed offset: margins, row labels,
    frames and side notes are blanked. `below` holds the lines between this row and the next,
    where links or walls are drawn, at the same offsets.
    """

    text: str
    label: int | None
    line: int
    column: int = 1
    below: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Diagram:
    """A printed board, top row first.

    `ruler` is the line of column letters at the rows' offsets, or "" if there is none. Boards
    printed side by side are one diagram.

    `after_rows` is how many of the transcript's rows the diagram comes after; one beside a table
    comes after all that table's rows. It is None for a diagram that only stands near the match
    (above it, in the rules, or in a script call). That one may show the start, the end, or
    something else altogether, and the replay decides which. It `stands` right `next` to the match,
    farther `below` it, `beyond` the next heading or table, or `far` above it.

    A diagram from an earlier copy of the match can stop in mid-row: `after_words` is then how many
    words of the last of those rows had been printed. None means all. `path` names its file, if
    that is not the transcript's.
    """

    rows: tuple[DiagramRow, ...]
    ruler: str = ""
    after_rows: int | None = None
    script: str = ""  # the position string, if the diagram was a script call
    after_words: int | None = None
    path: str = ""
    stands: Literal["next", "below", "beyond", "far"] = "far"

    @property
    def line(self) -> int:
        return self.rows[0].line


class Label(NamedTuple):
    """The heading of one column of a move table, without its ruling: `Bill-O`, `Joaox`, `JN`."""

    text: str
    x: int
    line: int = 1
    column: int = 1


class Title(NamedTuple):
    """A name that stands above a match and may be its game's.

    A `heading` opens the match's section, so it says which game this is even if we lack that game.
    A `mention` is any weaker clue: a name inside the section, a page's title, a mail's subject.
    """

    text: str
    line: int
    kind: Literal["heading", "mention"] = "heading"


class Saying(NamedTuple):
    """A passage that may state a result, one `Word` a line.

    One that is not `firm` stands too far off to be held against the players. `speaker` has the
    words of the name of whoever says `I` in it. `path` is its file, if not the transcript's.
    """

    lines: tuple[Word, ...]
    firm: bool = True
    speaker: tuple[str, ...] = ()
    path: str = ""

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    def word_at(self, start: int, end: int) -> Word:
        text = self.text[start:end]
        for line in self.lines:
            if start <= len(line.text):
                break
            start -= len(line.text) + 1
        return Word(text, line.line, line.column + start, 0)


class Leftover(NamedTuple):
    """Text in or next to a match that looks as if it mattered, and was not used."""

    what: str
    word: Word


class Series(NamedTuple):
    """The game number and the running score above a match. Either may be missing."""

    number: int = 0
    score: str = ""


# A `fragment` is too short to be a match, unless other mails show that it is part of one. A
# `doubtful` table is one if its replay says so. A `postscript` is a mail without a table.
Standing = Literal["match", "fragment", "doubtful", "postscript"]


@dataclass(frozen=True, slots=True)
class Transcript:
    """One match as it was found.

    `rows` run in the order of play, and leave out numbered rows that hold nothing. `flowing` says
    that line breaks mean nothing, as in a list of moves inside a paragraph.

    `titles` come nearest first. `notes` are the lines of text that belong to the match (set-up
    lines, side notes, a stated result), one `Word` a line; they are searched for claims and are
    never published.

    A stored record (.agn, JSON) is `standard`: each row is one turn in standard notation, its
    `tags` are the record's, and `errata` are the faults that it acknowledges itself.
    """

    source: Provenance
    rows: tuple[Row, ...]
    labels: tuple[Label, ...] = ()
    diagrams: tuple[Diagram, ...] = ()
    titles: tuple[Title, ...] = ()
    notes: tuple[Word, ...] = ()
    flowing: bool = False
    standard: bool = False
    bare_cells: bool = False  # whether a stored record leaves the `@` off its placements
    bare_captures: bool = False  # whether it leaves out what they capture, as other programs do
    tags: Mapping[str, str] = field(default_factory=dict)
    errata: tuple[Erratum, ...] = ()
    remarks: tuple[str, ...] = ()  # what the reader had to decide or leave out, for the report
    sayings: tuple[Saying, ...] = ()
    leftovers: tuple[Leftover, ...] = ()
    alternatives: tuple["Transcript", ...] = ()  # other ways to read it, for the replay to try
    seams: frozenset[int] = frozenset()  # rows that came in another mail than the row before
    standing: Standing = "match"
    doubt: str = ""  # why it may be no match
    names: tuple[str, ...] = ()  # the capitalised phrases above it, any of which may be its game's
    game_number: str = ""  # the one in its title, as in `Toils game 4`
    analysis: tuple[tuple[Row, ...], ...] = ()  # tables that the text puts as suppositions
    sentences: tuple[Word, ...] = ()  # lines just below it that hold numbered moves among words
    series: Series = field(default_factory=Series)
    annotations: Annotations = NO_ANNOTATIONS  # a stored record's glyphs and variations
    rivals: tuple["RivalCopy", ...] = ()
    decisions: Decisions | None = None  # only in an edition, where its Id tag is permanent

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def line(self) -> int:
        return self.source.line

    @property
    def last_line(self) -> int:
        return self.source.last_line


class RivalCopy(NamedTuple):
    """A copy that departs from its match, or one of another match that opens alike.

    `remark` is the one among the match's own that tells of it.
    """

    kind: str
    remark: str
    copy: Transcript
