"""Reads a diagram that has walls drawn between its cells: `|` within rows, `---` between them."""

from collections.abc import Iterator

from notation.transcript import Diagram
from replay.boards import Board
from replay.games.walls._lattice import Lattice
from replay.rules.claims import Discrepancy

_SIDE_NAMES = {"e": "east", "s": "south"}


def _columns(board: Board, diagram: Diagram) -> list[int]:
    """The offset of each column, or nothing if this is not the board with room for its walls."""
    size = len(board.rows)
    if len(diagram.rows) != size or not all(row.below for row in diagram.rows[:-1]):
        return []
    offsets = [x for x, letter in enumerate(diagram.ruler) if letter != " "]
    return offsets if len(offsets) == size else []


def read_walled_cells(board: Board, diagram: Diagram) -> dict[int, str]:
    """The symbol on each cell, by the ruler."""
    columns = _columns(board, diagram)
    if not columns:
        return {}
    return {
        cell: row.text[x : x + 1] or " "
        for cells, row in zip(board.rows, diagram.rows, strict=True)
        for cell, x in zip(cells, columns, strict=True)
    }


def _drawn(board: Board, diagram: Diagram) -> Iterator[tuple[int, str, bool]]:
    """Each inner east and south side, and whether it has a wall."""
    columns = _columns(board, diagram)
    for cells, row in zip(board.rows, diagram.rows, strict=True) if columns else ():
        for cell, x, following in zip(cells, columns, columns[1:], strict=False):
            yield cell, "e", "|" in row.text[x:following]
        for cell, x in zip(cells, columns, strict=True) if cells is not board.rows[-1] else ():
            yield cell, "s", any(line[x : x + 1] in ("-", "_", "=") for line in row.below)


def wrong_walls(lattice: Lattice, diagram: Diagram, walls: int) -> Iterator[Discrepancy]:
    for cell, side, is_drawn in _drawn(lattice.board, diagram):
        if is_drawn != bool(walls & lattice.sides[side][cell]):
            name = lattice.board.names[cell]
            shown, replayed = ("a", "none") if is_drawn else ("no", "one")
            message = (
                f"the diagram has {shown} wall {_SIDE_NAMES[side]} of {name}, "
                f"where the replay has {replayed}"
            )
            (wall,) = lattice.picture(lattice.sides[side][cell])
            yield Discrepancy("diagram", name + side.upper(), message, cells=(cell,), wall=wall)
