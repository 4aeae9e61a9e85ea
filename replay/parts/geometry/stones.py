"""Two sides' stones as a pair of bit sets, which is all the state that many games need."""

from collections.abc import Iterator

from replay.boards import Board, cells_of
from replay.rules.values import Violation
from replay.scene import Colour, Piece

Stones = tuple[int, int]

SYMBOLS = ("x", "o")
COLOURS: tuple[Colour, Colour] = ("black", "white")


def stones_of(side: int, own: int, other: int) -> Stones:
    """The pair in side order, from one side's point of view."""
    return (other, own) if side else (own, other)


def stone_pieces(stones: Stones, colours: tuple[Colour, Colour] = COLOURS) -> Iterator[Piece]:
    for side in (0, 1):
        for cell in cells_of(stones[side]):
            yield Piece(cell, colours[side], SYMBOLS[side], side)


def occupied(board: Board, cell: int) -> Violation:
    return Violation("occupied", f"{board.names[cell]} is already occupied", (cell,))


def not_own(board: Board, cell: int) -> Violation:
    return Violation("own-piece", f"the mover has nothing on {board.names[cell]}", (cell,))
