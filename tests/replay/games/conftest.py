import pytest

from notation.action import STANDARD
from notation.reading import read_text
from replay.games import find_game
from replay.parts.composed import ComposedRules
from replay.rules.state import State
from replay.rules.values import IllegalAction, Position
from replay.verify.match import Settings, verify_transcript


def arranged(game, state, fields):
    """In a game of parts, a field may be a kind of piece, and `stones` the first layers alone."""
    if not isinstance(state, State):
        return state._replace(**fields)
    stones, pieces = list(state.stones), game.rules.pieces
    given = fields.get("stones", ())
    stones[: len(given)] = given
    for kind in fields.keys() - State._fields:
        stones[pieces.one(kind)[0]] = fields[kind]
    return state._replace(
        **{n: fields[n] for n in fields.keys() & State._fields} | {"stones": (*stones,)}
    )


def outcome_with(game, side, own, fresh=-1, links=0):
    """How a game of parts judges a board that has one side's stones alone."""
    by_side = (lambda cells: (0, cells)) if side else (lambda cells: (cells, 0))
    fields = {"stones": by_side(own), "links": by_side(links), "fresh": fresh & own}
    state = arranged(game, game.start().state, fields)
    position = Position(state, side, 3)
    return ComposedRules.judge(game.rules, position, position)


class Duel:
    """A game in progress. Turns are in standard notation, with `|` between them."""

    def __init__(self, game_id, setup=None, **options):
        self.game = find_game(game_id)(options, setup)
        self.position = self.game.start()

    def cell(self, name):
        return self.game.board.index[name]

    def bits(self, names):
        return sum(1 << self.cell(name) for name in names.split())

    def layer(self, kind):
        return self.position.state.stones[self.game.rules.pieces.one(kind)[0]]

    def arrange(self, mover=0, turn=3, **fields):
        state = arranged(self.game, self.position.state, fields)
        self.position = self.position._replace(state=state, mover=mover, turn=turn)
        return self

    def _after(self, turn):
        position = self.position
        for word in turn.split():
            action, _ = self.game.read_standard(*STANDARD.parse(word))
            position, _ = self.game.play(position, action)
        return position

    def play(self, turns):
        for turn in turns.split("|"):
            position = self._after(turn)
            assert self.game.may_end_turn(position), turn
            self.position = self.game.end_turn(position)
        return self

    def refusal(self, turn):
        with pytest.raises(IllegalAction) as refused:
            self._after(turn)
        return refused.value.violation.rule

    def may_stop_after(self, turn):
        return self.game.may_end_turn(self._after(turn))

    @property
    def moves(self):
        return {self.game.spell(action) for action in self.game.actions(self.position)}

    @property
    def winner(self):
        """The winning seat, "draw", or None while the game goes on."""
        outcome = self.position.outcome
        if outcome is None:
            return None
        return "draw" if outcome.winner is None else self.position.seat(outcome.winner)


@pytest.fixture
def duel():
    return Duel


@pytest.fixture
def replayed():
    """The JSON report on a made-up record, which names its game in a heading."""

    def replay_text(text):
        (transcript,) = read_text(text, "made-up.txt")
        return verify_transcript(transcript, Settings()).as_json()

    return replay_text
