"""The goal of making a loop on a hex board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from notation.errors import InputError
from notation.quick import Memo
from replay.boards import Board, cells_of
from replay.parts.endings.ending import Goal
from replay.rules.state import State
from replay.rules.values import Outcome
from replay.scene import Highlight

_SMALLEST_LOOP = 6


class Loop(Goal):
    """A closed chain of hexagons round at least one cell."""

    word = "loop"

    inside: Annotated[
        Literal["anything", "other"], "With `other`, it must enclose an empty cell or an enemy."
    ] = "anything"

    def prepare(self) -> None:
        super().prepare()
        if self.board.grid != "hex":
            raise InputError("a loop needs a board of hexagons")

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        board, own = self.board, self.own(state.stones, side)
        if not (fresh := fresh & own) or not _may_close(board, own, placed := [*cells_of(fresh)]):
            return None
        seen = 0
        for cell in placed:
            if seen >> cell & 1 or (board.neighbour_masks[cell] & own).bit_count() < 2:
                continue
            group = board.group(cell, own)
            seen |= group
            if inside := _enclosed(board, group, self.inside == "anything"):
                ring = tuple(cells_of(board.around(inside) & group & ~inside))
                reason = f"a loop round {board.names[next(cells_of(inside))]}"
                return Outcome(side, reason, (Highlight(ring),))
        return None


class _Chances(NamedTuple):
    """The two ways in which a stone with certain friendly neighbours could close a loop."""

    # They form separate arcs that meet elsewhere. For each arc but the last: one of its cells,
    # the cells beside it, and the cells beside the later arcs.
    arcs: tuple[tuple[int, int, int], ...]
    # It completes a ring round a friend, or stands inside one: each such ring's cells.
    rings: tuple[int, ...]


@lru_cache(maxsize=8)
def _chances_on(board: Board) -> Memo[int, _Chances | None]:
    def chances(friends: int) -> _Chances | None:
        arcs, later = [], friends
        for arc in board.groups(friends):
            if later := later ^ arc:
                near, far = board.around(arc) & ~arc, board.around(later) & ~later
                arcs.append((arc.bit_length() - 1, near, far))
        around = (board.neighbour_masks[friend] for friend in cells_of(friends))
        rings = [ring for ring in around if (ring & friends).bit_count() == 2]
        rings = [ring for ring in (*rings, friends) if ring.bit_count() == _SMALLEST_LOOP]
        return _Chances(tuple(arcs), tuple(rings)) if arcs or rings else None

    return Memo(chances)


def _may_close(board: Board, own: int, placed: Sequence[int]) -> bool:
    """Takes the new stones off one by one, to see whether a loop hangs on any of them."""
    masks, singles, chances_with = board.neighbour_masks, board.singles, _chances_on(board)
    for cell in placed:
        friends, with_stone, own = masks[cell] & own, own, own ^ (own & singles[cell])
        if friends.bit_count() > 1 and (chances := chances_with[friends]):
            for start, near, far in chances.arcs:
                if near & own and far & own and board.group(start, own) & far:
                    return True
            for ring in chances.rings:
                if ring & with_stone == ring:
                    return True
    return False


def _enclosed(board: Board, group: int, friends_count: bool) -> int:
    """One region that a group surrounds, or 0."""
    if group.bit_count() < _SMALLEST_LOOP:
        return 0
    for cell in cells_of(group) if friends_count else ():
        if (board.neighbour_masks[cell] & group).bit_count() == _SMALLEST_LOOP:
            return 1 << cell
    regions = board.groups(board.everything & ~group)
    return next((region for region in regions if not region & board.rim), 0)
