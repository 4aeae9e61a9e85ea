import re
from collections.abc import Iterable, Iterator, Mapping

from notation.moves import Point, Written
from notation.rows import PrintedMove
from notation.scoresheet import Scoresheet
from replay.boards import bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.limits.turns import placed_cells
from replay.parts.part import Limit
from replay.rules.claims import Discrepancy, Sides
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action, Outcome, Violation

REMOVE = ":{}"
_INITIAL = re.compile(r"Initial +([^\W\d_]+) *:((?: *[A-Za-z]\d+)+)")


class _Turns(ComposedRules):
    def turn_of_play(self, position: Standing) -> int:
        """Counts from 1 once the starting stones are down."""
        return position.turn - (0 if self.setup else 2 * self.number("stones"))

    def turn_size(self, position: Standing) -> int:
        turn, made = self.turn_of_play(position), position.made
        return 1 if turn < 1 or any(a.form == REMOVE for a in made) else self.turn_sizes[turn]

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        return super().judge(position, finished) if self.turn_of_play(position) >= 1 else None


class _Rampart(Limit):
    word = "rampart"
    rules: _Turns

    def check(self, position: Standing, action: Action) -> Violation | None:
        board, (cell,), name = self.board, action.cells, self.board.names[action.cells[0]]
        if action.form == REMOVE:
            if position.made:
                return self.broken("removal", "a removal takes the whole turn", (cell,))
            if not board.group(cell, self.armies(position)[1]) & ~board.around(
                self.vacant(position)
            ):
                return self.broken("dead", f"the group on {name} is not dead", (cell,))
        elif self.rules.turn_of_play(position) >= 1:
            return self._check_support(position, cell)
        elif board.neighbour_masks[cell] & self.filled(position):
            return self.broken(
                "spacing", f"the starting stone {name} touches another stone", (cell,)
            )
        return None

    def _check_support(self, position: Standing, cell: int) -> Violation | None:
        """Each stone of a turn must reach an older one, perhaps through a stone still to come."""
        board, dropped = self.board, bits(placed_cells(position.made))
        supported = board.around(position.state.stones[position.mover] & ~dropped)
        dropped |= 1 << cell
        loose = [group for group in board.groups(dropped) if not group & supported]
        if loose and len(position.made) + 1 < self.rules.turn_size(position):
            helpers = (supported | board.around(dropped & ~sum(loose))) & self.vacant(position)
            for group in loose:
                helpers &= board.around(group) & ~dropped
            loose = [] if helpers else loose
        if not loose:
            return None
        cells = tuple(cells_of(sum(loose)))
        message = f"nothing joins {board.spell(cells)} to an earlier friendly stone"
        return Violation("support", message, cells, playable=True)


class _Initials(Templated):
    note_forms = (_INITIAL,)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        transcript = sheet.transcript
        stated = (found for note in transcript.notes for found in _INITIAL.finditer(note.text))
        return {
            self.rules.setup_keys[side]: ",".join(found[2].split())
            for found in stated
            if (side := sides.named(found[1])) is not None
        }

    def setup_discrepancies(self) -> Iterator[Discrepancy]:
        stones, board = self.rules.setup_cells("P1") + self.rules.setup_cells("P2"), self.board
        for index, cell in enumerate(stones):
            if touched := [c for c in stones[index + 1 :] if c in board.neighbours[cell]]:
                message = f"the starting stone {board.names[cell]} touches {board.spell(touched)}"
                yield Discrepancy("note", board.names[cell], message, cells=(cell, *touched))

    def weight(self, move: PrintedMove) -> int:
        return 2 if any(getattr(written, "marks", 0) for written in move.written) else 1

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        """Here a colon is the move itself, not a count."""
        assert isinstance(written, Point)
        return (Action(REMOVE if written.marks else PLACE, (self.cell(written.cell),)),)


OWN = (_Turns, _Rampart, _Initials)
