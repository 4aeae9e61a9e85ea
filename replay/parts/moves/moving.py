"""Moves that take one piece from one cell to another, and the shot that may follow."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal

from notation.errors import InputError
from notation.quick import Memo, build
from replay.boards import bits, cells_of
from replay.parts.geometry.line_counting import whole_lines
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import occupied
from replay.parts.moves.move import Move, last_cell
from replay.parts.moves.placing import missing
from replay.parts.part import Cells
from replay.parts.zones import directions_in, leaps
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Violation

Directions = Annotated[Sequence[str], "The ways that it may go."]


class Travel(Move):
    roles = ("from", "to")

    directions: Directions = ("all",)
    captures: Annotated[
        Literal["never", "may", "only"], "Whether it lands on an enemy and takes it."
    ] = "never"
    leaves: Annotated[str, "The piece that is left on the cell that it starts from."] = ""

    def prepare(self) -> None:
        super().prepare()
        self.travellers, self._filled = self.pieces.picker(self.piece), self.pieces.filled
        self._left = self.pieces.one(self.leaves) if self.leaves else None
        self._layers = [self.pieces.named(self.piece, side) for side in (0, 1)]

    def ways(self) -> list[tuple[str, ...]]:
        return [directions_in(self.board, self.directions, way) for way in self.rules.forward]

    def targets(self, position: Standing, source: int) -> Iterable[int]:
        raise NotImplementedError

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        raise NotImplementedError

    def candidates(self, position: Standing) -> Iterable[Cells]:
        for source in cells_of(self.travellers(position.state.stones, position.mover)):
            for target in self.targets(position, source):
                yield source, target

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        source, target = cells
        if not self.travellers(position.state.stones, position.mover) >> source & 1:
            return missing(self, source)
        broken = self.check_way(position, source, target)
        if broken is not None and not broken.playable:
            return broken
        return self.check_landing(position, target) or broken

    def check_landing(self, position: Standing, target: int) -> Violation | None:
        if not self._filled(stones := position.state.stones) >> target & 1:
            if self.captures != "only":
                return None
            return Violation(
                "capture", f"there is no enemy on {self.board.names[target]}", (target,)
            )
        if self.captures == "never" or not self.pieces.enemy(stones, position.mover) >> target & 1:
            return occupied(self.board, target)
        return None

    def layer_moved(self, position: Standing, source: int) -> int:
        layers = self._layers[position.mover]
        return self.pieces.layer_at(position.state.stones, source) or 0 if layers[1:] else layers[0]

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (before, fresh, spent, links, taken, points, memory), (source, target) = (
            position.state,
            cells,
        )
        left, reached, layer = 1 << source, 1 << target, self.layer_moved(position, source)
        if is_capture := self._filled(before) & reached:
            before = self.pieces.changed(position.state, reached).stones
        stones = [*before]
        stones[layer] = stones[layer] & ~left | reached
        if self._left:
            stones[self._left[position.mover]] |= left
        after = tuple(stones), fresh | left | reached, spent, links, taken, points, memory
        return build(State, after), build(
            Effects, ((), (cells,), cells[1:] if is_capture else (), ())
        )


class Step(Travel):
    """Move a piece one cell, or by a knight's leap with `directions: knight`."""

    word = "step"

    def prepare(self) -> None:
        super().prepare()
        self._reach = [leaps(self.board, self.directions, way) for way in self.rules.forward]

    def targets(self, position: Standing, source: int) -> Iterable[int]:
        return cells_of(self._reach[position.mover][source])

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        if self._reach[position.mover][source] >> target & 1:
            return None
        start, end = self.board.names[source], self.board.names[target]
        message = f"{end} is not next to {start}"
        if self.directions[0] != "all":
            message = f"{end} is not one {' or '.join(self.directions)} step from {start}"
        return Violation("step", message, (source, target), playable=source != target)


