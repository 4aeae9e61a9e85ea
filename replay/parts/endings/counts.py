"""What is counted for each player, to decide a game or to show beside the board."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal

from replay.boards import Board, cells_of
from replay.rules.state import State

if TYPE_CHECKING:
    from replay.parts.composed import ComposedRules

Count = Literal[
    "stones", "captures", "points", "area", "territory", "groups", "largest groups", "snakes"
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


def amount(rules: "ComposedRules", count: Count, state: State, side: int) -> Amount:
    board, own = rules.board, rules.pieces.own(state.stones, side)
    amounts: Mapping[Count, Callable[[], Amount]] = {
        "stones": own.bit_count,
        "captures": lambda: state.taken[side],
        "points": lambda: state.points[side],
        "area": lambda: (own | territory(rules, state, side)).bit_count(),
        "territory": lambda: territory(rules, state, side).bit_count(),
        "groups": lambda: len(list(board.groups(own))),
        "largest groups": lambda: _sizes(board.groups(own)),
        "snakes": lambda: _sizes(g for g in board.groups(own) if _is_snake(board, g)),
    }
    return amounts[count]()


def shown(value: Amount) -> str:
    return str(value) if isinstance(value, int) else ", ".join(map(str, value[:6])) or "none"
