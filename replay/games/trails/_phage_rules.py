"""Games in which stones leap an announced distance and mark the cells that they leave."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from notation.errors import InputError
from notation.moves import Pair, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.announced import ANNOUNCED, Announcement, cut_at_numbers
from notation.transcript import Diagram, Transcript
from notation.turns import Turn
from replay.boards import bits, cells_of
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import COLOURS, SYMBOLS, Stones, not_own, stones_of
from replay.rules.claims import Sides
from replay.rules.diagrams import VACANT
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.values import (
    MOVE,
    Action,
    Effects,
    Outcome,
    Position,
    Violation,
)
from replay.scene import Piece, Scene, Tally

MOVES_PER_NUMBER = 2


class Field(NamedTuple):
    stones: Stones
    marks: Stones = (0, 0)
    number: int = 0  # the latest one announced
    announced: bool = False  # in this turn
    moved: int = 0  # the stones that have moved by this number in this turn
    idle: int = 0  # turns in a row in which no stone moved


class PhageGame(Rules[Field]):
    """A subclass gives the board and the `usual_start`. Stones move where cells touch."""

    turns: str | None = None
    setup_keys = ("P1", "P2")
    usual_start: ClassVar[tuple[str, str]]  # on the usual board

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """Each announcement's form, and its number."""
        return {f"={number}": number for number in range(1, len(self.board.rows))}

    def usual_cells(self) -> list[tuple[int, ...]]:
        resized = any(o.measure and self.settings[o.name] != o.default for o in self.options)
        return [] if resized else [self.board.named(names) for names in self.usual_start]

    def initial_state(self) -> Field:
        cells = [self.setup_cells(k) for k in self.setup_keys] if self.setup else self.usual_cells()
        if not cells or not all(cells) or bits(cells[0]) & bits(cells[1]):
            raise InputError("the set-up must give P1 and P2 cells of their own, as in P1=c1,g9")
        return Field((bits(cells[0]), bits(cells[1])))

    def _leaps(self, field: Field, side: int, stones: int, distance: int) -> Iterator[Action]:
        rays, enemy = self.board.rays, field.stones[1 - side]
        taken = enemy | field.stones[side] | field.marks[0] | field.marks[1]
        for source in cells_of(stones) if distance else ():
            for direction in self.board.touching:
                path = rays[direction][source][:distance]
                if len(path) == distance and not taken >> path[-1] & 1 and not enemy & bits(path):
                    yield Action(MOVE, (source, path[-1]))

    def _leaps_due(self, position: Position[Field]) -> Iterator[Action]:
        field, side = position.state, position.mover
        if field.moved.bit_count() < MOVES_PER_NUMBER:
            yield from self._leaps(field, side, field.stones[side] & ~field.moved, field.number)

    def _can_leap(self, field: Field, side: int, distances: Iterable[int]) -> bool:
        return any(any(self._leaps(field, side, field.stones[side], n)) for n in distances)

    def candidates(self, position: Position[Field]) -> Iterator[Action]:
        yield from self._leaps_due(position)
        if not position.state.announced:
            yield from map(Action, self._numbers)

    def check(self, position: Position[Field], action: Action) -> Violation | None:
        if action.form == MOVE:
            return self._check_leap(position, *action.cells)
        if action.form not in self._numbers:
            message = f"an action is a move, or a number from 1 to {len(self._numbers)}"
            return Violation("form", message)
        field, side, number = position.state, position.mover, self._numbers[action.form]
        if field.announced:
            return Violation("number", "a number has already been announced in this turn")
        if due := next(self._leaps_due(position), None):
            message = f"a stone must move {field.number} first, as in {self.spell(due)}"
            return Violation("must-move", message, due.cells[:1], playable=True)
        if not self._can_leap(field, side, (number,)) and self._can_leap(
            field, side, self._numbers.values()
        ):
            message = f"no stone can move {number}, though one could with another number"
            return Violation("number", message, playable=True)
        return None

    def _check_leap(self, position: Position[Field], source: int, target: int) -> Violation | None:
        board, field, side = self.board, position.state, position.mover
        if not field.stones[side] >> source & 1:
            return not_own(board, source)
        line = board.line(source, target)
        if line is None or line[0] not in board.touching:
            return off_line(board, source, target)
        if (field.stones[0] | field.stones[1] | field.marks[0] | field.marks[1]) >> target & 1:
            return Violation("occupied", f"{board.names[target]} is marked or occupied", (target,))
        if line[1] != field.number:
            due = f"the number is {field.number}" if field.number else "no number is announced yet"
            return Violation("distance", f"the stone goes {line[1]}, but {due}", (target,), True)
        if field.moved >> source & 1:
            return Violation("once", "that stone has already moved by this number", (source,), True)
        if field.moved.bit_count() >= MOVES_PER_NUMBER:
            return Violation("once", "two stones have already moved by this number", (), True)
        for cell in cells_of(field.stones[1 - side] & bits(board.path(source, target))):
            message = f"the opposing stone on {board.names[cell]} is in the way"
            return Violation("blocked", message, (cell,), playable=True)
        return None

    def apply(self, position: Position[Field], action: Action) -> tuple[Field, Effects]:
        (stones, marks, number, announced, moved, idle), side = position.state, position.mover
        if action.form != MOVE:
            return Field(stones, marks, self._numbers[action.form], True, 0, idle), Effects()
        source, target = action.cells
        stones = stones_of(side, stones[side] ^ bits(action.cells), stones[1 - side])
        marks = stones_of(side, marks[side] | 1 << source, marks[1 - side])
        after = Field(stones, marks, number, announced, moved | 1 << target)
        return after, Effects(moved=((source, target),))

    def turn_is_full(self, position: Position[Field]) -> bool:
        return position.state.announced and not any(self._leaps_due(position))

    def close_turn(self, position: Position[Field]) -> Field:
        has_moved = any(action.form == MOVE for action in position.made)
        idle = 0 if has_moved else position.state.idle + 1
        return position.state._replace(announced=False, moved=0, idle=idle)

    def judge(self, position: Position[Field], finished: Position[Field]) -> Outcome | None:
        if any(self._can_leap(position.state, side, self._numbers.values()) for side in (0, 1)):
            return None
        outcome = higher_score(self.score(position), "no stone can move", "marked cells")
        return outcome._replace(plays_on=position.state.idle < 2)

    def score(self, position: Position[Field]) -> tuple[int, int]:
        first, second = position.state.marks
        return first.bit_count(), second.bit_count()

    def scene(self, position: Position[Field]) -> Scene:
        field = position.state
        pieces: list[Piece] = []
        for side, (colour, symbol) in enumerate(zip(COLOURS, SYMBOLS, strict=True)):
            pieces += (Piece(c, colour, symbol, side, "token") for c in cells_of(field.marks[side]))
            pieces += (
                Piece(c, colour, symbol.upper(), side, "king") for c in cells_of(field.stones[side])
            )
        tallies = [Tally("marks", str(n), side) for side, n in enumerate(self.score(position))]
        tallies += [Tally("number", str(field.number))] if field.number else []
        return Scene(self.board, tuple(pieces), tallies=tuple(tallies))


