from replay.games.rows._rulings import (
    MOKU_PAGE,
    OPTIONAL_MARKS,
    TAYLOR_AND_NETO,
    THREE_STONE_OPENING,
    UNBOUNDED,
)
from replay.rules.about import About, Ruling
from replay.rules.changing import ChangingGame
from replay.rules.custodian import CustodianGame
from replay.rules.rows import RowGame
from replay.rules.unbounded import Unbounded


class Pentello(CustodianGame, ChangingGame, Unbounded, RowGame):
    about = About(
        "Pentello",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2009,
        board="unbounded square grid",
        rules=(
            "One player sets out two black stones and a white one, and the other picks a colour.",
            "Each turn then places one stone, White's first.",
            "A stone that traps exactly two enemy stones against a friendly one turns them over.",
            "Six or more stones in a row, straight or diagonal, win.",
        ),
        notation=("`k5` places a stone; flips are not written.", "Standard: `@k5`."),
        rulings=(
            Ruling(
                "A stone flips every pair that it traps, and flipped stones flip no others.",
                "The rules name no exception. As printed, the published match flips two pairs in "
                "turn 19 and misses its diagram; with turns 17 and 19 exchanged, it fits.",
            ),
            THREE_STONE_OPENING,
            OPTIONAL_MARKS,
            UNBOUNDED,
        ),
        source=MOKU_PAGE,
    )
    swap_after = 3
    row_length = 6
    flips = True

    def disturbed(self, named: int) -> int:
        return super().disturbed(super().disturbed(named))


GAME = Pentello
