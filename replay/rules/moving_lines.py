"""Placement games in which a straight line of stones may also move along itself."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notation.moves import Pair, Written
from notation.parser import Notation
from notation.shorthand.lines import LINES
from replay.boards import bits, cells_of
from replay.rules.placement import Placed, PlacementGame
from replay.rules.stones import not_own, stones_of
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation


class Line(NamedTuple):
    """A stone with all the friends that follow it unbroken in one direction."""

    stones: tuple[int, ...]  # rearmost first
    ahead: tuple[int, ...]  # every cell from its front to the edge

    def distance_to(self, cell: int) -> int:
        """How far the line moves to bring its front to a cell, or 0 if that is not ahead."""
        return self.ahead.index(cell) + 1 if cell in self.ahead else 0

    def advance(self, distance: int) -> Action:
        return Action(MOVE, (self.stones[0], self.ahead[distance - 1]))


def run_length(cells: Sequence[int], within: int) -> int:
    """How many of the cells, from the first on, are in a set."""
    return next((n for n, cell in enumerate(cells) if not within >> cell & 1), len(cells))


class LineGame(PlacementGame):
    """A move is spelt from the line's rearmost stone to the cell where its front stone ends."""

    forms: tuple[str, ...] | None = (PLACE, MOVE)
    shorthand: Notation = LINES

    @abstractmethod
    def check_advance(
        self, position: Position[Placed], line: Line, distance: int
    ) -> Violation | None:
        """The rule against moving this far. No friendly stone is in the way."""

    @abstractmethod
    def displace(self, line: Line, distance: int, enemy: int) -> Effects:
        """The enemy stones that the move shifts and captures."""

    def line_towards(self, position: Position[Placed], tail: int, target: int) -> Line | None:
        way = self.board.line(tail, target)
        return None if way is None else self._line(position, tail, way[0])

    def _line(self, position: Position[Placed], tail: int, direction: str) -> Line:
        ray = self.board.rays[direction][tail]
        friends = run_length(ray, position.state.stones[position.mover])
        return Line((tail, *ray[:friends]), ray[friends:])

    def candidates(self, position: Position[Placed]) -> Iterator[Action]:
        yield from super().candidates(position)
        if not position.made:
            for tail in cells_of(position.state.stones[position.mover]):
                for direction in self.board.directions:
                    line = self._line(position, tail, direction)
                    farthest = min(len(line.stones), len(line.ahead))
                    yield from map(line.advance, range(1, farthest + 1))

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        if action.form == PLACE:
            return super().check(position, action)
        (tail, target), names = action.cells, self.board.names
        own = position.state.stones[position.mover]
        if not own >> tail & 1:
            return not_own(self.board, tail)
        if (line := self.line_towards(position, tail, target)) is None:
            message = f"no straight line joins {names[tail]} to {names[target]}"
            return Violation("straight", message, action.cells)
        if not (distance := line.distance_to(target)):
            return Violation("advance", f"{names[target]} is not ahead of the line", action.cells)
        if friends := own & bits(line.ahead[:distance]):
            blockers = tuple(cells_of(friends))
            message = f"the mover's own {self.board.spell(blockers)} is in the way"
            return Violation("blocked", message, blockers)
        if distance > len(line.stones):
            message = f"a line of {len(line.stones)} cannot move by {distance}"
            return Violation("reach", message, action.cells)
        broken = self.check_advance(position, line, distance)
        if broken is None and position.made:
            return Violation("line-first", "a line moves only at the start of a turn", (), True)
        return broken

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        if action.form == PLACE:
            return super().apply(position, action)
        side, stones = position.mover, position.state.stones
        line = self.line_towards(position, *action.cells)
        assert line is not None
        distance = line.distance_to(action.cells[1])
        arrivals = (*line.stones, *line.ahead)[distance : distance + len(line.stones)]
        own = stones[side] & ~bits(line.stones) | bits(arrivals)
        effects = self.displace(line, distance, stones[1 - side])
        gone = bits((*effects.captured, *(source for source, _ in effects.moved)))
        enemy = stones[1 - side] & ~gone | bits(target for _, target in effects.moved)
        moved = (*zip(line.stones, arrivals, strict=True), *effects.moved)
        return Placed(stones_of(side, own, enemy)), effects._replace(moved=moved)

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        """A moving line can complete a chain anywhere along its way, even the opponent's."""
        for action in finished.made:
            if action.form == MOVE and (way := self.board.line(*action.cells)):
                ray = self.board.rays[way[0]][action.cells[0]]
                for side in (finished.mover, 1 - finished.mover):
                    own = position.state.stones[side]
                    arrivals = [cell for cell in ray if own >> cell & 1]
                    if won := self.goal.reached(self.board, side, own, arrivals):
                        return won
        return super().judge(position, finished)

    def check_marks(
        self, position: Position[Placed], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """A lone colon says only that the move captures."""
        if isinstance(written, Pair) and written.marks == 1 and effects.captured:
            return None
        return super().check_marks(position, written, action, effects)
