"""What a move table holds besides moves: placeholders, remarks and endings."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from lark import Token, Transformer, v_args

from notation.moves import Pass, Swap, Written
from notation.parser import Grammar


@dataclass(frozen=True, slots=True)
class Blank(Written):
    """A slot left unplayed: `--`, `..`."""


@dataclass(frozen=True, slots=True)
class Remark(Written):
    pass


@dataclass(frozen=True, slots=True)
class Ending:
    """How a record says that the match ended.

    A `win` is claimed on the board and a `forecast` is one that needs further moves (`& wins
    next`). A `result` is a bare score, and a `stop` names no winner.
    """

    kind: Literal["resignation", "win", "forecast", "result", "draw", "stop"]
    name: str = ""  # of the player who resigns or wins
    result: str = ""  # 1-0, 0-1 or 1/2-1/2


_LOOKS_AHEAD = re.compile(r"\b(next|after|in|by|with|soon)\b")


def _result(token: Token | None) -> str:
    return (token or "").replace(" ", "").replace("½", "1/2")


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

    def resignation(self, name: Token | None, _: Token, result: Token | None, __: Any) -> Ending:
        return Ending("resignation", str(name or ""), _result(result))

    def win(self, ampersand: Any, name: Token | None, __: Token, rest: Token | None) -> Ending:
        is_verdict = name and not ampersand  # `Red wins` need not mean on the board
        is_ahead = _LOOKS_AHEAD.match(rest or "")
        return Ending("forecast" if is_verdict or is_ahead else "win", str(name or ""))

    def result(self, result: Token, _: Any) -> Ending:
        return Ending("result", result=_result(result))

    def draw(self, *_: Any) -> Ending:
        return Ending("draw")

    def stop(self, *_: Any) -> Ending:
        return Ending("stop")


ASIDE: Grammar[Written] = Grammar("asides", _Builder, start="aside")
ENDING: Grammar[Ending] = Grammar("asides", _Builder, start="ending")
