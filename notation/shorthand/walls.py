"""Steps and walls."""

from dataclasses import dataclass

from notation.moves import Score, Written
from notation.templates import Said, Slot, Templates

_SHAPES = {"-": "ew", "|": "ns", "1": "ne", "2": "nw", "3": "sw", "4": "se"}


@dataclass(frozen=True, slots=True)
class PawnStep(Written):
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


def _step(said: Said) -> PawnStep:
    return PawnStep(said["side"])


def _across(said: Said) -> Fence:
    start, end, y = map(_line, said["across"])
    return Fence((start + end) // 2, y, "ew" if abs(end - start) == 2 else "")


def _upright(said: Said) -> Fence:
    x, start, end = map(_line, said["upright"])
    return Fence(x, (start + end) // 2, "ns" if abs(end - start) == 2 else "")


def _centred(said: Said) -> Fence:
    x, y = map(_line, said["point"])
    return Fence(x, y, _SHAPES[said["shape"]])


_SIDE = Slot("[NESWnesw]", str.lower)
SPAN_WALLS = Templates(
    {"{side}": _step, "{across}": _across, "{upright}": _upright},
    "N, CEj or Fik",
    {"side": _SIDE, "across": Slot("[A-Z][A-Z][a-z]"), "upright": Slot("[A-Z][a-z][a-z]")},
)
CENTRED_WALLS = Templates(
    {
        "({side})...": _step,
        "{point}{shape}": _centred,
        "{points}": lambda said: Score((said["points"],)),
    },
    "NES, Fi-, Fd| or Fh4",
    {
        "side": Slot("[NESW]", str.lower),
        "point": Slot("[A-Z][a-z]"),
        "shape": Slot("[-|1234]"),
        "points": Slot("[0-9]{1,3}", int),
    },
)
