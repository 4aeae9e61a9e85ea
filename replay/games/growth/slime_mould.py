from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from notation.moves import FromColumn, Pair, Point, Score, Written
from notation.quick import build
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.budding import BUDDING, Bud, with_scores
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import cells_of
from replay.dialects.templated import Templated
from replay.parts.geometry.stones import not_own, stones_of
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.claims import Sides
from replay.rules.dialect import Dialect
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Action, Effects, IllegalAction, Violation

BUD = "{}-{},{}"


class _StepOrBud(Move):
    """Stones that have moved this turn, or were in a group that has, are `spent`."""

    word, forms = "step or bud", (MOVE, BUD)

    def in_order(self, cells: Cells) -> Cells:
        return (cells[0], *sorted(cells[1:]))

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for group in self.board.groups(self.armies(position)[0]):
            size = group.bit_count()
            is_free = (size == 1) == (self.form == MOVE) and not group & position.state.spent
            for source in cells_of(group) if is_free else ():
                rays = (rays[source] for rays in self.board.rays.values())
                landings = sorted(ray[size - 1] for ray in rays if len(ray) >= size)
                yield from ((source, *targets) for targets in combinations(landings, min(size, 2)))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, source, targets = self.board, cells[0], cells[1:]
        (own, enemy), spent = self.armies(position), position.state.spent
        if not own >> source & 1:
            return not_own(board, source)
        around = board.neighbour_masks[source]
        is_lone_step = self.form == MOVE and not around & own and around >> targets[0] & 1
        if is_lone_step and not (enemy >> targets[0] & 1 or spent >> source & 1):
            return None  # as most moves are
        for target in targets:
            if own >> target & 1:
                return Violation("friend", f"{board.names[target]} holds a friend", (target,))
        if len(targets) == 2 and targets[0] >= targets[1]:
            return Violation("bud", "a bud needs two different landings, in cell order")
        group = board.group(source, own)
        size, name = group.bit_count(), board.names[source]
        if (size == 1) != (self.form == MOVE):
            problem = (
                "is alone, so it cannot bud" if size == 1 else "is in a group, so it cannot step"
            )
            return Violation("isolation", f"{name} {problem}", (source,), playable=True)
        for target in targets:
            line = board.line(source, target)
            if line is None or line[1] != size:
                where = f"{line[1]} cells from" if line else "on no line from"
                message = f"{board.names[target]} is {where} {name}, which must move {size}"
                return Violation("distance", message, (source, target), playable=True)
        if size == 1 and enemy >> targets[0] & 1:
            return Violation("step", "a step must go to an empty cell", (targets[0],), True)
        if group & spent:
            message = f"the group on {name} has already moved this turn"
            return Violation("once", message, (source,), playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        stones, fresh, spent, *rest = position.state
        side, source, masks = position.mover, cells[0], self.board.neighbour_masks
        own, enemy, left = stones[side], stones[1 - side], 1 << source
        landed = 1 << cells[1] | 1 << cells[-1]
        killed = enemy & (masks[cells[1]] | masks[cells[-1]] | landed)
        spent = (spent | self.board.group(source, own)) ^ left | landed
        stones = stones_of(side, own ^ left | landed, enemy ^ killed)
        moved = tuple([(source, target) for target in cells[1:]])
        effects = build(Effects, ((), moved, tuple(cells_of(killed)) if killed else (), ()))
        return build(State, (stones, fresh | left | landed | killed, spent, *rest)), effects


class _Budding(Templated):
    shorthand = BUDDING

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram of the start is held to the published one."""
        return {}

    def _victims(self, enemy: int, target: int) -> int:
        return enemy & (self.board.neighbour_masks[target] | 1 << target)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return super().cut_turns(with_scores(rows, self.rules.schedule), transcript)

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        match written:
            case Bud(source, landings):
                targets = sorted(self.cell(landing.cell) for landing in landings)
                return (Action(BUD, (self.cell(source), *targets)),)
            case Point(target):
                return self._steps_to(position, self.cell(target), "")
            case FromColumn(column, target):
                return self._steps_to(position, self.cell(target), column)
        return Dialect.resolve(self, position, written)

    def _steps_to(self, position: Standing, target: int, column: str) -> list[Action]:
        board, own = self.board, position.state.stones[position.mover]
        sources = cells_of(board.neighbour_masks[target] & own)
        steps = [Action(MOVE, (s, target)) for s in sources if board.names[s].startswith(column)]
        if not steps:
            message = f"the mover has no stone that could step to {board.names[target]}"
            raise IllegalAction(Violation("source", message, (target,)))
        return steps

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        if isinstance(written, Pair):
            return self.compare_marks(len(written.separator) + written.marks, effects.captured)
        if not isinstance(written, Bud):
            return super().check_marks(position, written, action, effects)
        enemy = position.state.stones[1 - position.mover]
        for landing in written.landings:
            victims = self._victims(enemy, self.cell(landing.cell))
            if wrong := self.compare_marks(landing.marks, tuple(cells_of(victims))):
                return wrong._replace(message=f"at {landing.cell.name}, {wrong.message}")
            enemy &= ~victims
        return None

    def expected_score(self, position: Standing, claim: Score, sides: Sides) -> Score | None:
        side, counts = sides.named(claim.initial), [*map(int.bit_count, position.state.stones)]
        return None if side is None else Score((counts[side] - counts[1 - side],), claim.initial)


OWN = (_StepOrBud, _Budding)
