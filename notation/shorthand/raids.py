"""Moves that capture by replacement and may take a flag."""

from dataclasses import dataclass

from lark import v_args

from notation.moves import Cell, Written
from notation.parser import MoveBuilder, Notation


@dataclass(frozen=True, slots=True)
class Raid(Written):
    """`g7:g4*`. `separator` is empty where none was written."""

    source: Cell | None
    target: Cell
    separator: str = ""
    starred: bool = False


@v_args(inline=True)
class _Builder(MoveBuilder):
    def whole(self, source: Cell | None, sign: str | None, target: Cell, star: str | None) -> Raid:
        return Raid(source, target, str(sign or ""), star is not None)

    def to_row(self, source: Cell, sign: str, row: str, star: str | None) -> Raid:
        return Raid(source, source._replace(row=int(row)), str(sign), star is not None)

    def to_column(self, source: Cell, sign: str, column: str, star: str | None) -> Raid:
        return Raid(source, source._replace(column=column), str(sign), star is not None)

    def target_only(self, sign: str | None, target: Cell, star: str | None) -> Raid:
        return Raid(None, target, str(sign or ""), star is not None)


RAIDS = Notation("raids", _Builder, examples="d6-d7, h10-8, j8 or g7:g4*")
