from replay.games.rows._rulings import (
    FULL_BOARD,
    MOKU_PAGE,
    OVERLINES_UNSTATED,
    THREE_STONE_OPENING,
)
from replay.rules.about import About, Ruling
from replay.rules.drop_and_step import DropAndStep
from replay.rules.options import board_size
from replay.rules.rows import RowGame, overlines

MOTU_RULINGS = (
    Ruling(
        "The step may come before or after the drop.",
        "The rules list the drop first, and the Hex-Motu match always writes the step first.",
    ),
    Ruling(
        "Only the mover's own stones step.",
        "Inferred: every step of the Hex-Motu match moves one.",
    ),
    Ruling("A row counts as it stands when the turn is over.", "Our choice."),
    THREE_STONE_OPENING,
    OVERLINES_UNSTATED,
    FULL_BOARD,
)


class QuadMotu(DropAndStep, RowGame):
    about = About(
        "Quad-Motu",
        family="rows",
        designer="Bill Taylor",
        year=2001,
        board="19 by 19",
        rules=(
            "One player sets out two black stones and a white one, and the other picks a colour.",
            "Each turn then places a stone, and may also step one to an empty cell next to it.",
            "Five stones in a row win. Rows and steps may be diagonal on a square board.",
        ),
        notation=(
            "`o6` places a stone and `o7-n7` steps one; `--` is a step not taken.",
            "Standard: `@o6`, `o7-n7`.",
        ),
        rulings=(
            Ruling("The board is 19 by 19.", "No size is given, so it is Gomoku's."),
            *MOTU_RULINGS,
        ),
        source=MOKU_PAGE,
    )
    options = (board_size(19, low=5), overlines("win", fitted=True))
    windowed = True
    opening_turns = 3
    swap_after = 3


GAME = QuadMotu
