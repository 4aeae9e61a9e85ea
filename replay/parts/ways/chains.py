"""The ways to join two or three edges, by the fewest stones that a chain through a cell needs."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush

from replay.boards import cells_of
from replay.rules.race import Network, Ways

_WORTH_OF_A_STONE = 4.0
_FAR = 10_000


class ChainWays(Ways):
    network: Network

    def __init__(self, network: Network, is_exclusive: bool) -> None:
        self.network, self.is_exclusive = network, is_exclusive
        self._neighbours = [tuple(cells_of(around)) for around in network.neighbours]
        self._needs = lru_cache(maxsize=4096)(self._measure)

    def _spread(self, starts: dict[int, int], costs: dict[int, int]) -> dict[int, int]:
        """The least cost of reaching each cell, without that of the cell itself."""
        queue = [(start + costs[cell], cell) for cell, start in starts.items()]
        heapify(queue)
        while queue:
            total, cell = heappop(queue)
            for other in self._neighbours[cell]:
                if other in costs and total < starts.get(other, _FAR):
                    starts[other] = total
                    heappush(queue, (total + costs[other], other))
        return starts

    def _measure(self, own: int, vacant: int) -> dict[int, int]:
        costs = dict.fromkeys(cells_of(own), 0) | dict.fromkeys(cells_of(vacant), 1)
        reaches = [
            self._spread(dict.fromkeys(cells_of(edge & (own | vacant)), 0), costs)
            for edge in self.network.edges
        ]
        totals = {c: sum(r[c] for r in reaches) for c in costs if all(c in r for r in reaches)}
        if len(reaches) > 2:  # a cell may lie on one arm, with the fork elsewhere
            for reach in reaches:
                rest = {c: sum(r[c] for r in reaches) - reach[c] for c in totals}
                for cell, cost in self._spread(rest, costs).items():
                    totals[cell] = min(totals[cell], cost + reach[cell])
        return {cell: total + 1 for cell, total in totals.items() if costs[cell]}

    def helpful(self, own: int, vacant: int, stones: int, in_one_turn: bool = False) -> int:
        if len(self.network.edges) > 3:  # a chain may then fork twice
            return vacant
        return sum(1 << cell for cell, need in self._needs(own, vacant).items() if need <= stones)

    def promise(self, own: int, vacant: int) -> Mapping[int, float]:
        needs = self._needs(own, vacant)
        least = min(needs.values(), default=0)
        return {
            cell: _WORTH_OF_A_STONE ** (least - need)
            * (1 + sum(other in needs for other in self._neighbours[cell]) / 10)
            for cell, need in needs.items()
        }
