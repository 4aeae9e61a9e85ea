"""Four colours on one board, where a cell that touches three of them takes the fourth."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from replay.boards import Board, cells_of

Colouring = tuple[int, ...]  # the cells of each colour


_around = lru_cache(maxsize=64)(Board.around)  # a turn asks about the same four sets many times


def empty_cells(board: Board, colouring: Colouring) -> int:
    return board.everything & ~sum(colouring)


def _added(colouring: Colouring, colour: int, cells: int) -> Colouring:
    after = [*colouring]
    after[colour] |= cells
    return tuple(after)


def painted(colouring: Colouring, colour: int, cell: int) -> Colouring:
    return _added(colouring, colour, 1 << cell)


def allowed_colours(board: Board, colouring: Colouring, cell: int) -> list[int]:
    around = board.neighbour_masks[cell]
    return [colour for colour, cells in enumerate(colouring) if not around & cells]


def _forced(empty: int, beside: Colouring) -> list[tuple[int, int]]:
    """Each empty cell that touches just three colours, with the fourth, in cell order."""
    a, b, c, d = beside
    lacking = (~a & b & c & d, a & ~b & c & d, a & b & ~c & d, a & b & c & ~d)
    if not sum(lacking) & empty:
        return []
    found = [(cells & empty, colour) for colour, cells in enumerate(lacking) if cells & empty]
    return sorted([(cell, colour) for cells, colour in found for cell in cells_of(cells)])


@lru_cache(maxsize=64)  # a domino is checked and then laid
def cascades(board: Board, colouring: Colouring) -> Mapping[tuple[int, ...], Colouring]:
    """Every different end of the forced colourings, by the first order of cells that reaches it."""
    ends: dict[tuple[int, ...], Colouring] = {}
    seen = set()
    pending: list[tuple[tuple[int, ...], Colouring, Colouring]]
    pending = [((), colouring, tuple([_around(board, cells) for cells in colouring]))]
    while pending:
        order, current, beside = pending.pop()
        if current in seen:
            continue
        seen.add(current)
        forced = _forced(empty_cells(board, current), beside)
        if not forced:
            ends[order] = current
        for cell, colour in reversed(forced):
            touched = _added(beside, colour, board.neighbour_masks[cell])
            pending.append(((*order, cell), painted(current, colour, cell), touched))
    return ends


def domino_places(
    board: Board, colouring: Colouring, colours: tuple[int, int], within: int
) -> Iterator[tuple[int, int]]:
    """Where a domino of two colours fits in a set of empty cells."""
    first, second = (within & ~_around(board, colouring[colour]) for colour in colours)
    for cell in cells_of(first):
        for other in cells_of(board.neighbour_masks[cell] & second):
            yield cell, other


def unfillable(board: Board, colouring: Colouring, dominoes: tuple[tuple[int, int], ...]) -> int:
    """Cells that touch all four colours, and pockets in which no domino fits."""
    empty = spoilt = empty_cells(board, colouring)
    for cells in colouring:
        spoilt &= _around(board, cells)
    for pocket in board.groups(empty & ~spoilt):
        if not any(next(domino_places(board, colouring, d, pocket), None) for d in dominoes):
            spoilt |= pocket
    return spoilt
