"""Stones and tiles, with a sign for each cell that they fill or point that they score."""

from dataclasses import dataclass, replace

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation
from notation.rows import Move
from notation.turns import Turn


@dataclass(frozen=True, slots=True)
class Signed(Written):
    """`f16+-+`, or with two compass steps, `i11 ne++-`."""

    cell: Cell
    steps: str = ""
    signs: str = ""
    is_claim: bool = True  # false in a record that does without signs


def claiming_nothing_if_unsigned(turns: list[Turn]) -> list[Turn]:
    """A missing sign is a slip only in a record that has signs."""
    parts = (part for turn in turns for move in turn.moves for part in move.written)
    if any(isinstance(part, Signed) and part.signs for part in parts):
        return turns
    return [turn._replace(moves=tuple(map(_unclaimed, turn.moves))) for turn in turns]


def _unclaimed(move: Move) -> Move:
    match move.written:
        case (Signed() as signed,):
            return move._replace(written=(replace(signed, is_claim=False),))
    return move


@v_args(inline=True)
class _Builder(MoveBuilder):
    def stone(self, cell: Cell, signs: str | None) -> Signed:
        return Signed(cell, "", str(signs or ""))

    def tile(self, cell: Cell, steps: str, signs: str | None) -> Signed:
        return Signed(cell, str(steps), str(signs or ""))


FILLS = Notation("signed_drops", _Builder, examples="e4 or f16+-+")
SCORING_DROPS = Notation("signed_drops", _Builder, examples="j7 or j7+")
TILES = Notation("tiles", _Builder, examples="c3 es, i11 ne++- or c4 ..", words=2)
