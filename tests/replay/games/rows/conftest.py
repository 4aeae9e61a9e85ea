import pytest

from notation.action import STANDARD
from notation.reading import read_text
from replay.games import find_game
from replay.rules.values import IllegalAction
from replay.verify.match import Settings, verify_transcript


class Table:
    """A game in progress. Turns are in standard notation, with `|` between them."""

    def __init__(self, game_id, **options):
        self.game = find_game(game_id)(options)
        self.position = self.game.start()

    def set_up(self, black="", white="", mover=0, turn=11):
        stones = tuple(self._bits(names) for names in (black, white))
        state = self.position.state._replace(stones=stones)
        self.position = self.position._replace(state=state, mover=mover, turn=turn)
        return self

    def _bits(self, names):
        return sum(1 << self.game.board.index[name] for name in names.split())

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

    def stones(self, side):
        pieces = self.game.scene(self.position).pieces
        return {self.game.board.names[piece.cell] for piece in pieces if piece.side == side}

    @property
    def winner(self):
        """The winning side, "draw", or None while the game goes on."""
        outcome = self.position.outcome
        return outcome and ("draw" if outcome.winner is None else outcome.winner)


@pytest.fixture
def table():
    return Table


@pytest.fixture
def verify():
    def verify_text(game_id, text):
        (transcript,) = read_text(text, "made-up.txt")
        return verify_transcript(transcript, Settings(game=game_id)).as_json()

    return verify_text
