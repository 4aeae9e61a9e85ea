"""The games of drawing lines between dots, at most three to a dot, to claim pockets."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar, NamedTuple

from replay.boards import Board, Coordinates, cells_of, square
from replay.games.rulesets._pockets import DotGrid, Face
from replay.games.rulesets._ruleset import (
    Pair,
    RuleSet,
    out_of_order,
    tallies,
)
from replay.parts.geometry.scoring import higher_score
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Link, Region, Scene

MOST_LINES_AT_A_DOT = 3
COLOURS: Pair[Colour] = ("blue", "red")


class Pocket(NamedTuple):
    side: int
    faces: int
    points: int


class Sketch(NamedTuple):
    lines: int = 0
    claims: tuple[Pocket, ...] = ()
    claimed: int = 0  # the faces of all the claims
    goes_again: bool = False


class DotsGame(RuleSet[Sketch]):
    forms = (MOVE,)
    unordered_forms = (MOVE,)
    line_rule: ClassVar[str]  # which dots a line may join

    @abstractmethod
    def faces(self) -> Iterable[Face]:
        """The smallest pieces of space, whose sides are the lines that can be drawn."""

    @abstractmethod
    def worth(self, pocket: int) -> int:
        """The points for claiming a set of faces."""

    @cached_property
    def lattice(self) -> DotGrid:
        return DotGrid(self.board, self.faces())

    def make_board(self) -> Board:
        return square(self.number("dots"), coordinates=Coordinates(rows_up=True))

    def initial_state(self) -> Sketch:
        return Sketch()

    def candidates(self, position: Position[Sketch]) -> Iterator[Action]:
        drawn, lines = position.state.lines, enumerate(self.lattice.lines)
        return (Action(MOVE, ends) for line, ends in lines if not drawn >> line & 1)

    def check(self, position: Position[Sketch], action: Action) -> Violation | None:
        lattice, state, (first, second) = self.lattice, position.state, action.cells
        if first > second:
            return out_of_order(action.cells)
        line = lattice.line_between.get((first, second))
        if line is None:
            return Violation("line", self.line_rule, action.cells)
        if state.lines >> line & 1:
            return Violation("drawn", "that line is already drawn", action.cells)
        if lattice.faces_beside[line] & state.claimed:
            return Violation("claimed", "no line may be drawn in claimed territory", action.cells)
        for dot in action.cells:
            if (lattice.lines_at[dot] & state.lines).bit_count() >= MOST_LINES_AT_A_DOT:
                message = f"{self.board.names[dot]} already has three lines, the most for a dot"
                return Violation("three-lines", message, (dot,), playable=True)
        return None

    def line_of(self, action: Action) -> int:
        return self.lattice.line_between[action.cells[0], action.cells[1]]

    def apply(self, position: Position[Sketch], action: Action) -> tuple[Sketch, Effects]:
        (lines, claims, claimed, _), line = position.state, self.line_of(action)
        if pocket := self.lattice.pocket(line, lines):
            claims += (Pocket(position.mover, pocket, self.worth(pocket)),)
        drawing = Sketch(lines | 1 << line, claims, claimed | pocket, bool(pocket))
        return drawing, Effects(changed=action.cells)

    def next_mover(self, position: Position[Sketch]) -> int:
        return position.mover if position.state.goes_again else 1 - position.mover

    def close_turn(self, position: Position[Sketch]) -> Sketch:
        return position.state._replace(goes_again=False)

    def score(self, position: Position[Sketch]) -> Pair[int]:
        points = [0, 0]
        for claim in position.state.claims:
            points[claim.side] += claim.points
        return points[0], points[1]

    def judge(self, position: Position[Sketch], finished: Position[Sketch]) -> Outcome | None:
        if self.can_move(position):
            return None
        return higher_score(self.score(position), "no line is left", "points")

    def _regions(self, claim: Pocket) -> Iterator[Region]:
        """One for each face, the middle one bearing the claim's points."""
        faces = list(cells_of(claim.faces))
        for face in faces:
            corners = tuple(self.board.points[dot] for dot in self.lattice.faces[face])
            label = str(claim.points) if face == faces[len(faces) // 2] else ""
            yield Region(corners, COLOURS[claim.side], label)

    def scene(self, position: Position[Sketch]) -> Scene:
        drawn = (self.lattice.lines[line] for line in cells_of(position.state.lines))
        return Scene(
            self.board,
            surface="dots",
            colours=COLOURS,
            links=tuple(Link(*ends, "black", style="line") for ends in drawn),
            regions=tuple(part for claim in position.state.claims for part in self._regions(claim)),
            tallies=tallies("score", self.score(position)),
        )
