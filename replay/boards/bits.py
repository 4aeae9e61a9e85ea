"""Sets of cells held as the bits of an integer."""

from collections.abc import Iterable, Iterator
from itertools import compress, count

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def bits(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_of(mask: int) -> Iterator[int]:
    """The cells of a set, in cell order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def many_cells_of(mask: int) -> Iterator[int]:
    """The same as `cells_of`, and quicker for a set of more than a few dozen."""
    return compress(count(), f"{mask:b}"[::-1].encode().translate(_DIGIT_VALUES))
