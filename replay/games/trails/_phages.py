"""Games in which stones leap an announced distance and mark the cells that they leave.

The state's `points` are the latest number, and the turns in a row in which no stone moved. Stones
that have moved by this number in this turn are `spent`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from notation.moves import Pair, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.announced import ANNOUNCED, Announcement, cut_at_numbers
from notation.transcript import Diagram, Transcript
from notation.turns import Turn
from replay.boards import Board, bits, cells_of
from replay.dialects.starts import PicturedStart
from replay.parts.composed import ComposedRules
from replay.parts.endings.stops import Stuck
from replay.parts.geometry.slides import off_line
from replay.parts.moves.move import Move
from replay.parts.moves.moving import Travel
from replay.parts.part import Cells, Remembering
from replay.rules.claims import Sides
from replay.rules.diagrams import VACANT
from replay.rules.dialect import Dialect
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Action, Effects, Outcome, Violation
from replay.scene import Scene, Tally

MOVES_PER_NUMBER = 2


def _has_announced(position: Standing) -> bool:
    return "=" in [action.form[0] for action in position.made]


def _numbers(board: Board) -> range:
    return range(1, len(board.rows))


def _leaps(
    board: Board, state: State, side: int, distance: int, resting: int = 0
) -> Iterator[Cells]:
    taken, enemy = sum(state.stones), state.stones[1 - side]
    for source in cells_of(state.stones[side] & ~resting) if distance else ():
        for direction in board.touching:
            path = board.rays[direction][source][:distance]
            if len(path) == distance and not taken >> path[-1] & 1 and not enemy & bits(path):
                yield source, path[-1]


def _next_leap(board: Board, position: Standing) -> Iterator[Cells]:
    state = position.state
    distance = state.points[0] if state.spent.bit_count() < MOVES_PER_NUMBER else 0
    return _leaps(board, state, position.mover, distance, state.spent)


def _can_leap(board: Board, state: State, side: int) -> bool:
    return any(any(_leaps(board, state, side, number)) for number in _numbers(board))


class _Leap(Travel):
    word = "leap"

    def candidates(self, position: Standing) -> Iterator[Cells]:
        return _next_leap(self.board, position)

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        board, number, moved = self.board, position.state.points[0], position.state.spent
        if (line := board.line(source, target)) is None or line[0] not in board.touching:
            return off_line(board, source, target)
        if line[1] != number:
            due = f"the number is {number}" if number else "no number is announced yet"
            return Violation("distance", f"the stone goes {line[1]}, but {due}", (target,), True)
        if moved >> source & 1:
            return Violation("once", "that stone has already moved by this number", (source,), True)
        if moved.bit_count() >= MOVES_PER_NUMBER:
            return Violation("once", "two stones have already moved by this number", (), True)
        for cell in cells_of(self.armies(position)[1] & bits(board.path(source, target))):
            message = f"the opposing stone on {board.names[cell]} is in the way"
            return Violation("blocked", message, (cell,), playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, effects = super().apply(position, cells)
        return state.having_spent(state.spent | 1 << cells[1]), effects


class _Announce(Move):
    word, roles = "announce", ()

    def prepare(self) -> None:
        self.forms = tuple(f"={number}" for number in _numbers(self.board))
        super().prepare()

    def candidates(self, position: Standing) -> Iterable[Cells]:
        return [()]

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, state, side, number = self.board, position.state, position.mover, int(self.form[1:])
        if _has_announced(position):
            return Violation("number", "a number has already been announced in this turn")
        if due := next(_next_leap(board, position), None):
            example = self.rules.spell(Action(MOVE, due))
            message = f"a stone must move {state.points[0]} first, as in {example}"
            return Violation("must-move", message, due[:1], playable=True)
        if not any(_leaps(board, state, side, number)) and _can_leap(board, state, side):
            message = f"no stone can move {number}, though one could with another number"
            return Violation("number", message, playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        points = int(self.form[1:]), position.state.points[1]
        return position.state._replace(points=points, spent=0), Effects()

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        number = position.state.points[0]
        return replace(scene, tallies=(Tally("number", str(number)),) * bool(number))


class _NoLeap(Stuck, Remembering):
    def amounts(self, state: State, index: int) -> tuple[int, int]:
        return state.stones[2].bit_count(), state.stones[3].bit_count()

    def why(self, position: Standing, finished: Standing) -> str:
        board, state = self.board, position.state
        return (
            "" if _can_leap(board, state, 0) or _can_leap(board, state, 1) else "no stone can move"
        )

    def close_turn(self, position: Standing, state: State) -> State:
        number, idle = state.points
        return state._replace(points=(number, 0 if position.state.fresh else idle + 1))

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        outcome = super().judge(position, finished)
        return outcome and outcome._replace(plays_on=position.state.points[1] < 2)


class Phages(ComposedRules):
    turns = None

    def turn_is_full(self, position: Standing) -> bool:
        return _has_announced(position) and not any(_next_leap(self.board, position))


class _Announced(PicturedStart):
    shorthand = ANNOUNCED
    legends = tuple(
        {**VACANT, **dict(zip(pair + pair.upper(), "xoXO", strict=True))}
        for pair in ("xo", "ox", "bj", "jb")
    )

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_at_numbers(rows, MOVES_PER_NUMBER)

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if isinstance(written, Announcement):
            return (Action(f"={written.number}"),)
        return Dialect.resolve(self, position, written)

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        """A script's diagram is a set-up, and has no capitals to tell stones from marks."""
        read = super().read_diagram(diagram, position)
        return {cell: s.upper() for cell, s in read.items()} if read and diagram.script else read

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """Where each side's stones first move from, unless that is a slip away from the usual."""
        if sheet.transcript.standard:
            return {}
        turns, names = cut_at_numbers(sheet.rows, MOVES_PER_NUMBER), self.board.names
        count = len(self.rules.start_part.zones["first"].split())
        origins = [self._origins(turns[side::2])[:count] for side in (0, 1)]
        usual = [[names[cell] for cell in cells_of(army)] for army in self._usual()[:2]]
        for start in (usual, usual[::-1]) if usual else ():
            if sum(name not in start[side] for side in (0, 1) for name in origins[side]) <= 1:
                origins = [[]] if start is usual else start
                break
        return dict(zip(("P1", "P2"), map(",".join, origins), strict=True)) if all(origins) else {}

    def _origins(self, turns: Sequence[Turn]) -> list[str]:
        seen: set[str] = set()
        origins = []
        for written in (w for turn in turns for move in turn.moves for w in move.written):
            if isinstance(written, Pair):
                source = written.source.name
                if source not in seen and source in self.board.index:
                    origins.append(source)
                seen |= {source, written.target.name}
        return origins


SHARED = (_Leap, _Announce, _NoLeap, _Announced)
