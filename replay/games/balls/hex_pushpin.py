from collections.abc import Iterable, Iterator
from itertools import product

from notation.moves import Written
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.games.balls._distances import COMMENT, distance_slot
from replay.parts.endings.counts import Count
from replay.parts.endings.stops import Passes
from replay.parts.geometry.slides import apart, check_slide
from replay.parts.geometry.stones import occupied
from replay.parts.moves.balls import PUSH, Kick, landing, no_ball
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, IllegalAction, Violation


class _PushPin(Kick):
    word = "push pin"

    def candidates(self, position: Standing) -> Iterator[Cells]:
        board, pin = self.board, self.ball(position)
        for way, rays in board.rays.items():
            yield from product(board.rays[board.opposite(way)][pin][:1], [pin], rays[pin])

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (cell, source, target) = self.board, cells
        if self.filled(position) >> cell & 1:
            return occupied(board, cell)
        if source != self.ball(position):
            return no_ball(board, source)
        if broken := apart(board, source, cell):
            return broken
        if source not in board.path(cell, target)[:-1]:
            return Violation("push", "the pin must go straight away from the stone", (target,))
        broken = check_slide(board, self.filled(position), source, target)
        if broken is None and board.rim >> target & 1:
            return Violation("rim", f"{board.names[target]} is on the rim", (target,), True)
        return broken


class _ByThePin(Passes):
    def deciding(self, state: State, winner: int, count: Count) -> int:
        return self.board.around(state.stones[2])

    def amounts(self, state: State, index: int) -> tuple[int, int]:
        beside = self.board.around(state.stones[2])
        return (state.stones[0] & beside).bit_count(), (state.stones[1] & beside).bit_count()


class _Distances(Templated):
    slots, widest_gap = {"steps": distance_slot("[0-9]{1,2}"), "comment": COMMENT}, None

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        board, said, pin = self.board, said_in(written), position.state.stones[2].bit_length() - 1
        line = board.line(cell := self.cell(said["to"]), pin)
        if "steps" not in said and line and line[1] == 1:
            return [Action(PUSH, (cell, pin, target)) for target in board.rays[line[0]][pin]]
        if not said.get("steps"):
            return (Action(PLACE, (cell,)),)
        if line is None:
            message = f"{board.names[cell]} is not next to the pin on {board.names[pin]}"
            raise IllegalAction(Violation("push", message, (cell,)))
        return (Action(PUSH, (cell, pin, landing(board, pin, line[0], said["steps"]))),)


OWN = (_PushPin, _ByThePin, _Distances)
