from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from replay.boards import bits, cells_of
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Action, Effects, Violation


class _Whistle(Move):
    word, roles = "whistle", ("from", "to")

    def prepare(self) -> None:
        super().prepare()
        self._prey = [self.pieces.one(k.kind.beats or k.name)[0] for k in self.pieces.layers]

    def candidates(self, position: Standing) -> Iterator[Cells]:
        stones = position.state.stones
        filled, enemy = sum(stones), self.pieces.enemy(stones, position.mover)
        for source in cells_of(filled & ~enemy):
            yield from ((source, c) for c in cells_of(self.board.neighbour_masks[source] & enemy))
            for rays in self.board.rays.values():
                yield from (
                    (source, c) for c in takewhile(lambda c: not filled >> c & 1, rays[source])
                )

    def _squared_distance(self, first: int, second: int) -> int:
        a, b = self.board.spots[first], self.board.spots[second]
        return (a.column - b.column) ** 2 + 3 * (a.row - b.row) ** 2

    def _approaches(self, source: int, target: int, enemy: int) -> bool:
        apart = self._squared_distance
        return any(apart(target, cell) < apart(source, cell) for cell in cells_of(enemy))

    def _victims(self, position: Standing, source: int, target: int) -> int:
        board, stones = self.board, position.state.stones
        if sum(stones) >> target & 1:
            return 1 << target
        kind = self.pieces.layer_at(stones, source) or 0
        passed = board.around(bits(board.path(source, target)))
        return passed & ~board.around(1 << source | 1 << target) & stones[self._prey[kind]]

    @cached_property
    def _flanks(self) -> tuple[tuple[tuple[tuple[int, ...], int], ...], ...]:
        """From each cell, each ray and the cells that a slide along it might whistle past."""
        board = self.board
        return tuple(
            tuple(
                (rays[cell], board.around(bits(rays[cell])) & ~board.neighbour_masks[cell])
                for rays in board.rays.values()
            )
            for cell in board.cells
        )

    def _a_capture(self, position: Standing) -> Action | None:
        board, stones = self.board, position.state.stones
        enemy, filled = self.pieces.enemy(stones, position.mover), sum(stones)
        for kind in self.pieces.named("own", position.mover):
            prey = stones[self._prey[kind]]
            for source in cells_of(stones[kind]):
                if adjacent := board.neighbour_masks[source] & enemy:
                    return Action(MOVE, (source, next(cells_of(adjacent))))
                for ray, flanks in self._flanks[source]:
                    within_reach, passed = flanks & prey, 0
                    for target in ray if within_reach else ():
                        if filled >> target & 1:
                            break
                        beside = board.neighbour_masks[target]
                        if passed & ~beside and self._approaches(source, target, enemy):
                            return Action(MOVE, (source, target))
                        passed |= beside & within_reach
        return None

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (source, target), stones = self.board, cells, position.state.stones
        enemy = self.pieces.enemy(stones, position.mover)
        if not self.pieces.own(stones, position.mover) >> source & 1:
            return not_own(board, source)
        if (board.neighbour_masks[source] & enemy) >> target & 1:
            return None
        if not (path := board.path(source, target)):
            return off_line(board, source, target)
        for cell in path:
            if sum(stones) >> cell & 1:
                return occupied(board, cell)
        if not self._approaches(source, target, enemy):
            message = f"{board.names[target]} is no nearer to any enemy"
            return Violation("approach", message, (target,), playable=True)
        if not self._victims(position, source, target) and (capture := self._a_capture(position)):
            message = f"a capture is compulsory, such as {self.rules.spell(capture)}"
            return Violation("compulsory", message, capture.cells, playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (source, target), victims = cells, self._victims(position, *cells)
        layer = self.pieces.layer_at(position.state.stones, source) or 0
        state = self.pieces.changed(position.state, victims | 1 << source, layer, 1 << target)
        return state, Effects((), ((source, target),), tuple(cells_of(victims)))


OWN = (_Whistle,)
