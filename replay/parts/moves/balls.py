"""A dropped stone that pushes a ball."""

from collections.abc import Iterator
from typing import Annotated

from replay.boards import Board, bits, cells_of
from replay.parts.geometry.slides import check_slide, free_run, slide_targets
from replay.parts.geometry.stones import occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Effects, IllegalAction, Violation

PUSH = "@{}/{}-{}"  # the drop, and the ball's move


def no_ball(board: Board, cell: int) -> Violation:
    return Violation("ball", f"the ball is not on {board.names[cell]}", (cell,))


def landing(board: Board, ball: int, direction: str, distance: int) -> int:
    """Where a ball ends. Raises `IllegalAction` if that is off the board."""
    ray = board.rays[direction][ball]
    if distance > len(ray):
        message = f"{distance} cells {direction} of {board.names[ball]} is off the board"
        raise IllegalAction(Violation("board", message, (ball,)))
    return ray[distance - 1]


class Kick(Move):
    """Place a stone whose group has a clear line to the `ball`. The ball goes straight away from
    it, as many cells as the group has stones."""

    word, forms = "kick", (PUSH,)
    roles = ("to", "from2", "to2")

    piece: Annotated[str, "The stone that is placed."] = "neutral"

    def texts(self) -> Iterator[str]:
        yield from (*super().texts(), self.piece, "ball")

    def prepare(self) -> None:
        super().prepare()
        self.layers, self._ball = self.pieces.one(self.piece), self.pieces.one("ball")[0]
        masks, opposite = self.board.ray_masks, self.board.opposite
        self._lines = [
            [(way, masks[way][cell], opposite(way)) for way in self.board.directions]
            for cell in self.board.cells
        ]

    def ball(self, position: Standing) -> int:
        return max(0, position.state.stones[self._ball].bit_length() - 1)

    def _others(self, position: Standing) -> int:
        return self.filled(position) & ~position.state.stones[self._ball]

    def pushes(self, position: Standing, cell: int) -> tuple[int, list[str]]:
        """The size of the group that a drop makes, and the ways in which it bears on the ball."""
        board, ball = self.board, self.ball(position)
        group = board.group(cell, position.state.stones[self.layers[position.mover]])
        others, ways = self._others(position) | group, []
        for direction, ray, away in self._lines[ball]:
            if group & ray:
                seen = len(free_run(board, others, ball, direction))
                if group >> board.rays[direction][ball][seen] & 1:
                    ways.append(away)
        return group.bit_count(), ways

    def _drops(self, stones: int, ball: int) -> Iterator[int]:
        """Those in sight of the ball, and then those that join a group."""
        taken = stones | 1 << ball
        for cell in slide_targets(self.board, stones, ball):
            taken |= 1 << cell
            yield cell
        yield from cells_of(self.board.around(stones) & ~taken)

    def candidates(self, position: Standing) -> Iterator[Cells]:
        board, ball, stones = self.board, self.ball(position), self._others(position)
        for cell in self._drops(stones, ball):
            size, ways = self.pushes(position, cell)
            for ray in (board.rays[way][ball] for way in ways):
                if size <= len(ray):
                    yield cell, ball, ray[size - 1]

    def is_possible(self, position: Standing) -> bool:
        """A candidate lacks only a clear way for the ball."""
        if self.limits:
            return super().is_possible(position)
        board, others = self.board, self._others(position)
        return any(
            not (others | 1 << cell) & bits(board.path(ball, target))
            for cell, ball, target in self.candidates(position)
        )

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (cell, source, target) = self.board, cells
        if self.filled(position) >> cell & 1:
            return occupied(board, cell)
        if not position.state.stones[self._ball] >> source & 1:
            return no_ball(board, source)
        broken = check_slide(board, self._others(position) | 1 << cell, source, target)
        if broken or (line := board.line(source, target)) is None:
            return broken
        size, ways = self.pushes(position, cell)
        if line[0] not in ways:
            message = f"no stone in the group of {board.names[cell]} pushes the ball {line[0]}"
            return Violation("sight", message, (cell,), playable=True)
        if line[1] != size:
            message = f"a group of {size} pushes the ball {size} cells, not {line[1]}"
            return Violation("distance", message, (cell,), playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        cell, source, target = cells
        state = self.pieces.changed(position.state, 0, self.layers[position.mover], 1 << cell)
        state = self.pieces.changed(state, 1 << source, self._ball, 1 << target)
        return state, Effects((cell,), ((source, target),))
