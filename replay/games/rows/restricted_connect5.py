from replay.games.rows._rulings import FULL_BOARD, OVERLINES_UNSTATED, TAYLOR_AND_NETO
from replay.rules.about import About, Ruling
from replay.rules.options import board_size
from replay.rules.rows import RowGame, overlines


class RestrictedConnect5(RowGame):
    about = About(
        "Restricted Connect5",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2017,
        board="13 by 13",
        rules=(
            "The opening turn places one stone, and every later turn two.",
            "The two stones of a turn may not share a row, a column or a diagonal.",
            "Five stones in a row, straight or diagonal, win.",
        ),
        notation=("`g7` places a stone; `--` is a slot left unplayed.", "Standard: `@g7`."),
        rulings=(
            Ruling(
                "The ban on sharing a line holds at any distance.",
                "The rules set no limit. One published turn has two stones seven apart in a "
                "column, and Edward Jackman's older form of the rule stops at five, so the "
                "players may have meant a limit.",
            ),
            Ruling("The board is 13 by 13.", "Inferred from both published diagrams."),
            OVERLINES_UNSTATED,
            FULL_BOARD,
        ),
        source="Connect 6, World of Abstract Games",
        confirmed=True,
    )
    options = (board_size(13, low=5), overlines("win", fitted=True))
    turns = "12*"
    restriction = "line"


GAME = RestrictedConnect5
