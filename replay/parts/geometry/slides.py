"""Sliding along a line of free cells."""

from collections.abc import Callable, Iterable, Iterator

from replay.boards import Board
from replay.rules.values import Action, IllegalAction, Violation


def free_run(board: Board, blocked: int, source: int, direction: str) -> tuple[int, ...]:
    """The cells that way, nearest first, up to the first blocked one."""
    ray = board.rays[direction][source]
    if blocked & board.ray_masks[direction][source]:
        for index, cell in enumerate(ray):
            if blocked >> cell & 1:
                return ray[:index]
    return ray


def slide_targets(board: Board, blocked: int, source: int) -> Iterator[int]:
    for direction in board.directions:
        yield from free_run(board, blocked, source, direction)


def off_line(board: Board, source: int, target: int) -> Violation:
    message = f"no straight line leads from {board.names[source]} to {board.names[target]}"
    return Violation("line", message, (source, target))


def check_slide(board: Board, blocked: int, source: int, target: int) -> Violation | None:
    """A slide over a blocked cell is playable; one onto it is not."""
    path = board.path(source, target)
    if not path:
        return off_line(board, source, target)
    if blocked >> target & 1:
        return Violation("occupied", f"{board.names[target]} is not free", (target,))
    for cell in path:
        if blocked >> cell & 1:
            message = f"the way from {board.names[source]} is blocked at {board.names[cell]}"
            return Violation("blocked", message, (cell,), playable=True)
    return None


def step(board: Board, source: int, direction: str) -> int:
    """The next cell in a direction that a record names. Raises `IllegalAction` if there is none."""
    if direction not in board.steps:
        raise IllegalAction(Violation("direction", f"this board has no direction {direction}"))
    target = board.steps[direction][source]
    if target is None:
        message = f"a step {direction} from {board.names[source]} leaves the board"
        raise IllegalAction(Violation("board", message, (source,)))
    return target


def readings_of(sources: Iterable[int], move_from: Callable[[int], Action]) -> list[Action]:
    """The move from each source that has one. If none has, the first refusal is raised."""
    readings, refusals = [], []
    for source in sources:
        try:
            readings.append(move_from(source))
        except IllegalAction as refusal:
            refusals.append(refusal)
    if refusals and not readings:
        raise refusals[0]
    return readings


def apart(board: Board, source: int, target: int) -> Violation | None:
    if board.neighbour_masks[source] >> target & 1:
        return None
    message = f"{board.names[target]} is not next to {board.names[source]}"
    return Violation("step", message, (source, target))
