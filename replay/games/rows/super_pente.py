from replay.games.rows._rulings import OPTIONAL_MARKS, TAYLOR_AND_NETO, UNBOUNDED
from replay.rules.about import About, Ruling
from replay.rules.custodian import CustodianGame
from replay.rules.rows import RowGame
from replay.rules.unbounded import Unbounded


class SuperPente(CustodianGame, Unbounded, RowGame):
    about = About(
        "Super-Pente",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2010,
        board="unbounded square grid",
        rules=(
            "The opening turn places one stone, and every later turn two.",
            "The two stones of a turn may not share a row, a column or a diagonal.",
            "A stone that traps a line of two or more enemy stones against a friendly one "
            "captures them.",
            "Four or more stones in a row, straight or diagonal, win.",
        ),
        notation=(
            "`p6` places a stone, and `p8:` marks a capture. `k5:o3` is two stones, of which the "
            "first captures.",
            "Standard: `@p6`, or `@p8:p6:p7` with the captured stones.",
        ),
        rulings=(
            Ruling(
                "The ban on sharing a line holds at any distance.",
                "The rules set no limit, and the published match never needs one.",
            ),
            Ruling(
                "Each stone captures as it is placed, in every direction.",
                "The published match replays so, to its diagram.",
            ),
            OPTIONAL_MARKS,
            UNBOUNDED,
        ),
        source="Pente, World of Abstract Games",
        confirmed=True,
    )
    turns = "12*"
    restriction = "line"
    row_length = 4
    trapped_lengths = range(2, 100)


GAME = SuperPente
