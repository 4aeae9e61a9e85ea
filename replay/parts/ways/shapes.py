"""The ways to a full set of shapes, each a group of its own."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from replay.boards import Board, cells_of
from replay.rules.race import Ways

_WORTH_OF_A_STONE = 4.0
_SIZE = 4


class ShapeWays(Ways):
    """`name` tells which shape a group of four is. With `apart`, a turn adds one stone a group."""

    def __init__(self, board: Board, name: Callable[[int], str], apart: bool) -> None:
        self._apart = apart
        groups = set(board.singles)
        for _ in range(_SIZE - 1):
            groups = {g | 1 << cell for g in groups for cell in cells_of(board.around(g) & ~g)}
        self._sites: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for group in sorted(groups):
            self._sites[name(group)].append((group, board.around(group) & ~group))
        self._lacking = lru_cache(maxsize=4096)(self._gaps)

    def _gaps(self, own: int) -> list[list[int]]:
        """For each shape that is lacking, the sets of cells that would make it, smallest first."""
        gaps = (
            sorted((site & ~own for site, rim in sites if not rim & own), key=int.bit_count)
            for sites in self._sites.values()
        )
        return [each for each in gaps if not each or each[0]]

    def _open(self, own: int, vacant: int, largest: int) -> Iterator[list[int]]:
        taken = ~vacant
        for gaps in self._lacking(own):
            yield [gap for gap in gaps if not gap & taken and gap.bit_count() <= largest]

    def helpful(self, own: int, vacant: int, stones: int, in_one_turn: bool = False) -> int:
        lacking = list(self._open(own, vacant, 1 if in_one_turn and self._apart else stones))
        if not all(lacking):
            return 0
        spare, cells = stones - sum(gaps[0].bit_count() for gaps in lacking), 0
        for gaps in lacking:
            for gap in gaps:
                if gap.bit_count() <= gaps[0].bit_count() + spare:
                    cells |= gap
        return cells

    def promise(self, own: int, vacant: int) -> Mapping[int, float]:
        worth: dict[int, float] = defaultdict(float)
        for gaps in self._open(own, vacant, _SIZE):
            for gap in gaps:
                for cell in cells_of(gap):
                    worth[cell] += _WORTH_OF_A_STONE ** -gap.bit_count()
        return worth
