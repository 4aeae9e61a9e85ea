from replay.boards import Board, triangle
from replay.games.sesqui._mutator import (
    DESIGNER,
    NOTATION,
    SHORT_STEPS,
    SOURCE,
    STOPPING,
    TURN_RULES,
    SesquiMutator,
)
from replay.rules.about import About
from replay.rules.connection import three_edges
from replay.rules.options import triangle_side
from replay.rules.placement import Goal


class Sesquy(SesquiMutator):
    about = About(
        "Sesquy",
        family="sesqui",
        designer=DESIGNER,
        board="triangle of side 10",
        rules=(*TURN_RULES, "A group that touches all three edges wins."),
        notation=NOTATION,
        rulings=(SHORT_STEPS, STOPPING),
        source=SOURCE,
        titles=("Sesqui-Y",),
        confirmed=True,
    )
    options = (triangle_side(10),)

    def make_board(self) -> Board:
        return triangle(self.number("side"))

    def make_goal(self) -> Goal:
        return three_edges(self.board)


GAME = Sesquy
