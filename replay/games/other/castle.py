from collections.abc import Iterator

from replay.boards import Board, Spot, cells_of
from replay.parts.composed import ComposedRules
from replay.parts.endings.ending import Ending
from replay.parts.geometry.slides import apart
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Effects, Outcome, Violation

BUILDER, WRECKER = 0, 1
FILES = "abcdef"


class _Yard(ComposedRules):
    coordinates = None

    def make_board(self) -> Board:
        spots = [
            Spot(f"{letter}{rank + 1}", 3 + file - rank, file + rank)
            for file, letter in enumerate(FILES)
            for rank in range(len(FILES))
            if abs(file - rank) <= 3
        ]
        ruler = ["" if x % 2 else FILES[x // 2] for x in range(2 * len(FILES) - 1)]
        return Board("hex", spots, ruler, range(1, 8))


class _Stack(Move):
    """The layer after the two plain ones holds the stacks of one, and so on."""

    word, roles = "stack", ("from", "to")

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for stacks in position.state.stones[2:-1]:
            for source in cells_of(stacks):
                yield from (
                    (source, c) for c in cells_of(self.board.neighbour_masks[source] & stacks)
                )

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, stones, (source, target) = self.board, position.state.stones, cells
        if broken := apart(board, source, target):
            return broken
        if not any(stacks >> source & stacks >> target & 1 for stacks in stones[2:-1]):
            return Violation("size", f"{board.spell(cells)} are not stacks of one size", cells)
        gaps = board.neighbour_masks[source] & ~sum(stones)
        if (stones[2] & ~board.rim) >> source & 1 and not board.around(gaps) & gaps:
            return Violation("free", f"the stone on {board.names[source]} is not free", cells, True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (source, target), state = cells, position.state
        layer = self.pieces.layer_at(state.stones, source) or 0
        state = self.pieces.changed(state, 1 << source, layer + 1, 1 << target)
        state = self.pieces.changed(state, 0, layer - 1, (layer > 2) << source)
        return state, Effects(moved=((source, target),))


class _Survey(Ending):
    word = "survey"

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        if self.rules.can_play(position):
            return None
        fours, taller = position.state.stones[5].bit_count(), any(position.state.stones[6:])
        if fours >= 3 or taller:
            return Outcome(BUILDER, "no move is left, and the castle stands")
        return Outcome(WRECKER, "no move is left, and the castle is too low")


OWN = (
    _Yard,
    _Stack,
    _Survey,
)
