"""The state that all games of parts share. Sets of cells are the bits of an integer."""

from collections.abc import Hashable
from typing import NamedTuple

from notation.quick import build
from replay.rules.values import Position

BySide = tuple[int, int]


class State(NamedTuple):
    stones: tuple[int, ...]  # a layer of cells for each kind of piece
    fresh: int = 0  # the cells that this turn has filled, emptied or changed
    spent: int = 0  # the pieces that have acted in this turn, where that matters
    links: BySide = (0, 0)  # sets of the board's slots for links
    taken: BySide = (0, 0)  # the pieces that each side has captured, where that matters
    points: BySide = (0, 0)
    memory: tuple[Hashable, ...] = ()  # one entry for each part that needs its own

    def remembering(self, entry: int, value: Hashable) -> "State":
        memory = [*self.memory]
        memory[entry] = value
        return build(State, (*self[:-1], tuple(memory)))

    def having_spent(self, spent: int) -> "State":
        return build(State, (self.stones, self.fresh, spent, *self[3:]))


Standing = Position[State]


def added(counts: BySide, side: int, more: int) -> BySide:
    return (counts[0], counts[1] + more) if side else (counts[0] + more, counts[1])
