"""Limits on what an action must bring about, or must not."""

from typing import Annotated

from replay.parts.part import Effect, Limit, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Violation


class MustCapture(Limit):
    """A move must capture or convert something, as in Reversi."""

    word = "must capture"

    if_possible: Annotated[bool, "Only when some move can, as in draughts."] = False

    def prepare(self) -> None:
        super().prepare()
        self._last: tuple[Standing | None, Action | None] = None, None

    def _captures(self, position: Standing, action: Action) -> bool:
        effects = self.rules.apply(position, action)[1]
        return bool(effects.captured or set(effects.changed).difference(action.cells))

    def _a_capture(self, position: Standing) -> Action | None:
        """Remembered, since each of a position's actions asks."""
        if self._last[0] is not position:
            actions = (
                Action(move.form, cells)
                for move in self.rules.open_moves(position)
                for cells in move.candidates(position)
                if move.check(position, cells) is None
            )
            self._last = position, next((a for a in actions if self._captures(position, a)), None)
        return self._last[1]

    def check(self, position: Standing, action: Action) -> Violation | None:
        if self._captures(position, action):
            return None
        if not self.if_possible:
            message = f"{self.board.names[action.cells[-1]]} captures nothing"
            return self.broken("must-capture", message, action.cells[-1:])
        if (capture := self._a_capture(position)) is None:
            return None
        message = f"a capture is compulsory, such as {self.rules.spell(capture)}"
        return self.broken("compulsory", message, capture.cells)


class Ko(Effect, Limit, Remembering):
    """No action may bring back the board as it stood before the last one."""

    word = "ko"

    ever: Annotated[bool, "Or as it has stood at any time."] = False

    def prepare(self) -> None:
        super().prepare()
        self.remember(frozenset())

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        earlier = self.recall(state) if self.ever else frozenset()
        # A placement that captures nothing cannot be undone by the next action alone.
        if self.ever or effects.captured or effects.moved or effects.changed:
            earlier |= {position.state.stones}
        return self.noting(state, earlier), effects

    def check(self, position: Standing, action: Action) -> Violation | None:
        earlier = self.recall(position.state)
        if not earlier or self.rules.apply(position, action)[0].stones not in earlier:
            return None
        message = f"{self.board.names[action.cells[-1]]} brings back an earlier position"
        return self.broken("ko", message, action.cells[-1:])
