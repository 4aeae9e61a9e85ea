"""Where a board's cells go on SGF's boards."""

from string import ascii_letters, ascii_lowercase

from notation.errors import InputError
from replay.boards import Board
from replay.scene import Scene

_SLANTED = (
    "The hexagonal rows are pushed into line: a point touches its four neighbours "
    "and the two on its {} diagonal."
)


class GoBoard:
    """The smallest square of points that holds a board. Many programs open no other shape."""

    def __init__(self, board: Board) -> None:
        columns, self.explanation = [spot.column for spot in board.spots], ""
        if board.grid == "hex":
            rising = [(spot.column - spot.row) // 2 for spot in board.spots]
            falling = [(spot.column + spot.row) // 2 for spot in board.spots]
            columns = min(rising, falling, key=lambda slanted: max(slanted) - min(slanted))
            self.explanation = _SLANTED.format("rising" if columns is rising else "falling")
        left = min(columns)
        self.size = max(max(columns) - left + 1, len(board.rows))
        if self.size > len(ascii_letters):
            raise InputError(f"SGF holds no board of more than {len(ascii_letters)} points a side")
        self.points = [
            ascii_letters[column - left] + ascii_letters[spot.row]
            for column, spot in zip(columns, board.spots, strict=True)
        ]

    @property
    def unused_points(self) -> list[str]:
        letters, used = ascii_letters[: self.size], set(self.points)
        return [column + row for column in letters for row in letters if column + row not in used]


def hex_points(scene: Scene) -> dict[int, str]:
    """A rhombus's cells as SGF's Hex names them: a1 is an acute corner, and Black joins the rows.

    A match that was laid out another way is mirrored to suit.
    """
    board = scene.board
    rows = board.rows
    leans_right = board.spots[rows[0][0]].column > board.spots[rows[-1][0]].column
    joins_rows = any(
        edge.colour == scene.colours[0] and set(edge.cells) == set(rows[0]) for edge in scene.edges
    )
    points = {}
    for row, cells in enumerate(rows):
        for column, cell in enumerate(reversed(cells) if leans_right else cells):
            letter, number = (column, row) if joins_rows else (row, column)
            points[cell] = f"{ascii_lowercase[letter]}{number + 1}"
    return points
