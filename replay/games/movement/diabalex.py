from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from notation.errors import InputError
from notation.moves import Written
from notation.rows import PrintedMove
from notation.scoresheet import Scoresheet
from notation.shorthand.relays import RELAYS, Exchange
from notation.transcript import Diagram
from replay.boards import bits, cells_of
from replay.dialects.starts import PicturedStart, diagrams_before
from replay.parts.composed import ComposedRules
from replay.parts.geometry.line_counting import blocked
from replay.parts.geometry.slides import off_line
from replay.parts.moves.hopping import Hop
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.parts.setups import Setup
from replay.rules.claims import Sides, counted
from replay.rules.diagrams import VACANT, read_cells
from replay.rules.dialect import Dialect
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Violation

EXCHANGE = "{}^{}"


def _king(position: Standing) -> int:
    return position.state.stones[2 + position.mover].bit_length() - 1


def _moves_made(position: Standing) -> int:
    return sum([action.form != EXCHANGE for action in position.made])


class _Teams(ComposedRules):
    def make_setup(self) -> Setup:
        """Each King is set out as one of its army."""
        rows = self.board.rows
        self.is_on_usual_board = len(rows[1]) % 2 == 1  # or no cell is before the home row's middle
        kings = [self.board.spots[row[len(row) // 2]].name for row in (rows[-2], rows[1])]
        return Setup(zones={"first": f"south {kings[0]}", "second": f"north {kings[1]}"})

    def initial_state(self) -> State:
        armies = self.first_stones[:2]
        kings = [
            self.setup_cells(key)[0] if self.setup else next(cells_of(army & ~self.board.rim))
            for key, army in zip(self.setup_keys, armies, strict=True)
        ]
        if self.board.spots[kings[0]].row == self.board.spots[kings[1]].row:
            raise InputError("the Kings must start on different rows")
        first, second = (1 << king for king in kings)
        return State((armies[0] ^ first, armies[1] ^ second, first, second))

    def turn_is_full(self, position: Standing) -> bool:
        return self.turn_size(position) <= _moves_made(position) < len(position.made)

    def may_stop(self, position: Standing) -> bool:
        return _moves_made(position) > 0


class _Soldier(Hop):
    word = "soldier"

    def targets(self, position: Standing, source: int) -> Iterator[int]:
        yield from cells_of(steps := self.board.neighbour_masks[source])
        yield from (cell for cell in super().targets(position, source) if not steps >> cell & 1)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if cells[0] == _king(position):
            return Violation("king", "the King moves only by an exchange", cells[:1])
        return super().check(position, cells)

    def check_way(self, position: Standing, source: int, target: int) -> Violation | None:
        if target not in self.targets(position, source):
            start, end = self.board.names[source], self.board.names[target]
            message = f"no step or hops lead from {start} to {end}, if soldiers move as we infer"
            return Violation("reach", message, (source, target), playable=True)
        if _moves_made(position) >= (most := self.rules.turn_size(position)):
            message = f"this turn has only {counted(most, 'soldier move')}"
            return Violation("turn-size", message, playable=True)
        return None


class _Exchange(Move):
    word, forms = "exchange", (EXCHANGE,)

    def candidates(self, position: Standing) -> Iterable[Cells]:
        return product([_king(position)], cells_of(self.armies(position)[0]))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (king, soldier) = self.board, cells
        if king != _king(position):
            return Violation("king", f"the mover's King is not on {board.names[king]}", (king,))
        if not self.armies(position)[0] >> soldier & 1:
            message = f"the mover has no soldier on {board.names[soldier]}"
            return Violation("own-piece", message, (soldier,))
        if not (path := board.path(king, soldier)):
            return off_line(board, king, soldier)._replace(playable=True)
        if _moves_made(position) < len(position.made):
            return Violation("exchange", "a turn has only one exchange", playable=True)
        return blocked(board, path, self.pieces.enemy(position.state.stones, position.mover))

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (king, soldier), side = cells, position.mover
        state = self.pieces.changed(position.state, 0, side, 1 << king)
        state = self.pieces.changed(state, 0, 2 + side, 1 << soldier)
        return state, Effects(moved=((king, soldier), (soldier, king)))


class _Relays(PicturedStart):
    shorthand = RELAYS
    legends = tuple(
        {**VACANT, **dict(zip(soldiers + kings, "xoXO", strict=True))}
        for soldiers in ("xo", "ox")
        for kings in (soldiers.upper(), "JB", "BJ")
    )

    def weight(self, move: PrintedMove) -> int:
        return sum(not isinstance(part, Exchange) for part in move.written) if move.written else 1

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if isinstance(written, Exchange):
            return (Action(EXCHANGE, (_king(position), self.cell(written.cell))),)
        return Dialect.resolve(self, position, written)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram above the match is its start if the lower half mirrors the upper."""
        board = self.board
        for diagram in diagrams_before(sheet.transcript):
            printed = read_cells(board, diagram) or {}
            kings_first = sorted((s.islower(), cell) for cell, s in printed.items() if s.isalpha())
            lower = [c for _, c in kings_first if 2 * board.spots[c].row > len(board.rows)]
            halves = lower, [board.cells[-1 - cell] for cell in lower]
            is_mirrored = sorted(lower + halves[1]) == sorted(cell for _, cell in kings_first)
            if lower and is_mirrored and bits(lower) not in self._usual():
                return self.as_setup(*halves)
        return {}

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        """A script diagram loses the marks that tell Kings from soldiers."""
        return None if diagram.script else super().read_diagram(diagram, position)


OWN = (_Teams, _Soldier, _Exchange, _Relays)
