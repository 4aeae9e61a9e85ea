from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.games.rulesets._ruleset import (
    Pair,
    RuleSet,
    RuleSetDialect,
    check_open_line,
)
from replay.parts.geometry.slides import slide_targets
from replay.rules.claims import counted
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Highlight, Link, Piece, Scene, Tally

NAME, SHOT, BENT_SHOT, MISS = "*{}", "{}:{}", "{}>{}:{}", PLACE
MOVERS, SHOOTER = 0, 1
DIAGONALS = ("ne", "se", "sw", "nw")


class Stage(NamedTuple):
    side: int
    forms: tuple[str, ...]
    duty: str


NAMING = Stage(SHOOTER, (NAME,), "the Shooter must now name a Mover")
MOVING = Stage(MOVERS, (MOVE,), "the named Mover must now move")
FIRING = Stage(SHOOTER, (SHOT, BENT_SHOT, MISS), "the Shooter must now fire")


def _stage(turn: int) -> Stage:
    return (NAMING, MOVING, FIRING)[(turn - 1) % 3]


class Range(NamedTuple):
    movers: int
    spent: int = 0
    named: int | None = None  # where the Mover that was named last now stands
    shot: tuple[int, ...] = ()  # the way that a shot has just gone, for the picture

    @property
    def filled(self) -> int:
        return self.movers | self.spent


