from collections.abc import Iterable

from replay.games.rulesets._dots import DotsGame
from replay.games.rulesets._pockets import Face, squares
from replay.games.rulesets._ruleset import RuleSetDialect


class ThreeLines(DotsGame):
    line_rule = "a line joins neighbouring dots of a rank or a file"

    def faces(self) -> Iterable[Face]:
        return squares(self.board)

    def worth(self, pocket: int) -> int:
        return pocket.bit_count() + 1


OWN = (
    ThreeLines,
    RuleSetDialect,
)
