from collections.abc import Iterable

from replay.boards import Board, hexagon
from replay.games.trails._phage_rules import PhageDialect, PhageGame
from replay.games.trails._phages import ENDINGS, NOTATION, RULES
from replay.rules.about import About, Ruling
from replay.rules.options import departure_from, hexagon_side
from replay.rules.spec import GameSpec

ABOUT = About(
    "Hexaphages",
    family="trails",
    designer="Bill Taylor and João Pedro Neto",
    board="hexagon of side 5",
    rules=("Each player has three stones, of which two move by each number.", *RULES),
    notation=NOTATION,
    rulings=(
        Ruling(
            "The stones start on e5, k3 and k7 against g3, g7 and m5.",
            "Inferred: none is published, and the match's stones first move from these cells, "
            "which alternate round the centre.",
        ),
        Ruling(
            "The player chooses which two of the three stones move.",
            "Inferred: the match has two slots for each number, and uses all three stones.",
        ),
        *ENDINGS,
    ),
    source="Quadraphages, World of Abstract Games",
    confirmed=True,
)


class Hexaphages(PhageGame):
    options = (hexagon_side(5),)
    usual_start = ("e5 k3 k7", "g3 g7 m5")

    def departures(self) -> Iterable[str]:
        rule = "every stone that can move must, as in Quadraphages"
        choice = departure_from(rule, "two of the three move, as we infer from the one match")
        return (choice,)

    def make_board(self) -> Board:
        return hexagon(self.number("side"))


GAME = GameSpec(ABOUT, Hexaphages, PhageDialect)
