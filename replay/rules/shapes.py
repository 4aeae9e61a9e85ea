"""Races to build a full set of four-stone shapes, each as a group of its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from notation.rows import ParsedRow
from notation.transcript import Transcript, Word
from notation.turns import Turn
from replay.boards import Board, cells_of
from replay.rules.claims import Discrepancy, Sides, plain
from replay.rules.closing_passes import with_closing_passes
from replay.rules.placement import Goal, Placed, PlacementGame
from replay.rules.stones import Stones
from replay.rules.values import Outcome, Position
from replay.scene import Highlight, Scene, Tally

Places = Sequence[tuple[int, int]]  # rows and columns

TETROMINOES: Mapping[str, Places] = {
    "T": ((0, 0), (0, 1), (0, 2), (1, 1)),
    "O": ((0, 0), (0, 1), (1, 0), (1, 1)),
    "I": ((0, 0), (0, 1), (0, 2), (0, 3)),
    "L": ((0, 0), (0, 1), (0, 2), (1, 2)),
    "S": ((0, 0), (0, 1), (1, 1), (1, 2)),
}
TETRAHEXES: Mapping[str, Places] = {
    "C": ((1, 0), (0, 1), (0, 3), (1, 4)),
    "O": ((0, 0), (0, 2), (1, 1), (1, 3)),
    "Y": ((1, 2), (1, 4), (0, 1), (2, 1)),
    "L": ((0, 0), (0, 2), (0, 4), (1, 5)),
    "I": ((0, 0), (0, 2), (0, 4), (0, 6)),
    "P": ((0, 0), (0, 2), (0, 4), (1, 3)),
    "S": ((0, 0), (0, 2), (1, 3), (1, 5)),
}

_STILL_TO_MAKE = re.compile(r"([^\W\d_]+) +(?:still +)?(?:has +)?to make:?((?: *[A-Z]+\b)*)")
_MIAI = re.compile(r"([^\W\d_]+) wins by a miai at (\w+) (?:&|and) (\w+)")


def _distances(board: Board, places: Places) -> tuple[int, ...]:
    """Squared distances tell four-cell shapes apart, however they are turned or mirrored."""
    row_weight = 3 if board.grid == "hex" else 1
    pairs = combinations(places, 2)
    return tuple(sorted(row_weight * (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a, b in pairs))


class ShapeSet(Goal):
    def __init__(self, board: Board, shapes: Mapping[str, Places]) -> None:
        self._board = board
        self._letters = {_distances(board, places): letter for letter, places in shapes.items()}

    def standing(self, own: int) -> dict[str, Highlight]:
        """One example of each shape that a side has."""
        found = {}
        for group in self._board.groups(own):
            if group.bit_count() == 4:
                cells = tuple(cells_of(group))
                places = [self._board.spots[cell][1:] for cell in cells]
                letter = self._letters[_distances(self._board, places)]
                found[letter] = Highlight(cells, letter)
        return found

    def missing(self, own: int) -> str:
        standing = self.standing(own)
        return "".join(letter for letter in self._letters.values() if letter not in standing)

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        if own.bit_count() < 4 * len(self._letters) or self.missing(own):
            return None
        return Outcome(side, "a full set of shapes", tuple(self.standing(own).values()))

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        shapes = tuple(shape for own in stones for shape in self.standing(own).values())
        needs = tuple(Tally("lacks", self.missing(stones[s]) or "none", s) for s in (0, 1))
        return replace(scene, highlights=shapes, tallies=needs)


class ShapeRace(PlacementGame):
    """`memory` holds how many shapes the mover had after each turn, for the tie-breaks."""

    shapes: ClassVar[Mapping[str, Places]]
    turns = "24*"
    restriction = "group"
    passing = "free"
    short_turns = True
    note_forms = (_STILL_TO_MAKE,)

    @cached_property
    def _set(self) -> ShapeSet:
        return ShapeSet(self.board, self.shapes)

    def make_goal(self) -> Goal:
        return self._set

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        turns = super().cut_turns(rows, transcript)
        return with_closing_passes(turns, rows, self.schedule.size(len(turns) + 1))

    def close_turn(self, position: Position[Placed]) -> Placed:
        stones, counts = position.state
        return Placed(stones, (*counts, len(self._set.standing(stones[position.mover]))))

    def score(self, position: Position[Placed]) -> tuple[int, int]:
        first, second = position.state.stones
        return len(self._set.standing(first)), len(self._set.standing(second))

    def break_tie(self, history: Sequence[tuple[int, int]]) -> tuple[int, str] | None:
        """The winner on equal counts, and why, from both sides' counts after each turn."""
        return None

    def judge_stopped(self, position: Position[Placed], why: str) -> Outcome:
        first, second = self.score(position)
        if first != second:
            return Outcome(int(second > first), f"{why}; more shapes")
        history = [(0, 0)]
        for turn, count in enumerate(position.state.memory):
            history.append((history[-1][0], count) if turn % 2 else (count, history[-1][1]))
        if tie_break := self.break_tie(history):
            return Outcome(tie_break[0], f"{why}; {tie_break[1]}")
        return Outcome(None, f"{why}; neither side has a shape")

    def check_notes(
        self, position: Position[Placed], notes: Sequence[Word], sides: Sides
    ) -> Iterable[Discrepancy]:
        for note in notes:
            for claim, check in ((_STILL_TO_MAKE, self._check_needs), (_MIAI, self._check_miai)):
                found = claim.search(note.text)
                if found and (side := sides.named(found[1])) is not None:
                    yield from check(found, note, position.state.stones, side, sides)

    def _check_needs(
        self, found: re.Match[str], note: Word, stones: Stones, side: int, sides: Sides
    ) -> Iterator[Discrepancy]:
        name, symbol = sides.names[side], sides.symbols[side]
        claimed, missing = found[2].replace(" ", ""), self._set.missing(stones[side])
        if set(claimed) != set(missing):
            message = (
                f"the note says that {name} lacks {claimed or 'nothing'}, "
                f"but {name} lacks {missing or 'nothing'}"
            )
            yield Discrepancy("note", claimed or found[1], message, note, expected=missing)
        called = plain(found[1])
        if symbol and not plain(name).startswith(called) and called[-1] in {"x", "o"} - {symbol}:
            message = (
                f"the note calls {name} {called[-1]}, but the diagram draws {name} as {symbol}"
            )
            yield Discrepancy("note", found[1], message, note, expected=found[1][:-1] + symbol)

    def _check_miai(
        self, found: re.Match[str], note: Word, stones: Stones, side: int, sides: Sides
    ) -> Iterator[Discrepancy]:
        """A miai is two points, either of which wins."""
        for name in found.groups()[1:]:
            cell = self.board.index.get(name)
            if cell is None or (stones[0] | stones[1]) >> cell & 1:
                problem = f"{name} is not an empty cell"
            elif missing := self._set.missing(stones[side] | 1 << cell):
                problem = f"with {name}, {sides.names[side]} would still lack {missing}"
            else:
                continue
            token = found[0][found[0].index("miai") :]
            yield Discrepancy("result", token, f"the miai does not win: {problem}", note)
            return
