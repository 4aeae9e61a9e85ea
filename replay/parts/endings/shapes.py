"""The goal of building a full set of four-stone shapes, each as a group of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, Literal

from notation.quick import Memo
from replay.boards import Board, cells_of
from replay.parts.endings.ending import Goal
from replay.parts.part import Remembering
from replay.parts.ways.shapes import ShapeWays
from replay.rules.race import Ways
from replay.rules.state import Standing, State
from replay.rules.values import Outcome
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


def _distances(board: Board, places: Places) -> tuple[int, ...]:
    """Squared distances tell four-cell shapes apart, however they are turned or mirrored."""
    row_weight = 3 if board.grid == "hex" else 1
    pairs = combinations(places, 2)
    return tuple(sorted(row_weight * (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a, b in pairs))


class Shapes(Goal, Remembering):
    """Every shape of four stones, each a whole group: five on squares and seven on hexagons. If
    the board fills or both players pass first, more shapes win."""

    word = "shapes"

    tie: Annotated[
        Literal["last ahead", "first there"], "Who wins with as many shapes as the opponent."
    ] = "last ahead"

    def prepare(self) -> None:
        super().prepare()
        self.shapes = TETRAHEXES if self.board.grid == "hex" else TETROMINOES
        self._letters = {_distances(self.board, at): name for name, at in self.shapes.items()}
        self._letter = Memo(self._letter_of)
        self.remember(((0, 0),))  # the counts, each time that they have changed

    def standing(self, own: int) -> dict[str, Highlight]:
        """One example of each shape that a side has."""
        found = {}
        for group in self.board.groups(own):
            if group.bit_count() == 4 and self._letter[group]:
                found[self._letter[group]] = Highlight(tuple(cells_of(group)), self._letter[group])
        return found

    def _letter_of(self, group: int) -> str:
        places = [self.board.spots[cell][1:] for cell in cells_of(group)]
        return self._letters.get(_distances(self.board, places), "")

    def ways(self, side: int) -> Ways | None:
        if self.board.torus or (self.board.grid == "square" and len(self.board.touching) > 4):
            return None
        is_apart = self.rules.settings.get("restriction") == "group"
        return ShapeWays(self.board, self._letter_of, is_apart)

    def missing(self, own: int) -> str:
        standing = self.standing(own)
        return "".join(letter for letter in self.shapes if letter not in standing)

    def score(self, state: State) -> tuple[int, int]:
        return len(self.standing(state.stones[0])), len(self.standing(state.stones[1]))

    def close_turn(self, position: Standing, state: State) -> State:
        history, side = self.recall(state), position.mover
        count, (first, second) = len(self.standing(state.stones[side])), history[-1]
        counts = (first, count) if side else (count, second)
        return state if counts == history[-1] else self.noting(state, (*history, counts))

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        if self.recall(state)[-1][side] < len(self.shapes):
            return None
        shapes = tuple(self.standing(state.stones[side]).values())
        return Outcome(side, "a full set of shapes", shapes)

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        is_full = not self.vacant(position)
        if (won := super().judge(position, finished)) or not (is_full or position.passes >= 2):
            return won
        why = "the board is full" if is_full else "both players passed"
        history = self.recall(position.state)
        first, second = history[-1]
        if first != second:
            return Outcome(int(second > first), f"{why}; more shapes")
        if self.tie == "first there" and first:
            earliest = next(counts for counts in history if max(counts) >= first)
            return Outcome(int(earliest[0] < first), f"{why}; first to that many shapes")
        for first, second in reversed(history) if self.tie == "last ahead" else ():
            if first != second:
                return Outcome(int(second > first), f"{why}; last to have been ahead")
        return Outcome(None, f"{why}; neither side has a shape")

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        stones = position.state.stones[:2]
        shapes = tuple(shape for own in stones for shape in self.standing(own).values())
        needs = tuple(Tally("lacks", self.missing(stones[s]) or "none", s) for s in (0, 1))
        return replace(scene, highlights=shapes, tallies=needs)
