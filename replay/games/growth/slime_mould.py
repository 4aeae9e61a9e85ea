from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import FromColumn, Pair, Point, Score, Written
from notation.quick import build
from notation.rows import ParsedRow
from notation.shorthand.budding import BUDDING, Bud, with_scores
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import Board, bits, cells_of, hexagon
from replay.games._armies import judge_free_passes
from replay.parts.geometry.stones import Stones, not_own, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import as_published, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Scene, Tally

BUD = "{}-{},{}"
SIDE = 9
START = (
    "u1 g3 l4 z6 c7 l8 A9 c11 m11 z12 q13 l14 g15 u17",
    "m1 A3 v4 q5 h6 E7 v8 g9 u11 E11 h12 v14 A15 m17",
)


class Mould(NamedTuple):
    stones: Stones
    spent: int = 0  # stones that have moved this turn, or were in a group that has


ABOUT = About(
    "Slime Mould",
    family="growth",
    designer="João Pedro Neto and Bill Taylor",
    year=2009,
    board="hexagon of side 9",
    rules=(
        "A player wins by killing every enemy stone.",
        "Each side starts with 14 scattered stones. A turn is up to four moves, one after "
        "another; the opening turn is up to two.",
        "A lone stone steps to an empty neighbour.",
        "A stone in a group of N > 1 buds: it dies, and two new stones land exactly N cells "
        "away along straight lines, never on a friend.",
        "A stone that lands kills every enemy stone under it or beside it.",
        "No group moves twice in a turn.",
    ),
    notation=(
        "`m9l10` steps; `p12` and `hi13` leave out all or part of the source. "
        "`z12<D12:x14::` buds, with a colon for each kill (`:4` is four). `k15:l16` is a step "
        "that kills. A closing `b10` is the lead in stones of the player with that initial.",
        "Standard: `m9-l10` and `z12-x14,D12`, followed by `:cell` for each kill. Another "
        "board needs the set-up tags `P1` and `P2`.",
    ),
    rulings=(
        Ruling(
            "The second side starts on v8 and u11, not on u7 and v10 as the page draws it.",
            "Neither match replays from the drawn set-up. Three pairs of cells fit both, and "
            "only this one mirrors the first side's l8 and m11.",
        ),
        Ruling(
            "A bud needs two different landings on the board, and flies over any stones.",
            "All 115 published buds have two landings, and many pass over stones.",
        ),
        Ruling(
            "Kills take the touched stones only, not their groups, and steps kill too.",
            "The capture marks and diagrams of both matches agree.",
        ),
        Ruling(
            "A group that a landing joins has moved, and so has what is left of a split group.",
            "This is the rule as written. The second match breaks it on four turns.",
        ),
        Ruling(
            "A turn may be left short, or passed.",
            "The rules say up to four moves. The second match has short turns 29, 31 and 35.",
        ),
        Ruling(
            "A side with no stones loses. A match that stops after two passes in a row is "
            "drawn, but it may go on.",
            "The page gives the aim as eating the opponent. The draw is our choice.",
        ),
    ),
    source="The Taylor-Neto Games, World of Abstract Games",
    titles=("Slime Mold",),
    confirmed=True,
)


