from collections.abc import Sequence

from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.options import hexagon_side
from replay.rules.shapes import TETRAHEXES, ShapeRace


class CoyLips(ShapeRace):
    about = About(
        "Coy Lips",
        family="shapes",
        designer="Bill Taylor",
        year=2014,
        board="hexagon of side 7",
        rules=(
            "The opening turn places up to two stones on empty cells, and later turns up to four.",
            "The stones of one turn must end up in different groups.",
            "A group of exactly four stones is one of seven shapes: C (arch), O (rhombus), "
            "Y (propeller), L (bent bar), I (bar), P (pistol) and S (wave).",
            "The first player to have all seven shapes wins.",
            "Two passes in a row stop the game. Then more shapes win, or, on equal counts, "
            "whoever was last ahead.",
        ),
        notation=(
            "`h2` places a stone; `--` is a slot left unplayed. A side note lists the shapes "
            "that a player still has to make.",
            "Standard: `@h2`.",
        ),
        rulings=(
            Ruling(
                "The letters name the shapes that they look like.",
                "The second match's notes fix Y and the pair P and S; the rest go by appearance.",
            ),
            Ruling(
                "Stones joined through other stones are in one group.",
                "The miai that ends the second match depends on it.",
            ),
            Ruling(
                "Only shapes that are standing count, so one can be spoilt.",
                "Bill spoils one in each match and builds it again. No result depends on this.",
            ),
            Ruling(
                "Mirror images are the same shape, and a turn may be left short.",
                "Both hold in the published matches of Toils, the twin game.",
            ),
            Ruling(
                "A full board stops the game, and a stop with no shapes is a draw.",
                "Our choice; no match reaches the tie-breaks.",
            ),
        ),
        source="The Taylor-Neto Games, World of Abstract Games",
        confirmed=True,
    )
    options = (hexagon_side(7),)
    shapes = TETRAHEXES

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def break_tie(self, history: Sequence[tuple[int, int]]) -> tuple[int, str] | None:
        for first, second in reversed(history):
            if first != second:
                return int(second > first), "last to have been ahead"
        return None


GAME = CoyLips
