"""One worm, whose two ends both players move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from typing import Annotated

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.parts.geometry.slides import apart
from replay.parts.geometry.stones import occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Effects, Violation
from replay.scene import Link, Scene

BOTH_ENDS = "{}-{}/{}-{}"


class Worm(Move, Remembering):
    """Step each end of the worm to an empty neighbour, which takes the mover's colour. If one end
    is blocked, both steps start from the other; if only one cell is left, there is one step."""

    word, forms = "worm", (BOTH_ENDS, MOVE)
    roles = ("from", "to", "from2", "to2")

    start: Annotated[
        str, "The cell or two where its ends begin; or four, to begin at the point between them."
    ] = "middle"

    def prepare(self) -> None:
        super().prepare()
        cells = self._start = tuple(cells_of(self.rules.zone(self.start)[0]))
        if len(cells) not in (1, 2, 4):
            raise InputError("a worm starts on one cell or two, or between four")
        self.remember((() if len(cells) == 4 else (cells[0], cells[-1]), ()))

    def first_steps(self, state: State) -> list[Cells]:
        """From a point, each is spelt as a step from the opposite one of the four cells."""
        return (
            [] if self.recall(state)[0] else list(zip(self._start[::-1], self._start, strict=True))
        )

    def _exits(self, state: State, end: int) -> list[int]:
        filled = self.pieces.filled(state.stones)
        return [cell for cell in self.board.neighbours[end] if not filled >> cell & 1]

    def sources(self, state: State) -> Cells:
        """Where the two steps start: a blocked end gives its step to the other."""
        ends = self.recall(state)[0] or self._start
        vacant, touching = ~self.pieces.filled(state.stones), self.board.neighbour_masks
        live = [end for end in ends if touching[end] & vacant] or ends
        return live[0], live[-1]

    def is_possible(self, position: Standing) -> bool:
        """Of its two forms, one can be played while an end has room."""
        ends = self.recall(position.state)[0]
        if self.limits or not ends:
            return super().is_possible(position)
        return bool(self.board.around(bits(ends)) & self.vacant(position))

    def candidates(self, position: Standing) -> Iterator[Cells]:
        state = position.state
        first, second = self.sources(state)
        if steps := self.first_steps(state):
            yield from (one + other for one, other in permutations(steps, 2) if self.form != MOVE)
        elif self.form == MOVE:
            for end in dict.fromkeys((first, second)):
                yield from ((end, cell) for cell in self._exits(state, end))
        else:
            for one, other in product(self._exits(state, first), self._exits(state, second)):
                yield first, one, second, other

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, state = self.board, position.state
        if self.first_steps(state):
            message = "the first turn takes two of the four cells round the start"
            return None if cells in self.candidates(position) else Violation("ends", message, cells)
        sources, ends, filled = cells[::2], self.sources(state), self.pieces.filled(state.stones)
        if sources != ends if len(sources) == 2 else sources[0] not in ends:
            return Violation("ends", f"the steps must start from {board.spell(ends)}", sources)
        for source, target in zip(sources, cells[1::2], strict=True):
            if broken := apart(board, source, target):
                return broken
            if filled >> target & 1:
                return occupied(board, target)
            filled |= 1 << target
        if len(sources) == 1 and len({c for end in ends for c in self._exits(state, end)}) > 1:
            return Violation("ends", "two steps are possible, so both must be made", playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (before, body), ends = self.recall(position.state), cells[1::2]
        state = self.pieces.changed(position.state, 0, position.mover, bits(ends))
        body += tuple(zip(cells[::2], ends, strict=True)) if before else (ends,)
        if len(ends) == 1:
            ends = (ends[0], before[1]) if cells[0] == before[0] else (before[0], ends[0])
        return self.noting(state, (ends, body)), Effects(cells[1::2])

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        ends, body = self.recall(position.state)
        pieces = (p._replace(shape="king") if p.cell in ends else p for p in scene.pieces)
        links = tuple(Link(source, target, "green") for source, target in body)
        return replace(scene, pieces=tuple(pieces), links=links)
