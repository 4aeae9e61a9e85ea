"""Virtual connections, joined in series and in parallel (Anshelevich's H-search)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from replay.analyse.proof import LinkOption, VirtualLink
from replay.boards import cells_of
from replay.rules.race import Network

_LINKS_A_PAIR = 4
_OPTIONS_A_PAIR = 10
_LARGEST_CARRIER = 48
_JOINS_A_POSITION = 12  # which take about as long

Links = tuple[VirtualLink, ...]
Joint = tuple[int, Links]  # a carrier, and the links in series that use it


class LinkFinder:
    """A point is a vacant cell, the first cell of a group, or an edge, numbered from -1 down."""

    def __init__(self, network: Network, own: int, vacant: int, spend: Callable[[int], None]):
        self._network, self._own, self._vacant = network, own, vacant
        self._joints: dict[int, dict[int, list[Joint]]] = defaultdict(lambda: defaultdict(list))
        self._options: dict[tuple[int, int], list[LinkOption]] = defaultdict(list)
        self._queue: list[tuple[int, int, int, int, Joint]] = []
        self._order = count()
        self._seed()
        while self._queue:
            _, _, one, other, joint = heappop(self._queue)
            if self._keep(one, other, joint):
                tried = self._extend(one, other, joint) + self._extend(other, one, joint)
                spend(1 + tried // _JOINS_A_POSITION)

    def winning(self) -> tuple[int, Joint] | None:
        """The cell to take, and what then joins it to every edge with the fewest cells."""
        edges = range(-len(self._network.edges), 0)
        found = [
            (cell, joint)
            for cell in cells_of(self._vacant)
            for joint in _disjoint([self._joints[cell][edge] for edge in edges])
        ]
        if len(edges) > 2:
            found += self._by_a_fork(edges)
        return min(found, key=lambda each: each[1][0].bit_count(), default=None)

    def _by_a_fork(self, edges: range) -> Iterator[tuple[int, Joint]]:
        """A group is joined to all edges but one, and the cell joins it to the last."""
        for group in cells_of(self._own):
            for last in edges:
                rest = [self._joints[group][edge] for edge in edges if edge != last]
                for carrier, links in _disjoint(rest):
                    for option in self._options[last, group]:
                        if not option.carrier & carrier:
                            used = (carrier | option.carrier) ^ (1 << option.key)
                            yield option.key, (used, links + option.links)

    def _seed(self) -> None:
        neighbours, points = self._network.neighbours, {c: c for c in cells_of(self._vacant)}
        for first in cells_of(self._own):
            waiting = [] if first in points else [first]
            while waiting:
                points[cell := waiting.pop()] = first
                waiting += (c for c in cells_of(neighbours[cell] & self._own) if c not in points)
        for cell, point in points.items():
            touched = [points[other] for other in cells_of(neighbours[cell]) if other in points]
            touched += (~n for n, edge in enumerate(self._network.edges) if edge >> cell & 1)
            for other in touched:
                if other < point:
                    self._offer(other, point, (0, ()))

    def _offer(self, one: int, other: int, joint: Joint) -> None:
        heappush(self._queue, (joint[0].bit_count(), next(self._order), one, other, joint))

    def _is_wanted(self, one: int, other: int, carrier: int) -> bool:
        known = self._joints[one].get(other, ())
        if len(known) >= _LINKS_A_PAIR or carrier.bit_count() > _LARGEST_CARRIER:
            return False
        return all(smaller & ~carrier for smaller, _ in known)

    def _keep(self, one: int, other: int, joint: Joint) -> bool:
        if is_wanted := self._is_wanted(one, other, joint[0]):
            self._joints[one][other].append(joint)
            self._joints[other][one].append(joint)
        return is_wanted

    def _extend(self, start: int, middle: int, joint: Joint) -> int:
        """Put a new joint in series with each that goes on from its end. An edge joins nothing."""
        if middle < 0:
            return 0
        (carrier, links), tried = joint, 0
        key = self._vacant & 1 << middle
        used = carrier | (1 << start if start >= 0 else 0)
        for end, onward in list(self._joints[middle].items()):
            if end == start or (end < 0 and start < 0) or (end >= 0 and carrier >> end & 1):
                continue
            tried += len(onward)
            for other, more in onward:
                if other & used or not self._is_wanted(start, end, both := carrier | other | key):
                    continue
                if key:
                    option = LinkOption(both, middle, links + more)
                    self._add_option(min(start, end), max(start, end), option)
                else:
                    self._offer(start, end, (both, links + more))
        return tried

    def _add_option(self, one: int, other: int, option: LinkOption) -> None:
        known = self._options[one, other]
        if any(not smaller.carrier & ~option.carrier for smaller in known):
            return
        for chosen in _in_parallel([option], option.carrier, known):
            carrier = 0
            for each in chosen:
                carrier |= each.carrier
            ends, edge = (0, self._network.edges[~one]) if one < 0 else (1 << one, 0)
            link = VirtualLink(ends | 1 << other, edge, chosen, carrier)
            self._offer(one, other, (carrier, (link,)))
        known.append(option)
        known.sort(key=lambda each: each.carrier.bit_count())
        del known[_OPTIONS_A_PAIR:]


def _in_parallel(
    chosen: list[LinkOption], shared: int, others: Sequence[LinkOption]
) -> Iterator[list[LinkOption]]:
    """Sets of up to four options that have no cell in common."""
    unavoidable = shared
    for other in others:
        unavoidable &= other.carrier
    if unavoidable:
        return
    for index, other in enumerate(others):
        left = shared & other.carrier
        if not left:
            yield [*chosen, other]
        elif left != shared and len(chosen) < 3:
            yield from _in_parallel([*chosen, other], left, others[index + 1 :])


def _disjoint(choices: Sequence[Sequence[Joint]]) -> list[Joint]:
    """Each way to take one joint of every list, with no cell used twice."""
    ways: list[Joint] = [(0, ())]
    for joints in choices:
        ways = [(a | b, left + right) for a, left in ways for b, right in joints if not a & b]
    return ways