class Slide(Travel):
    """Move a piece along a straight line."""

    word = "slide"

    distance: Annotated[
        int | Literal["any", "farthest", "line", "row or column"],
        "How far it goes: exactly a number of cells, as far as it can, or as many cells as there "
        "are pieces on its whole line, or in its row or its column.",
    ] = "any"
    most: Annotated[int, "The most cells that it goes, if limited."] = 0
    over: Annotated[str, "The pieces that it may pass over."] = ""
    counting: Annotated[str, "The pieces that count for its distance."] = "any"
    trail: Annotated[str, "The piece that is left on every cell that it leaves or crosses."] = ""
    splits: Annotated[int, "While there are fewer such pieces, a new one stays at the start."] = 0

    def prepare(self) -> None:
        super().prepare()
        self._ways, self._lines, self._courses = self.ways(), None, Memo(self._course)
        self.needs_room = not self.over and self.captures == "never"  # an empty neighbour
        self._passed = self.pieces.picker(self.over) if self.over else None
        self._counted = self.pieces.picker(self.counting)
        self._trail = self.pieces.one(self.trail) if self.trail else None
        if self.distance in ("line", "row or column"):
            self._lines = whole_lines(self.board)
        if self.distance == "row or column" and self.board.grid != "square":
            raise InputError("only a square grid has columns to count along")

    @cached_property
    def _steps(self) -> list[list[int]]:
        return [leaps(self.board, self.directions, way) for way in self.rules.forward]

    def _obstacles(self, position: Standing) -> int:
        filled = self._filled(stones := position.state.stones)
        return filled & ~self._passed(stones, position.mover) if self._passed else filled

    def _run(self, source: int, way: str, obstacles: int) -> Sequence[int]:
        """The cells that way, up to and with the first obstacle."""
        ray = self.board.rays[way][source][: self.most or None]
        if obstacles & self.board.ray_masks[way][source]:
            for index, cell in enumerate(ray):
                if obstacles >> cell & 1:
                    return ray[: index + 1]
        return ray

    def _distances(self, position: Standing, source: int, way: str) -> tuple[int, ...]:
        if lines := self._lines:
            counted = self._counted(position.state.stones, position.mover)
            if self.distance == "line":
                return ((counted & lines[way][source]).bit_count(),)
            row, column = counted & lines["e"][source], counted & lines["s"][source]
            return row.bit_count(), column.bit_count()
        if self.distance == "farthest":
            obstacles = self._obstacles(position)
            run = self._run(source, way, obstacles)
            return (len(run) - bool(run and self.check_landing(position, run[-1])),)
        return (int(self.distance),)

    def targets(self, position: Standing, source: int) -> Iterator[int]:
        obstacles = self._obstacles(position)
        for way in self._ways[position.mover]:
            if self.distance == "any":
                run = self._run(source, way, obstacles)
                yield from (
                    run[:-1]
                    if self.captures == "never" and run and obstacles >> run[-1] & 1
                    else run
                )
            else:
                ray = self.board.rays[way][source]
                distances = sorted({*self._distances(position, source, way)})
                yield from (ray[count - 1] for count in distances if 0 < count <= len(ray))

    def candidates_but(self, position: Standing, resting: int) -> Iterable[Cells]:
        sources = cells_of(self.travellers(position.state.stones, position.mover) & ~resting)
        return ((cell, to) for cell in sources for to in self.targets(position, cell))

    def is_possible(self, position: Standing) -> bool:
        """One that may stop anywhere can move if it can step, unless a limit forbids that."""
        if self.distance != "any" or not self.needs_room:
            return super().is_possible(position)
        steps, vacant = self._steps[position.mover], self.vacant(position)
        pieces = self.travellers(position.state.stones, position.mover)
        for source in cells_of(pieces & ~self.resting(position)):
            if room := steps[source] & vacant:
                step = build(Action, (self.form, (source, room.bit_length() - 1)))
                return not self.limitation(position, step) or super().is_possible(position)
        return False

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        board, cells = self.board, (source, target)
        if (line := self._courses[cells]) is None:
            can_be_made = self.distance == "any" and not self.trail and source != target
            return off_line(board, source, target)._replace(playable=can_be_made)
        (way, distance, between), name = line, board.names[source]
        if way not in self._ways[position.mover]:
            return Violation("direction", f"{name} may not go {way}", cells, True)
        allowed = self.distance != "any" and self._distances(position, source, way)
        if allowed and distance not in allowed:
            lengths = " or ".join(map(str, sorted({*allowed})))
            return Violation(
                "range", f"{name} must move {lengths} that way, not {distance}", cells, True
            )
        if 0 < self.most < distance:
            return Violation(
                "range", f"{name} may move {self.most} at most, not {distance}", cells, True
            )
        if between and (obstacles := between & self._obstacles(position)):
            cell = next(cell for cell in board.path(source, target) if obstacles >> cell & 1)
            message = f"the way from {name} is blocked at {board.names[cell]}"
            return Violation("blocked", message, (cell,), playable=True)
        return None

    def _course(self, cells: tuple[int, int]) -> tuple[str, int, int] | None:
        """Its direction and distance, and the cells that it passes."""
        line, path = self.board.line(*cells), self.board.path(*cells)
        return (*line, bits(path[:-1])) if line and path else None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, effects = super().apply(position, cells)
        before, (source, target) = position.state.stones, cells
        if self._trail:
            _, _, between = self._courses[source, target] or ("", 0, 0)
            crossed = between & ~self.pieces.filled(state.stones)
            state = self.pieces.changed(
                state, 0, self._trail[position.mover], crossed | 1 << source
            )
        if self.splits and self.travellers(before, position.mover).bit_count() < self.splits:
            state = self.pieces.changed(state, 0, self.layer_moved(position, source), 1 << source)
        return state, effects