class PhageDialect(Dialect[Field]):
    rules: PhageGame
    shorthand = ANNOUNCED
    legends = tuple(
        {**VACANT, **dict(zip(pair + pair.upper(), "xoXO", strict=True))}
        for pair in ("xo", "ox", "bj", "jb")
    )

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_at_numbers(rows, MOVES_PER_NUMBER)

    def resolve(self, position: Position[Field], written: Written) -> Iterable[Action]:
        if isinstance(written, Announcement):
            return (Action(f"={written.number}"),)
        return super().resolve(position, written)

    def read_diagram(self, diagram: Diagram, position: Position[Field]) -> Mapping[int, str] | None:
        """A script's diagram is a set-up, and has no capitals to tell stones from marks."""
        read = super().read_diagram(diagram, position)
        return {cell: s.upper() for cell, s in read.items()} if read and diagram.script else read

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """Where each side's stones first move from, unless that is a slip away from the usual."""
        transcript = sheet.transcript
        if transcript.standard:
            return {}
        rows = sheet.rows
        turns, count = (
            cut_at_numbers(rows, MOVES_PER_NUMBER),
            len(self.rules.usual_start[0].split()),
        )
        origins = [self._origins(turns[side::2])[:count] for side in (0, 1)]
        usual = [[self.board.names[cell] for cell in cells] for cells in self.rules.usual_cells()]
        for start in (usual, usual[::-1]) if usual else ():
            if sum(name not in start[side] for side in (0, 1) for name in origins[side]) <= 1:
                if start is usual:
                    return {}
                origins = start
                break
        if not all(origins):
            return {}
        return {
            key: ",".join(names) for key, names in zip(self.rules.setup_keys, origins, strict=True)
        }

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
