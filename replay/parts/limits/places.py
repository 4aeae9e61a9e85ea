"""Limits on where a piece may land."""

from collections.abc import Sequence
from typing import Annotated

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.parts.geometry.go import line_of_sight
from replay.parts.part import Limit
from replay.parts.zones import Zone, leaps
from replay.rules.claims import counted
from replay.rules.state import Standing
from replay.rules.values import Action, Violation

_FEW = 4  # cells that a message can list


class Within(Limit):
    """A piece lands only inside a zone, or only outside one."""

    word = "zone"

    within: Annotated[Zone, "The zone, or a kind of piece that is not `solid`."] = "all"
    outside: Annotated[Zone, "The zone that it keeps out of."] = ""
    action: Annotated[int, "Only for this action of a turn, counting from 1."] = 0

    def prepare(self) -> None:
        super().prepare()
        floors = {k.name: n for n, k in enumerate(self.pieces.layers) if not k.kind.solid}
        self._floor = floors.get(self.within) if isinstance(self.within, str) else None
        within = self.rules.zone(self.within if self._floor is None else "all")
        self._zones = [a & ~b for a, b in zip(within, self.rules.zone(self.outside), strict=True)]

    def check_start(self, stones: Sequence[int]) -> None:
        limited = (move for move in self.rules.parts_of_moves if self in move.limits)
        needed = 2 * sum(getattr(move, "supply", 0) for move in limited)
        if self._floor is not None and stones[self._floor].bit_count() < needed:
            raise InputError(f"the set-up needs {needed} cells of {self.within} to place pieces on")

    def check(self, position: Standing, action: Action) -> Violation | None:
        zone, cell = self._zones[position.mover], action.cells[-1]
        if self._floor is not None:
            zone &= position.state.stones[self._floor]
        if zone >> cell & 1 or self.action not in (0, len(position.made) + 1):
            return None
        message = f"{self.board.names[cell]} is out of bounds for this move"
        if 0 < zone.bit_count() <= _FEW:
            message += f", which goes on {self.board.spell(cells_of(zone))}"
        return self.broken("opening" if self.turn else "zone", message, (cell,))


class Near(Limit):
    """A piece lands only with enough others near it, or with few enough."""

    word = "near"

    piece: Annotated[str, "The pieces that count."] = "own"
    least: Annotated[int, "The fewest. By default one, unless `most` is given."] = 0
    most: Annotated[int | None, "The most."] = None
    directions: Annotated[Sequence[str], "Where they count, as for a `step`."] = ("touching",)
    distance: Annotated[int, "How many such steps away they count."] = 1

    def prepare(self) -> None:
        super().prepare()
        self._counted = self.pieces.picker(self.piece)
        self._least = self.least or int(self.most is None)
        self._reach = [self._within_reach(forward) for forward in self.rules.forward]

    def _within_reach(self, forward: str) -> list[int]:
        reach = steps = leaps(self.board, self.directions, forward)
        for _ in range(1, min(self.distance, len(self.board.rows))):
            further = (
                bits(c for n in cells_of(near) for c in cells_of(steps[n])) for near in reach
            )
            reach = [a | b for a, b in zip(reach, further, strict=True)]
        return reach

    def check(self, position: Standing, action: Action) -> Violation | None:
        cell, stones = action.cells[-1], self._counted(position.state.stones, position.mover)
        near = self._reach[position.mover][cell] & stones & ~(1 << action.cells[0])
        name, rule = (
            self.board.names[cell],
            "opening" if self.most == 0 and self.turn else "adjacent",
        )
        if near.bit_count() < self._least:
            needed = counted(self._least, f"{self.piece} piece")
            return self.broken(rule, f"{name} needs {needed} near it", (cell,))
        if self.most is not None and near.bit_count() > self.most:
            message = f"{name} is too near {self.board.spell(cells_of(near))}"
            return self.broken(rule, message, (cell,))
        return None


class Sight(Limit):
    """A piece lands only where a friend has a clear line to it, through cells that touch."""

    word = "sight"

    def check(self, position: Standing, action: Action) -> Violation | None:
        pieces, stones, cell = self.rules.pieces, position.state.stones, action.cells[-1]
        if line_of_sight(
            self.board, cell, pieces.own(stones, position.mover), pieces.filled(stones)
        ):
            return None
        return self.broken(
            "sight", f"no friend has a clear line to {self.board.names[cell]}", (cell,)
        )


class Closest(Limit):
    """A piece lands as near as it can, in a straight line, to the turn's previous cell."""

    word = "closest"

    def check(self, position: Standing, action: Action) -> Violation | None:
        named = [cell for each in (*position.made[-1:], action) for cell in each.cells]
        if len(named) < 2:
            return None
        board, last, cell = self.board, named[-2], named[-1]
        weight, origin = 3 if board.grid == "hex" else 1, board.spots[last]

        def apart(other: int) -> int:
            _, row, column = board.spots[other]
            return weight * (row - origin.row) ** 2 + (column - origin.column) ** 2

        filled = self.filled(position) | 1 << last
        if not board.neighbour_masks[last] >> cell & 1 or board.grid != "hex":
            nearest = min(cells_of(board.everything & ~filled), key=apart, default=cell)
            if apart(nearest) < apart(cell):
                message = f"{board.names[nearest]} is nearer to {board.names[last]}"
                return self.broken("closest", message, (cell, nearest))
        return None


class NoCrossing(Limit):
    """Two diagonal friends may not cross two diagonal enemies in a small square."""

    word = "no crossing"

    def check(self, position: Standing, action: Action) -> Violation | None:
        stones, side, cell = position.state.stones, position.mover, action.cells[-1]
        own, enemy = stones[side] & ~(1 << action.cells[0]), stones[1 - side]

        def holds(cells: int, rows: int, columns: int) -> bool:
            other = self.board.offset(cell, rows, columns)
            return other is not None and bool(cells >> other & 1)

        for rows, columns in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            if holds(own, rows, columns) and holds(enemy, rows, 0) and holds(enemy, 0, columns):
                message = f"a stone on {self.board.names[cell]} crosses two enemy stones"
                return self.broken("crossing", message, (cell,))
        return None
