"""The ways to any one of several goals, or to none."""

from collections import Counter
from collections.abc import Mapping, Sequence

from replay.rules.race import Ways


class AnyOf(Ways):
    def __init__(self, each: Sequence[Ways]) -> None:
        self._each = each

    def helpful(self, own: int, vacant: int, stones: int, in_one_turn: bool = False) -> int:
        cells = 0
        for ways in self._each:
            cells |= ways.helpful(own, vacant, stones, in_one_turn)
        return cells

    def promise(self, own: int, vacant: int) -> Mapping[int, float]:
        worth: Counter[int] = Counter()
        for ways in self._each:
            worth.update(ways.promise(own, vacant))
        return worth


def any_of(each: Sequence[Ways]) -> Ways:
    return each[0] if len(each) == 1 else AnyOf(each)
