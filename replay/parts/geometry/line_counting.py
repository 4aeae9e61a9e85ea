"""Moves whose length is the number of stones on a line, as in Lines of Action."""

from functools import cache

from replay.boards import Board, bits
from replay.rules.values import Violation


@cache
def whole_lines(board: Board) -> dict[str, tuple[int, ...]]:
    """`whole_lines(board)[direction][cell]` is the set of cells on that line, from edge to edge."""
    return {
        direction: tuple(
            bits((cell, *rays[cell], *board.rays[board.opposite(direction)][cell]))
            for cell in board.cells
        )
        for direction, rays in board.rays.items()
    }


def unbroken_run(board: Board, start: int, direction: str, stones: int) -> list[int]:
    """`start`, and the stones that follow it in a direction without a gap."""
    run = [start]
    for cell in board.rays[direction][start]:
        if not stones >> cell & 1:
            break
        run.append(cell)
    return run


def blocked(board: Board, cells: tuple[int, ...], obstacles: int) -> Violation | None:
    """The first obstacle among the cells that a move passes."""
    for cell in cells:
        if obstacles >> cell & 1:
            return Violation("blocked", f"{board.names[cell]} is in the way", (cell,), True)
    return None
