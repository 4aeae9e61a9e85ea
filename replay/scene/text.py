"""A scene as a text diagram in the archive's style."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from replay.boards import Board
from replay.scene import Scene

_LINK_SIGNS = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}


def text_diagram(
    scene: Scene, spelling: Mapping[str, str] | None = None, *, strokes: bool = False
) -> str:
    """Rulers above and below, row numbers on the right. `spelling` respells the scene's symbols.

    With `strokes`, a square board's short links and its walls are drawn between the cells, and
    any other links are listed below.
    """
    board, symbols, spelling = scene.board, scene.symbols(), spelling or {}
    width = board.pitch * (len(board.column_labels) - 1) + 1
    # Twice the board's rows, so that there is a line between each two.
    canvas = [[" "] * width for _ in range(2 * len(board.rows) - 1)]
    for cell, spot in enumerate(board.spots):
        symbol = symbols.get(cell, scene.vacant)
        canvas[2 * spot.row][spot.column * board.pitch] = spelling.get(symbol, symbol)
    undrawn = list(_draw_strokes(scene, canvas)) if strokes else []
    is_spread = any(character != " " for line in canvas[1::2] for character in line)
    label_width = max(len(str(label)) for label in board.row_labels)
    lines = []
    for index, line in enumerate(map("".join, canvas)):
        if index % 2 == 0:
            lines.append(f"{line}   {board.row_labels[index // 2]:>{label_width}}")
        elif is_spread:
            lines.append(line.rstrip())
    listed = [f"Links: {' '.join(undrawn)}"] if undrawn else []
    return "\n".join([_ruler(board), *lines, _ruler(board), *listed])


def _ruler(board: Board) -> str:
    return "".join(label[-1:].ljust(board.pitch) for label in board.column_labels).rstrip()


def _draw_strokes(scene: Scene, canvas: list[list[str]]) -> Iterator[str]:
    """Yields the links that it cannot draw."""
    board = scene.board
    slots = {piece.cell for piece in scene.pieces if piece.shape == "hidden"}
    for link in scene.links:
        if slots.intersection(board.path(link.source, link.target)):
            continue
        upper, lower = sorted(board.spots[cell][1:] for cell in (link.source, link.target))
        sign = _LINK_SIGNS.get((lower[0] - upper[0], lower[1] - upper[1]))
        if sign and board.grid == "square":
            line, x = canvas[upper[0] + lower[0]], upper[1] + lower[1]
            line[x] = sign if line[x] in (" ", sign) else "X"
        else:
            yield f"{board.names[link.source]}-{board.names[link.target]}"
    for wall in scene.walls if board.grid == "square" else ():
        for start, end in pairwise(wall.points):
            (x0, y0), (x1, y1) = sorted((round(2 * x), round(2 * y)) for x, y in (start, end))
            across = [(x, y0) for x in range(x0 + 1, x1)]
            for x, y in across or [(x0, y) for y in range(y0 + 1, y1)]:
                if 0 <= y < len(canvas) and 0 <= x < len(canvas[y]):
                    canvas[y][x] = "-" if across else "|"
