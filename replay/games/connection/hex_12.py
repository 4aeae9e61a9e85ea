from replay.rules.about import About, Ruling
from replay.rules.edge_games import RhombusGame, rhombus_options


class Hex12(RhombusGame):
    about = About(
        "12* Hex",
        family="connection",
        designer="Bill Taylor and João Pedro Neto, after Piet Hein",
        year=2016,
        board="rhombus of 19 by 19 hexagons",
        rules=(
            "The opening turn places one stone on an empty cell, and every later turn two.",
            "The two stones of a turn must end up in different groups.",
            "Each player owns two opposite edges, and wins by joining them with one chain.",
        ),
        notation=(
            "`z10` places a stone. A letter is half a cell wide; the columns run a to z, A to Z, "
            "and then `-`, `=` and `_`.",
            "Standard: `@z10`. The last three columns are aa, ab and ac.",
        ),
        rulings=(
            Ruling(
                "Groups are judged once both stones are down, and an edge does not join them.",
                "The published match keeps to this; it does not test the edge.",
            ),
            Ruling(
                "The first player joins north to south, unless only the other way fits the record.",
                "The published diagram labels its edges so.",
            ),
        ),
        source="Hex, World of Abstract Games",
        titles=("Hex 12*",),
        confirmed=True,
    )
    options = rhombus_options(19, published=True)
    turns = "12*"
    restriction = "group"
    sgf_type = 11


GAME = Hex12
