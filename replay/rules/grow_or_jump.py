"""Ataxx's moves: grow a piece or jump one two cells, then convert the neighbours it beats."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from notation.moves import Cell, Pair, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.spreading import SPREADING, Growth
from notation.transcript import Diagram, Transcript
from notation.turns import Turn
from replay.boards import cells_of, hexagon
from replay.rules.claims import Sides
from replay.rules.kinds import KindGame, Ranks
from replay.rules.stones import not_own, occupied
from replay.rules.unknown_start import Possible
from replay.rules.values import MOVE, PLACE, Action, Effects, IllegalAction, Position, Violation

# The set-up of a match whose start nobody published. Its moves need only suit some start.
UNKNOWN_START = {"start": "unknown"}
_ORIGINS_COMPARED = 6


def _moves(transcript: Transcript) -> Iterator[Written]:
    for row in transcript.rows:
        for word in row.words:
            yield from SPREADING.attempt(word.text) or ()


class GrowOrJump(KindGame):
    """A growth is spelt with its kind's capital, as in `T@i5`."""

    shorthand = SPREADING
    usual_side: ClassVar[int]
    pieces_act_once: ClassVar[bool] = False  # in a turn

    def removed_by(self, kind: int) -> int | None:
        """The enemy kind that a piece takes off the board when it lands beside it."""
        return None

    @cached_property
    def start_is_unknown(self) -> bool:
        return self.setup == UNKNOWN_START

    @cached_property
    def _growths(self) -> tuple[dict[str, int], ...]:
        """For each side, the forms of its growths and their kinds."""
        return tuple(
            {self.kinds[kind].letter.upper() + PLACE: kind for kind in kinds}
            for kinds in self.kinds_of
        )

    @cached_property
    def _two_away(self) -> tuple[int, ...]:
        board = self.board
        return tuple(
            sum(1 << other for other in board.cells if board.distance(cell, other) == 2)
            for cell in board.cells
        )

    def initial_state(self) -> Ranks:
        if not self.start_is_unknown:
            return super().initial_state()
        return Ranks((0,) * len(self.kinds), 0, Possible.anything(self.board, len(self.kinds)))

    def candidates(self, position: Position[Ranks]) -> Iterator[Action]:
        stones = position.state.stones
        vacant = ~sum(stones)
        for form, kind in self._growths[position.mover].items():
            yield from (
                Action(form, (c,)) for c in cells_of(self.board.around(stones[kind]) & vacant)
            )
            for source in cells_of(stones[kind]):
                yield from (
                    Action(MOVE, (source, c)) for c in cells_of(self._two_away[source] & vacant)
                )

    def check(self, position: Position[Ranks], action: Action) -> Violation | None:
        (stones, spent, possible), kind = (
            position.state,
            self._growths[position.mover].get(action.form),
        )
        if kind is None and action.form != MOVE and not (possible and action.form == PLACE):
            return Violation("form", "the mover has no such kind of piece or move")
        if possible:
            return self._check_possible(position, possible, action)
        if kind is None:
            return self._check_jump(position, *action.cells)
        board, (cell,) = self.board, action.cells
        if sum(stones) >> cell & 1:  # a player who keeps the board by hand may write over a piece
            return occupied(board, cell)._replace(playable=True)
        parents = board.neighbour_masks[cell] & stones[kind]
        if parents & ~spent:
            return None
        name, letter = board.names[cell], self.kinds[kind].letter
        if parents:
            message = f"the only {letter} beside {name} has already acted in this turn"
            return Violation("once", message, (cell,), playable=True)
        return Violation("parent", f"no {letter} stands beside {name}", (cell,), playable=True)

    def _check_jump(self, position: Position[Ranks], source: int, target: int) -> Violation | None:
        board, stones = self.board, position.state.stones
        if not sum(stones) >> source & 1:
            return not_own(board, source)
        if sum(stones) >> target & 1:
            return occupied(board, target)
        if self.own_kind(position, source) is None:
            message = f"{board.names[source]} holds an enemy; the replay moves it as if converted"
            return Violation("own-piece", message, (source,), playable=True)
        return self._check_reach(position, source, target)

    def _check_reach(self, position: Position[Ranks], source: int, target: int) -> Violation | None:
        board, spent = self.board, position.state.spent
        if (distance := board.distance(source, target)) != 2:
            message = f"a jump goes 2 cells, not {distance}"
            return Violation("distance", message, (source, target), playable=True)
        if spent >> source & 1:
            message = f"{board.names[source]} has already acted in this turn"
            return Violation("once", message, (source,), playable=True)
        return None

    def _kinds_meant(self, position: Position[Ranks], action: Action) -> tuple[int, ...]:
        kind = self._growths[position.mover].get(action.form)
        return self.kinds_of[position.mover] if kind is None else (kind,)

    def _origins(self, action: Action) -> int:
        """The cells that the acting piece may stand on."""
        cell = action.cells[0]
        return 1 << cell if action.form == MOVE else self.board.neighbour_masks[cell]

    def _check_possible(
        self, position: Position[Ranks], possible: Possible, action: Action
    ) -> Violation | None:
        source, target = action.cells[0], action.cells[-1]
        if action.form == MOVE and (broken := self._check_reach(position, source, target)):
            return broken
        name, origins = self.board.names[source], self._origins(action) & ~position.state.spent
        if not possible.empty >> target & 1:
            message = f"{self.board.names[target]} is occupied, whatever the start was"
            return Violation("occupied", message, (target,), playable=True)
        if possible.may_hold(self._kinds_meant(position, action), origins):
            return None
        if action.form == MOVE:
            message = f"the mover has no piece on {name}, whatever the start was"
            return Violation("own-piece", message, (source,), playable=True)
        message = f"no piece beside {name} can grow this one, whatever the start was"
        return Violation("parent", message, (source,), playable=True)

    def _narrowed(self, position: Position[Ranks], possible: Possible, action: Action) -> Ranks:
        meant, target = self._kinds_meant(position, action), action.cells[-1]
        kinds = possible.may_hold(meant, self._origins(action)) or meant
        victims = {kind: (self.prey[kind], self.removed_by(kind)) for kind in kinds}
        possible = possible.vacated(action.cells[0])
        possible = possible.landed(target, self.board.neighbour_masks[target], victims)
        spent = position.state.spent | self.pieces_act_once << target
        return Ranks(position.state.stones, spent, possible)

    def _acting_kind(self, position: Position[Ranks], action: Action) -> int:
        """A player who moves an enemy piece has it on their own board as the kind that beats it."""
        if action.form != MOVE:
            return self._growths[position.mover][action.form]
        stones, source = position.state.stones, action.cells[0]
        kinds = self.kinds_of[position.mover]
        return next(k for k in kinds if (stones[k] | stones[self.prey[k]]) >> source & 1)

    def apply(self, position: Position[Ranks], action: Action) -> tuple[Ranks, Effects]:
        source, target = action.cells[0], action.cells[-1]
        effects = Effects(moved=((source, target),)) if action.form == MOVE else Effects((target,))
        if possible := position.state.possible:
            return self._narrowed(position, possible, action), effects
        stones = [cells & ~(1 << source | 1 << target) for cells in position.state.stones]
        around = self.board.neighbour_masks[target]
        kind = self._acting_kind(position, action)
        spent, converted, removed = position.state.spent, stones[self.prey[kind]] & around, 0
        if self.pieces_act_once:
            parents = 0 if action.form == MOVE else around & stones[kind]
            spent |= 1 << target | (parents if parents.bit_count() == 1 else 0)
        stones[kind] |= 1 << target | converted
        stones[self.prey[kind]] ^= converted
        if (rival := self.removed_by(kind)) is not None:
            removed = stones[rival] & around
            stones[rival] ^= removed
        effects = effects._replace(captured=(*cells_of(removed),), changed=(*cells_of(converted),))
        return Ranks(tuple(stones), spent), effects

    def close_turn(self, position: Position[Ranks]) -> Ranks:
        return position.state._replace(spent=0)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        for row in rows[:3]:  # the heading of the running scores may share a row with moves
            if row.slots and row.slots[-1].text.lower() in ("score", "scores"):
                row.remarks.append(row.slots.pop().word)
        return super().cut_turns(rows, transcript)

    def resolve(self, position: Position[Ranks], written: Written) -> Iterable[Action]:
        if not isinstance(written, Growth):
            return super().resolve(position, written)
        cell = self.cell(written.cell)
        if written.kind or self.start_is_unknown:
            return (Action(written.kind.upper() + PLACE, (cell,)),)
        stones, around = position.state.stones, self.board.neighbour_masks[cell]
        conversions = {
            Action(form, (cell,)): (stones[self.prey[kind]] & around).bit_count()
            for form, kind in self._growths[position.mover].items()
            if stones[kind] & around
        }
        if conversions:
            return sorted(conversions, key=conversions.__getitem__, reverse=True)
        message = f"the mover has no piece beside {written.cell.name}"
        raise IllegalAction(Violation("parent", message, (cell,)))

    def check_marks(
        self, position: Position[Ranks], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """These records mark no captures."""
        return None

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        transcript = sheet.transcript
        if shown := super().read_setup(sheet, sides):
            return shown
        is_usual_board = self.number("side") == self.usual_side
        is_unknown = self._starts_elsewhere if is_usual_board else self._needs_this_board
        return UNKNOWN_START if is_unknown(transcript) else {}

    def _starts_elsewhere(self, transcript: Transcript) -> bool:
        """Whether most of the first pieces to jump stand where the known start has none."""
        landed: set[Cell] = set()
        origins = []
        for move in _moves(transcript):
            if isinstance(move, Pair):
                if move.source not in landed and move.source.name in self.board.index:
                    origins.append(move.source.name)
                landed |= {move.source, move.target}
            elif isinstance(move, Growth):
                landed.add(move.cell)
        usual = " ".join(self.usual_start() or ()).split()
        strangers = sum(name not in usual for name in origins[:_ORIGINS_COMPARED])
        return 2 * strangers > _ORIGINS_COMPARED

    def _needs_this_board(self, transcript: Transcript) -> bool:
        """An unknown start excuses most faults, so a few slips must not lead to one."""
        if heights := {len(d.rows) for d in transcript.diagrams if d.after_rows}:
            return len(self.board.rows) in heights
        usual = hexagon(self.usual_side).index
        targets = [move.target.name for move in _moves(transcript) if isinstance(move, Pair)]
        return 10 * sum(name not in usual for name in targets) > len(targets) + 20

    def unchecked(self) -> Iterable[str]:
        if self.start_is_unknown:
            return (
                "the pieces, captures, scores and diagrams, since this match's start is unknown; "
                "a move is refused only if no start could allow it",
            )
        return ()

    def read_diagram(self, diagram: Diagram, position: Position[Ranks]) -> Mapping[int, str] | None:
        return {} if self.start_is_unknown else super().read_diagram(diagram, position)
