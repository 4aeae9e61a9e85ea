"""The ways to a row: every stretch of the right length that the other side has left alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from replay.boards import Board, bits, cells_of
from replay.rules.race import Ways

_WORTH_OF_A_STONE = 4.0


class RowWays(Ways):
    """Stretches are numbered, so that one operation on a bit set counts stones in them all.

    With `apart`, no two stones of a turn share a line.
    """

    def __init__(self, board: Board, length: int, apart: bool) -> None:
        self._length, self._everything, self._apart = length, board.everything, apart
        rays = (
            (cell, *board.rays[direction][cell][: length - 1])
            for direction in board.directions[: len(board.directions) // 2]
            for cell in board.cells
        )
        self._stretches = [bits(ray) for ray in rays if len(ray) == length]
        self._through = [0] * len(board.cells)
        for number, stretch in enumerate(self._stretches):
            for cell in cells_of(stretch):
                self._through[cell] |= 1 << number
        self._holding = lru_cache(maxsize=4096)(self._count)

    def _count(self, stones: int) -> list[int]:
        """The stretches that hold at least 0, 1, 2... of the stones."""
        at_least = [(1 << len(self._stretches)) - 1] + [0] * self._length
        counts = range(self._length, 0, -1)
        for cell in cells_of(stones):
            through = self._through[cell]
            for count in counts:
                at_least[count] |= at_least[count - 1] & through
        return at_least

    def _open(self, own: int, vacant: int, held: int) -> Iterator[int]:
        blocked = self._holding(self._everything & ~(own | vacant))[1]
        return map(self._stretches.__getitem__, cells_of(self._holding(own)[held] & ~blocked))

    def helpful(self, own: int, vacant: int, stones: int, in_one_turn: bool = False) -> int:
        stones = min(stones, 1) if in_one_turn and self._apart else stones
        if stones >= self._length:
            return vacant
        cells = 0
        for stretch in self._open(own, vacant, self._length - stones):
            cells |= stretch
        return cells & vacant

    def promise(self, own: int, vacant: int) -> Mapping[int, float]:
        worth: dict[int, float] = defaultdict(float)
        for stretch in self._open(own, vacant, 1 + (self._length > 5)):
            gaps = stretch & vacant
            share = _WORTH_OF_A_STONE ** -gaps.bit_count()
            for cell in cells_of(gaps):
                worth[cell] += share
        return worth
