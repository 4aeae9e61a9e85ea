from replay.games.walls._posts import DESIGNERS
from replay.rules.about import About
from replay.rules.combined import Game


class RamboWalls(Game[None]):
    about = About(
        "Rambo Walls",
        family="walls",
        designer=DESIGNERS,
        source="sagme.blogspot.com/2005/07/rambo-walls.html",
        unplayable="its post only adds seven powers to SAS Walls, of whose rules we have no copy",
    )


GAME = RamboWalls
