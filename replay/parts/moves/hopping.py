"""A piece that hops over others, and may take them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from notation.errors import InputError
from replay.parts.moves.move import last_cell
from replay.parts.moves.moving import Travel
from replay.parts.part import Cells, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import Effects, Violation


class Hop(Travel, Remembering):
    """Move a piece over a neighbour, to the empty cell behind it."""

    word = "hop"

    over: Annotated[str, "The pieces that it hops."] = "any"
    chain: Annotated[bool, "Whether one action may be many hops that take nothing."] = False
    takes: Annotated[bool, "Whether the piece that is hopped is captured."] = False
    again: Annotated[
        Literal["never", "may", "must"],
        "Whether a piece that takes hops on while it can, each hop being a further action.",
    ] = "never"

    def prepare(self) -> None:
        super().prepare()
        if self.chain and self.takes:
            raise InputError("a chain takes nothing; for several captures, use again")
        if self.again != "never":
            if self.then or not self.takes:
                raise InputError("again is for a hop that takes and has no `then`; or use chain")
            self.remember(None)  # where it last landed in this turn
        self._hopped = self.pieces.picker(self.over)
        rays = self.board.rays
        self._hops = [
            [{ray[1]: ray[0] for w in ways if len(ray := rays[w][c]) > 1} for c in self.board.cells]
            for ways in self.ways()
        ]

    def targets(self, position: Standing, source: int) -> Iterator[int]:
        stones, hops = position.state.stones, self._hops[position.mover]
        hopped = self._hopped(stones, position.mover) & ~(1 << source)
        closed, waiting = self.pieces.filled(stones), [source]
        while waiting:
            for landing, over in hops[waiting.pop()].items():
                if hopped >> over & 1 and not closed >> landing & 1:
                    closed |= 1 << landing
                    waiting += [landing] * self.chain
                    yield landing

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        if target in self.targets(position, source):
            return None
        names, hops = self.board.names, "hops lead" if self.chain else "hop leads"
        message = f"no {hops} from {names[source]} to {names[target]}"
        return Violation("hop", message, (source, target), playable=source != target)

    def goes_on_from(self, position: Standing) -> int | None:
        """The cell of a piece that has just hopped, and can hop again."""
        state = position.state
        cell: int | None = self.recall(state)
        if cell is None or cell != last_cell(position):
            return None
        is_unchanged = self.travellers(state.stones, position.mover) >> cell & 1  # by a promotion
        return cell if is_unchanged and any(True for _ in self.targets(position, cell)) else None

    def close_turn(self, position: Standing, state: State) -> State:
        return state if self.again == "never" else self.noting(state, None)

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, effects = super().apply(position, cells)
        over = self._hops[position.mover][cells[0]].get(cells[1])
        hopped = self._hopped(state.stones, position.mover)
        if not self.takes or over is None or not hopped >> over & 1:
            return state, effects
        state = state if self.again == "never" else self.noting(state, cells[1])
        return self.pieces.changed(state, 1 << over), effects._replace(captured=(over,))
