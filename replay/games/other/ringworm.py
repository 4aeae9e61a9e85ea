"""The centres of the rings just made, one of which must be burst, are the state's `spent`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from notation.moves import Written
from notation.rows import ParsedRow, PrintedMove
from notation.shorthand.rings import RINGS, Arc, Burst
from notation.transcript import Transcript
from notation.turns import Turn, count_written
from replay.boards import Board, bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.limits.turns import placed_cells
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Place
from replay.parts.part import Cells
from replay.rules.dialect import Dialect
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, Effects, IllegalAction, Violation
from replay.scene import Highlight, Scene

# The ring's centre, then the two ends of its line.
BURST = "ring*{}/{}-{}"
REACH = 5  # steps from the pivot to the end of the line


def _centres(board: Board, cell: int) -> list[int]:
    """Of the rings that a cell can be in."""
    return [centre for centre in board.neighbours[cell] if not board.rim >> centre & 1]


def _rings_through(board: Board, cell: int, own: int) -> int:
    masks = board.neighbour_masks
    if (masks[cell] & own).bit_count() < 2:
        return 0
    return bits(c for c in _centres(board, cell) if own & masks[c] == masks[c])


class _Turns(ComposedRules):
    def drops_are_over(self, position: Standing) -> bool:
        return super().turn_is_full(position) or any(a.form == BURST for a in position.made)

    def turn_is_full(self, position: Standing) -> bool:
        return not position.state.spent and self.drops_are_over(position)


class _Drop(Place):
    word = "drop"
    rules: _Turns

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if broken := super().check(position, cells):
            return broken
        if self.rules.drops_are_over(position):
            return Violation("turn-size", "the turn has no drop left", cells, playable=True)
        if position.state.spent:
            could_be_last = bits((*placed_cells(position.made), *cells))
            for centre in cells_of(self.apply(position, cells)[0].spent):
                could_be_last &= self.board.neighbour_masks[centre]
            if not could_be_last:
                return Violation("ring", "the drops stop at the first ring", cells, playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, effects = super().apply(position, cells)
        rings = _rings_through(self.board, cells[0], state.stones[position.mover])
        return state._replace(spent=state.spent | rings) if rings else state, effects


class _Burst(Move):
    word, forms = "burst", (BURST,)

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for centre in cells_of(position.state.spent):
            for pivot, rays in product(self.board.neighbours[centre], self.board.rays.values()):
                yield from ((centre, pivot, end) for end in rays[pivot][REACH - 1 : REACH])

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        names, (centre, pivot, end) = self.board.names, cells
        if not _rings_through(self.board, pivot, self.armies(position)[0]) >> centre & 1:
            message = f"{names[pivot]} is in no ring of the mover round {names[centre]}"
            return Violation("ring", message, (pivot, centre))
        if len(self.board.path(pivot, end)) != REACH:
            message = f"{names[pivot]} to {names[end]} is not a straight line of six cells"
            return Violation("line", message, (pivot, end))
        if not position.state.spent >> centre & 1:
            return Violation("ring", f"the ring round {names[centre]} is not new", (centre,), True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        board, (centre, pivot, end), side, rings = self.board, cells, position.mover, 0
        ring, line = board.neighbour_masks[centre], bits((pivot, *board.path(pivot, end)))
        state = self.pieces.changed(position.state, ring, side, line)
        for cell in cells_of(line & ~position.state.stones[side]):
            rings |= _rings_through(board, cell, state.stones[side])
        # No stone has a path of its own, so the line is one move that lays stones on its way.
        placed, captured = line & ~ring & ~(1 << end), self.filled(position) & line & ~ring
        effects = Effects((*cells_of(placed),), ((pivot, end),), (*cells_of(captured),))
        return state._replace(spent=rings), effects

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        rings = (Highlight(self.board.neighbours[c]) for c in cells_of(position.state.spent))
        return replace(scene, highlights=tuple(rings))


class _Arcs(Templated):
    shorthand, has_runs = RINGS, True

    def weight(self, move: PrintedMove) -> int:
        """An arc stands for most of a turn, if not all."""
        is_arc = bool(move.written) and isinstance(move.written[0], Arc)
        return 3 if is_arc else count_written(move)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """The drops decide the turns, and each burst goes with the drop before it."""
        bursts: dict[PrintedMove, list[PrintedMove]] = {}
        drop_rows = []
        for row in rows:
            drops: list[PrintedMove] = []
            for move in row.slots:
                if drops and move.written and isinstance(move.written[0], Burst):
                    last = next((d for d in reversed(drops) if not d.is_blank), drops[-1])
                    bursts.setdefault(last, []).append(move)
                else:
                    drops.append(move)
            drop_rows.append(replace(row, slots=drops))
        return [
            turn._replace(moves=tuple(m for d in turn.moves for m in (d, *bursts.get(d, ()))))
            for turn in super().cut_turns(drop_rows, transcript)
        ]

    def resolve_runs(self, position: Standing, written: Written) -> Iterator[list[Action]]:
        if not isinstance(written, Arc):
            return
        named = bits((self.cell(written.first), self.cell(written.last)))
        for centre in _centres(self.board, self.cell(written.first)):
            ring = self.board.neighbour_masks[centre]
            if ring & named == named and (missing := ring & ~position.state.stones[position.mover]):
                yield [Action(PLACE, (cell,)) for cell in cells_of(missing)]

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if isinstance(written, Arc):
            message = f"no ring through {written.first.name} and {written.last.name} can be made"
            raise IllegalAction(Violation("ring", message))
        if not isinstance(written, Burst):
            return Dialect.resolve(self, position, written)
        pivot, end = self.cell(written.pivot), self.cell(written.end)
        if not (rings := _rings_through(self.board, pivot, position.state.stones[position.mover])):
            message = f"{written.pivot.name} is in no ring of the mover"
            raise IllegalAction(Violation("ring", message, (pivot,)))
        return [Action(BURST, (centre, pivot, end)) for centre in cells_of(rings)]


OWN = (_Turns, _Drop, _Burst, _Arcs)
