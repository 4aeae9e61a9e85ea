from replay.games.rows._rulings import FULL_BOARD, MOKU_PAGE
from replay.rules.about import About, Ruling
from replay.rules.options import board_size
from replay.rules.rows import RowGame, overlines


class Gomoku(RowGame):
    about = About(
        "Gomoku",
        family="rows",
        designer="traditional",
        board="19 by 19",
        rules=(
            "Each turn places one stone on an empty point.",
            "Exactly five stones in a row, straight or diagonal, win.",
        ),
        notation=("`j10` places a stone; the letter i is not skipped.", "Standard: `@j10`."),
        rulings=(
            Ruling(
                "A row of six or more does not win, unless `overlines=win` is given.",
                "The site's rules let play go on after one. Free-style Gomoku counts it.",
            ),
            FULL_BOARD,
        ),
        source=MOKU_PAGE,
    )
    options = (board_size(19, low=5), overlines("void"))
    windowed = True


GAME = Gomoku
