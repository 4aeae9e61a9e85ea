from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from notation.errors import InputError
from notation.moves import Written
from notation.rows import ParsedRow, PrintedMove
from notation.shorthand.walls import SPAN_WALLS, Fence, PawnStep
from notation.transcript import Transcript
from notation.turns import Turn, as_turn
from replay.dialects.templated import Declared
from replay.games.walls._fences import LEAVE, OFF, Course, FenceGame
from replay.parts.geometry.stones import COLOURS, not_own
from replay.rules.values import LOST, MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tally

STONES = "nesw"  # each side's, by the edge that they leave by
TO_WIN = 3
# Without a set-up, a step can name only its stone and its direction.
BLIND = {f"{a.upper()}={way}": STONES.index(a) for a, way in product(STONES, repeat=2)}
UNKNOWN_START = (
    "the steps, whether a wall shuts a stone in, and the end: the starting cells were never "
    "published"
)


def _with_stones(slots: Sequence[PrintedMove]) -> Iterator[list[PrintedMove]]:
    """Cut a row after each wall, and give each step the stone whose column it is in."""
    turn: list[PrintedMove] = []
    for slot in slots:
        match slot.written:
            case (PawnStep() as step,) if len(turn) < len(STONES):
                slot = slot._replace(written=(replace(step, pawn=len(turn)),))
        turn.append(slot)
        if len(turn) > len(STONES) or (slot.written and isinstance(slot.written[0], Fence)):
            yield turn
            turn = []
    if turn:
        yield turn


