from replay.games.rows._rulings import OVERLINES_UNSTATED
from replay.games.sesqui._mutator import (
    DESIGNER,
    NOTATION,
    SOURCE,
    STOPPING,
    TURN_RULES,
    SesquiMutator,
)
from replay.rules.about import About
from replay.rules.options import board_size
from replay.rules.rows import RowGame, overlines


class Sesqui5Moku(SesquiMutator, RowGame):
    about = About(
        "Sesqui-5-Moku",
        family="sesqui",
        designer=DESIGNER,
        board="9 by 9",
        rules=(*TURN_RULES, "Five stones in a row win. Rows and steps may be diagonal."),
        notation=NOTATION,
        rulings=(STOPPING, OVERLINES_UNSTATED),
        source=SOURCE,
        confirmed=True,
    )
    options = (board_size(9, low=5), overlines("win", fitted=True))


GAME = Sesqui5Moku
