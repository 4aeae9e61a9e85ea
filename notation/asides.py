"""What a move table holds besides moves: placeholders and remarks."""

from dataclasses import dataclass
from typing import Any

from lark import Token, Transformer, v_args

from notation.moves import Pass, Swap, Written
from notation.parser import Grammar


@dataclass(frozen=True, slots=True)
class Blank(Written):
    """A slot left unplayed: `--`, `..`."""


@dataclass(frozen=True, slots=True)
class Remark(Written):
    pass


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def blank(self, _: Token) -> Written:
        return Blank()

    def remark(self, _: Token) -> Written:
        return Remark()

    def pass_(self) -> Written:
        return Pass()

    def swap(self) -> Written:
        return Swap()


ASIDE: Grammar[Written] = Grammar("asides", _Builder, start="aside")
