"""Reads turns of packed drops, which players list in any order though they are played in one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from notation.moves import Cell, Written
from notation.parser import Notation
from notation.rows import ParsedRow
from notation.shorthand.packed import PACKED, PackedPoint, with_whole_turn
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import cells_of
from replay.dialects.templated import Templated
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action, Effects, Violation

_MOST_BROUGHT_FORWARD = 3


class UnorderedDrops(Templated, ABC):
    """A drop that needs later words of its turn brings them forward, and they are then skipped."""

    shorthand: Notation = PACKED
    has_runs = True

    @abstractmethod
    def drop_on(self, position: Standing, cell: int) -> Action:
        """What a drop on this cell is. The cell comes first in the action."""

    @abstractmethod
    def taken_by(self, position: Standing) -> Mapping[int, int]:
        """The cells dropped on in this turn, and the enemies that each drop captured."""

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return [with_whole_turn(turn) for turn in super().cut_turns(rows, transcript)]

    def _on_board(self, cells: Iterable[Cell]) -> list[int]:
        return [self.board.index[cell.name] for cell in cells if cell.name in self.board.index]

    def _unplayed(self, position: Standing, point: PackedPoint) -> list[int]:
        played = self.taken_by(position)
        return [cell for cell in self._on_board(point.word) if cell not in played]

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        """Packing loses the order of play, so any of the word's unplayed cells may come next."""
        assert isinstance(written, PackedPoint)
        own = self.cell(written.cell)
        unplayed = self._unplayed(position, written)
        is_due = len(unplayed) >= len(self._on_board(written.word[written.cells_before :]))
        if not is_due:  # one of its cells repeats an earlier drop of the turn
            repeated = [c for c in self._on_board(written.word) if c not in unplayed]
            earlier = self._on_board(written.earlier)
            unplayed = [cell for cell in repeated if cell in earlier][:1] or [own]
        return [self.drop_on(position, cell) for cell in unplayed]

    def resolve_runs(self, position: Standing, written: Written) -> Iterable[Sequence[Action]]:
        if not isinstance(written, PackedPoint):
            return ()
        if written.cell.row not in self.board.row_labels:
            return self._two_rows(written)
        if self._was_brought_forward(position, written):
            return ((),)
        return self._with_later_drops(position, written)

    def _two_rows(self, point: PackedPoint) -> Iterable[Sequence[Action]]:
        """Where the board has no row 16, `m16` is m1 and m6."""
        names = [f"{point.cell.column}{digit}" for digit in str(point.cell.row)]
        if point.marks or not all(name in self.board.index for name in names):
            return ()
        drops = [Action(PLACE, (self.rules.place(name),)) for name in names]
        return drops, drops[::-1]

    def _was_brought_forward(self, position: Standing, point: PackedPoint) -> bool:
        cells, earlier = self._on_board(point.word), self._on_board(point.earlier)
        played = [cell for cell in self.taken_by(position) if cell in cells and cell not in earlier]
        is_ahead = len(position.made) > len(earlier) + point.cells_before
        return bool(point.earlier) and is_ahead and len(played) > point.cells_before

    def _with_later_drops(self, position: Standing, point: PackedPoint) -> list[list[Action]]:
        """The fewest later drops that make this one legal, if it is not as it stands."""
        played, index = self.taken_by(position), self.board.index
        later = {index[p.cell.name]: p for p in point.later if p.cell.name in index}
        waiting = [cell for cell in later if cell not in played][: 2 * _MOST_BROUGHT_FORWARD]
        for count in range(min(len(waiting), _MOST_BROUGHT_FORWARD) + 1 if waiting else 0):
            orders = (
                [*((cell, later[cell]) for cell in first), (own, point)]
                for first in permutations(waiting, count)
                for own in self._unplayed(position, point)
            )
            if runs := list(self._legal_runs(position, orders)):
                return runs if count else []
        return []

    def _legal_runs(
        self, start: Standing, orders: Iterable[Sequence[tuple[int, PackedPoint]]]
    ) -> Iterator[list[Action]]:
        for order in orders:
            position = start
            for cell, point in order:
                action = self.drop_on(position, cell)
                if self.game.violation(position, action):
                    break
                position = self.game.carry_out(position, action)[0]
                if not self._unplayed(position, point) and self._wrong_marks(position, point):
                    break
            else:
                yield list(position.made[len(start.made) :])

    def _wrong_marks(self, after: Standing, point: PackedPoint) -> Violation | None:
        taken = self.taken_by(after)
        captured = sum(taken.get(cell, 0) for cell in set(self._on_board(point.word)))
        return self.compare_marks(point.word_marks, tuple(cells_of(captured)))

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        assert isinstance(written, PackedPoint)
        if not written.is_last:
            return None
        return self._wrong_marks(self.game.carry_out(position, action)[0], written)