class Shooter(RuleSet[Range]):
    forms = (NAME, MOVE, SHOT, BENT_SHOT, MISS)
    setup_keys = ("movers",)

    def random_setup(self, random: Random) -> Mapping[str, str]:
        board, count = self.board, self.number("movers")
        while True:
            files = sorted(random.sample(range(len(board.rows)), count))
            rows = random.sample(board.rows, count)
            cells = [row[file] for row, file in zip(rows, files, strict=True)]
            if not any(board.line(*pair) for pair in combinations(cells, 2)):
                return {"movers": ",".join(board.names[cell] for cell in cells)}

    def initial_state(self) -> Range:
        count, names = self.number("movers"), self.board.names
        if self.number("target") >= count:
            raise InputError(f"option target must be below the number of Movers, {count}")
        cells = self.dealt_cells("movers", count, "Movers")
        for first, second in combinations(cells, 2):
            if line := self.board.line(first, second):
                shared = "diagonal" if line[0] in DIAGONALS else "row or column"
                raise InputError(
                    f"set-up movers: {names[first]} and {names[second]} share a {shared}, "
                    "which no two Movers may"
                )
        return Range(bits(cells))

    def first_mover(self) -> int:
        return SHOOTER

    def next_mover(self, position: Position[Range]) -> int:
        return _stage(position.turn + 1).side

    def _tokens(self, state: Range) -> int:
        return self.number("tokens") - state.spent.bit_count()

    def _free_movers(self, state: Range) -> list[int]:
        touching = self.board.neighbour_masks
        return [mover for mover in cells_of(state.movers) if touching[mover] & ~state.filled]

    def candidates(self, position: Position[Range]) -> Iterator[Action]:
        state, stage = position.state, _stage(position.turn)
        if stage is NAMING:
            yield from (Action(NAME, (mover,)) for mover in cells_of(state.movers))
        elif state.named is not None:
            if stage is FIRING:
                yield from self._shots(state, state.named)
            for cell in slide_targets(self.board, state.filled, state.named):
                yield (
                    Action(MISS, (cell,)) if stage is FIRING else Action(MOVE, (state.named, cell))
                )

    def _first_met(self, state: Range, source: int, direction: str) -> int | None:
        return next((c for c in self.board.rays[direction][source] if state.filled >> c & 1), None)

    def _shots(self, state: Range, source: int) -> Iterator[Action]:
        for direction in self.board.directions:
            met = self._first_met(state, source, direction)
            if met is None:
                continue
            if state.movers >> met & 1:
                yield Action(SHOT, (source, met))
                continue
            for diagonal in DIAGONALS:
                victim = self._first_met(state, met, diagonal)
                if victim is not None:
                    yield Action(BENT_SHOT, (source, met, victim))

    def check(self, position: Position[Range], action: Action) -> Violation | None:
        state, stage, cells = position.state, _stage(position.turn), action.cells
        if action.form not in stage.forms:
            return Violation("round", stage.duty)
        if stage is NAMING:
            return self._check_naming(state, cells[0])
        if state.named is None:
            return Violation("round", "no Mover has been named")
        if action.form == MISS:
            if self._tokens(state) <= 0:
                return Violation("tokens", "a miss costs a token, and none is left", cells)
            return check_open_line(self.board, state.filled, state.named, cells[0], "a miss")
        if cells[0] != state.named:
            message = f"the named Mover is the one on {self.board.names[state.named]}"
            return Violation("named", message, cells[:1])
        if stage is MOVING:
            return check_open_line(self.board, state.filled, cells[0], cells[1], "a Mover")
        return self._check_shot(state, cells)

    def _no_mover(self, cell: int) -> Violation:
        return Violation("mover", f"there is no Mover on {self.board.names[cell]}", (cell,))

    def _check_naming(self, state: Range, cell: int) -> Violation | None:
        if not state.movers >> cell & 1:
            return self._no_mover(cell)
        free = self._free_movers(state)
        if cell not in free:
            return Violation("boxed-in", "a Mover that cannot move may not be named", (cell,))
        if cell == state.named and len(free) > 1:
            message = "the same Mover may not be named twice running while another can move"
            return Violation("named-twice", message, (cell,), playable=True)
        return None

    def _check_shot(self, state: Range, route: tuple[int, ...]) -> Violation | None:
        board, (source, *bends, victim) = self.board, route
        if victim == source:
            return Violation("rebound", "a shot cannot hit the Mover that it left", (victim,))
        if not state.movers >> victim & 1:
            return self._no_mover(victim)
        for bend in bends:
            if not state.spent >> bend & 1:
                return Violation("bend", "a shot bends only at a spent shot", (bend,))
            if broken := check_open_line(board, state.filled ^ 1 << bend, source, bend, "a shot"):
                return broken
            line = board.line(bend, victim)
            if line is None or line[0] not in DIAGONALS:
                return Violation("bend", "a shot bends only onto a diagonal", (bend, victim))
        return check_open_line(board, state.filled ^ 1 << victim, route[-2], victim, "a shot")

    def apply(self, position: Position[Range], action: Action) -> tuple[Range, Effects]:
        (movers, spent, named, _), cells, last = position.state, action.cells, action.cells[-1]
        if action.form == NAME:
            return Range(movers, spent, last), Effects(changed=cells)
        if action.form == MOVE:
            return Range(movers ^ bits(cells), spent, last), Effects(moved=((cells[0], last),))
        if action.form == MISS:
            shot = cells if named is None else (named, last)
            return Range(movers, spent | 1 << last, named, shot), Effects(placed=cells)
        return Range(movers ^ 1 << last, spent, named, cells), Effects(captured=(last,))

    def score(self, position: Position[Range]) -> Pair[int]:
        survivors = position.state.movers.bit_count()
        return survivors, self.number("movers") - survivors

    def judge(self, position: Position[Range], finished: Position[Range]) -> Outcome | None:
        state, stage, captures = position.state, _stage(position.turn), self.score(position)[1]
        if captures >= self.number("target"):
            return Outcome(SHOOTER, f"the Shooter has {counted(captures, 'capture')}")
        if stage is NAMING and not self._free_movers(state):
            boxed_in = Highlight(tuple(cells_of(state.movers)))
            return Outcome(MOVERS, "every Mover is boxed in", (boxed_in,))
        if stage is FIRING and self._tokens(state) <= 0 and not self.can_move(position):
            return Outcome(MOVERS, "the Shooter must miss, and has no token left")
        return None

    def scene(self, position: Position[Range]) -> Scene:
        state, (survivors, captures) = position.state, self.score(position)
        named = None if _stage(position.turn) is NAMING else state.named
        pieces = [
            Piece(cell, "blue", "X", MOVERS, "king")
            if cell == named
            else Piece(cell, "blue", "x", MOVERS)
            for cell in cells_of(state.movers)
        ]
        pieces += (Piece(cell, "red", "o", SHOOTER, "token") for cell in cells_of(state.spent))
        counts = (
            Tally("Movers", str(survivors), MOVERS),
            Tally("captures", f"{captures} of {self.number('target')}", SHOOTER),
            Tally("tokens", str(self._tokens(state)), SHOOTER),
        )
        shot = tuple(Link(*leg, "red", SHOOTER, "line") for leg in pairwise(state.shot))
        return Scene(self.board, tuple(pieces), colours=("blue", "red"), links=shot, tallies=counts)


OWN = (
    Shooter,
    RuleSetDialect,
)