class FourWayWalls(FenceGame):
    forms = (MOVE, LEAVE, PLACE, *BLIND)
    setup_keys = ("P1", "P2")

    def random_setup(self, random: Random) -> Mapping[str, str]:
        homes = [self.lattice.edge(self.board.opposite(stone))[1:-1] for stone in STONES]
        sides = zip(*(random.sample(home, 2) for home in homes), strict=True)
        return {
            key: ",".join(self.board.names[cell] for cell in cells)
            for key, cells in zip(self.setup_keys, sides, strict=True)
        }

    def initial_state(self) -> Course:
        first, second = map(self.setup_cells, self.setup_keys)
        pawns = first + second
        if self.setup and not (
            len(first) == len(second) == len(STONES)
            and len(set(pawns).intersection(self.board.cells)) == len(pawns)
        ):
            raise InputError("the set-up must give P1 and P2 four cells each, for N, E, S and W")
        return Course(pawns)

    def unchecked(self) -> Iterable[str]:
        return () if self.setup else (UNKNOWN_START,)

    def needs_a_way(self, position: Position[Course]) -> Iterable[tuple[int, str]]:
        return zip(position.state.pawns, STONES * 2, strict=False)

    def moving_pawn(self, position: Position[Course], source: int) -> int:
        return position.state.pawns.index(source)

    def _own(self, position: Position[Course], side: int) -> tuple[int, ...]:
        return position.state.pawns[side * len(STONES) :][: len(STONES)]

    def waiting(self, position: Position[Course]) -> list[int]:
        """The mover's stones that have not stepped in this turn, by their place in `STONES`."""
        if not self.setup:
            stepped = [BLIND.get(action.form) for action in position.made]
            return [stone for stone in range(len(STONES)) if stone not in stepped]
        done = [OFF, *(action.cells[1] for action in position.made if action.form == MOVE)]
        return [n for n, cell in enumerate(self._own(position, position.mover)) if cell not in done]

    def _can_leave(self, course: Course, cell: int, way: str) -> bool:
        last = self.run_end(course, cell, way)
        return bool(self.lattice.sides[way][last] & self.lattice.rim & ~course.walls)

    def _steps(self, position: Position[Course]) -> Iterator[Action]:
        if len(position.made) >= self.turn_size(position):
            return
        waiting = self.waiting(position)
        if not self.setup:
            yield from (Action(form) for form, stone in BLIND.items() if stone in waiting)
            return
        for stone in waiting:
            cell = self._own(position, position.mover)[stone]
            if self._can_leave(position.state, cell, STONES[stone]):
                yield Action(LEAVE, (cell,))
            yield from (Action(MOVE, (cell, to)) for to in self.reach(position.state, cell))

    def candidates(self, position: Position[Course]) -> Iterable[Action]:
        return list(self._steps(position)) or self.wall_actions()

    def can_move(self, position: Position[Course]) -> bool:
        """Late in a game most slots are built over, and need no closer look."""
        if any(self.check(position, step) is None for step in self._steps(position)):
            return True
        _, walls, centres = position.state
        return any(
            self.check(position, Action(PLACE, (self.board.index[name],))) is None
            for name, (centre, segments) in self.slots.items()
            if not (segments & (walls | self.lattice.rim) or centre & centres)
        )

    def check(self, position: Position[Course], action: Action) -> Violation | None:
        if action.form == PLACE:
            broken = self.check_wall(position, action.cells[0])
            if broken is None and any(self._steps(position)):
                return Violation("steps", "a stone has yet to step before the wall", playable=True)
            return broken
        if (action.form in BLIND) == bool(self.setup):
            return Violation("form", "a step names cells if there is a set-up, and else its stone")
        if self.setup:
            source, own = action.cells[0], self._own(position, position.mover)
            if source not in own:
                return not_own(self.board, source)
            stone = own.index(source)
            if action.form == MOVE and (broken := self.out_of_reach(position.state, *action.cells)):
                return broken
            if action.form == LEAVE and not self._can_leave(position.state, source, STONES[stone]):
                return Violation("edge", "the stone cannot step over its edge", (source,))
        else:
            stone = BLIND[action.form]
        if stone not in self.waiting(position):
            return Violation("once", "that stone has already stepped in this turn", playable=True)
        if len(position.made) >= self.turn_size(position):
            return Violation("turn-size", "the turn has had all its steps", playable=True)
        return None

    def apply(self, position: Position[Course], action: Action) -> tuple[Course, Effects]:
        if action.form in BLIND:
            return position.state, Effects()
        return super().apply(position, action)

    def turn_is_full(self, position: Position[Course]) -> bool:
        made = position.made
        is_lost_wall = len(made) > self.turn_size(position) and made[-1] == LOST
        has_won = self.score(position)[position.mover] >= TO_WIN
        return has_won or is_lost_wall or any(action.form == PLACE for action in made)

    def score(self, position: Position[Course]) -> tuple[int, int]:
        return self._own(position, 0).count(OFF), self._own(position, 1).count(OFF)

    def judge(self, position: Position[Course], finished: Position[Course]) -> Outcome | None:
        if self.score(position)[finished.mover] >= TO_WIN:
            return Outcome(finished.mover, "three stones are off the board")
        return Outcome(None, "neither player can move") if position.passes >= 2 else None

    def scene(self, position: Position[Course]) -> Scene:
        pieces = tuple(
            Piece(cell, COLOURS[side], "xo"[side], side, label=name.upper())
            for side in (0, 1)
            for name, cell in zip(STONES, self._own(position, side), strict=False)
            if cell != OFF
        )
        counts = tuple(Tally("off", str(n), side) for side, n in enumerate(self.score(position)))
        tallies = counts if self.setup else (Tally("stones", "places unknown"),)
        return Scene(self.board, pieces, walls=self.walls_of(position), tallies=tallies)


class FourWayWallsDialect(Declared):
    rules: FourWayWalls
    shorthand = SPAN_WALLS

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        cut = (
            (index, slots) for index, row in enumerate(rows) for slots in _with_stones(row.slots)
        )
        return [as_turn(slots, index) for index, slots in cut]

    def resolve(self, position: Position[Course], written: Written) -> Iterable[Action]:
        if isinstance(written, Fence):
            return (self.rules.build(written),)
        if not isinstance(written, PawnStep) or self.rules.setup:
            return ()
        stones = self.rules.waiting(position)[:1] if written.pawn is None else [written.pawn]
        return [Action(f"{STONES[stone].upper()}={written.direction}") for stone in stones]


OWN = (
    FourWayWalls,
    FourWayWallsDialect,
)
