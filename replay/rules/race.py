"""What a goal can tell a search. Proofs rely on these promises, so tests hold them to account."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from replay.rules.values import Position


class Network(NamedTuple):
    """A side wins by joining all its `edges` through `neighbours`. Each is a set of cells."""

    neighbours: Sequence[int]
    edges: Sequence[int]


class Ways(ABC):
    """One side's ways to its goal. `own` and `vacant` are sets of cells."""

    # Whether a side that could still reach this goal knows that the other has not reached its own.
    is_exclusive = False
    network: Network | None = None

    @abstractmethod
    def helpful(self, own: int, vacant: int, stones: int, in_one_turn: bool = False) -> int:
        """Every cell of each least set of at most `stones` vacant cells that reaches the goal.

        It may give more cells, but never fewer.
        """

    @abstractmethod
    def promise(self, own: int, vacant: int) -> Mapping[int, float]:
        """How good each cell looks. It orders a search, and proves nothing."""


class Race(NamedTuple):
    """From some position on, a game is a race if all this holds:

    - The players alternate, nobody has just passed, and no swap is to come.
    - An action, but for a pass, gives the mover one vacant cell for good.
    - The other side's stones forbid only their own cells. A legal turn stays legal in another
      order, and with fewer of the mover's stones in it or on the board.
    - A side wins as its turn ends, by its own stones alone, and `ways` knows how.
    - Otherwise the game ends only when the board is full or both players pass.
    """

    stones: Callable[[Position[Any]], Sequence[int]]  # by side
    vacant: Callable[[Position[Any]], int]
    ways: tuple[Ways, Ways]
    is_one_stone_a_turn: bool = False  # and on any vacant cell
