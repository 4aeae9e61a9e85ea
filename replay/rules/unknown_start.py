"""What the moves of a grow-or-jump match show of a board whose start is unknown."""

from collections.abc import Mapping
from typing import NamedTuple

from replay.boards import Board


class Possible(NamedTuple):
    """What each cell may hold under some start. A move that needs anything else is impossible."""

    kinds: tuple[int, ...]  # for each kind, the cells that may hold it
    empty: int

    @classmethod
    def anything(cls, board: Board, kinds: int) -> "Possible":
        return cls((board.everything,) * kinds, board.everything)

    def may_hold(self, kinds: tuple[int, ...], cells: int) -> tuple[int, ...]:
        """Those of the kinds that may stand on one of the cells."""
        return tuple(kind for kind in kinds if self.kinds[kind] & cells)

    def vacated(self, cell: int) -> "Possible":
        return Possible(tuple(cells & ~(1 << cell) for cells in self.kinds), self.empty | 1 << cell)

    def landed(
        self, cell: int, around: int, victims: Mapping[int, tuple[int, int | None]]
    ) -> "Possible":
        """`victims` has each kind that the piece may be, with those it converts and removes."""
        kinds, empty = list(self.vacated(cell).kinds), self.empty & ~(1 << cell)
        for kind, (prey, rival) in victims.items():
            kinds[kind] |= 1 << cell | self.kinds[prey] & around
            if rival is not None:
                empty |= self.kinds[rival] & around
            for victim in (prey, rival) if len(victims) == 1 else ():
                if victim is not None:
                    kinds[victim] &= ~around
        return Possible(tuple(kinds), empty)
