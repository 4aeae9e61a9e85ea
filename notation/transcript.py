"""What was printed for one match, before any game's rules or notation are applied."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from notation.errata import Erratum
from notation.provenance import Provenance


class Word(NamedTuple):
    """A run of printed text and where it stands.

    `line` and `column` count from 1 in the source file itself, markup included. `x` counts from 0
    in the line as a reader sees it, so it gives gaps, alignment and the place for a caret.
    """

    text: str
    line: int
    column: int
    x: int


class Row(NamedTuple):
    """One row of a move table, without its label or any diagram beside it.

    `words` is all that the row holds, split at spaces: moves, placeholders, scores, endings and
    remarks. A bracketed remark is one word. Only a game's notation can tell them apart.
    `shown` is the whole line as a reader sees it; each word's `x` indexes it. `block_x` is where
    the row's block of the table starts, so that blocks set side by side can be aligned.
    """

    label: int | None
    words: tuple[Word, ...]
    shown: str
    block_x: int = 0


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
    something else altogether, and the replay decides which.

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

    @property
    def line(self) -> int:
        return self.rows[0].line


class Label(NamedTuple):
    """The heading of one column of a move table, without its ruling: `Bill-O`, `Joaox`, `JN`."""

    text: str
    x: int


class Title(NamedTuple):
    """A name that stands above a match and may be its game's.

    A `heading` opens the match's section, so it says which game this is even if we lack that game.
    A `mention` is any weaker clue: a name inside the section, a page's title, a mail's subject.
    """

    text: str
    line: int
    kind: Literal["heading", "mention"] = "heading"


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
    fragment: bool = False
    names: tuple[str, ...] = ()
    game_number: str = ""

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def line(self) -> int:
        return self.source.line

    @property
    def last_line(self) -> int:
        return self.source.last_line
