"""What the moves of a grow-or-jump match show of a board whose start is unknown."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from notation.errors import InputError
from replay.boards import Board
from replay.parts.composed import ComposedRules
from replay.parts.effects.captures import Contact
from replay.parts.moves.moving import Jump
from replay.parts.moves.placing import Grow
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Violation


class Possible(NamedTuple):
    """What each cell may hold under some start. A move that needs anything else is impossible."""

    kinds: tuple[int, ...]  # for each kind, the cells that may hold it
    empty: int

    @classmethod
    def anything(cls, board: Board, kinds: int) -> "Possible":
        return cls((board.everything,) * kinds, board.everything)

    def may_hold(self, kinds: tuple[int, ...], cells: int) -> tuple[int, ...]:
        """Those of the kinds that may stand on one of the cells."""
        return tuple(kind for kind in kinds if self.kinds[kind] & cells)

    def vacated(self, cell: int) -> "Possible":
        return Possible(tuple(cells & ~(1 << cell) for cells in self.kinds), self.empty | 1 << cell)

    def landed(
        self, cell: int, around: int, victims: Mapping[int, tuple[list[int], list[int]]]
    ) -> "Possible":
        """`victims` has each kind that the piece may be, with those it converts and removes."""
        kinds, empty = list(self.vacated(cell).kinds), self.empty & ~(1 << cell)
        for kind, (beaten, removed) in victims.items():
            kinds[kind] |= 1 << cell
            for victim in beaten:
                kinds[kind] |= self.kinds[victim] & around
            for victim in removed:
                empty |= self.kinds[victim] & around
            for victim in (*beaten, *removed) if len(victims) == 1 else ():
                kinds[victim] &= ~around
        return Possible(tuple(kinds), empty)


class UnknownStart(ComposedRules):
    """The board stays empty, and the last entry of the memory is what is `Possible`."""

    def prepare(self) -> None:
        contact, jump = self.part(Contact), self.part(Jump)
        if contact is None or jump is None:
            raise InputError("start=unknown needs a game of jumps and contact")
        self._contact, self._jump = contact, jump

    def initial_state(self) -> State:
        count = len(self.pieces.layers)
        memory = (*self.first_memory, Possible.anything(self.board, count))
        return State((0,) * count, memory=memory)

    def _bind(self) -> None:
        super()._bind()
        self.prepare()
        self.forms = tuple(dict.fromkeys((*(self.forms or ()), PLACE)))

    def _kinds_meant(self, position: Standing, action: Action) -> tuple[int, ...]:
        own = self.pieces.named("own", position.mover)
        growths = (m for m in self.parts_of_moves if isinstance(m, Grow) and m.form == action.form)
        grown = [move.layers[position.mover] for move in growths]
        return tuple(kind for kind in grown or own if kind in own)

    def _origins(self, action: Action) -> int:
        """The cells that the acting piece may stand on."""
        cell = action.cells[0]
        return 1 << cell if action.form == MOVE else self.board.neighbour_masks[cell]

    def check(self, position: Standing, action: Action) -> Violation | None:
        possible, names = _possible(position), self.board.names
        source, target, kinds = (
            action.cells[0],
            action.cells[-1],
            self._kinds_meant(position, action),
        )
        if not kinds:
            return Violation("form", "the mover has no such kind of piece or move")
        if action.form == MOVE and (broken := self._jump.check_way(position, source, target)):
            return broken
        if action.form == MOVE and position.state.spent >> source & 1:
            message = f"{names[source]} has already acted in this turn"
            return Violation("once", message, (source,), playable=True)
        if not possible.empty >> target & 1:
            message = f"{names[target]} is occupied, whatever the start was"
            return Violation("occupied", message, (target,), playable=True)
        if possible.may_hold(kinds, self._origins(action) & ~position.state.spent):
            return None
        if action.form == MOVE:
            message = f"the mover has no piece on {names[source]}, whatever the start was"
            return Violation("own-piece", message, (source,), playable=True)
        message = f"no piece beside {names[source]} can grow this one, whatever the start was"
        return Violation("parent", message, (source,), playable=True)

    def apply(self, position: Standing, action: Action) -> tuple[State, Effects]:
        state, possible, (source, target) = (
            position.state,
            _possible(position),
            (action.cells * 2)[:2],
        )
        meant = self._kinds_meant(position, action)
        kinds = possible.may_hold(meant, self._origins(action)) or meant
        victims = {kind: self._contact.victims(kind) for kind in kinds}
        possible = possible.vacated(source).landed(
            target, self.board.neighbour_masks[target], victims
        )
        state = state._replace(spent=state.spent | self.pieces_act_once << target)
        effects = Effects(moved=((source, target),)) if action.form == MOVE else Effects((target,))
        return state.remembering(len(self.first_memory), possible), effects

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        return None

    def unchecked(self) -> Iterable[str]:
        return (
            "the pieces, captures, scores and diagrams, since this match's start is unknown; "
            "a move is refused only if no start could allow it",
        )


def _possible(position: Standing) -> Possible:
    possible = position.state.memory[-1]
    assert isinstance(possible, Possible)
    return possible
