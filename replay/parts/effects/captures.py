"""Captures and conversions that a piece makes by where it lands."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from replay.boards import bits, cells_of
from replay.parts.geometry.go import smothered
from replay.parts.part import Cells, Effect, Limit, landings
from replay.parts.zones import directions_in, leaps
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Violation


def _with(effects: Effects, captured: Cells = (), changed: Cells = ()) -> Effects:
    placed, moved, earlier, converted = effects
    return Effects(placed, moved, earlier + captured, converted + changed)


class Custody(Effect):
    """A piece that lands traps each line of enemies between itself and a friend. To move in
    between two enemies is safe."""

    word = "custody"

    length: Annotated[int, "How long a trapped line must be, if only one length will do."] = 0
    least: Annotated[int, "The shortest line that is trapped."] = 1
    flips: Annotated[bool, "Whether they change colour, as in Reversi, or are captured."] = False
    victims: Annotated[str, "The pieces that can be trapped."] = "enemy"
    directions: Annotated[Sequence[str], "The ways in which it traps."] = ("all",)

    def prepare(self) -> None:
        self._victims = self.pieces.picker(self.victims)
        board = self.board
        self._steps = [
            [board.steps[way] for way in directions_in(board, self.directions, forward)]
            for forward in self.rules.forward
        ]
        self._beside = leaps(board, ["all"], "n")

    def trapped(self, stones: Sequence[int], side: int, cell: int) -> Iterator[Cells]:
        victims = self._victims(stones, side)
        friends = self.pieces.own(stones, side) & ~(1 << cell)
        for step in self._steps[side] if victims & self._beside[cell] else ():
            if (onward := step[cell]) is None or not victims >> onward & 1:
                continue
            line: Cells = ()
            while onward is not None and victims >> onward & 1:
                line += (onward,)
                onward = step[onward]
            is_closed = onward is not None and friends >> onward & 1
            if is_closed and len(line) >= max(1, self.least) and self.length in (0, len(line)):
                yield line

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        pieces = self.rules.pieces
        for cell in landings(effects) + effects.changed:
            if (side := pieces.owner_at(state.stones, cell)) is None:
                continue
            if victims := sum(self.trapped(state.stones, side, cell), ()):
                if self.flips:
                    state = pieces.changed(state, 0, side, bits(victims))
                    effects = _with(effects, changed=victims)
                else:
                    state, effects = pieces.changed(state, bits(victims)), _with(effects, victims)
        return state, effects


class Liberty(Effect, Limit):
    """As in Go, an enemy group that is left with no empty neighbour is captured."""

    word = "liberty"

    suicide: Annotated[
        Literal["banned", "dies", "stays"], "A move that leaves its own group no liberty."
    ] = "banned"

    def _smothered(self, state: State, side: int, among: int) -> int:
        own = self.pieces.own(state.stones, side)
        return own & among and smothered(self.board, own, self.pieces.filled(state.stones), among)

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        landed, side, pieces = bits(landings(effects)), position.mover, self.pieces
        if taken := self._smothered(state, 1 - side, near := self.board.around(landed) | landed):
            state = pieces.changed(state, taken)
        if self.suicide != "stays" and (
            lost := self._smothered(state, side, near if effects.moved else landed)
        ):
            state, taken = pieces.changed(state, lost), taken | lost
        return state, _with(effects, tuple(cells_of(taken))) if taken else effects

    def check(self, position: Standing, action: Action) -> Violation | None:
        cell, filled = action.cells[-1], self.filled(position) | bits(action.cells)
        if self.suicide != "banned" or self.board.neighbour_masks[cell] & ~filled:
            return None
        if self.pieces.filled(self.rules.apply(position, action)[0].stones) >> cell & 1:
            return None
        message = f"the group of {self.board.names[cell]} would have no liberty"
        return self.broken("suicide", message, (cell,))


class Contact(Effect):
    """A piece that lands converts the enemies beside it, or captures them. A kind that `beats` or
    `removes` another does only that."""

    word = "contact"

    flips: Annotated[bool, "Whether they change colour, as in Ataxx, or are captured."] = True

    def prepare(self) -> None:
        pieces = self.rules.pieces
        # For each layer, those that it converts and those that it captures.
        self._victims: list[tuple[list[int], list[int]]] = []
        for _, side, _, _, kind in pieces.layers:
            if side is None:
                self._victims.append(([], []))
            elif kind.beats or kind.removes:
                beaten, removed = (
                    pieces.named(name, 1 - side) if name else []
                    for name in (kind.beats, kind.removes)
                )
                self._victims.append((beaten, removed))
            else:
                enemies = pieces.named("enemy", side)
                self._victims.append((enemies, []) if self.flips else ([], enemies))

    def victims(self, layer: int) -> tuple[list[int], list[int]]:
        return self._victims[layer]

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        pieces = self.pieces
        for cell in landings(effects):
            layer, held = pieces.layer_at(state.stones, cell) or 0, state.stones.__getitem__
            around, (beaten, taken) = self.board.neighbour_masks[cell], self._victims[layer]
            converted, removed = around & sum(map(held, beaten)), around & sum(map(held, taken))
            if converted or removed:
                state = pieces.changed(state, removed, layer, converted)
                effects = _with(effects, (*cells_of(removed),), (*cells_of(converted),))
        return state, effects