class SlimeMould(Rules[Mould]):
    options = (as_published(hexagon_side(SIDE, low=3)),)
    forms = (MOVE, BUD)
    turns = "24*"
    passing = "free"
    short_turns = True
    setup_keys = ("P1", "P2")

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Mould:
        if not self.setup and self.number("side") == SIDE:
            return Mould((bits(self.board.named(START[0])), bits(self.board.named(START[1]))))
        first, second = bits(self.setup_cells("P1")), bits(self.setup_cells("P2"))
        if first & second or not (first and second):
            raise InputError(
                f"only side {SIDE} has a published start; a set-up must give P1 and P2 stones, "
                "on different cells"
            )
        return Mould((first, second))

    def _landings(self, source: int, distance: int) -> list[int]:
        rays = (rays[source] for rays in self.board.rays.values())
        return sorted(ray[distance - 1] for ray in rays if len(ray) >= distance)

    def candidates(self, position: Position[Mould]) -> Iterator[Action]:
        for group in self.board.groups(position.state.stones[position.mover]):
            size = group.bit_count()
            for source in () if group & position.state.spent else cells_of(group):
                landings = self._landings(source, size)
                for targets in combinations(landings, min(size, 2)):
                    yield Action(MOVE if size == 1 else BUD, (source, *targets))

    def check(self, position: Position[Mould], action: Action) -> Violation | None:
        board, source, targets = self.board, action.cells[0], action.cells[1:]
        stones, spent = position.state
        own, enemy = stones[position.mover], stones[1 - position.mover]
        if not own >> source & 1:
            return not_own(board, source)
        around = board.neighbour_masks[source]
        is_lone_step = action.form == MOVE and not around & own and around >> targets[0] & 1
        if is_lone_step and not (enemy >> targets[0] & 1 or spent >> source & 1):
            return None  # as most moves are
        for target in targets:
            if own >> target & 1:
                return Violation("friend", f"{board.names[target]} holds a friend", (target,))
        if len(targets) == 2 and targets[0] >= targets[1]:
            return Violation("bud", "a bud needs two different landings, in cell order")
        group = board.group(source, own)
        size, name = group.bit_count(), board.names[source]
        if (size == 1) != (action.form == MOVE):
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

    def apply(self, position: Position[Mould], action: Action) -> tuple[Mould, Effects]:
        side, source, (stones, spent) = position.mover, action.cells[0], position.state
        own, enemy, left = stones[side], stones[1 - side], 1 << source
        masks, touched, landed, moved = self.board.neighbour_masks, 0, 0, []
        for target in action.cells[1:]:
            touched |= masks[target]
            landed |= 1 << target
            moved.append((source, target))
        killed = enemy & (touched | landed)
        group = self.board.group(source, own) if masks[source] & own else left
        spent = (spent | group) ^ left | landed
        stones = stones_of(side, own ^ left | landed, enemy ^ killed)
        captured = tuple(cells_of(killed)) if killed else ()
        return build(Mould, (stones, spent)), build(Effects, ((), tuple(moved), captured, ()))

    def close_turn(self, position: Position[Mould]) -> Mould:
        return build(Mould, (position.state.stones, 0))

    def judge(self, position: Position[Mould], finished: Position[Mould]) -> Outcome | None:
        if not position.state.stones[position.mover]:
            return Outcome(finished.mover, "no enemy stone is left")
        return judge_free_passes(position)

    def score(self, position: Position[Mould]) -> tuple[int, int]:
        first, second = position.state.stones
        return first.bit_count(), second.bit_count()

    def scene(self, position: Position[Mould]) -> Scene:
        counts = tuple(Tally("stones", str(n), side) for side, n in enumerate(self.score(position)))
        return Scene(self.board, tuple(stone_pieces(position.state.stones)), tallies=counts)

    def in_order(self, action: Action) -> Action:
        if action.form == BUD and action.cells[1] > action.cells[2]:
            return Action(BUD, (action.cells[0], action.cells[2], action.cells[1]))
        return action


class SlimeMouldDialect(Dialect[Mould]):
    rules: SlimeMould
    shorthand = BUDDING
    turns_per_row = 1

    def _victims(self, enemy: int, target: int) -> int:
        return enemy & (self.board.neighbour_masks[target] | 1 << target)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return super().cut_turns(with_scores(rows, self.rules.schedule), transcript)

    def resolve(self, position: Position[Mould], written: Written) -> Iterable[Action]:
        match written:
            case Bud(source, landings):
                targets = sorted(self.cell(landing.cell) for landing in landings)
                return (Action(BUD, (self.cell(source), *targets)),)
            case Point(target):
                return self._steps_to(position, self.cell(target), "")
            case FromColumn(column, target):
                return self._steps_to(position, self.cell(target), column)
        return super().resolve(position, written)

    def _steps_to(self, position: Position[Mould], target: int, column: str) -> list[Action]:
        board, own = self.board, position.state.stones[position.mover]
        sources = cells_of(board.neighbour_masks[target] & own)
        steps = [Action(MOVE, (s, target)) for s in sources if board.names[s].startswith(column)]
        if not steps:
            message = f"the mover has no stone that could step to {board.names[target]}"
            raise IllegalAction(Violation("source", message, (target,)))
        return steps

    def check_marks(
        self, position: Position[Mould], written: Written, action: Action, effects: Effects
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

    def expected_score(self, position: Position[Mould], claim: Score, sides: Sides) -> Score | None:
        side, counts = sides.named(claim.initial), self.rules.score(position)
        return None if side is None else Score((counts[side] - counts[1 - side],), claim.initial)


GAME = GameSpec(ABOUT, SlimeMould, SlimeMouldDialect)
