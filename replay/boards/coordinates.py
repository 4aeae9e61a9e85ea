"""How a match names its columns and rows."""

from string import ascii_letters, ascii_lowercase
from typing import NamedTuple


def column_label(index: int) -> str:
    """a-z, then A-Z, then aa, ab and so on."""
    if index < len(ascii_letters):
        return ascii_letters[index]
    high, low = divmod(index - len(ascii_letters), len(ascii_lowercase))
    return ascii_lowercase[high] + ascii_lowercase[low]


def cell_name(column: str, row: int) -> str:
    """A row below zero takes `~`, because `-` means a move in the standard notation."""
    return f"{column}{row}" if row >= 0 else f"{column}~{-row}"


class Coordinates(NamedTuple):
    rows_up: bool = False  # whether the lowest number is at the bottom
    first_column: str = "a"
    first_row: int = 1
    skipped_column: str = "none"  # a letter that the ruler leaves out, as Go boards do I

    def column_labels(self, count: int) -> tuple[str, ...]:
        start = ascii_letters.index(self.first_column)
        labels = (column_label(start + column) for column in range(count + 2))
        return tuple(label for label in labels if label.lower() != self.skipped_column)[:count]

    def row_labels(self, count: int) -> tuple[int, ...]:
        """Top row first."""
        labels = range(self.first_row, self.first_row + count)
        return tuple(reversed(labels) if self.rows_up else labels)
