"""Liberties, captures and area, as in Go, on bit sets and on any board."""

from replay.boards import Board, cells_of
from replay.parts.geometry.stones import COLOURS, Stones
from replay.scene import Tint


def liberties(board: Board, group: int, occupied: int) -> int:
    """The empty cells that touch a group."""
    return board.around(group) & ~occupied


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


def territory(board: Board, stones: Stones) -> Stones:
    """For each side, the empty regions that touch its stones and no others."""
    owned = [0, 0]
    for region in board.groups(board.everything & ~(stones[0] | stones[1])):
        border = board.around(region)
        touching = [side for side in (0, 1) if border & stones[side]]
        if len(touching) == 1:
            owned[touching[0]] |= region
    return owned[0], owned[1]


def area(board: Board, stones: Stones) -> tuple[int, int]:
    """Each side's stones and territory, with every stone taken as alive."""
    first, second = territory(board, stones)
    return (stones[0] | first).bit_count(), (stones[1] | second).bit_count()


def territory_tints(owned: Stones) -> tuple[Tint, ...]:
    return tuple(Tint(tuple(cells_of(owned[s])), COLOURS[s]) for s in (0, 1) if owned[s])


def line_of_sight(board: Board, cell: int, own: int, occupied: int) -> bool:
    """Whether a friend is the first stone met from a cell along some line of touching cells."""
    for direction in board.touching:
        for other in board.rays[direction][cell]:
            if occupied >> other & 1:
                if own >> other & 1:
                    return True
                break
    return False
