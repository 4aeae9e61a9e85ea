from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, product
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import Cell, Written
from notation.scoresheet import Scoresheet
from replay.boards import cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Declared
from replay.games.balls._distances import COMMENT, distance_slot
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.slides import check_slide, free_run, slide_targets
from replay.parts.geometry.stones import COLOURS, occupied
from replay.parts.moves.balls import PUSH, landing, no_ball
from replay.rules.diagrams import legend
from replay.rules.options import Option, Value
from replay.rules.values import (
    LOST,
    PLACE,
    Action,
    Effects,
    IllegalAction,
    Outcome,
    Position,
    Violation,
)
from replay.scene import Highlight, Piece, Scene

FORMS = (PLACE, PUSH, PUSH + "/{}-{}")  # by the number of balls moved
STARTS = {"g5": "g5 s9", "s9": "s9 g5"}  # by the first player's ball

_SIGNED = distance_slot("[-+]?[0-9]{1,2}")
Shift = tuple[int, int]  # a ball's source and target


class Pitch(NamedTuple):
    balls: tuple[int, ...]  # by side
    stones: int = 0

    @property
    def taken(self) -> int:
        return self.stones | 1 << self.balls[0] | 1 << self.balls[1]


def _drop(cell: int, shifts: Iterable[Shift | None]) -> Action:
    moved = [end for shift in shifts if shift for end in shift]
    return Action(FORMS[len(moved) // 2], (cell, *moved))


def _shifts(action: Action) -> tuple[Shift, ...]:
    return tuple(zip(action.cells[1::2], action.cells[2::2], strict=True))


class PushAndPull(DeclaredRules[Pitch]):
    forms = FORMS
    setup_keys = ("balls",)

    def initial_state(self) -> Pitch:
        if not self.setup and self.number("side") == self.play.size:
            return Pitch(self.board.named(STARTS[str(self.settings["first_ball"])]))
        if len(balls := self.setup_cells("balls")) != 2:
            raise InputError("the set-up must give the two balls' cells, as in balls=g5,s9")
        return Pitch(balls)

    def _targets(self, table: Pitch, cell: int, ball: int) -> tuple[int, ...]:
        """Where a drop on `cell` can send a ball."""
        if (line := self.board.line(ball, cell)) is None:
            return ()
        board, taken = self.board, table.taken
        if len(towards := free_run(board, taken, ball, line[0])) < line[1]:
            return ()
        return towards[: line[1] - 1] + free_run(board, taken, ball, board.opposite(line[0]))

    def movers_first(self, position: Position[Pitch]) -> tuple[int, ...]:
        return position.state.balls[::-1] if position.mover else position.state.balls

    def drops(self, position: Position[Pitch], cell: int) -> Iterator[Action]:
        choices = [
            [None, *((ball, to) for to in self._targets(position.state, cell, ball))]
            for ball in self.movers_first(position)
        ]
        return (_drop(cell, shifts) for shifts in product(*choices))

    def candidates(self, position: Position[Pitch]) -> Iterator[Action]:
        for cell in cells_of(self.board.everything & ~position.state.taken):
            yield from self.drops(position, cell)

    def can_move(self, position: Position[Pitch]) -> bool:
        """The drops that move the mover's ball are the likeliest to be legal, so try them first."""
        table = position.state
        for cell in slide_targets(self.board, table.taken, table.balls[position.mover]):
            for action in reversed(list(self.drops(position, cell))):
                if self.check(position, action) is None:
                    return True
        return super().can_move(position)

    def check(self, position: Position[Pitch], action: Action) -> Violation | None:
        board, table, cell, shifts = self.board, position.state, action.cells[0], _shifts(action)
        if table.taken >> cell & 1:
            return occupied(board, cell)
        if len(shifts) == 2 and action.cells[1::2] != self.movers_first(position):
            return Violation("ball", "the mover's ball comes first, then the other")
        faults = [self._check_shift(table, cell, *shift) for shift in shifts]
        if any(faults):
            broken = min(filter(None, faults), key=lambda fault: fault.playable)
            collide = broken.playable and len(set(self.apply(position, action)[0].balls)) < 2
            return broken._replace(playable=False) if collide else broken
        return None if LOST in position.made else self._check_duty(position, action)

    def _check_duty(self, position: Position[Pitch], action: Action) -> Violation | None:
        """A turn's last drop moves every ball that is due, and the one before must allow that."""
        drops_left = self.turn_size(position) - len(position.made) - 1
        due = [ball for ball in self._due(position) if ball not in action.cells[1::2]]
        if not due or drops_left > 1:
            return None
        if drops_left == 1:
            after = self.apply(position, action)[0]
            for cell in slide_targets(self.board, after.taken, due[0]):
                if all(self._targets(after, cell, ball) for ball in due):
                    return None
        message = f"this leaves no way to move {self.board.spell(due)} in this turn"
        return Violation("must-move", message, tuple(due), playable=True)

    def _check_shift(self, table: Pitch, cell: int, ball: int, target: int) -> Violation | None:
        if ball not in table.balls:
            return no_ball(self.board, ball)
        if target in self._targets(table, cell, ball):
            return None
        if self.board.line(ball, cell) is None:
            is_free = not (table.taken | 1 << cell) >> target & 1
            return self.out_of_line(cell, ball)._replace(playable=is_free)
        stop = self._stop(table, cell, ball, target)
        if stop != target:
            names = self.board.names
            message = f"the ball cannot reach {names[target]}; the replay stops it on {names[stop]}"
            return Violation("occupied", message, (target,), playable=True)
        if broken := check_slide(self.board, table.taken | 1 << cell, ball, target):
            return broken
        names = self.board.names
        message = f"{names[cell]} has no clear line that takes the ball to {names[target]}"
        return Violation("sight", message, (cell, ball), playable=True)

    def _stop(self, table: Pitch, cell: int, ball: int, target: int) -> int:
        """A miscount onto a stone stops short of it: later distances mean nothing otherwise."""
        taken = table.taken | 1 << cell
        if not taken >> target & 1 or (line := self.board.line(ball, target)) is None:
            return target
        return (target, *free_run(self.board, taken, ball, line[0]))[-1]

    def _due(self, position: Position[Pitch]) -> list[int]:
        """The balls that have yet to move in this turn."""
        moved = [target for action in position.made for target in action.cells[2::2]]
        balls = self.movers_first(position)[: 1 if self.settings["must_move"] == "own" else 2]
        return [ball for ball in balls if ball not in moved]

    def apply(self, position: Position[Pitch], action: Action) -> tuple[Pitch, Effects]:
        (balls, stones), cell = position.state, action.cells[0]
        shifts = tuple([(a, self._stop(position.state, cell, a, b)) for a, b in _shifts(action)])
        after = Pitch(tuple(map(dict(shifts).get, balls, balls)), stones | 1 << cell)
        return after, Effects((cell,), shifts)

    def _is_movable(self, table: Pitch, ball: int) -> bool:
        """A pull needs two empty cells in a line, and a push one on each side."""
        board, taken = self.board, table.taken
        for way in board.directions:
            room = len(free_run(board, taken, ball, way))
            if room > 1 or (room and free_run(board, taken, ball, board.opposite(way))):
                return True
        return False

    def _is_stuck(self, position: Position[Pitch], side: int) -> bool:
        """Whether a ball cannot move in the coming turn, even if the other first makes room."""
        table = position.state
        if self._is_movable(table, table.balls[side]):
            return False
        if self.turn_size(position) == 1 or self.board.distance(*table.balls) > 2:
            return True
        tables = (self.apply(position, action)[0] for action in self.moves(position))
        return not any(self._is_movable(after, after.balls[side]) for after in tables)

    def judge(self, position: Position[Pitch], finished: Position[Pitch]) -> Outcome | None:
        balls, due = position.state.balls, self._due(position)
        stuck = [side for side in (0, 1) if balls[side] in due and self._is_stuck(position, side)]
        if not stuck and not self.can_move(position):
            stuck = [position.mover]
        if len(stuck) == 1:
            return Outcome(1 - stuck[0], "a ball cannot move", (Highlight((balls[stuck[0]],)),))
        return Outcome(None, "neither ball can move") if stuck else None

    def scene(self, position: Position[Pitch]) -> Scene:
        balls, stones = position.state
        pieces = [Piece(cell, "grey", "o", shape="block") for cell in cells_of(stones)]
        pieces += (
            Piece(b, COLOURS[side], "bw"[side], side, "ball") for side, b in enumerate(balls)
        )
        return Scene(self.board, tuple(pieces))

    def out_of_line(self, cell: int, ball: int) -> Violation:
        names = self.board.names
        message = f"{names[cell]} is not in line with the ball on {names[ball]}"
        return Violation("sight", message, (cell, ball))


class PushAndPullDialect(Declared):
    rules: PushAndPull
    slots, widest_gap = {"own": _SIGNED, "other": _SIGNED, "comment": COMMENT}, None
    options = (Option("skipped_row", 0, "a row number that the record leaves out, or 0", high=99),)
    legends = tuple(
        legend({a: "b", b: "w", "x": "o", "o": "o"}) for a, b in ("bj", "jb", "bw", "wb")
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        options: dict[str, Value] = {}
        rows = sheet.rows
        if len(rows) > 2 and all(sum(not s.is_blank for s in row.slots) <= 2 for row in rows):
            options["turns"] = "1*"
            # Once may be a slip.
            if sum(said_in(drop).get("other") == 0 for drop in sheet.written) > 1:
                options["must_move"] = "own"
        for diagram in (d for d in sheet.transcript.diagrams if d.after_rows):
            labels = [row.label for row in diagram.rows if row.label is not None]
            skipped = [low + 1 for low, high in pairwise(labels) if high == low + 2]
            if skipped and 0 < skipped[0] < 100 and len(labels) == len(diagram.rows):
                options["skipped_row"] = skipped[0]
        return options

    def cell(self, written: Cell) -> int:
        is_past_the_gap = 0 < int(self.settings["skipped_row"]) < written.row
        return super().cell(written._replace(row=written.row - is_past_the_gap))

    def resolve(self, position: Position[Pitch], written: Written) -> Iterable[Action]:
        cell = self.cell((said := said_in(written))["to"])
        if "own" not in said:
            return self.rules.drops(position, cell)
        asked = zip(self.rules.movers_first(position), (said["own"], said["other"]), strict=True)
        choices = (self._shifts_meant(cell, ball, n) for ball, n in asked if n)
        return [_drop(cell, shifts) for shifts in product(*choices)]

    def _shifts_meant(self, cell: int, ball: int, distance: int) -> list[Shift]:
        """A stone out of line gives no direction, so later moves must show where the ball went."""
        board, steps = self.board, abs(distance)
        if line := board.line(cell, ball) if distance > 0 else board.line(ball, cell):
            return [(ball, landing(board, ball, line[0], steps))]
        rays = (rays[ball] for rays in board.rays.values())
        if guesses := [(ball, ray[steps - 1]) for ray in rays if steps <= len(ray)]:
            return guesses
        raise IllegalAction(self.rules.out_of_line(cell, ball))


OWN = (
    PushAndPull,
    PushAndPullDialect,
)
