"""Links: connections between stones that do not touch."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from notation.quick import Memo
from replay.boards import Board, bits, cells_of

Ends = tuple[int, int]


def with_added(pair: tuple[int, int], side: int, added: int) -> tuple[int, int]:
    return (pair[0], pair[1] | added) if side else (pair[0] | added, pair[1])


class Slots:
    """The numbered places where a link can lie. `crossing[slot]` is the slots that cross one."""

    def __init__(self, board: Board, ends: Sequence[Ends], crossing: Sequence[int]) -> None:
        self.board = board
        self.ends = tuple(ends)
        self.crossing = tuple(crossing)
        # `towards[cell][other]` is the slot between two cells.
        self.towards: tuple[dict[int, int], ...] = tuple({} for _ in board.cells)
        for slot, (first, second) in enumerate(ends):
            self.towards[first][second] = self.towards[second][first] = slot
        self._slots_at = [bits(slots.values()) for slots in self.towards]
        self._ends_of: Memo[int, int] = Memo(
            lambda links: bits(end for slot in cells_of(links) for end in self.ends[slot])
        )

    def spell(self, slot: int) -> str:
        return "-".join(self.board.names[end] for end in sorted(self.ends[slot]))

    def to_friends(self, cell: int, own: int, barriers: int) -> int:
        """The slots from a cell to the stones `own` that cross none of the links `barriers`."""
        return bits(
            slot
            for other, slot in self.towards[cell].items()
            if own >> other & 1 and not self.crossing[slot] & barriers
        )

    def group(self, cell: int, own: int, links: int) -> int:
        """`cell` and all of `own` that it reaches by touch or along links."""
        group, waiting, touching = 1 << cell, 1 << cell, self.board.neighbour_masks
        while waiting:
            cell = waiting.bit_length() - 1
            reached = touching[cell] & own | self._ends_of[links & self._slots_at[cell]]
            waiting, group = (waiting ^ 1 << cell) | reached & ~group, group | reached
        return group


def small_squares(board: Board) -> Iterator[tuple[int, int, int, int]]:
    """Each block of two by two cells, clockwise from its top left."""
    for cell in board.cells:
        east, south_east, south = (board.steps[way][cell] for way in ("e", "se", "s"))
        if east is not None and south_east is not None and south is not None:
            yield cell, east, south_east, south


def diagonal_slots(board: Board) -> Slots:
    """The two diagonals of each small square, which cross each other."""
    ends = [diagonal for a, b, c, d in small_squares(board) for diagonal in ((a, c), (b, d))]
    return Slots(board, ends, [1 << (slot ^ 1) for slot in range(len(ends))])


def diamond_slots(board: Board) -> Slots:
    """On a hex board, the long diagonal of each diamond of four cells.

    A diamond is two triangles of cells, and diagonals cross where their diamonds share one.
    """
    masks, halves = board.neighbour_masks, []
    ends: list[Ends] = []
    through: dict[int, int] = {}
    for first, second in combinations(board.cells, 2):
        waist = masks[first] & masks[second]
        if waist.bit_count() == 2 and not masks[first] >> second & 1:
            halves.append((waist | 1 << first, waist | 1 << second))
            for triangle in halves[-1]:
                through[triangle] = through.get(triangle, 0) | 1 << len(ends)
            ends.append((first, second))
    crossing = [through[one] ^ through[other] for one, other in halves]
    return Slots(board, ends, crossing)
