from replay.rules.about import About
from replay.rules.combined import Game


class TwoTwixt(Game[None]):
    about = About(
        "2-Twixt",
        family="connection",
        source="Hixt, sagme.blogspot.com, May 2007",
        unplayable="no rules are at hand; the catalogue says only that it is Twixt with more moves",
    )


GAME = TwoTwixt
