from collections.abc import Iterable
from dataclasses import replace

from replay.games.rulesets._dots import DotsGame, Sketch
from replay.games.rulesets._pockets import Face, rising_triangles
from replay.games.rulesets._ruleset import Pair, RuleSetDialect
from replay.rules.values import Action, Position, Violation
from replay.scene import Scene, Tally


class Islets(DotsGame):
    line_rule = "a line joins neighbouring dots of a rank, a file or a diagonal rising to the right"

    def faces(self) -> Iterable[Face]:
        return rising_triangles(self.board)

    def worth(self, pocket: int) -> int:
        return len(self.lattice.boundary_dots(pocket)) - 3

    def check(self, position: Position[Sketch], action: Action) -> Violation | None:
        if broken := super().check(position, action):
            return broken
        if self.lattice.closes_a_face(self.line_of(action), position.state.lines):
            message = "a line may not seal off a lone triangle"
            return Violation("lone-triangle", message, action.cells, playable=True)
        return None

    def score(self, position: Position[Sketch]) -> Pair[int]:
        first, second = super().score(position)
        return first, second + self.number("komi")

    def scene(self, position: Position[Sketch]) -> Scene:
        scene = super().scene(position)
        komi = Tally("with komi", str(self.number("komi")), 1)
        return replace(scene, tallies=(*scene.tallies, komi))


OWN = (
    Islets,
    RuleSetDialect,
)
