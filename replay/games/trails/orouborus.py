import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.shorthand.compass import WORM_ENDS, Headings
from replay.boards import Board, bits, hexagon
from replay.rules.about import About, Ruling
from replay.rules.combined import Game
from replay.rules.options import Option, hexagon_side
from replay.rules.slides import apart, free_run, readings_of, step
from replay.rules.stones import Stones, occupied, stone_pieces, stones_of
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Highlight, Link, Scene

BOTH_ENDS = "{}-{}/{}-{}"
_LONGER_ROW = re.compile(r"\b(?:[4-6]|four|five|six)[ -]+in[ -]a[ -]row|\([4-6]\)", re.IGNORECASE)


class Worm(NamedTuple):
    stones: Stones
    ends: tuple[int, int]
    body: tuple[tuple[int, int], ...] = ()  # every step so far


def _names_another_row(sheet: Scoresheet) -> bool:
    transcript = sheet.transcript
    said = [title.text for title in transcript.titles] + [note.text for note in transcript.notes]
    return any(map(_LONGER_ROW.search, said))


class Orouborus(Game[Worm]):
    about = About(
        "Orouborus",
        family="trails",
        designer="João Pedro Neto",
        year=2008,
        board="hexagon of side 5",
        rules=(
            "A turn moves both ends of the one worm, each to an empty neighbour, and colours the "
            "two cells for the mover.",
            "If one end is blocked, the other splits: both new ends grow from it.",
            "Three stones of one colour in a row win.",
            "If both ends are blocked, the player to move wins.",
        ),
        notation=(
            "`nw.e` gives a direction for each end, always in the same order.",
            "Standard: `i5-h4/i5-k5`, with the ends in the order of the turn before; `i5-h4` "
            "where only one step is possible.",
        ),
        rulings=(
            Ruling(
                "Both ends start on the centre, which holds a stone of the second player.",
                "Inferred: no start is stated, and both diagrams of the match show it so.",
            ),
            Ruling(
                "Where only one empty cell touches the ends, the turn is that one step.",
                "The rules put the split off until a player can make it.",
            ),
            Ruling(
                "A row wins even if its move blocks both ends.",
                "Our choice; the row is made before the opponent's turn comes.",
            ),
            Ruling(
                "A player who cannot move wins, whether the ends were blocked together or one "
                "after the other.",
                "The rules name only ends that are blocked together. Neto's blog has a variant in "
                "which the last mover wins instead; the catalogue's page is followed here.",
            ),
            Ruling(
                "A longer `row` is tried only where a heading or note names one, as in `4 in a "
                "row`.",
                "The rules say three, so a match that plays on past a row is no sign of another "
                "rule.",
            ),
        ),
        source="Slime Trail, World of Abstract Games",
        titles=("Ouroboros",),
        confirmed=True,
    )
    options = (
        hexagon_side(5),
        Option(
            "row",
            3,
            "the stones in a row that win",
            low=3,
            high=6,
            fitted=True,
            published="three in a row win",
            sign=_names_another_row,
        ),
    )
    forms = (BOTH_ENDS, MOVE)
    shorthand = WORM_ENDS

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Worm:
        centre = len(self.board.cells) // 2
        return Worm((0, 1 << centre), (centre, centre))

    def _exits(self, worm: Worm, end: int) -> list[int]:
        taken = worm.stones[0] | worm.stones[1]
        return [cell for cell in self.board.neighbours[end] if not taken >> cell & 1]

    def _sources(self, worm: Worm) -> tuple[int, int]:
        """Where the two steps start: a blocked end gives its step to the other."""
        live = [end for end in worm.ends if self._exits(worm, end)] or worm.ends
        return live[0], live[-1]

    def _has_two_steps(self, worm: Worm) -> bool:
        return len({cell for end in worm.ends for cell in self._exits(worm, end)}) > 1

    def candidates(self, position: Position[Worm]) -> Iterator[Action]:
        worm = position.state
        first, second = self._sources(worm)
        for targets in product(self._exits(worm, first), self._exits(worm, second)):
            yield Action(BOTH_ENDS, (first, targets[0], second, targets[1]))
        for end in dict.fromkeys(worm.ends):
            yield from (Action(MOVE, (end, cell)) for cell in self._exits(worm, end))

    def check(self, position: Position[Worm], action: Action) -> Violation | None:
        board, worm = self.board, position.state
        sources, targets, ends = action.cells[::2], action.cells[1::2], self._sources(worm)
        if sources != ends if action.form == BOTH_ENDS else sources[0] not in ends:
            return Violation("ends", f"the steps must start from {board.spell(ends)}", sources)
        taken = worm.stones[0] | worm.stones[1]
        for source, target in zip(sources, targets, strict=True):
            if broken := apart(board, source, target):
                return broken
            if taken >> target & 1:
                return occupied(board, target)
            taken |= 1 << target
        if action.form == MOVE and self._has_two_steps(worm):
            return Violation("ends", "two steps are possible, so both must be made", playable=True)
        return None

    def apply(self, position: Position[Worm], action: Action) -> tuple[Worm, Effects]:
        (stones, (first, second), body), side = position.state, position.mover
        targets = action.cells[1::2]
        steps = tuple(zip(action.cells[::2], targets, strict=True))
        if action.form == BOTH_ENDS:
            ends = targets[0], targets[1]
        else:
            ends = (targets[0], second) if action.cells[0] == first else (first, targets[0])
        stones = stones_of(side, stones[side] | bits(targets), stones[1 - side])
        return Worm(stones, ends, body + steps), Effects(targets)

    def judge(self, position: Position[Worm], finished: Position[Worm]) -> Outcome | None:
        board, worm = self.board, position.state
        others = ~worm.stones[finished.mover]
        for end, direction in product(worm.ends, board.directions[:3]):
            behind = free_run(board, others, end, board.opposite(direction))
            row = (*reversed(behind), end, *free_run(board, others, end, direction))
            if len(row) >= self.number("row") and not others >> end & 1:
                return Outcome(finished.mover, f"{len(row)} in a row", (Highlight(row),))
        if not any(self._exits(worm, end) for end in worm.ends):
            return Outcome(position.mover, "both ends are blocked")
        return None

    def scene(self, position: Position[Worm]) -> Scene:
        stones, ends, body = position.state
        pieces = (p._replace(shape="king") if p.cell in ends else p for p in stone_pieces(stones))
        links = tuple(Link(source, target, "green") for source, target in body)
        return Scene(self.board, tuple(pieces), links=links)

    def resolve(self, position: Position[Worm], written: Written) -> Iterable[Action]:
        if not isinstance(written, Headings):
            return ()
        board, ways, ends = self.board, written.directions, self._sources(position.state)
        if len(ways) == 1:
            return readings_of(
                dict.fromkeys(ends), lambda end: Action(MOVE, (end, step(board, end, ways[0])))
            )
        first, second = (step(board, end, way) for end, way in zip(ends, ways, strict=True))
        return (Action(BOTH_ENDS, (ends[0], first, ends[1], second)),)


GAME = Orouborus
