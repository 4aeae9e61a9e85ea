"""A rhombus on which a letter names a slanting column, as in most books."""

from replay.boards.board import Board, Spot
from replay.boards.coordinates import Coordinates, cell_name


class SlantedRhombus(Board):
    """The geometry keeps its doubled columns; each letter labels its column's top cell."""

    def __init__(self, rhombus: Board, coordinates: Coordinates) -> None:
        letters = coordinates.column_labels(len(rhombus.rows[0]))
        numbers = coordinates.row_labels(len(rhombus.rows))
        spots = [
            Spot(cell_name(letter, numbers[row]), row, rhombus.spots[cells[index]].column)
            for index, letter in enumerate(letters)
            for row, cells in enumerate(rhombus.rows)
        ]
        heads = {
            spot.column: letter
            for spot, letter in zip(spots[:: len(numbers)], letters, strict=True)
        }
        labels = [heads.get(column, "") for column in range(len(rhombus.column_labels))]
        super().__init__("hex", spots, labels, numbers)

    def relabelled(self, coordinates: Coordinates) -> Board:
        return SlantedRhombus(self, coordinates)
