from replay.games.walls._posts import DESIGNERS, NO_RULES, QUORIDOR_VARIANTS
from replay.rules.about import About
from replay.rules.combined import Game


class EndlessBarriers(Game[None]):
    about = About(
        "Endless Barriers",
        family="walls",
        designer=DESIGNERS,
        source=QUORIDOR_VARIANTS,
        unplayable=NO_RULES,
    )


GAME = EndlessBarriers
