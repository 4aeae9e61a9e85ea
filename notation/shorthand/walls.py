"""Steps and walls."""

from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Cell, Score, Written
from notation.parser import MoveBuilder, Notation

_SHAPES = {"-": "ew", "|": "ns", "1": "ne", "2": "nw", "3": "sw", "4": "se"}


@dataclass(frozen=True, slots=True)
class Walled(Written):
    """`c7W`: a landing, and its side in lower case."""

    target: Cell
    side: str
    source: Cell | None = None


@dataclass(frozen=True, slots=True)
class Step(Written):
    """`N`. A table with a column for each pawn also tells which `pawn` it is."""

    direction: str
    pawn: int | None = None


@dataclass(frozen=True, slots=True)
class Fence(Written):
    """A wall's centre, in grid lines from the top left, and the two ways that it runs from there.

    A span that is not two segments long has no `arms`.
    """

    x: int
    y: int
    arms: str


def _line(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


@v_args(inline=True)
class _Builder(MoveBuilder):
    def walled(self, target: Cell, side: Token) -> Walled:
        return Walled(target, side.lower())

    def walled_from(self, source: Cell, target: Cell, side: Token) -> Walled:
        return Walled(target, side.lower(), source)

    def steps(self, *directions: Token) -> tuple[Step, ...]:
        return tuple(Step(direction.lower()) for direction in directions)

    def across(self, span: Token) -> Fence:
        start, end, y = map(_line, span)
        return Fence((start + end) // 2, y, "ew" if abs(end - start) == 2 else "")

    def upright(self, span: Token) -> Fence:
        x, start, end = map(_line, span)
        return Fence(x, (start + end) // 2, "ns" if abs(end - start) == 2 else "")

    def centred(self, point: Token, shape: Token) -> Fence:
        return Fence(_line(point[0]), _line(point[1]), _SHAPES[shape])

    def allowance(self, points: Token) -> Score:
        return Score((int(points),))


CELL_WALLS = Notation("cell_walls", _Builder, examples="c7W")
SPAN_WALLS = Notation("span_walls", _Builder, examples="N, CEj or Fik")
CENTRED_WALLS = Notation("centred_walls", _Builder, examples="NES, Fi-, Fd| or Fh4")
