"""A hex board on which a letter names a slanting line of cells, as in most books."""

from replay.boards.board import Board, Spot
from replay.boards.coordinates import Coordinates, cell_name


class SlantedBoard(Board):
    """The geometry keeps its doubled columns; each letter labels its line's top cell."""

    def __init__(self, board: Board, coordinates: Coordinates, rising: bool) -> None:
        self._rising = rising
        lines = sorted(
            ((column + row if rising else column - row), row, column)
            for _, row, column in board.spots
        )
        first = lines[0][0]
        letters = coordinates.column_labels((lines[-1][0] - first) // 2 + 1)
        numbers = coordinates.row_labels(len(board.rows))
        spots = []
        heads: dict[str, int] = {}
        for line, row, column in lines:
            letter = letters[(line - first) // 2]
            spots.append(Spot(cell_name(letter, numbers[row]), row, column))
            heads.setdefault(letter, column)
        labels = {column: letter for letter, column in heads.items()}
        ruler = [labels.get(column, "") for column in range(len(board.column_labels))]
        super().__init__("hex", spots, ruler, numbers)

    def relabelled(self, coordinates: Coordinates) -> Board:
        board = SlantedBoard(self, coordinates, self._rising)
        board._native = self._native
        return board
