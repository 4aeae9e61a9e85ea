from collections.abc import Iterable
from dataclasses import replace

from replay.games.rulesets._dots import RULINGS, DotsGame, Drawing, dots_option
from replay.games.rulesets._pockets import Face, rising_triangles
from replay.games.rulesets._ruleset import OUR_CHOICE, Pair, RuleSetDialect, rule_sheet
from replay.rules.about import Ruling
from replay.rules.options import Option
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Position, Violation
from replay.scene import Scene, Tally

ABOUT = rule_sheet(
    "Islets",
    board="7×7 dots",
    rules=(
        "A turn draws a side of a cell, or its one diagonal, outside claimed territory. No dot "
        "may have more than three lines.",
        "A line that seals off a pocket claims it as an islet, and the same player draws "
        "again. No line may seal off a lone triangle.",
        "An islet scores the dots on its boundary, less three. P2 adds a komi of 7.",
        "When no line can be drawn, the higher score wins.",
    ),
    notation=("`a1-b1` or `a1-b2` draws a line. Each is an entry of its own.",),
    rulings=(
        Ruling("The board has 7×7 dots, and every diagonal rises to the right.", OUR_CHOICE),
        Ruling(
            "Space is claimed by triangles, so an islet may hold half of a cell.",
            "The text treats a lone triangle as a pocket, though too small a one.",
        ),
        Ruling(
            "An islet's boundary is the lines that have it on exactly one side: it takes in "
            "the rim of an enclosed islet, but no loose line.",
            OUR_CHOICE,
        ),
        *RULINGS,
    ),
)


class Islets(DotsGame):
    options = (
        dots_option(7),
        Option("komi", 7, "points added to P2's score", high=99, published="P2 adds 7 points"),
    )
    line_rule = "a line joins neighbouring dots of a rank, a file or a diagonal rising to the right"

    def faces(self) -> Iterable[Face]:
        return rising_triangles(self.board)

    def worth(self, pocket: int) -> int:
        return len(self.lattice.boundary_dots(pocket)) - 3

    def check(self, position: Position[Drawing], action: Action) -> Violation | None:
        if broken := super().check(position, action):
            return broken
        if self.lattice.closes_a_face(self.line_of(action), position.state.lines):
            message = "a line may not seal off a lone triangle"
            return Violation("lone-triangle", message, action.cells, playable=True)
        return None

    def score(self, position: Position[Drawing]) -> Pair[int]:
        first, second = super().score(position)
        return first, second + self.number("komi")

    def scene(self, position: Position[Drawing]) -> Scene:
        scene = super().scene(position)
        komi = Tally("with komi", str(self.number("komi")), 1)
        return replace(scene, tallies=(*scene.tallies, komi))


GAME = GameSpec(ABOUT, Islets, RuleSetDialect)
