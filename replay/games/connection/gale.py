from replay.rules.about import About, Ruling
from replay.rules.post_bridging import PostBridgingGame


class Gale(PostBridgingGame):
    about = About(
        "Gale",
        family="connection",
        designer="David Gale",
        board="two interleaved grids of 6 by 7 posts",
        rules=(
            "A turn builds one bridge between two neighbouring posts of the mover's.",
            "Bridges never cross.",
            "One player wins by joining north to south, the other by joining east to west.",
        ),
        notation=("`f2` names the slot that the bridge fills.", "Standard: `@f2`."),
        rulings=(
            Ruling(
                "The board and its coordinates are those of 12* Gale.",
                "The source describes Gale only as that game's parent.",
            ),
            Ruling("There is no swap unless `swap=1` is given.", "The source mentions none."),
        ),
        source="The Taylor-Neto Games, World of Abstract Games",
        titles=("Bridg-It",),
    )


GAME = Gale
