"""Who is meant by a name, a symbol, a colour or a column, and whose turn it is at the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from notation.people import (
    FIRST_PERSON,
    SECOND_PERSON,
    correspondent,
    full_name,
    is_called,
    plain,
    read_headings,
)
from notation.turns import Turn
from replay.verify.script import Script
from replay.verify.state import Names, Run

_ORDINALS = (("first", "1", "1st", "primeiro"), ("second", "2", "2nd", "segundo"))
_COLUMNS = (("left", "esquerda"), ("right", "direita"))
_COLOURS = {"branc": "white", "pret": "black", "negr": "black", "vermelh": "red", "azu": "blue"}


@dataclass(frozen=True, slots=True)
class Seating:
    """Names and symbols are by seat. `left` has the left column; `last` made the last move."""

    names: Names
    symbols: tuple[str, str]
    left: int
    last: int
    to_move: int
    seat_of_colour: Callable[[str], int | None] = lambda _: None

    def person(self, word: str, speaker: Sequence[str] = ()) -> int | None:
        """The seat of the player whom a word names as a person."""
        said = plain(word)
        if said in FIRST_PERSON | SECOND_PERSON:
            own = {seat for name in speaker if (seat := self.person(name)) is not None}
            return own.pop() ^ (said in SECOND_PERSON) if len(own) == 1 else None
        known = correspondent(word) if word[:1].isupper() or len(word) > 2 else None
        seats = [
            seat
            for seat, name in enumerate(self.names)
            if is_called(word.partition("-")[0], full_name(name)) or (known and known.name == name)
        ]
        return seats[0] if len(seats) == 1 else None

    def seat(self, word: str, speaker: Sequence[str] = ()) -> int | None:
        said = plain(word)
        letters = set(said.removesuffix("s"))
        if len(letters) == 1 and (symbol := letters.pop()) in self.symbols:
            return self.symbols.index(symbol)
        if (seat := self.person(word, speaker)) is not None:
            return seat
        for seat in (0, 1):
            if said in _ORDINALS[seat]:
                return seat
            if said in _COLUMNS[seat]:
                return seat ^ self.left
        colour = next((name for stem, name in _COLOURS.items() if said.startswith(stem)), said)
        return self.seat_of_colour(colour) if len(colour) > 2 else None


def column_symbols(script: Script, left: int) -> tuple[str, str]:
    """Those over the columns, by seat."""
    headings = read_headings([label.text for label in script.transcript.labels])
    return (headings[left].symbol, headings[1 - left].symbol) if headings else ("", "")


def seat_of(turn: Turn, script: Script) -> int:
    """Where there are no rules to say."""
    if turn.column is None or script.turns[0].column is None:
        return (turn.number - 1) % 2
    return turn.column ^ script.turns[0].column


def seating_as_printed(script: Script, players: Names) -> Seating:
    left = int(bool(script.turns) and script.turns[0].column == 1)
    last = seat_of(script.turns[-1], script) if script.turns else 1
    return Seating(players, column_symbols(script, left), left, last, 1 - last)


def seating_of(run: Run) -> Seating:
    position, history = run.position, run.history
    if not history:
        return seating_as_printed(run.script, run.players)
    placed = next((played for played in reversed(history) if played.turn.column is not None), None)
    left = placed.seat ^ (placed.turn.column or 0) if placed else 0
    sides = run.sides(position)
    drawn = sides.symbols[position.seat(0)], sides.symbols[position.seat(1)]
    headed = column_symbols(run.script, left)

    def seat_of_colour(colour: str) -> int | None:
        side = run.game.dialect.side_called(colour, position, sides)
        return None if side is None else position.seat(side)

    last = _last_seat(run)
    has_stopped = run.finished and (not position.made or _ends_in_own_column(run.script))
    to_move = position.seat(position.mover) if has_stopped else 1 - last
    return Seating(
        run.players, headed if all(headed) else drawn, left, last, to_move, seat_of_colour
    )


def _last_seat(run: Run) -> int:
    replayed, last = run.history[-1], run.script.turns[-1]
    if run.finished:
        return replayed.seat
    if last.column is None or replayed.turn.column is None:
        return replayed.seat ^ (len(run.script.turns) - len(run.history)) % 2
    return replayed.seat ^ (last.column != replayed.turn.column)


def _ends_in_own_column(script: Script) -> bool:
    """Whether the ending stands where the rest of the last turn would have."""
    last = script.turns[-1]
    if not script.endings or script.endings[0].row != last.row or last.column is None:
        return False
    return last.column == 1 or script.endings[0].word.x < script.second_column_x - 1
