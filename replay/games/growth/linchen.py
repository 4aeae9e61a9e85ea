from collections.abc import Iterable

from notation.moves import Written
from notation.templates import Slot
from replay.boards import bits, cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.endings.counts import Amount
from replay.parts.endings.stops import Full
from replay.parts.geometry.slides import check_slide, slide_targets
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.limits.results import Ko
from replay.parts.moves.moving import Travel
from replay.parts.part import Cells
from replay.rules.diagrams import VACANT
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, PLACE, Action, Effects, IllegalAction, Violation


def _movers(position: Standing) -> int:
    """The sides' plain stones are their feeders."""
    return position.state.stones[2 + position.mover]


class _SlideOrAyu(Travel):
    word = "slide or ayu"

    def targets(self, position: Standing, source: int) -> Iterable[int]:
        own = self.travellers(position.state.stones, position.mover)
        group = self.board.group(source, own)
        targets = self.board.around(group) & ~own if group & _movers(position) else 0
        if _movers(position) >> source & 1:
            targets |= bits(slide_targets(self.board, self.filled(position), source))
        return cells_of(targets)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if not (no_slide := self.check_as(position, cells, "-")):
            return None
        no_ayu = self.check_as(position, cells, ">")
        meant_to_slide = no_ayu and (no_slide.rule, no_ayu.rule) == ("blocked", "beside-group")
        return no_slide if meant_to_slide else no_ayu

    def check_as(self, position: Standing, cells: Cells, sign: str) -> Violation | None:
        source, target = cells
        if not self.travellers(position.state.stones, position.mover) >> source & 1:
            return not_own(self.board, source)
        if sign == ">":
            return self._check_ayu(position, source, target)
        if not _movers(position) >> source & 1:
            return Violation("slide", "only a mover slides", (source,))
        return check_slide(self.board, self.filled(position), source, target)

    def _check_ayu(self, position: Standing, source: int, target: int) -> Violation | None:
        board, own = self.board, self.travellers(position.state.stones, position.mover)
        group, enemy = board.group(source, own), self.filled(position) ^ own
        if own >> target & 1:
            return occupied(board, target)
        if not group & _movers(position):
            return Violation("needs-mover", "a group without a mover cannot move", (source,))
        if not board.neighbour_masks[target] & group & ~(1 << source):
            message = f"an ayu-move ends beside the rest of its group, unlike {board.names[target]}"
            return Violation("beside-group", message, (target,))
        if not enemy >> target & 1:
            return None
        if _movers(position) >> source & 1:
            return Violation("feeder", "only a feeder captures", (source,), playable=True)
        feeders, attacked = sum(self.armies(position)), board.group(target, enemy)
        if (attack := (group & feeders).bit_count()) < (
            defence := (attacked & feeders).bit_count()
        ):
            message = f"a group of size {attack} may not attack one of size {defence}"
            return Violation("bigger-group", message, (target,), playable=True)
        return None


class _SinceTheLastDrop(Ko):
    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        if effects.placed:
            return self.noting(state, frozenset()) if self.recall(state) else state, effects
        return super().after(position, state, effects)


class _PiecesThenFeeders(Full):
    def amounts(self, state: State, index: int) -> tuple[Amount, Amount]:
        feeders = state.stones[0].bit_count(), state.stones[1].bit_count()
        return feeders if index else super().amounts(state, 0)

    def score(self, state: State) -> tuple[object, object]:
        first, second = zip(self.amounts(state, 0), self.amounts(state, 1), strict=True)
        return first, second


class _UntilFull(ComposedRules):
    def turn_is_full(self, position: Standing) -> bool:
        return super().turn_is_full(position) or sum(position.state.stones) == self.board.everything


class _Signs(Templated):
    slots = {"sign": Slot("[->]")}
    legends = (VACANT, {**VACANT, "x": "o", "X": "O", "o": "x", "O": "X"})

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        said, move = said_in(written), self.rules.part(_SlideOrAyu)
        if move is None or "piece" in said:
            return (Action(said["piece"].upper() + PLACE, (self.cell(said["to"]),)),)
        action = Action(MOVE, (self.cell(said["from"]), self.cell(said["to"])))
        # The sign is part of the claim, so a move of the other sort is no excuse.
        broken = move.check_as(position, action.cells, said["sign"])
        if broken and broken != self.rules.check(position, action):
            raise IllegalAction(broken)
        return (action,)


OWN = (_SlideOrAyu, _SinceTheLastDrop, _PiecesThenFeeders, _UntilFull, _Signs)
