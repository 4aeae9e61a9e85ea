"""Which move an action is, where several are spelt alike."""

from collections.abc import Sequence

from replay.parts.moves.move import Move
from replay.parts.turn_order import TurnOrder
from replay.rules.state import Standing
from replay.rules.values import Action


class SpeltAlike:
    def __init__(self, moves: Sequence[Move], order: TurnOrder | None) -> None:
        self._moves, self._order = moves, order
        self._differ_in_limits = any(move.limits != moves[0].limits for move in moves)
        # A limit that goes by an action's result asks again which move it is.
        self._supposed: tuple[Standing, Action, Move] | None = None

    def meant(self, position: Standing, action: Action) -> Move:
        """The one that comes nearest to allowing it."""
        weighs_limits = self._differ_in_limits
        if (supposed := self._supposed) and supposed[0] is position:
            if supposed[1] == action:
                return supposed[2]
            weighs_limits = False  # or a limit that tries every action would never end
        moves, limited, playable = self._due(position), None, None
        for move in moves:
            if broken := move.check(position, action.cells):
                playable = playable or (move if broken.playable else None)
            elif weighs_limits and self._is_limited(position, action, move):
                limited = limited or move
            else:
                return move
        return limited or playable or (moves if self._order and moves else self._moves)[0]

    def _due(self, position: Standing) -> list[Move]:
        moves = [move for move in self._moves if move.is_due(position)]
        names = self._order.due(position) if self._order else ()
        return [move for move in moves if move.called in names] or moves

    def _is_limited(self, position: Standing, action: Action, move: Move) -> bool:
        outer, self._supposed = self._supposed, (position, action, move)
        try:
            return move.limitation(position, action) is not None
        finally:
            self._supposed = outer
