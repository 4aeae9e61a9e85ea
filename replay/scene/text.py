"""A scene as a text diagram in the archive's style."""

from collections.abc import Mapping

from replay.boards import Board
from replay.scene import Scene


def text_diagram(scene: Scene, spelling: Mapping[str, str] | None = None) -> str:
    """Rulers above and below, row numbers on the right. `spelling` respells the scene's symbols."""
    board, symbols, spelling = scene.board, scene.symbols(), spelling or {}
    width = board.pitch * (len(board.column_labels) - 1) + 1
    label_width = max(len(str(label)) for label in board.row_labels)
    lines = []
    for cells, label in zip(board.rows, board.row_labels, strict=True):
        characters = [" "] * width
        for cell in cells:
            symbol = symbols.get(cell, scene.vacant)
            characters[board.spots[cell].column * board.pitch] = spelling.get(symbol, symbol)
        lines.append(f"{''.join(characters)}   {label:>{label_width}}")
    ruler = _ruler(board)
    return "\n".join([ruler, *lines, ruler])


def _ruler(board: Board) -> str:
    return "".join(label[-1:].ljust(board.pitch) for label in board.column_labels).rstrip()
