"""Straight moves in every direction, through empty cells."""

from collections.abc import Iterator

from replay.boards import Board
from replay.rules.values import Violation


def open_cells(board: Board, source: int, filled: int) -> Iterator[tuple[int, int]]:
    """Each cell that a queen on `source` can reach, with its distance."""
    for rays in board.rays.values():
        for distance, cell in enumerate(rays[source], 1):
            if filled >> cell & 1:
                break
            yield cell, distance


def first_filled(board: Board, source: int, direction: str, filled: int) -> int | None:
    return next((cell for cell in board.rays[direction][source] if filled >> cell & 1), None)


def not_in_line(board: Board, source: int, target: int) -> Violation:
    message = f"no straight line leads from {board.names[source]} to {board.names[target]}"
    return Violation("line", message, (source, target))


def check_open_line(board: Board, source: int, target: int, filled: int) -> Violation | None:
    """Why a queen on `source` cannot reach `target`."""
    path, names = board.path(source, target), board.names
    if not path:
        return not_in_line(board, source, target)
    for cell in path:
        if filled >> cell & 1:
            message = f"the way from {names[source]} to {names[target]} is blocked at {names[cell]}"
            return Violation("blocked", message, (cell,))
    return None
