from collections.abc import Iterable

from replay.games.rulesets._dots import RULINGS, DotsGame, dots_option
from replay.games.rulesets._pockets import Face, squares
from replay.games.rulesets._ruleset import OUR_CHOICE, RuleSetDialect, rule_sheet
from replay.rules.about import Ruling
from replay.rules.spec import GameSpec

ABOUT = rule_sheet(
    "Three Lines",
    board="6×6 dots",
    rules=(
        "A turn draws a line between neighbouring dots of a rank or file. No dot may have "
        "more than three lines.",
        "A line that seals off a pocket claims it, for its cells plus one point, and the same "
        "player draws again.",
        "When no line can be drawn, the higher score wins.",
    ),
    notation=("`a1-b1` draws a line. Each line is an entry of its own, even after a claim.",),
    rulings=(
        Ruling("The board has 6×6 dots. Nothing is drawn in claimed territory.", OUR_CHOICE),
        *RULINGS,
    ),
)


class ThreeLines(DotsGame):
    options = (dots_option(6),)
    line_rule = "a line joins neighbouring dots of a rank or a file"

    def faces(self) -> Iterable[Face]:
        return squares(self.board)

    def worth(self, pocket: int) -> int:
        return pocket.bit_count() + 1


GAME = GameSpec(ABOUT, ThreeLines, RuleSetDialect)
