from dataclasses import replace

from replay.boards import bits, cells_of
from replay.parts.part import Limit, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import Action, Violation
from replay.scene import Scene, Tint

# Rows down and half cells across from an apex, in reading order.
_PLACES = ((0, 0), (1, -1), (1, 1), (2, -2), (2, 0), (2, 2))


class _Directed(Limit, Remembering):
    """It remembers the cells that the last stone has sent the mover to."""

    word = "directed"

    def prepare(self) -> None:
        super().prepare()
        self.remember(0)
        board = self.board
        apexes = [
            board.offset(board.rows[0][0], 2 * down, 2 * across) or 0 for down, across in _PLACES
        ]
        triangles = [[board.offset(apex, *place) or 0 for place in _PLACES] for apex in apexes]
        self._sends_to = [0] * len(board.cells)
        for triangle in triangles:
            for cell, named in zip(triangle, triangles, strict=True):
                self._sends_to[cell] |= bits(named)

    def close_turn(self, position: Standing, state: State) -> State:
        sent = sum(self._sends_to[cell] for action in position.made[-1:] for cell in action.cells)
        return self.noting(state, sent & ~sum(state.stones))

    def check(self, position: Standing, action: Action) -> Violation | None:
        if not (allowed := self.recall(position.state)) or allowed >> action.cells[0] & 1:
            return None
        message = f"the last stone sends the mover to one of {self.board.spell(cells_of(allowed))}"
        return self.broken("directed", message, action.cells)

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        allowed = tuple(cells_of(self.recall(position.state)))
        return replace(scene, tints=(Tint(allowed, "yellow"),)) if allowed else scene


OWN = (_Directed,)
