"""Dropped stones that push a ball along a line."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from notation.moves import Written
from notation.shorthand.pushes import DIRECTED_DROPS, Drop
from replay.boards import Board, bits, cells_of
from replay.rules.combined import Game
from replay.rules.diagrams import Legend, legend
from replay.rules.slides import check_slide, free_run, slide_targets
from replay.rules.stones import occupied
from replay.rules.values import Action, Effects, IllegalAction, Position, Violation
from replay.scene import Piece, Scene

PUSH = "@{}/{}-{}"  # the drop, and the ball's move


def centre(board: Board) -> int:
    """Of a hexagon."""
    return len(board.cells) // 2


def no_ball(board: Board, cell: int) -> Violation:
    return Violation("ball", f"the ball is not on {board.names[cell]}", (cell,))


def landing(board: Board, ball: int, direction: str, distance: int) -> int:
    """Where a ball ends. Raises `IllegalAction` if that is off the board."""
    ray = board.rays[direction][ball]
    if distance > len(ray):
        message = f"{distance} cells {direction} of {board.names[ball]} is off the board"
        raise IllegalAction(Violation("board", message, (ball,)))
    return ray[distance - 1]


class Court(NamedTuple):
    ball: int
    stones: int = 0
    opened: bool = False  # whether an auction, if the game has one, is over


class GroupPushGame(Game[Court]):
    """A drop pushes the ball as far as its group is large, away from a stone that sees the ball."""

    forms: tuple[str, ...] | None = (PUSH,)
    shorthand = DIRECTED_DROPS
    legends: tuple[Legend, ...] = (
        legend({"x": "x", "o": "o"}),
        legend({"o": "x", "x": "o", "s": "o", "#": "o"}),
    )

    def initial_state(self) -> Court:
        return Court(centre(self.board))

    def _pushes(self, court: Court, cell: int) -> tuple[int, list[str]]:
        """The size of the group that a drop makes, and the ways in which it bears on the ball."""
        board, stones = self.board, court.stones | 1 << cell
        group, ways = board.group(cell, stones), []
        for direction in board.directions:
            if not group & board.ray_masks[direction][court.ball]:
                continue
            ray = board.rays[direction][court.ball]
            seen = len(free_run(board, stones, court.ball, direction))
            if seen < len(ray) and group >> ray[seen] & 1:
                ways.append(board.opposite(direction))
        return group.bit_count(), ways

    def _useful_cells(self, ball: int, stones: int) -> Iterator[int]:
        """Those in sight of the ball, and then those beside a stone."""
        yield from slide_targets(self.board, stones, ball)
        in_sight = bits(slide_targets(self.board, stones, ball))
        yield from cells_of(self.board.around(stones) & ~(stones | in_sight | 1 << ball))

    def candidates(self, position: Position[Court]) -> Iterator[Action]:
        board, (ball, stones, _) = self.board, position.state
        for cell in self._useful_cells(ball, stones):
            size, ways = self._pushes(position.state, cell)
            for ray in (board.rays[way][ball] for way in ways):
                if size <= len(ray):
                    yield Action(PUSH, (cell, ball, ray[size - 1]))

    def check(self, position: Position[Court], action: Action) -> Violation | None:
        board, (ball, stones, _), (cell, source, target) = self.board, position.state, action.cells
        if stones >> cell & 1 or cell == ball:
            return occupied(board, cell)
        if source != ball:
            return no_ball(board, source)
        line = board.line(ball, target)
        if (broken := check_slide(board, stones | 1 << cell, ball, target)) or line is None:
            return broken
        size, ways = self._pushes(position.state, cell)
        if line[0] not in ways:
            message = f"no stone in the group of {board.names[cell]} pushes the ball {line[0]}"
            return Violation("sight", message, (cell,), playable=True)
        if line[1] != size:
            message = f"a group of {size} pushes the ball {size} cells, not {line[1]}"
            return Violation("distance", message, (cell,), playable=True)
        return None

    def apply(self, position: Position[Court], action: Action) -> tuple[Court, Effects]:
        cell, source, target = action.cells
        after = Court(target, position.state.stones | 1 << cell, position.state.opened)
        return after, Effects((cell,), ((source, target),))

    def scene(self, position: Position[Court]) -> Scene:
        stones = (Piece(cell, "grey", "x") for cell in cells_of(position.state.stones))
        ball = Piece(position.state.ball, "orange", "o", shape="ball")
        return Scene(self.board, (*stones, ball), coloured_sides=False)

    def resolve(self, position: Position[Court], written: Written) -> Iterable[Action]:
        if not isinstance(written, Drop):
            return ()
        board, ball, cell = self.board, position.state.ball, self.cell(written.cell)
        size, ways = self._pushes(position.state, cell)
        named = [way for way in ways if way == written.direction]
        named = named or [way for way in ways if written.direction in way]
        if not named:
            push = f"push the ball {written.direction}" if ways else "see the ball"
            message = f"no stone in the group of {board.names[cell]} can {push}"
            raise IllegalAction(Violation("sight", message, (cell,)))
        roomy = [way for way in named if size <= len(board.rays[way][ball])] or named
        return [Action(PUSH, (cell, ball, landing(board, ball, way, size))) for way in roomy]
