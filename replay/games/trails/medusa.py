from dataclasses import replace

from replay.boards import Board, square
from replay.games.trails._heads import LAST_MOVE_WINS, NOTATION, RULES
from replay.rules.about import About, Ruling
from replay.rules.heads import HeadsGame, head_options
from replay.rules.options import board_size


class Medusa(HeadsGame):
    about = About(
        "Medusa",
        family="trails",
        designer="Bill Taylor and Richard Rognlie",
        year=2004,
        board="9×9",
        rules=("One head starts on the centre. Lines run in all eight directions.", *RULES),
        notation=NOTATION,
        rulings=(
            Ruling(
                "The usual board is 9×9. An even one starts on the upper right central cell.",
                "The text says 8×8, which has no centre; the match is played on 9×9.",
            ),
            LAST_MOVE_WINS,
            Ruling(
                "With `first_head=dropped` the first turn drops the head. A record is read so "
                "where that fits it better.",
                "The rules put the head on the centre, but the page on Un gives Medusa as that "
                "game, in which it is dropped, on squares and with more heads.",
            ),
        ),
        source="Slime Trail, World of Abstract Games",
        confirmed=True,
    )
    options = (
        replace(board_size(9), published="the board is 8 by 8", faithful=(8,)),
        *head_options(3, "centre"),
    )

    def make_board(self) -> Board:
        return square(self.number("size"), diagonals=True)


GAME = Medusa
