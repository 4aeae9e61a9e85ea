"""The order in which a record lists a worm's ends."""

from collections.abc import Iterable
from dataclasses import replace

from notation.moves import Written
from replay.dialects.shorthand import Filled, said_in
from replay.dialects.templated import Templated
from replay.parts.moves.worm import Worm
from replay.rules.state import Standing
from replay.rules.values import Action


class NorthernEndFirst(Templated):
    """Of a worm's ends, the more northerly is written first, or in one row the more westerly."""

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        worm, said = self.rules.part(Worm), said_in(written)
        if worm and isinstance(written, Filled) and {"direction", "direction2"} <= said.keys():
            first, second = (self.board.spots[end][1:] for end in worm.sources(position.state))
            if first > second:
                ways = ("direction", said["direction2"]), ("direction2", said["direction"])
                written = replace(written, slots=ways)
        return super().resolve(position, written)
