"""Turns a rules file into a game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from notation.shorthand.drops import DROPS
from replay.boards import Board, hexagon, rhombus, square, triangle
from replay.rules.about import About
from replay.rules.claims import plain
from replay.rules.combined import spec_of
from replay.rules.connection import OPENER, opposite_edges, three_edges
from replay.rules.declaration import LARGEST, SMALLEST, Declaration, read_declaration
from replay.rules.loops import Loop
from replay.rules.options import Option, board_size, hexagon_side, triangle_side
from replay.rules.placement import Goal, PlacementGame
from replay.rules.rows import Row, overlines
from replay.rules.spec import GameSpec
from replay.rules.stones import Stones
from replay.rules.unbounded import SIZE, Unbounded
from replay.rules.values import Outcome
from replay.scene import Scene

_GOAL_RULES = {
    "opposite edges": "One player wins by joining north to south, the other east to west.",
    "y": "A group that touches all three edges wins.",
    "loop": "A loop round at least one cell wins.",
}


@dataclass(frozen=True)
class _AnyOf(Goal):
    goals: Sequence[Goal]

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        wins = (goal.reached(board, side, own, placed) for goal in self.goals)
        return next(filter(None, wins), None)

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        for goal in self.goals:
            scene = goal.decorate(scene, stones)
        return scene


class _Declared(PlacementGame):
    declared: ClassVar[Declaration]
    shorthand = DROPS

    def make_board(self) -> Board:
        match self.declared.board:
            case "hexagon":
                return hexagon(self.number("side"))
            case "triangle":
                return triangle(self.number("side"))
            case "rhombus":
                return rhombus(self.number("size"))
        return square(self.number("size"), diagonals=self.declared.diagonals)

    def make_goal(self) -> Goal:
        return _AnyOf([self._goal(name) for name in self.declared.goals])

    def _goal(self, name: str) -> Goal:
        match name:
            case "row":
                return Row(self.declared.length, self.settings["overlines"] == "win")
            case "opposite edges":
                return opposite_edges(self.board, self.settings["opener"])
            case "y":
                return three_edges(self.board)
        return Loop()


def load_variant(path: Path) -> GameSpec:
    """The game that a rules file declares. Raises `InputError`, naming the key that is wrong."""
    declared = read_declaration(path)
    bases = (Unbounded, _Declared) if declared.board == "unbounded" else (_Declared,)
    attributes = {
        "declared": declared,
        "id": "-".join(filter(None, map(plain, re.split(r"[\s_*/-]+", declared.name)))),
        "about": _about(declared, path),
        "options": tuple(_options(declared)),
        "turns": declared.turns,
        "restriction": declared.restriction,
        "swap_after": declared.swap,
    }
    spec = spec_of(type("Variant", bases, attributes))
    spec.id = str(attributes["id"])
    return spec


def _options(declared: Declaration) -> Iterator[Option]:
    if declared.board == "unbounded":
        yield SIZE
    else:
        option = {"hexagon": hexagon_side, "triangle": triangle_side}.get(
            declared.board, board_size
        )
        yield option(declared.size, SMALLEST, LARGEST)
    if "row" in declared.goals:
        yield overlines(declared.overlines)
    if "opposite edges" in declared.goals:
        yield OPENER


def _about(declared: Declaration, path: Path) -> About:
    board = (
        f"{declared.board} of side {declared.size}" if declared.size else "unbounded square grid"
    )
    return About(
        declared.name,
        family="declared",
        designer=declared.designer,
        board=board,
        rules=tuple(_rules(declared)),
        notation=("`c3` places a stone; `--` is a slot left unplayed.", "Standard: `@c3`."),
        source=f"the rules file {path.name}",
        titles=declared.titles,
    )


def _rules(declared: Declaration) -> Iterator[str]:
    yield f"The players place stones on empty cells, in the turn sequence {declared.turns}."
    if declared.restriction != "none":
        yield f"No two stones of a turn may share a {declared.restriction}."
    if declared.swap:
        yield f"Sides may be swapped after turn {declared.swap}."
    if declared.board == "square":
        yield f"Diagonal neighbours are {'' if declared.diagonals else 'not '}joined in a group."
    for goal in declared.goals:
        extent = "at least" if declared.overlines == "win" else "exactly"
        yield _GOAL_RULES.get(goal, f"A row of {extent} {declared.length} stones wins.")
    yield "A full board with no winner is a draw."
