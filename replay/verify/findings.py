"""A finding: one thing that is wrong with a record."""

from dataclasses import dataclass

from notation.errata import Erratum, Kind
from notation.rows import PrintedMove
from notation.transcript import Transcript
from replay.boards import Board
from replay.rules.claims import Discrepancy

# The rules of findings on what an annotator added, which say nothing of the play.
ANNOTATION_RULES = VARIATION, FIGURE = "variation", "figure"


@dataclass(frozen=True, slots=True)
class Finding:
    """`turn` is 0 for the set-up, and None for a claim about the match as a whole."""

    kind: Kind
    turn: int | None
    token: str
    message: str
    line: int
    column: int
    cells: tuple[str, ...] = ()
    rule: str = ""  # the broken rule's short name
    excerpt: str = ""  # the line as a reader sees it
    x: int = 0  # where the token starts in the excerpt
    hint: str = ""
    expected: str | None = None  # what the token should read, where that is certain
    move: PrintedMove | None = None  # the printed move that is to blame
    lost: bool = False  # whether the replay had to go on without something
    follows: "Finding | None" = None  # the earlier finding that this one only follows from
    erratum: Erratum | None = None
    path: str = ""  # its file, if an earlier copy's diagram stands in another one

    @property
    def key(self) -> tuple[str, int | None, str, int, int]:
        """What stays the same between two replays of one record."""
        return self.kind, self.turn, self.token, self.line, self.column


def at_move(
    transcript: Transcript,
    move: PrintedMove,
    kind: Kind,
    turn: int | None,
    message: str,
    *,
    cells: tuple[str, ...] = (),
    rule: str = "",
    expected: str | None = None,
    lost: bool = False,
) -> Finding:
    word = move.word
    excerpt = transcript.rows[move.row].shown
    path = transcript.source.path_at(move.row, move.index)
    return Finding(
        kind,
        turn,
        move.text,
        message,
        word.line,
        word.column,
        cells,
        rule,
        excerpt,
        word.x,
        expected=expected,
        move=move,
        lost=lost,
        path="" if path == transcript.path else path,
    )


def from_discrepancy(
    transcript: Transcript, board: Board, wrong: Discrepancy, turn: int | None
) -> Finding:
    word = wrong.word or next((n for n in transcript.notes if wrong.token in n.text.split()), None)
    line, column, excerpt = (
        (word.line, word.column, word.text) if word else (transcript.line, 1, "")
    )
    return Finding(
        wrong.kind,
        turn,
        wrong.token,
        wrong.message,
        line,
        column,
        tuple(board.names[cell] for cell in wrong.cells),
        excerpt=excerpt,
        x=max(excerpt.find(wrong.token), 0),
        expected=wrong.expected,
    )
