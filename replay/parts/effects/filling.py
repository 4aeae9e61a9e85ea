"""Cells that the rules fill by themselves, and links that come of themselves."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from notation.errors import InputError
from replay.boards import Board, bits
from replay.parts.geometry.links import small_squares, with_added
from replay.parts.geometry.stones import Stones
from replay.parts.part import Effect
from replay.rules.state import Standing, State
from replay.rules.values import Effects


class Filler:
    def __init__(self, board: Board) -> None:
        self._board = board
        # For each cell, the two diagonals of every small square that it is in.
        self._diagonals: list[list[tuple[int, int]]] = [[] for _ in board.cells]
        for corners in small_squares(board):
            for cell in corners:
                self._diagonals[cell].append((bits(corners[::2]), bits(corners[1::2])))

    def fill(self, stones: Stones, placed: Sequence[int]) -> tuple[Stones, tuple[int, ...]]:
        """The stones once the chain reaction is over, and the cells that it filled, in order."""
        sides, waiting, filled = list(stones), deque(placed), []
        while waiting:
            for one, other in self._diagonals[waiting.popleft()]:
                gap = (one | other) & ~(sides[0] | sides[1])
                if gap.bit_count() != 1:
                    continue
                pair, odd = (other, one) if gap & one else (one, other)
                for side in (0, 1):
                    if sides[side] & pair == pair and sides[1 - side] & odd:
                        sides[side] |= gap
                        filled.append(gap.bit_length() - 1)
                        waiting.append(filled[-1])
        return (sides[0], sides[1]), tuple(filled)

    def is_cross_cut(self, stones: Stones, cell: int) -> bool:
        """Whether a small square with this cell has a diagonal of each colour."""
        return any(
            stones[side] & one == one and stones[1 - side] & other == other
            for one, other in self._diagonals[cell]
            for side in (0, 1)
        )


def _with_fills(effects: Effects, filled: tuple[int, ...]) -> Effects:
    """A filled cell holds a new stone, and one that the rules chose."""
    return effects._replace(placed=effects.placed + filled, changed=effects.changed + filled)


class Fill(Effect):
    """Where a small square holds a diagonal pair and one hostile stone, its fourth cell goes to
    the pair, as in Quadrex. Fills set off others."""

    word = "fill"

    def prepare(self) -> None:
        if self.board.grid != "square":
            raise InputError("fill needs a square grid")
        self.filler = Filler(self.board)

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        stones, filled = self.filler.fill((state.stones[0], state.stones[1]), effects.placed)
        if not filled:
            return state, effects
        state = state._replace(stones=stones + state.stones[2:], fresh=state.fresh | bits(filled))
        return state, _with_fills(effects, filled)


class Cascade(Effect):
    """An empty cell below two stones takes their colour if they are alike, and else the third
    colour, of the two players' and `neutral`."""

    word = "cascade"

    def texts(self) -> Iterator[str]:
        yield from (*super().texts(), "neutral")

    def prepare(self) -> None:
        if self.board.grid != "hex":
            raise InputError("cascade needs a board of hexagons")
        self._colours = {0, 1, self.pieces.one("neutral")[0]}
        steps = self.board.steps
        self._triangles = [
            (cell, left, right, bits((cell, left, right)), bits((left, right)))
            for row in self.board.rows
            for cell in row
            if (left := steps["nw"][cell]) is not None and (right := steps["ne"][cell]) is not None
        ]

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        pieces, filled = self.rules.pieces, []
        taken = pieces.filled(state.stones)
        for cell, left, right, triangle, top in self._triangles:
            if taken & triangle != top:
                continue
            above = {pieces.layer_at(state.stones, left), pieces.layer_at(state.stones, right)}
            if above <= self._colours:
                (layer,) = self._colours & above if len(above) == 1 else self._colours - above
                state = pieces.changed(state, 0, layer, 1 << cell)
                taken |= 1 << cell
                filled.append(cell)
        return state, _with_fills(effects, tuple(filled))


class Bridge(Effect):
    """A new stone is linked to each friend that is its diagonal neighbour, or on hexagons at the
    far end of a diamond. Chains run along links."""

    word = "bridge"

    crossing: Annotated[Literal["none", "own", "any"], "The links that one may cross."] = "none"

    def prepare(self) -> None:
        self._slots = self.rules.use_links()

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        side = position.mover
        for cell in effects.placed:
            own, hostile = state.links[side], state.links[1 - side]
            barriers = {"own": hostile, "none": own | hostile, "any": 0}[self.crossing]
            links = self._slots.to_friends(cell, state.stones[side], barriers)
            state = state._replace(links=with_added(state.links, side, links))
        return state, effects
