"""Loops that wind round a torus."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from replay.parts.geometry.links import Slots
from replay.scene import Highlight


class Winding(NamedTuple):
    """How many times a loop goes round: rightwards, and downwards."""

    across: int
    down: int

    @property
    def name(self) -> str:
        if not self.down:
            return "horizontal"
        if not self.across:
            return "vertical"
        return "rising" if self.across * self.down < 0 else "falling"


class Circuit(NamedTuple):
    """A group that goes round the torus. `both_ways` if it has loops that are not parallel."""

    group: Highlight
    winding: Winding
    both_ways: bool


class Torus:
    """Follows a group across the seams, and sees where it meets itself again."""

    def __init__(self, slots: Slots) -> None:
        board = slots.board
        self._shortest_loop = min(len(board.row_labels), len(board.column_labels))

        def seam(start: int, end: int) -> int:
            return 0 if abs(start - end) <= 1 else 1 if start > end else -1

        def step(cell: int, other: int, needed: int) -> tuple[int, int, int, int]:
            here, there = board.spots[cell], board.spots[other]
            return other, needed, seam(here.column, there.column), seam(here.row, there.row)

        self._steps = [
            [step(cell, other, 0) for other in board.neighbours[cell]]
            + [step(cell, other, 1 << slot) for other, slot in slots.towards[cell].items()]
            for cell in board.cells
        ]

    def circuits(self, cells: Iterable[int], own: int, links: int) -> Iterator[Circuit]:
        """Those of the groups through `cells` that go round."""
        if own.bit_count() < self._shortest_loop:
            return
        seen: set[int] = set()
        for cell in cells:
            if cell not in seen:
                group, windings = self._unroll(cell, own, links)
                seen.update(group)
                if windings:
                    first = windings[0]
                    crossed = any(first.across * w.down != first.down * w.across for w in windings)
                    yield Circuit(Highlight(tuple(sorted(group))), first, crossed)

    def _unroll(self, start: int, own: int, links: int) -> tuple[list[int], list[Winding]]:
        laps, frontier, windings = {start: (0, 0)}, [start], []
        while frontier:
            cell = frontier.pop()
            x, y = laps[cell]
            for other, needed, across, down in self._steps[cell]:
                if own >> other & 1 and (not needed or needed & links):
                    lap, known = (x + across, y + down), laps.get(other)
                    if known is None:
                        laps[other] = lap
                        frontier.append(other)
                    elif known != lap:
                        windings.append(Winding(lap[0] - known[0], lap[1] - known[1]))
        return list(laps), windings
