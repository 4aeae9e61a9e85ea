from dataclasses import replace

from replay.boards import Board, hexagon
from replay.games.rows.quad_motu import MOTU_RULINGS, QuadMotu
from replay.rules.about import Ruling
from replay.rules.options import hexagon_side
from replay.rules.rows import overlines


class HexMotu(QuadMotu):
    about = replace(
        QuadMotu.about,
        name="Hex-Motu",
        board="hexagon of side 8",
        rules=(
            *QuadMotu.about.rules[:-1],
            "Five stones in a row, in any of the grid's three directions, win.",
        ),
        notation=(
            "`o6` places a stone and `o8-m8` steps one; `--` is a step not taken.",
            "Standard: `@o6`, `o8-m8`.",
        ),
        rulings=(
            Ruling(
                "The rules are Quad-Motu's, on a hexagon of side 8.",
                "Inferred: the match is given as an example of that game on such a board.",
            ),
            *MOTU_RULINGS,
        ),
        titles=("5 Hex-Motu",),
        confirmed=True,
    )
    options = (hexagon_side(8, low=3), overlines("win", fitted=True))
    windowed = False

    def make_board(self) -> Board:
        return hexagon(self.number("side"))


GAME = HexMotu
