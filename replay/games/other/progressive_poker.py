from replay.rules.about import About
from replay.rules.combined import Game


class ProgressivePoker(Game[None]):
    about = About(
        "Progressive Poker",
        family="other",
        source="Progressive Poker, sagme.blogspot.com, March 2007",
        unplayable="no rules are at hand; the catalogue gives only the goal, a majority of hands",
    )


GAME = ProgressivePoker
