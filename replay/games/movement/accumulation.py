from collections.abc import Iterator, Sequence

from replay.boards import bits, cells_of
from replay.dialects.resolving import Known, readings
from replay.parts.endings.counts import largest_group
from replay.parts.endings.stops import Passes
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import not_own
from replay.parts.moves.move import Move
from replay.parts.part import Cells, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import Effects, Outcome, Violation
from replay.scene import Highlight


class _SlideGroup(Move):
    word, roles = "slide group", ("from", "to")

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for source in (next(cells_of(g)) for g in self.board.groups(self.armies(position)[0])):
            for rays in self.board.rays.values():
                yield from ((source, target) for target in rays[source])

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (own, enemy), source = self.board, self.armies(position), cells[0]
        if not own >> source & 1:
            return not_own(board, source)
        if (line := board.line(*cells)) is None:
            return off_line(board, *cells)
        for cell in cells_of(group := board.group(source, own)):
            if len(path := board.rays[line[0]][cell][: line[1]]) < line[1]:
                return Violation("board", f"{board.names[cell]} would leave the board", (cell,))
            if obstacles := tuple(cells_of(bits(path) & (own ^ group | enemy))):
                return Violation("blocked", f"{board.spell(obstacles)} is in the way", obstacles)
        if source != (first := next(cells_of(group))):
            message = f"a slide names its group's first stone, here {board.names[first]}"
            return Violation("spelling", message, (first,), playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        board, (way, distance) = self.board, self.board.line(*cells) or ("", 0)
        group = cells_of(board.group(cells[0], self.armies(position)[0]))
        return self.shifted(position, ((c, board.rays[way][c][distance - 1]) for c in group))


@readings.register
def _(move: _SlideGroup, position: Standing, known: Known) -> Sequence[Cells]:
    """Any stone may stand for its group."""
    if "from" not in known:
        return ()
    board, own, cells = move.board, move.armies(position)[0], (known["from"], known["to"])
    first, line = next(cells_of(board.group(cells[0], own))), board.line(*cells)
    if own >> cells[0] & 1 and line and len(ray := board.rays[line[0]][first]) >= line[1]:
        return [(first, ray[line[1] - 1])]
    return [cells]


class _FirstThere(Passes, Remembering):
    """It remembers, for each size from 1, who had it first: None if both began with it."""

    def prepare(self) -> None:
        self.remember(())

    def _size(self, stones: int) -> int:
        return largest_group(self.board, stones).bit_count()

    def close_turn(self, position: Standing, state: State) -> State:
        if not (pioneers := self.recall(state)):
            first, second = map(self._size, self.rules.first_stones)
            pioneers = (None,) * min(first, second) + (int(second > first),) * abs(first - second)
        more = self._size(state.stones[position.mover]) - len(pioneers)
        return self.noting(state, pioneers + (position.mover,) * more)

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        outcome, state = super().judge(position, finished), position.state
        size = self._size(state.stones[0]) if outcome and outcome.winner is None else 0
        if not size or (pioneer := self.recall(state)[size - 1]) is None:
            return outcome
        group = Highlight(tuple(cells_of(self.deciding(state, pioneer, "largest group"))))
        return Outcome(
            pioneer, f"both have a group of {size}, and the first to do so wins", (group,)
        )


OWN = (_SlideGroup, _FirstThere)
