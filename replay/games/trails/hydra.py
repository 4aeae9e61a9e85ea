from replay.boards import Board, hexagon
from replay.games.trails._heads import LAST_MOVE_WINS, NOTATION, RULES
from replay.rules.about import About, Ruling
from replay.rules.heads import HeadsGame, head_options
from replay.rules.options import hexagon_side


class Hydra(HeadsGame):
    about = About(
        "Hydra",
        family="trails",
        designer="Bill Taylor and Richard Rognlie",
        year=2004,
        board="hexagon of side 5",
        rules=("The first turn drops a head on any cell.", *RULES),
        notation=NOTATION,
        rulings=(
            Ruling(
                "The first head is dropped, unless the option `first_head` puts it on the centre.",
                "The game is said to follow Medusa, but its match spends turn 1 on placing the "
                "head, as Un does.",
            ),
            LAST_MOVE_WINS,
        ),
        source="Slime Trail, World of Abstract Games",
        confirmed=True,
    )
    options = (hexagon_side(5), *head_options(4, "dropped"))

    def make_board(self) -> Board:
        return hexagon(self.number("side"))


GAME = Hydra
