"""An edit to a script, and a slip as the edits that undo it."""

from collections.abc import Iterable
from typing import NamedTuple

from notation.rows import PrintedMove
from notation.turns import Turn


class Edit(NamedTuple):
    turn: int
    token: str
    replacement: str

    def __str__(self) -> str:
        return f"turn {self.turn}: {self.token} -> {self.replacement or 'nothing'}"


class Candidate(NamedTuple):
    """One mishap, undone. `story` names it, where the edits do not speak for themselves."""

    penalty: float
    edits: tuple[Edit, ...]
    story: str = ""

    def __str__(self) -> str:
        return " and ".join(map(str, self.edits))


def spelt(moves: Iterable[PrintedMove]) -> str:
    return " ".join(move.text for move in moves)


def edit_move(turn: Turn, at: int, text: str) -> Edit:
    """A move that its turn holds twice is named along with those before it."""
    repeated = any(move.text == turn.moves[at].text for move in turn.moves[:at])
    before = spelt(turn.moves[:at]) + " " if repeated else ""
    return Edit(turn.number, before + turn.moves[at].text, (before + text).strip())
