import pytest

from notation.reading import read_text
from replay.verify.match import Settings, verify_transcript
from tests.replay.games.conftest import Duel


class Table(Duel):
    """A duel between black and white stones."""

    def set_up(self, black="", white="", mover=0, turn=11):
        return self.arrange(mover, turn, stones=(self.bits(black), self.bits(white)))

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
