"""How the records of a game are written: its shorthand, rhythm, diagrams and claims."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from notation.moves import Cell, Pair, Point, Score, Written
from notation.parser import Notation
from notation.rows import ParsedRow, PrintedMove
from notation.scoresheet import Scoresheet
from notation.shorthand.cells import CELLS
from notation.transcript import Diagram, Transcript, Word
from notation.turns import Rhythm, Turn, count_written, cut_turns
from replay.rules.claims import Discrepancy, Sides, counted
from replay.rules.diagrams import Legend, read_cells, two_colour_legends
from replay.rules.engine import Rules
from replay.rules.options import Option, Value
from replay.rules.values import MOVE, PLACE, Action, Effects, Position, S, Violation

if TYPE_CHECKING:
    from replay.rules.game import Game


class Dialect(Generic[S]):
    """The defaults suit a table of plain cells in two columns, with a diagram in x and o."""

    options: tuple[Option, ...] = ()  # ways of writing that differ between records, not rules
    shorthand: Notation = CELLS
    turns_per_row: int | None = None
    legends: tuple[Legend, ...] = two_colour_legends()
    # The side notes that it reads. Any other that looks like a claim is reported as not checked.
    note_forms: tuple[re.Pattern[str], ...] = ()
    windowed = False  # whether a diagram may show only part of the board
    has_runs = False  # whether `resolve_runs` is worth asking
    sgf_type: int | None = None  # the GM number, where SGF defines the game

    def __init__(self, game: "Game") -> None:
        self.game, self.board, self.settings = game, game.board, game.settings
        self.rules: Rules[S] = game.rules

    # What a match says of itself

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """The options that a match states in its title or shows by its layout."""
        return {}

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """The set-up that a match states in its notes or shows in a diagram."""
        return {}

    def setup_discrepancies(self) -> Iterable[Discrepancy]:
        """Rules that the set-up breaks, though play can start from it."""
        return ()

    # From rows to turns

    # The slots of a turn that a printed move fills.
    weight: Callable[[PrintedMove], int] = staticmethod(count_written)

    def rhythm(self) -> Rhythm:
        return Rhythm(self.rules.turn_sizes.__getitem__, self.weight, self.turns_per_row)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_turns(rows, self.rhythm(), transcript.flowing)

    # From written moves to actions

    def cell(self, written: Cell) -> int:
        return self.rules.place(written.name)

    def resolve(self, position: Position[S], written: Written) -> Iterable[Action]:
        """The actions that shorthand could mean here, likeliest first, legal or not.

        Where it can mean none, raise `IllegalAction` with the reason.
        """
        if isinstance(written, Point):
            return (Action(PLACE, (self.cell(written.cell),)),)
        if isinstance(written, Pair):
            return (Action(MOVE, (self.cell(written.source), self.cell(written.target))),)
        return ()

    def resolve_runs(self, position: Position[S], written: Written) -> Iterable[Sequence[Action]]:
        """For shorthand that stands for several actions, how many only the position can tell.

        The runs that are legal throughout are its readings. With none, `resolve` is asked.
        """
        return ()

    # Claims

    def check_marks(
        self, position: Position[S], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """What is wrong with the marks on a move that was played from `position`."""
        marks = getattr(written, "marks", 0)
        return (
            None if marks == len(effects.captured) else self.compare_marks(marks, effects.captured)
        )

    def compare_marks(self, marks: int, captured: Sequence[int]) -> Violation | None:
        if marks == len(captured):
            return None
        taken = self.board.spell(captured) or "nothing"
        message = f"{counted(marks, 'capture')} marked, but the move takes {taken}"
        return Violation("marks", message, tuple(captured))

    def expected_score(self, position: Position[S], claim: Score, sides: Sides) -> Score | None:
        """What a running score should read after a turn, or None if it cannot be checked."""
        return None

    def side_called(self, word: str, position: Position[S], sides: Sides) -> int | None:
        """The side that a word such as `Black` or `Blocker` stands for in a result."""
        symbol = {"black": "x", "white": "o"}.get(word.lower())
        if symbol in sides.symbols:
            return sides.symbols.index(symbol)
        colours: Sequence[str] = self.rules.scene(position).colours
        return colours.index(word.lower()) if word.lower() in colours else None

    def check_notes(
        self, position: Position[S], notes: Sequence[Word], sides: Sides
    ) -> Iterable[Discrepancy]:
        """What is wrong with the notes about the final position."""
        return ()

    def read_diagram(self, diagram: Diagram, position: Position[S]) -> Mapping[int, str] | None:
        """The symbol printed on each cell that can be read; None if it is not this board."""
        return read_cells(self.board, diagram, self.windowed)

    def symbols(self, position: Position[S]) -> Mapping[int, str]:
        """What a diagram should show on each occupied cell, in the terms of `legends`."""
        return self.game.scene(position).symbols()

    def check_drawing(self, diagram: Diagram, position: Position[S]) -> Iterable[Discrepancy]:
        """What is wrong with the links or walls that are drawn between a diagram's cells."""
        return ()

    def unread_in(self, diagram: Diagram, position: Position[S]) -> Iterator[str]:
        """What a diagram shows that is not compared. Override it along with `check_drawing`."""
        if any(row.below for row in diagram.rows):
            yield "what is drawn between the rows"
