"""Liberties, captures and area, as in Go, on bit sets and on any board."""

from replay.boards import Board


def smothered(board: Board, stones: int, occupied: int, among: int) -> int:
    """Of the groups of `stones` that have a stone in `among`, those without a liberty."""
    masks, dead, waiting = board.neighbour_masks, 0, stones & among
    while waiting:
        # Most groups show a liberty at once, so a group is followed only until it does.
        group = frontier = waiting & -waiting
        touched = masks[group.bit_length() - 1]
        while frontier and not touched & ~occupied:
            frontier = touched & stones & ~group
            group |= frontier
            touched = board.around(frontier)
        if not frontier:
            dead |= group
        waiting &= ~group
    return dead


def captures(board: Board, own: int, enemy: int, placed: int) -> tuple[int, int]:
    """The enemy stones that the newly `placed` ones take, and the own ones that then die.

    `own` includes `placed`. The second set is empty unless the move is a suicide.
    """
    taken = smothered(board, enemy, own | enemy, board.around(placed))
    return taken, smothered(board, own, own | enemy & ~taken, placed)


def line_of_sight(board: Board, cell: int, own: int, occupied: int) -> bool:
    """Whether a friend is the first stone met from a cell along some line of touching cells."""
    for direction in board.touching:
        for other in board.rays[direction][cell]:
            if occupied >> other & 1:
                if own >> other & 1:
                    return True
                break
    return False
