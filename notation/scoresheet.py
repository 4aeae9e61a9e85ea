"""A match as it reads in one notation, before any rule is applied."""

from dataclasses import dataclass
from functools import cached_property

from notation.moves import Written
from notation.parser import Notation
from notation.rows import ParsedRow, parse_row
from notation.transcript import Transcript


@dataclass(frozen=True)
class Scoresheet:
    """What a game is shown when it is asked for the options and set-up that a match suggests."""

    transcript: Transcript
    notation: Notation

    @cached_property
    def rows(self) -> list[ParsedRow]:
        rows = enumerate(self.transcript.rows)
        return [parse_row(row, index, self.notation) for index, row in rows]

    @cached_property
    def written(self) -> list[Written]:
        """Every action and running score, in the order printed."""
        slots = (slot for row in self.rows for slot in row.slots if not slot.is_blank)
        return [written for slot in slots for written in slot.written]

    @cached_property
    def moves_by_row(self) -> list[int]:
        return [sum(bool(s.written) and not s.is_blank for s in row.slots) for row in self.rows]
