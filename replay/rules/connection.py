"""The goal of joining edges of the board with one chain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from replay.boards import Board, cells_of
from replay.rules.placement import Goal
from replay.rules.stones import Stones
from replay.rules.values import Outcome
from replay.scene import Edge, Highlight, Scene


@dataclass(frozen=True)
class JoinEdges(Goal):
    """One group must touch every one of its side's edges, each a set of cells."""

    edges: tuple[Sequence[int], Sequence[int]]

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        if not all(own & edge for edge in self.edges[side]):
            return None
        for cell in placed:
            group = board.group(cell, own)
            if all(group & edge for edge in self.edges[side]):
                chain = Highlight(tuple(cells_of(group)))
                return Outcome(side, "a chain joins the edges", (chain,))
        return None

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        if self.edges[0] == self.edges[1]:
            return scene
        bands = tuple(
            Edge(tuple(cells_of(edge)), scene.colours[side])
            for side in (0, 1)
            for edge in self.edges[side]
        )
        return replace(scene, edges=bands)
