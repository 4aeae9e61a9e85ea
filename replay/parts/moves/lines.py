"""Moves of a straight line of the mover's stones.

Along itself, a line is spelt from its rearmost stone to the cell where its front stone ends.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from replay.boards import bits, cells_of
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Effects, Violation


class Phalanx(NamedTuple):
    """A stone with all the friends that follow it unbroken in one direction."""

    stones: Cells  # rearmost first
    ahead: Cells  # every cell from its front to the edge

    def advance(self, distance: int) -> Cells:
        return self.stones[0], self.ahead[distance - 1]


def run_length(cells: Sequence[int], within: int) -> int:
    """How many of the cells, from the first on, are in a set."""
    return next((n for n, cell in enumerate(cells) if not within >> cell & 1), len(cells))


class Advance(Move):
    roles = ("from", "to")

    def check_advance(self, position: Standing, line: Phalanx, distance: int) -> Violation | None:
        """The rule against moving this far. No friendly stone is in the way."""
        raise NotImplementedError

    def displace(self, line: Phalanx, distance: int, enemy: int) -> Effects:
        """The enemy stones that the move shifts and captures. By default they are pushed."""
        pushed = line.ahead[: run_length(line.ahead, enemy)]
        moved = tuple(zip(pushed, line.ahead[distance:], strict=False))
        return Effects(moved=moved, captured=pushed[len(moved) :])

    def towards(self, position: Standing, tail: int, target: int) -> Phalanx | None:
        way = self.board.line(tail, target)
        return None if way is None else self.line(position, tail, way[0])

    def line(self, position: Standing, tail: int, direction: str) -> Phalanx:
        ray = self.board.rays[direction][tail]
        friends = run_length(ray, position.state.stones[position.mover])
        return Phalanx((tail, *ray[:friends]), ray[friends:])

    def facing(self, position: Standing, cells: Cells) -> int:
        return run_length(cells, position.state.stones[1 - position.mover])

    def room(self, position: Standing, cells: Cells) -> int:
        return run_length(cells, ~self.filled(position))

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for tail in cells_of(position.state.stones[position.mover]):
            for direction in self.board.directions:
                line = self.line(position, tail, direction)
                yield from map(line.advance, range(1, min(map(len, line)) + 1))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        (tail, target), names, stones = cells, self.board.names, position.state.stones
        if not stones[position.mover] >> tail & 1:
            return not_own(self.board, tail)
        if (line := self.towards(position, tail, target)) is None:
            message = f"no straight line joins {names[tail]} to {names[target]}"
            return Violation("straight", message, cells)
        if target not in line.ahead:
            return Violation("advance", f"{names[target]} is not ahead of the line", cells)
        distance = line.ahead.index(target) + 1
        others = self.pieces.filled(stones) & ~stones[1 - position.mover]
        if blockers := tuple(cells_of(others & bits(line.ahead[:distance]))):
            message = f"the mover's own {self.board.spell(blockers)} is in the way"
            return Violation("blocked", message, blockers)
        if distance > len(line.stones):
            message = f"a line of {len(line.stones)} cannot move by {distance}"
            return Violation("reach", message, cells)
        return self.check_advance(position, line, distance)

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        side, line = position.mover, self.towards(position, *cells)
        assert line is not None
        distance = line.ahead.index(cells[1]) + 1
        arrivals = (*line.stones, *line.ahead)[distance : distance + len(line.stones)]
        effects = self.displace(line, distance, position.state.stones[1 - side])
        gone = bits((*line.stones, *effects.captured, *(source for source, _ in effects.moved)))
        pushed = bits(target for _, target in effects.moved)
        state = self.pieces.changed(position.state, gone, 1 - side, pushed)
        moved = (*zip(line.stones, arrivals, strict=True), *effects.moved)
        return self.pieces.changed(state, 0, side, bits(arrivals)), effects._replace(moved=moved)


class Push(Advance):
    """A line moves along itself by its own length, or pushes a shorter enemy line by the
    difference. Other stones stop it early, and those pushed off the board are captured."""

    word = "push"

    distance: Annotated[Literal["full", "any"], "How far it goes into empty cells."] = "full"

    def full_distance(self, position: Standing, line: Phalanx) -> int:
        facing = self.facing(position, line.ahead)
        room = self.room(position, line.ahead[facing:])
        if facing + room == len(line.ahead):  # only the edge is in the way, and it stops no enemy
            room += facing
        return max(0, min(len(line.stones) - facing, room))

    def check_advance(self, position: Standing, line: Phalanx, distance: int) -> Violation | None:
        facing, cells = self.facing(position, line.ahead), line.advance(distance)
        if facing >= len(line.stones):
            message = f"a line of {len(line.stones)} cannot push a line of {facing}"
            return Violation("outnumbered", message, cells)
        if distance > (full := self.full_distance(position, line)):
            return Violation(
                "distance", f"the line can move by {full} here, not by {distance}", cells
            )
        if distance < full and (facing or self.distance == "full"):
            message = f"the line must move by {full} here, not by {distance}"
            return Violation("distance", message, cells, True)
        return None


class Crunch(Advance):
    """A line moves along itself by up to its length. It may run into a shorter enemy line, and
    then captures all that it can, up to the difference of their lengths."""

    word = "crunch"

    def check_advance(self, position: Standing, line: Phalanx, distance: int) -> Violation | None:
        if distance <= (gap := self.room(position, line.ahead)):
            return None
        length, cells = len(line.stones), line.advance(distance)
        if (facing := self.facing(position, line.ahead[gap:])) >= length:
            message = f"a line of {length} cannot capture from a line of {facing}"
            return Violation("outnumbered", message, cells, True)
        if distance - gap != (due := min(length - facing, facing, length - gap)):
            end = self.board.names[line.ahead[gap + due - 1]]
            message = f"a line of {length} that attacks this line of {facing} must stop on {end}"
            return Violation("distance", message, cells, True)
        return None

    def displace(self, line: Phalanx, distance: int, enemy: int) -> Effects:
        return Effects(captured=tuple(c for c in line.ahead[:distance] if enemy >> c & 1))


class Shove(Advance):
    """As in Abalone, a short line moves one cell along itself, pushing a shorter enemy line and
    capturing what leaves the board, or one cell sideways onto empty cells."""

    word = "shove"

    most: Annotated[int, "The longest line that moves."] = 3

    def variants(self) -> Sequence[Move]:
        return [self, Sidestep(most=self.most, name=self.called).bound(self.rules)]

    def check_advance(self, position: Standing, line: Phalanx, distance: int) -> Violation | None:
        length, facing, cells = len(line.stones), self.facing(position, line.ahead), line.advance(1)
        if distance > 1:
            return Violation("distance", "a line moves by one cell", cells)
        if facing and line.ahead[facing:] and not self.room(position, line.ahead[facing:]):
            return occupied(self.board, line.ahead[facing])
        if facing >= length:
            message = f"a line of {length} cannot push a line of {facing}"
            return Violation("outnumbered", message, cells, True)
        if length > self.most:
            return Violation("length", f"at most {self.most} stones move at once", cells, True)
        return None


class Sidestep(Move):
    """Spelt with the line's ends in cell order, and where the second of them goes."""

    roles, forms = ("from", "from2", "to"), ("{},{}-{}",)
    most: int

    def candidates(self, position: Standing) -> Iterable[Cells]:
        own = position.state.stones[position.mover]
        for first in cells_of(own):
            for rays in self.board.rays.values():
                ray = rays[first][: self.most - 1]
                for last in (end for end in ray[: run_length(ray, own)] if end > first):
                    yield from ((first, last, target) for target in self.board.neighbours[last])

    def steps(self, cells: Cells) -> list[tuple[int, int]]:
        """None unless every stone of a straight line has a cell to go to, off that line."""
        board, (first, last, target) = self.board, cells
        line, way = (first, *board.path(first, last)), board.line(last, target)
        if len(line) < 2 or way is None or way[1] > 1 or board.line(first, target) == way:
            return []
        steps = [(cell, *board.rays[way[0]][cell][:1]) for cell in line]
        if any(len(step) < 2 or step[1] in line for step in steps):
            return []
        return [(step[0], step[1]) for step in steps]

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        stones, steps = position.state.stones, self.steps(cells)
        if not 1 < len(steps) <= self.most or cells[0] > cells[1]:
            message = f"a straight line of up to {self.most}, in cell order, steps one cell aside"
            return Violation("sidestep", message, cells)
        for source, target in steps:
            if not stones[position.mover] >> source & 1:
                return not_own(self.board, source)
            if self.pieces.filled(stones) >> target & 1:
                return occupied(self.board, target)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        return self.shifted(position, self.steps(cells))
