from replay.games.walls._posts import DESIGNERS, NO_RULES
from replay.rules.about import About
from replay.rules.combined import Game


class SasFences(Game[None]):
    about = About(
        "SAS Fences",
        family="walls",
        designer=DESIGNERS,
        source="sagme.blogspot.com/2006/01/sas-fences.html",
        unplayable=NO_RULES,
    )


GAME = SasFences
