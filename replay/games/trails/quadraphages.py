from replay.boards import Board, square
from replay.games.trails._phage_rules import PhageDialect, PhageGame
from replay.games.trails._phages import ENDINGS, NOTATION, RULES
from replay.rules.about import About, Ruling
from replay.rules.options import as_published, board_size
from replay.rules.spec import GameSpec

ABOUT = About(
    "Quadraphages",
    family="trails",
    designer="Bill Taylor and João Pedro Neto",
    year=2007,
    board="9×9",
    rules=("The stones start on c1 and g9 against a7 and i3, and move orthogonally.", *RULES),
    notation=NOTATION,
    rulings=(
        Ruling(
            "Opposing stones block, as the rules say.",
            "The match crosses one twice; we report those moves and play on.",
        ),
        *ENDINGS,
    ),
    source="Quadraphages, World of Abstract Games",
    confirmed=True,
)


class Quadraphages(PhageGame):
    options = (as_published(board_size(9)),)
    start_is_published = True
    usual_start = ("c1 g9", "a7 i3")

    def make_board(self) -> Board:
        return square(self.number("size"))


GAME = GameSpec(ABOUT, Quadraphages, PhageDialect)
