"""A class that holds both the rules of a game and its dialect, until the two are parted."""

from dataclasses import replace
from typing import Any

from notation.rows import Move
from notation.turns import Rhythm, count_written
from replay.rules.about import About
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import settle
from replay.rules.spec import GameSpec
from replay.rules.values import Position, S


class Game(Rules[S], Dialect[S]):
    about: About
    has_runs = True

    def __init__(self, options: Any = None, setup: Any = None) -> None:
        Rules.__init__(self, settle(self.all_options(), options or {}, ""), dict(setup or {}))
        self.rules = self

    def __getattr__(self, name: str) -> Any:
        if name in ("violation", "carry_out", "play", "is_complete", "changed_settings"):
            return getattr(self.__dict__.get("game") or spec_of(type(self))(self.settings), name)
        raise AttributeError(name)

    def first_mover(self) -> int:
        return 0

    def start(self) -> Position[S]:
        return Position(self.initial_state(), self.first_mover())

    def weight(self, move: Move) -> int:
        return count_written(move)

    def rhythm(self) -> Rhythm:
        return replace(super().rhythm(), weight=self.weight)


def spec_of(kind: Any) -> GameSpec:
    class Writing:
        options, shorthand = (), kind.shorthand

        def read_options(self, sheet: Any) -> Any:
            return kind.read_options(sheet)

        def __call__(self, game: Any) -> Any:
            game.rules.game = game
            return game.rules

    return GameSpec(kind.about, kind, Writing())
