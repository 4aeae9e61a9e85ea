"""What the placeholders of a table stand for: passes, or moves that could not be made."""

from collections.abc import Sequence
from itertools import takewhile

from notation.moves import Pass
from notation.results import statements_in
from notation.rows import ParsedRow
from notation.transcript import Transcript
from notation.turns import Turn, as_turn
from replay.dialects.templated import Templated


def with_closing_passes(turns: list[Turn], rows: Sequence[ParsedRow], size: int) -> list[Turn]:
    """Placeholders after the last move are mostly padding.

    They are passes only if they fill exactly two turns of `size`, ahead of any result, and nobody
    resigns.
    """
    if not turns or any(isinstance(w, Pass) for move in turns[-1].moves for w in move.written):
        return turns
    slots = []
    for row in rows:
        slots += row.slots
        if row.ending is not None:
            if any(said.how == "resignation" for said in statements_in(row.ending.text)):
                return turns
            break
    blanks = list(takewhile(lambda slot: slot.is_blank, reversed(slots)))
    if not 2 * size <= len(blanks) <= 3 * size - len(turns[-1].moves):
        return turns
    last = turns[-1].column
    other = None if last is None else 1 - last
    return [*turns, Turn((), blanks[size].row, other), Turn((), blanks[0].row, last)]


class ClosingPasses(Templated):
    """Placeholders that fill two turns after the last move are the passes that end the game."""

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        turns = super().cut_turns(rows, transcript)
        return with_closing_passes(turns, rows, self.rhythm().size(len(turns) + 1))


class OneList(Templated):
    """The rows do not break where the turns do. A placeholder is a move that could not be made."""

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        slots, turns = [slot for row in rows for slot in row.slots], list[Turn]()
        while slots:
            size = self.rhythm().size(len(turns) + 1)
            turns.append(as_turn(slots[:size], slots[0].row))
            del slots[:size]
        return turns
