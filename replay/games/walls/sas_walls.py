from replay.games.walls._posts import DESIGNERS, NO_RULES
from replay.rules.about import About
from replay.rules.combined import Game


class SasWalls(Game[None]):
    about = About(
        "SAS Walls",
        family="walls",
        designer=DESIGNERS,
        source="sagme.blogspot.com/2005/07/sas-walls.html",
        unplayable=NO_RULES,
    )


GAME = SasWalls
