"""Drops that move a ball."""

from dataclasses import dataclass

from notation.moves import Cell, Written
from notation.templates import Said, Slot, Templates


@dataclass(frozen=True, slots=True)
class Push(Written):
    """`o5 -2 2`: a distance for each ball, with 0 for a dash. No distances leave them open."""

    cell: Cell
    distances: tuple[int, ...] = ()


def _push(said: Said) -> Push:
    return Push(said["cell"], tuple(said[ball] for ball in ("first", "second") if ball in said))


def _distances(pattern: str) -> dict[str, Slot]:
    distance = Slot(f"{pattern}|-+", lambda text: int(text) if text[-1].isdigit() else 0)
    return {"first": distance, "second": distance, "comment": Slot("[!?]+", is_optional=True)}


PUSHES = Templates({"{cell}{comment}[[ ]{first}]": _push}, "e4 2 or k6 -", _distances("[0-9]{1,2}"))
SIGNED_PUSHES = Templates(
    {"{cell}{comment}[ ]({first}[ ]{second}|any)": _push},
    "o5 -2 2 or d4 3 --",
    _distances("[-+]?[0-9]{1,2}"),
)
