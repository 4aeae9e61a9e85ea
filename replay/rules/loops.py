"""The goal of making a loop on a hex board."""

from collections.abc import Sequence

from replay.boards import Board, cells_of
from replay.rules.placement import Goal
from replay.rules.values import Outcome
from replay.scene import Highlight

_SMALLEST_LOOP = 6


class Loop(Goal):
    """A closed chain round at least one cell, whatever stands on that cell."""

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        seen = 0
        for cell in placed:
            if seen >> cell & 1 or (board.neighbour_masks[cell] & own).bit_count() < 2:
                continue
            group = board.group(cell, own)
            seen |= group
            if group.bit_count() >= _SMALLEST_LOOP and (inside := _enclosed(board, group)):
                ring = tuple(cells_of(board.around(inside) & group & ~inside))
                reason = f"a loop round {board.names[next(cells_of(inside))]}"
                return Outcome(side, reason, (Highlight(ring),))
        return None


def _enclosed(board: Board, group: int) -> int:
    """One region that a group surrounds, or 0."""
    masks = board.neighbour_masks
    touches = corners = 0
    for cell in cells_of(group):
        friends = masks[cell] & group
        if friends.bit_count() == 6:
            return 1 << cell
        touches += friends.bit_count()
        corners += sum((masks[friend] & friends).bit_count() for friend in cells_of(friends))
    # Euler's formula tells whether there is a hole, which saves flooding the whole board.
    if group.bit_count() - touches // 2 + corners // 6 == 1:
        return 0
    regions = board.groups(board.everything & ~group)
    return next((region for region in regions if not region & board.rim), 0)
