from dataclasses import replace

from replay.boards import Board, square
from replay.rules.about import About, Ruling
from replay.rules.connection import OPENER
from replay.rules.filling import FillingGame
from replay.rules.options import as_published, board_size
from replay.rules.placement import Placed
from replay.rules.values import Position
from replay.scene import Scene


class Quadrex(FillingGame):
    about = About(
        "Quadrex",
        family="connection",
        designer="Bill Taylor",
        year=2007,
        board="Go board of 19 by 19",
        rules=(
            "A turn places one stone on an empty point.",
            "Whenever a small square holds two like stones on a diagonal and one of the other "
            "colour, its fourth point is filled in the colour of the pair. Fills set off others.",
            "After the opening stone, the second player may swap sides instead of placing.",
            "One player wins by joining east to west with an orthogonal chain, the other by "
            "joining north to south.",
        ),
        notation=(
            "`f16+-+` places a stone, with a `+` for each point filled for the mover and a `-` "
            "for each filled for the opponent. A record may do without signs altogether.",
            "Standard: `@f16`, `swap`. Fills are not written.",
        ),
        rulings=(
            Ruling(
                "The first player joins east to west, unless the columns are labelled H and V the "
                "other way round, or only the other way fits the record.",
                "The rules leave it open, and the sample match labels its opener H.",
            ),
            Ruling(
                "A point that both colours could fill goes to the square that the chain reaction "
                "reaches first. A full board with no chain is then a draw.",
                "Our choice; the rules are silent, and it does not arise in the sample match.",
            ),
            Ruling(
                "A record with no signs at all is filled just the same. In one that has any, every "
                "fill must have its sign.",
                "The signs are no part of the rules. The sample match marks every fill.",
            ),
            Ruling(
                "A chain that a fill completes wins for its owner, whoever moved.",
                "Our choice; the two sides cannot both have one.",
            ),
        ),
        source="Quadrex, World of Abstract Games",
        confirmed=True,
    )
    options = (as_published(board_size(19)), replace(OPENER, default="east-west"))
    swap_after = 1

    def make_board(self) -> Board:
        return square(self.number("size"))

    def scene(self, position: Position[Placed]) -> Scene:
        return replace(super().scene(position), surface="points")


GAME = Quadrex
