"""A game: its rules, and how its records are read."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from notation.errors import InputError
from notation.moves import Cell, Pair, Point, Score, Standard, Written
from notation.parser import Notation
from notation.quick import build
from notation.rows import Move, ParsedRow
from notation.schedule import parse_schedule
from notation.shorthand.cells import CELLS
from notation.transcript import Diagram, Transcript, Word
from notation.turns import Rhythm, Turn, count_written, cut_turns
from replay.rules.claims import Discrepancy, Sides, counted
from replay.rules.diagrams import Legend, read_cells, two_colour_legends
from replay.rules.engine import Rules
from replay.rules.options import Value, departure_from
from replay.rules.values import (
    MOVE,
    PLACE,
    Action,
    Effects,
    NoSuchCell,
    Position,
    S,
    Violation,
)

_TURNS_COMPARED = range(1, 31)


@lru_cache(maxsize=1024)
def _without_captures(form: str) -> tuple[str, int]:
    """The action's own form, and how many cells that names."""
    while form.endswith(":{}") and form != ":{}":
        form = form[:-3]
    return form, form.count("{}")


class Game(Rules[S]):
    """The defaults suit a table of plain cells in two columns, with a diagram in x and o."""

    id: ClassVar[str]  # the registry sets it from the name of the game's file
    shorthand: ClassVar[Notation] = CELLS
    turns_per_row: ClassVar[int | None] = None
    legends: ClassVar[tuple[Legend, ...]] = two_colour_legends()
    # The side notes that it reads. Any other that looks like a claim is reported as not checked.
    note_forms: ClassVar[tuple[re.Pattern[str], ...]] = ()
    windowed: ClassVar[bool] = False  # whether a diagram may show only part of the board
    # Whether the standard notation adds `:cell` for each capture. If not, the forms say it all.
    lists_captures: ClassVar[bool] = True
    sgf_type: ClassVar[int | None] = None  # the GM number, where SGF defines the game
    uncounted_forms: ClassVar[tuple[str, ...]] = ()  # entries that do not count as turns
    # Whether the authors fix these, so that a match with others departs from their text.
    turns_are_published: ClassVar[bool] = True
    start_is_published: ClassVar[bool] = False
    published_turns: ClassVar[str] = ""  # where the usual `turns` are not the text's

    # From rows to turns

    def weight(self, move: Move) -> int:
        """How many of a turn's slots a printed move fills."""
        return count_written(move)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        weight = count_written if self.inherits(Game, "weight") else self.weight
        rhythm = Rhythm(self._turn_sizes.__getitem__, weight, self.turns_per_row)
        return cut_turns(rows, rhythm, transcript.flowing)

    @classmethod
    def read_options(cls, transcript: Transcript) -> Mapping[str, Value]:
        """The options that a match states in its title or shows by its layout.

        An option whose `sign` is missing is stated too, so that no other value is fitted.
        """
        return {o.name: o.default for o in cls.options if o.sign and not o.sign(transcript)}

    def read_setup(self, transcript: Transcript, sides: Sides) -> Mapping[str, str]:
        """The set-up that a match states in its notes or shows in a diagram."""
        return {}

    def setup_discrepancies(self) -> Iterable[Discrepancy]:
        """Rules that the set-up breaks, though play can start from it."""
        return ()

    def unchecked(self) -> Iterable[str]:
        """What cannot be checked in this match for want of a published rule or set-up."""
        return self.about.unchecked

    def departures(self) -> Iterable[str]:
        """Each published rule that this match did not follow, in a sentence for the report."""
        said = [option.departure(self.settings[option.name]) for option in self.all_options()]
        return filter(None, [*said, self._other_turns(), self._other_swap(), self.other_start()])

    def _other_turns(self) -> str:
        if self.turns is None or not self.turns_are_published:
            return ""
        usual = list(map(parse_schedule(self.published_turns or self.turns).size, _TURNS_COMPARED))
        if usual == list(map(self.schedule.size, _TURNS_COMPARED)):
            return ""
        rule = f"successive turns have {', '.join(map(str, usual[:5]))}, ... moves"
        return departure_from(rule, f"turns={self.settings['turns']}")

    def _other_swap(self) -> str:
        """To do without a swap breaks no rule, since nobody has to take one."""
        after = self.settings.get("swap", 0)
        if after in (0, self.swap_after) or not self.turns_are_published:
            return ""
        usual = f"sides may be swapped only after turn {self.swap_after}"
        rule = usual if self.swap_after else "the players keep their sides"
        return departure_from(rule, f"swap={after}")

    def other_start(self) -> str:
        """The departure that the set-up is, if any. On another board it has to be one."""
        if not (self.setup and self.start_is_published):
            return ""
        try:
            usual = type(self)(self.settings).initial_state()
        except InputError:
            return ""
        if self.initial_state() == usual:
            return ""
        if self.setup.keys() == {"P1", "P2"}:  # it may only say that the other army opens
            exchanged = {"P1": self.setup["P2"], "P2": self.setup["P1"]}
            if type(self)(self.settings, exchanged).initial_state() == usual:
                return ""
        return departure_from("fixes the starting position", "it has a set-up of its own")

    @classmethod
    def random_setup(cls, options: Mapping[str, Value], random: Random) -> Mapping[str, str]:
        """The outcome of whatever the set-up leaves to chance."""
        return {}

    # From written moves to actions

    def cell(self, written: Cell) -> int:
        return self.place(written.name)

    def place(self, name: str) -> int:
        try:
            return self.board.index[name]
        except KeyError:
            raise NoSuchCell(name) from None

    def resolve(self, position: Position[S], written: Written) -> Iterable[Action]:
        """The actions that shorthand could mean here, likeliest first, legal or not.

        Where it can mean none, raise `IllegalAction` with the reason.
        """
        match written:
            case Point(cell):
                return (Action(PLACE, (self.cell(cell),)),)
            case Pair(source, target):
                return (Action(MOVE, (self.cell(source), self.cell(target))),)
        return ()

    def resolve_runs(self, position: Position[S], written: Written) -> Iterable[Sequence[Action]]:
        """For shorthand that stands for several actions, how many only the position can tell.

        The runs that are legal throughout are its readings. With none, `resolve` is asked.
        """
        return ()

    def read_standard(self, written: Standard) -> tuple[Action, tuple[int, ...]]:
        """The action, and the captures that are listed after it."""
        form, cells = written.form, tuple(map(self.place, written.places))
        if ":" not in form or not self.lists_captures:
            return build(Action, (form, cells)), ()
        form, own = _without_captures(form)
        return build(Action, (form, cells[:own])), cells[own:]

    def listed_captures(self, action: Action, effects: Effects) -> tuple[int, ...]:
        if not (effects.captured and self.lists_captures):
            return ()
        captured = set(effects.captured)
        return tuple(sorted(captured - set(action.cells) if action.form == ":{}" else captured))

    def spell(self, action: Action, effects: Effects | None = None) -> str:
        """The standard notation, with the captures if the effects are given."""
        names = self.board.names
        text = action.form.format(*(names[cell] for cell in action.cells))
        captures = self.listed_captures(action, effects) if effects else ()
        return text + "".join(f":{names[cell]}" for cell in captures)

    # Claims

    def check_marks(
        self, position: Position[S], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """What is wrong with the marks on a move that was played from `position`."""
        return self.compare_marks(getattr(written, "marks", 0), effects.captured)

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
        colours: Sequence[str] = self.scene(position).colours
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
        return self.scene(position).symbols()

    def check_drawing(self, diagram: Diagram, position: Position[S]) -> Iterable[Discrepancy]:
        """What is wrong with the links or walls that are drawn between a diagram's cells."""
        return ()

    def unread_in(self, diagram: Diagram, position: Position[S]) -> Iterator[str]:
        """What a diagram shows that is not compared. Override it along with `check_drawing`."""
        if any(row.below for row in diagram.rows):
            yield "what is drawn between the rows"


AnyGame = Game[Any]
AnyPosition = Position[Any]
