"""One worm, whose two ends both players move."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import product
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

    word = "worm"
    roles = ("from", "to", "from2", "to2")

    start: Annotated[str, "The cell, or the two cells, where its ends begin."] = "middle"

    def usual_form(self) -> str:
        return BOTH_ENDS

    def prepare(self) -> None:
        super().prepare()
        if not 0 < len(ends := tuple(cells_of(self.rules.zone(self.start)[0]))) <= 2:
            raise InputError("a worm starts on one cell or two")
        self.remember(((ends[0], ends[-1]), ()))

    def variants(self) -> Sequence[Move]:
        one_end = copy(self)
        one_end.form, one_end.limits = MOVE, []
        return [self, one_end]

    def _exits(self, state: State, end: int) -> list[int]:
        filled = self.pieces.filled(state.stones)
        return [cell for cell in self.board.neighbours[end] if not filled >> cell & 1]

    def sources(self, state: State) -> Cells:
        """Where the two steps start: a blocked end gives its step to the other."""
        ends, _ = self.recall(state)
        live = [end for end in ends if self._exits(state, end)] or ends
        return live[0], live[-1]

    def candidates(self, position: Standing) -> Iterator[Cells]:
        state = position.state
        first, second = self.sources(state)
        if self.form == MOVE:
            for end in dict.fromkeys((first, second)):
                yield from ((end, cell) for cell in self._exits(state, end))
        else:
            for one, other in product(self._exits(state, first), self._exits(state, second)):
                yield first, one, second, other

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, state = self.board, position.state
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
        ((first, second), body), ends = self.recall(position.state), cells[1::2]
        state = self.pieces.changed(position.state, 0, position.mover, bits(ends))
        body += tuple(zip(cells[::2], ends, strict=True))
        if len(ends) == 1:
            ends = (ends[0], second) if cells[0] == first else (first, ends[0])
        return self.noting(state, (ends, body)), Effects(cells[1::2])

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        ends, body = self.recall(position.state)
        pieces = (p._replace(shape="king") if p.cell in ends else p for p in scene.pieces)
        links = tuple(Link(source, target, "green") for source, target in body)
        return replace(scene, pieces=tuple(pieces), links=links)
