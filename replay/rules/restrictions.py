"""Limits on where the stones of one turn may stand in relation to each other."""

from collections.abc import Callable, Sequence

from replay.boards import Board
from replay.rules.values import Violation

# Takes the board, the mover's stones, the turn's earlier cells and the new cell.
Restriction = Callable[[Board, int, Sequence[int], int], Violation | None]


def _clash(board: Board, rule: str, earlier: int, cell: int, relation: str) -> Violation:
    message = f"{board.names[earlier]} and {board.names[cell]} {relation}"
    return Violation(rule, f"{message}, against the {rule} restriction", (earlier, cell), True)


def different_groups(board: Board, own: int, earlier: Sequence[int], cell: int) -> Violation | None:
    group = board.group(cell, own)
    for other in earlier:
        if group >> other & 1:
            return _clash(board, "group", other, cell, "end the turn in one group")
    return None


def different_lines(board: Board, own: int, earlier: Sequence[int], cell: int) -> Violation | None:
    for other in earlier:
        if board.line(other, cell) is not None:
            return _clash(board, "line", other, cell, "share a line")
    return None


def different_quadrants(
    board: Board, own: int, earlier: Sequence[int], cell: int
) -> Violation | None:
    def quadrant(of: int) -> tuple[bool, bool]:
        spot = board.spots[of]
        return 2 * spot.row < len(board.row_labels), 2 * spot.column < len(board.column_labels)

    for other in earlier:
        if quadrant(other) == quadrant(cell):
            return _clash(board, "quadrant", other, cell, "share a quadrant")
    return None


# Each restriction as a rule sheet would put it.
RESTRICTION_RULES = {
    "group": "the stones of a turn end up in different groups",
    "line": "the stones of a turn do not share a line",
    "quadrant": "the stones of a turn go in different quadrants",
}
RESTRICTIONS: dict[str, Restriction | None] = {
    "none": None,
    "group": different_groups,
    "line": different_lines,
    "quadrant": different_quadrants,
}
