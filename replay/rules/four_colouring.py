"""Four colours on one board, where a cell that touches three of them takes the fourth."""

from collections.abc import Iterator

from replay.boards import Board, cells_of

Colouring = tuple[int, ...]  # the cells of each colour


def empty_cells(board: Board, colouring: Colouring) -> int:
    return board.everything & ~sum(colouring)


def painted(colouring: Colouring, colour: int, cell: int) -> Colouring:
    return tuple(cells | (index == colour) << cell for index, cells in enumerate(colouring))


def allowed_colours(board: Board, colouring: Colouring, cell: int) -> list[int]:
    around = board.neighbour_masks[cell]
    return [colour for colour, cells in enumerate(colouring) if not around & cells]


def _forced(board: Board, colouring: Colouring) -> Iterator[tuple[int, int]]:
    for cell in cells_of(empty_cells(board, colouring)):
        if len(allowed := allowed_colours(board, colouring, cell)) == 1:
            yield cell, allowed[0]


def cascades(board: Board, colouring: Colouring) -> dict[tuple[int, ...], Colouring]:
    """Every different end of the forced colourings, by the first order of cells that reaches it."""
    ends: dict[tuple[int, ...], Colouring] = {}
    seen = set()
    pending: list[tuple[tuple[int, ...], Colouring]] = [((), colouring)]
    while pending:
        order, current = pending.pop()
        if current in seen:
            continue
        seen.add(current)
        forced = list(_forced(board, current))
        if not forced:
            ends[order] = current
        pending += [((*order, c), painted(current, colour, c)) for c, colour in reversed(forced)]
    return ends


def domino_places(
    board: Board, colouring: Colouring, colours: tuple[int, int], within: int
) -> Iterator[tuple[int, int]]:
    """Where a domino of two colours fits in a set of empty cells."""
    first, second = (within & ~board.around(colouring[colour]) for colour in colours)
    for cell in cells_of(first):
        for other in cells_of(board.neighbour_masks[cell] & second):
            yield cell, other


def unfillable(board: Board, colouring: Colouring, dominoes: tuple[tuple[int, int], ...]) -> int:
    """Cells that touch all four colours, and pockets in which no domino fits."""
    empty = spoilt = empty_cells(board, colouring)
    for cells in colouring:
        spoilt &= board.around(cells)
    for pocket in board.groups(empty & ~spoilt):
        if not any(next(domino_places(board, colouring, d, pocket), None) for d in dominoes):
            spoilt |= pocket
    return spoilt
