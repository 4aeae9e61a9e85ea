from replay.rules.about import About, Ruling
from replay.rules.edge_games import RhombusGame


class Hex(RhombusGame):
    about = About(
        "Hex",
        family="connection",
        designer="Piet Hein",
        year=1942,
        board="rhombus of 11 by 11 hexagons",
        rules=(
            "A turn places one stone on an empty cell.",
            "After the opening stone, the second player may swap sides instead of placing.",
            "Each player owns two opposite edges, and wins by joining them with one chain.",
        ),
        notation=(
            "`p6` places a stone. In the archive a letter is half a cell wide, so row 2 starts at "
            "b2. With `columns=slanted`, cells run from a1 to k11 as in the Hex literature.",
            "Standard: `@p6`, `swap`.",
        ),
        rulings=(
            Ruling("A corner belongs to both of its edges.", "The common rule of Hex."),
            Ruling(
                "The first player joins north to south, unless only the other way fits the record.",
                "The rules give a direction only as an example.",
            ),
            Ruling(
                "A swap exchanges the players' colours and leaves the stone where it is.",
                "The rules speak of swapping colours.",
            ),
        ),
        source="Hex, World of Abstract Games",
    )
    swap_after = 1
    sgf_type = 11


GAME = Hex