class Jump(Travel):
    """Move a piece to any cell that is so many steps away, over anything, as in Ataxx."""

    word = "jump"

    distance: Annotated[int, "The steps."] = 2

    def prepare(self) -> None:
        super().prepare()
        board = self.board
        self._reach = [
            bits(other for other in board.cells if board.distance(cell, other) == self.distance)
            for cell in board.cells
        ]

    def targets(self, position: Standing, source: int) -> Iterable[int]:
        vacant = ~self.filled(position) if self.captures == "never" else -1
        return cells_of(self._reach[source] & vacant)

    def _as_converted(self, position: Standing, source: int) -> int | None:
        """A player who moves an enemy piece has it on their own board as the kind that beats it."""
        layers, found = self.pieces.layers, self.pieces.layer_at(position.state.stones, source)
        beaters = (
            index
            for index, layer in enumerate(layers if found is not None else ())
            if layer.side == position.mover and layer.kind.beats == layers[found or 0].name
        )
        return next(beaters, None)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        broken = super().check(position, cells)
        if broken is None or broken.rule != "own-piece":
            return broken
        if self._as_converted(position, cells[0]) is None:
            return broken
        message = (
            f"{self.board.names[cells[0]]} holds an enemy; the replay moves it as if converted"
        )
        return self.check_landing(position, cells[1]) or Violation(
            "own-piece", message, cells[:1], playable=True
        )

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        if not self.travellers(position.state.stones, position.mover) >> cells[0] & 1:
            layer = self._as_converted(position, cells[0]) or 0
            position = position._replace(
                state=self.pieces.changed(position.state, 0, layer, 1 << cells[0])
            )
        return super().apply(position, cells)

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        if self._reach[source] >> target & 1:
            return None
        message = f"a jump goes {self.distance} cells, not {self.board.distance(source, target)}"
        return Violation("distance", message, (source, target), playable=True)


class Shoot(Move):
    """From where the mover's piece has just landed, put a piece at the end of a clear line."""

    word = "shoot"

    directions: Directions = ("all",)
    leaves: Annotated[str, "The piece that the shot becomes."] = "block"
    most: Annotated[int, "The most cells that it flies, if limited."] = 0

    def texts(self) -> Iterator[str]:
        yield from (*super().texts(), self.leaves)

    def prepare(self) -> None:
        super().prepare()
        self.layers = self.pieces.one(self.leaves)
        flight = Step if "knight" in self.directions else Slide
        self._flight = flight(directions=self.directions, path=self.path).bound(self.rules)
        vars(self._flight)["most"] = self.most

    def candidates(self, position: Standing) -> Iterable[Cells]:
        source = last_cell(position)
        return () if source is None else zip(self._flight.targets(position, source))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if (source := last_cell(position)) is None:
            return Violation("shot", "no piece has moved that could shoot", cells)
        if self.filled(position) >> cells[0] & 1:
            return occupied(self.board, cells[0])
        broken = self._flight.check_way(position, source, cells[0])
        return broken and broken._replace(playable=True)

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state = self.pieces.changed(position.state, 0, self.layers[position.mover], bits(cells))
        return state, Effects(cells)
