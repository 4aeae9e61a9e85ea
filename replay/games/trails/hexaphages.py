from collections.abc import Iterator

from replay.games.trails._phages import SHARED, Phages
from replay.rules.options import departure_from


class _TwoOfThree(Phages):
    def departures(self) -> Iterator[str]:
        rule = "every stone that can move must, as in Quadraphages"
        yield departure_from(rule, "two of the three move, as we infer from the one match")


OWN = (*SHARED, _TwoOfThree)
