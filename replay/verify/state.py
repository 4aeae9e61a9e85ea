"""What one pass through a script has found so far."""

from dataclasses import dataclass, field
from typing import NamedTuple

from replay.rules.claims import Sides
from replay.rules.game import AnyGame, AnyPosition
from replay.verify.diagrams import DAMAGE, Comparison
from replay.verify.findings import Finding
from replay.verify.history import PlayedTurn, Trail
from replay.verify.moves import Branch
from replay.verify.script import Script

Names = tuple[str, str]  # by seat


class Checkpoint(NamedTuple):
    """Where a run stood before a turn: its readings, and how long its lists were."""

    branches: list[Branch]
    findings: int
    comparisons: int
    unchecked: int


@dataclass(slots=True)
class Run:
    game: AnyGame
    script: Script
    players: Names
    branches: list[Branch]
    findings: list[Finding] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    overflowed: bool = False  # whether readings were dropped to stay within the bound
    finished: bool = False  # whether it reached the end of the script
    _listed: tuple[Trail, tuple[PlayedTurn, ...]] | None = field(default=None, repr=False)

    @property
    def history(self) -> tuple[PlayedTurn, ...]:
        trail = self.branches[0].trail
        if self._listed is None or self._listed[0] is not trail:
            self._listed = trail, trail.turns
        return self._listed[1]

    @property
    def position(self) -> AnyPosition:
        return self.branches[0].position

    @property
    def cost(self) -> int:
        """How far the record is from this replay, in findings and differing cells."""
        return sum(
            (len(found.cells) or len(self.game.board.cells))
            if found.kind == "diagram" and found.rule != DAMAGE
            else 1
            for found in self.findings
        )

    def sides(self, position: AnyPosition) -> Sides:
        spelling = self.comparisons[-1].spelling if self.comparisons else {}
        names = self.players[position.seat(0)], self.players[position.seat(1)]
        return Sides(names, (spelling.get("x", ""), spelling.get("o", "")))
