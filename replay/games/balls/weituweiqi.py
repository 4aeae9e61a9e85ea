from dataclasses import replace

from replay.boards import Board, cells_of, hexagon
from replay.rules.about import About, Ruling
from replay.rules.auction import ADOPT, Auction
from replay.rules.balls import PUSH, Court, GroupPushGame
from replay.rules.claims import Sides
from replay.rules.options import hexagon_side
from replay.rules.values import Outcome, Position
from replay.scene import Highlight, Scene, Tally, Tint

BLOCKER, ESCAPER = 0, 1
ROLES = ("blocker", "escaper")


class Weituweiqi(Auction[Court], GroupPushGame):
    about = About(
        "Weituweiqi",
        family="balls",
        designer="João Pedro Neto and Bill Taylor",
        year=2005,
        board="hexagon of side 6",
        rules=(
            "A ball starts on the centre, and each drop pushes it as in Iqishiqi.",
            "The players take turns to drop until one of them chooses instead to be the Blocker. "
            "The other, the Escaper, then moves.",
            "During that auction, a player who sends the ball to the rim loses, as does one who "
            "leaves no move, since the opponent need only become the Blocker.",
            "After it, the Escaper wins if the ball reaches the rim, and the Blocker if no move is "
            "left.",
        ),
        notation=(
            "`e8` gives the drop, and `e8n` adds the ball's direction, in whole or in part.",
            "Standard: `@e8/h7-j5`, and `adopt` to become the Blocker.",
        ),
        rulings=(
            Ruling(
                "After the auction it does not matter who moves the ball to the rim, or who is "
                "left without a move.",
                "Inferred: the page gives only the two aims, and its match stops in the auction.",
            ),
        ),
        source="Iqishiqi, World of Abstract Games",
        confirmed=True,
    )
    options = (hexagon_side(6, low=3),)
    forms = (PUSH, ADOPT.form)
    auctioned_side = BLOCKER
    bid_form = PUSH

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def in_auction(self, state: Court) -> bool:
        return not state.opened

    def adopted(self, state: Court) -> Court:
        return state._replace(opened=True)

    def judge(self, position: Position[Court], finished: Position[Court]) -> Outcome | None:
        court = position.state
        # In the auction the Blocker's side has just passed to the player who did not move.
        if self.board.rim >> court.ball & 1:
            winner = ESCAPER if court.opened else BLOCKER
            return Outcome(winner, "the ball is on the rim", (Highlight((court.ball,)),))
        if self.can_move(position._replace(state=self.adopted(court))):
            return None
        return Outcome(BLOCKER, "the ball is stuck", plays_on=not court.opened)

    def scene(self, position: Position[Court]) -> Scene:
        roles = tuple(Tally("role", role, side) for side, role in enumerate(ROLES))
        return replace(
            super().scene(position),
            tints=(Tint(tuple(cells_of(self.board.rim)), "green"),),
            tallies=roles if position.state.opened else (Tally("auction", "open"),),
        )

    def side_called(self, word: str, position: Position[Court], sides: Sides) -> int | None:
        return ROLES.index(word.lower()) if word.lower() in ROLES else None


GAME = Weituweiqi
