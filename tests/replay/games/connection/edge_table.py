"""Helpers for the tests of Hex, Y and their relatives."""

import pytest

from notation.action import STANDARD
from replay.boards import bits, cells_of
from replay.games import find_game
from replay.parts.several_boards import Boards
from replay.rules.values import IllegalAction


class Table:
    """A game in play, from stones put anywhere. Turns are in standard notation, split by `;`."""

    def __init__(self, game_id, black="", white="", **options):
        self.game = game = find_game(game_id)(options)
        self.position = game.start()
        if black or white:
            self.put(stones=(self.cells(black), self.cells(white)))

    def cells(self, names):
        return bits(self.game.board.named(names))

    def put(self, **fields):
        state = self.position.state
        if isinstance(state, Boards):
            states = (
                own._replace(
                    stones=tuple(s >> at & game.board.everything for s in fields["stones"])
                )
                for own, at, game in zip(
                    state.states, self.game.rules.offsets, self.game.rules.games, strict=False
                )
            )
            fields = {"states": tuple(states), "played": (2,) * len(state.states)}
        self.position = self.position._replace(state=state._replace(**fields), turn=3)
        return self

    def play(self, turns):
        for turn in turns.split(";"):
            for word in turn.split():
                action, _ = self.game.read_standard(*STANDARD.parse(word))
                self.position, self.effects = self.game.play(self.position, action)
            assert self.game.may_end_turn(self.position)
            self.position = self.game.end_turn(self.position)
        return self

    def refuses(self, turns):
        before = self.position
        with pytest.raises(IllegalAction) as refusal:
            self.play(turns)
        self.position = before
        return refusal.value.violation.rule

    @property
    def winner(self):
        return self.position.outcome.winner if self.position.outcome else "nobody yet"

    @property
    def stones(self):
        names = self.game.board.names
        return tuple(
            " ".join(names[c] for c in cells_of(own)) for own in self.position.state.stones
        )


def verify(run, game, *rows, before=""):
    """The JSON report on a table of these rows."""
    table = "".join(f"{number}. {row}\n" for number, row in enumerate(rows, 1))
    text = f"{before}\n   Ann        Ben\n{table}"
    (match,) = run("verify", "-", "--game", game, "--json", stdin=text).json["matches"]
    return match
