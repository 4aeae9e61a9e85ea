"""Races in which pawns cross the board while the players fence it with walls two cells long."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar, NamedTuple

from notation.shorthand.walls import Fence
from replay.boards import Board, column_label, square
from replay.boards.board import ORTHOGONAL
from replay.games.walls._lattice import Lattice
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.stones import COLOURS, SYMBOLS
from replay.rules.values import MOVE, PLACE, Action, Effects, IllegalAction, Position, Violation
from replay.scene import Edge, Piece, Scene, Wall

LEAVE = "{}=off"
OFF = -1  # where a pawn is once it has left the board
STRAIGHT = ("ew", "ns")
BENT = ("ne", "nw", "sw", "se")


class Course(NamedTuple):
    pawns: tuple[int, ...]
    walls: int = 0  # segments
    centres: int = 0  # the grid points that walls are centred on


def slot_name(arms: str, x: int, y: int) -> str:
    """`EWf9` runs east and west from the top left corner of f9."""
    return f"{arms.upper()}{column_label(x)}{y + 1}"


class FenceGame(DeclaredRules[Course]):
    """Wall slots are the board's extra places, and `PLACE` builds on one."""

    coordinates = None
    shapes: ClassVar[tuple[str, ...]] = STRAIGHT
    rim_walls: ClassVar[bool] = False  # whether a wall may lie along the rim

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(square(self.number("size")))

    @cached_property
    def slots(self) -> dict[str, tuple[int, int]]:
        """Each wall that fits on the board: its centre, and its segments."""
        lattice, slots = self.lattice, {}
        for x in range(lattice.size + 1):
            for y in range(lattice.size + 1):
                for shape in self.shapes:
                    first, second = (lattice.arm(lattice.point(x, y), way) for way in shape)
                    if first and second:
                        slots[slot_name(shape, x, y)] = 1 << lattice.point(x, y), first | second
        return slots

    def make_board(self) -> Board:
        return self.lattice.board.with_places(self.slots)

    def facing_pawns(self) -> Course:
        """One pawn on the middle of the top row, and one on the middle of the bottom row."""
        top, bottom = self.board.rows[0], self.board.rows[-1]
        return Course((top[len(top) // 2], bottom[len(top) // 2]))

    def needs_a_way(self, position: Position[Course]) -> Iterable[tuple[int, str]]:
        """The pawns that a new wall may not shut in, and the sides that they make for."""
        return zip(position.state.pawns, "sn", strict=True)

    def wall_actions(self) -> Iterator[Action]:
        slots = range(len(self.board.cells), len(self.board.names))
        return (Action(PLACE, (slot,)) for slot in slots)

    def check_wall(self, position: Position[Course], slot: int) -> Violation | None:
        course, name = position.state, self.board.names[slot]
        if name not in self.slots:
            return Violation("wall", f"{name} is a cell, not a place for a wall")
        centre, segments = self.slots[name]
        if segments & self.lattice.rim and not self.rim_walls:
            return Violation("rim", "a wall may not lie along the rim", playable=True)
        if segments & course.walls:
            return Violation("overlap", "the wall overlaps another", playable=True)
        if centre & course.centres:
            return Violation("crossing", "another wall has the same centre", playable=True)
        for pawn, way in self.needs_a_way(position):
            if pawn != OFF and self._shuts_in(course.walls, segments, pawn, way):
                message = f"the wall shuts in the pawn on {self.board.names[pawn]}"
                return Violation("way", message, (pawn,), playable=True)
        return None

    def _shuts_in(self, walls: int, segments: int, pawn: int, way: str) -> bool:
        """A pawn that has no way out already is not the new wall's doing."""
        can_leave = self.lattice.can_leave
        return not can_leave(walls | segments, pawn, way) and can_leave(walls, pawn, way)

    def apply(self, position: Position[Course], action: Action) -> tuple[Course, Effects]:
        course = position.state
        if action.form == PLACE:
            centre, segments = self.slots[self.board.names[action.cells[0]]]
            return Course(course.pawns, course.walls | segments, course.centres | centre), Effects()
        source, target = action.cells[0], OFF if action.form == LEAVE else action.cells[1]
        pawns = list(course.pawns)
        pawns[self.moving_pawn(position, source)] = target
        moved = () if target == OFF else ((source, target),)
        return course._replace(pawns=tuple(pawns)), Effects(moved=moved)

    def moving_pawn(self, position: Position[Course], source: int) -> int:
        return position.mover

    def run_end(self, course: Course, source: int, way: str) -> int:
        """The last of the pawns that stand in an unbroken line from `source`."""
        steps, sides = self.board.steps[way], self.lattice.sides[way]
        while (ahead := steps[source]) is not None and ahead in course.pawns:
            if course.walls & sides[source]:
                break
            source = ahead
        return source

    def landings(self, course: Course, source: int, way: str) -> Iterator[int]:
        """Where a step ends. It jumps a run of pawns, and turns aside if it cannot go on."""

        def beyond(cell: int, direction: str) -> int | None:
            is_walled = course.walls & self.lattice.sides[direction][cell]
            target = self.board.steps[direction][cell]
            return None if is_walled or target in course.pawns else target

        last = self.run_end(course, source, way)
        if (target := beyond(last, way)) is not None:
            yield target
        elif last != source:
            for turn in "ew" if way in "ns" else "ns":
                if (target := beyond(last, turn)) is not None:
                    yield target

    def reach(self, course: Course, source: int) -> list[int]:
        return list({to: None for way in ORTHOGONAL for to in self.landings(course, source, way)})

    def out_of_reach(self, course: Course, source: int, target: int) -> Violation | None:
        if target in self.reach(course, source):
            return None
        names = self.board.names
        message = f"no step or jump leads from {names[source]} to {names[target]}"
        return Violation("step", message, (source,))

    def scene(self, position: Position[Course]) -> Scene:
        pawns = tuple(
            Piece(cell, COLOURS[side], SYMBOLS[side], side, "pawn")
            for side, cell in enumerate(position.state.pawns)
            if cell != OFF
        )
        goals = tuple(Edge(self.lattice.edge(way), COLOURS[side]) for side, way in enumerate("sn"))
        return Scene(self.board, pawns, walls=self.walls_of(position), edges=goals)

    def walls_of(self, position: Position[Course]) -> tuple[Wall, ...]:
        return tuple(self.lattice.picture(position.state.walls))

    def steps_towards(self, course: Course, source: int, way: str) -> list[Action]:
        if targets := list(self.landings(course, source, way)):
            return [Action(MOVE, (source, target)) for target in targets]
        message = f"the way {way} from {self.board.names[source]} is closed"
        raise IllegalAction(Violation("step", message, (source,)))

    def build(self, written: Fence) -> Action:
        name = slot_name(written.arms, written.x, written.y)
        if name not in self.slots:
            raise IllegalAction(Violation("wall", "this is no wall of two segments on the board"))
        return Action(PLACE, (self.board.index[name],))
