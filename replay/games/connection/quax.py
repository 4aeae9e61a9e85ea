from dataclasses import replace

from replay.boards import Board, Coordinates, square
from replay.rules.about import About, Ruling
from replay.rules.connection import OPENER
from replay.rules.link_games import EdgeLinkGame
from replay.rules.options import board_size

_FROM_BOTTOM_LEFT = Coordinates(rows_up=True)


class Quax(EdgeLinkGame):
    about = About(
        "Quax",
        family="connection",
        designer="Bill Taylor",
        year=1992,
        board="square of 11 by 11",
        rules=(
            "A turn either places a stone on an empty cell, or links two of the mover's stones "
            "that are diagonal neighbours. Links never cross.",
            "After the opening stone, the second player may swap sides instead of moving.",
            "A chain runs through orthogonal neighbours and along links. Black wins by joining "
            "east to west with one, and Red by joining north to south.",
        ),
        notation=(
            "`e2` places a stone and `e2f3` links two. Row 1 is at the bottom.",
            "Standard: `@e2`, `e2-f3`, `swap`.",
        ),
        rulings=(
            Ruling(
                "Black opens and joins east to west, unless only the other way fits the record.",
                "The page's rules and its race example agree. The 1992 rules, under the name "
                "Link, give Black north and south.",
            ),
            Ruling(
                "Rows are numbered from the bottom.",
                "Only then does the sample match give the stones and links of its diagram.",
            ),
        ),
        source="Quax, World of Abstract Games",
        confirmed=True,
    )
    options = (board_size(11), replace(OPENER, default="east-west"))
    coordinates = _FROM_BOTTOM_LEFT
    colours = ("black", "red")
    swap_after = 1

    def make_board(self) -> Board:
        return square(self.number("size"), coordinates=_FROM_BOTTOM_LEFT)


GAME = Quax
