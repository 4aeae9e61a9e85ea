"""Written moves: what was printed, typed, with no word on what it means."""

from dataclasses import dataclass
from typing import NamedTuple


class Cell(NamedTuple):
    column: str
    row: int

    @property
    def name(self) -> str:
        return f"{self.column}{self.row}" if self.row >= 0 else f"{self.column}~{-self.row}"


@dataclass(frozen=True, slots=True)
class Written:
    """One written action. A printed move may hold several, as `gw10` holds two cells."""


@dataclass(frozen=True, slots=True)
class Point(Written):
    """A lone cell: `s11`, `r9:`."""

    cell: Cell
    marks: int = 0


@dataclass(frozen=True, slots=True)
class Pair(Written):
    """Two cells and what stands between them: `m9l10`, `K1 > M3`, `k15:l16`."""

    source: Cell
    target: Cell
    separator: str = ""
    marks: int = 0


@dataclass(frozen=True, slots=True)
class FromColumn(Written):
    """A cell after a bare column: `hi13`."""

    column: str
    target: Cell
    marks: int = 0


@dataclass(frozen=True, slots=True)
class Pass(Written):
    pass


@dataclass(frozen=True, slots=True)
class Swap(Written):
    pass


@dataclass(frozen=True, slots=True)
class Score(Written):
    """A running score. It is a claim about the turn before it, not an action."""

    values: tuple[int, ...]
    initial: str = ""

    def __str__(self) -> str:
        return self.initial + "-".join(map(str, self.values))


@dataclass(frozen=True, slots=True)
class Standard(Written):
    """An action in the standard notation: its `form`, with `{}` for each of its `places`."""

    form: str
    places: tuple[str, ...]
