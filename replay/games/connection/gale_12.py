from replay.rules.about import About, Ruling
from replay.rules.post_bridging import PostBridgingGame


class Gale12(PostBridgingGame):
    about = About(
        "12* Gale",
        family="connection",
        designer="Bill Taylor and João Pedro Neto, after David Gale",
        year=2015,
        board="two interleaved grids of 6 by 7 posts",
        rules=(
            "A bridge joins two neighbouring posts of its owner, and bridges never cross.",
            "The opening turn builds one bridge, and every later turn two.",
            "The two bridges of a turn must end up in different groups.",
            "One player wins by joining north to south, the other by joining east to west.",
        ),
        notation=(
            "`f2` names the slot that the bridge fills. Diagrams draw the north-south side as x "
            "on dots, and the east-west side as o on commas.",
            "Standard: `@f2`.",
        ),
        rulings=(
            Ruling(
                "Bridges that share a post are one group.",
                "The first match keeps to this in all 18 of its double turns.",
            ),
            Ruling(
                "A home edge does not join groups, and takes no bridges along it.",
                "Our choice; no published turn tests it.",
            ),
            Ruling(
                "Either side may open; the diagram shows which did.",
                "North-south opens the first match and east-west the second.",
            ),
            Ruling(
                "The restriction holds unless `restriction=none` is given.",
                "The rules state it. The second match breaks it in 8 of 14 double turns, so it "
                "was probably played without it.",
            ),
        ),
        source="The Taylor-Neto Games, World of Abstract Games",
        titles=("Gale 12*",),
        confirmed=True,
    )
    turns = "12*"
    restriction = "group"


GAME = Gale12
