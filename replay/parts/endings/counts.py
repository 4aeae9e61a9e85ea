"""What is counted for each player, to decide a game or to show beside the board."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from replay.boards import Board, cells_of
from replay.rules.state import State

if TYPE_CHECKING:
    from replay.parts.composed import ComposedRules

Count = Literal[
    "stones",
    "captures",
    "points",
    "area",
    "territory",
    "groups",
    "largest group",
    "largest groups",
    "snakes",
]
Amount = int | tuple[int, ...]  # several sizes are compared largest first


def territory(rules: "ComposedRules", state: State, side: int) -> int:
    """The empty regions that touch the side's pieces and none of the enemy's."""
    board, pieces, stones = rules.board, rules.pieces, state.stones
    own, enemy = board.around(pieces.own(stones, side)), board.around(pieces.enemy(stones, side))
    regions = board.groups(board.everything & ~pieces.filled(stones))
    return sum(region for region in regions if region & own and not region & enemy)


def _sizes(groups: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(map(int.bit_count, groups), reverse=True))


def _is_snake(board: Board, group: int) -> bool:
    friends = [(board.neighbour_masks[cell] & group).bit_count() for cell in cells_of(group)]
    return set(friends) <= {1, 2}


def largest_group(board: Board, stones: int) -> int:
    return max(board.groups(stones), key=int.bit_count, default=0)


def amount(rules: "ComposedRules", count: Count, state: State, side: int) -> Amount:
    if count in ("captures", "points"):
        return (state.taken if count == "captures" else state.points)[side]
    board, own = rules.board, rules.pieces.own(state.stones, side)
    if count in ("stones", "area", "territory"):
        land = 0 if count == "stones" else territory(rules, state, side)
        return (land if count == "territory" else own | land).bit_count()
    if count == "largest group":
        return largest_group(board, own).bit_count()
    sizes = _sizes(g for g in board.groups(own) if count != "snakes" or _is_snake(board, g))
    return len(sizes) if count == "groups" else sizes


def shown(value: Amount) -> str:
    return str(value) if isinstance(value, int) else ", ".join(map(str, value[:6])) or "none"
