import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from notation.moves import Point, Written
from notation.shorthand.packed import PACKED
from notation.transcript import Word
from replay.boards import Board
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.endings.counts import largest_group
from replay.parts.part import Limit
from replay.parts.setups import Setup
from replay.rules.claims import Discrepancy, Sides
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action, Violation

# Each army's pairs. The opener's lacks the partner of its lone stone.
_ARMIES = (("i3 h2", "u7 w7", "i11 h12"), ("e7 c7", "q3 r2", "q11 r12"))
_TALLY = re.compile(r"(\w+)-([xo]) +(\d{1,3}) groups?, +largest(?: group)? (\d{1,3})")


@lru_cache(maxsize=16)  # a turn asks at each of its stones
def _quota(board: Board, stones: int) -> int:
    return sum(group.bit_count() > 1 for group in board.groups(stones))


class _Population(ComposedRules):
    turns = None

    def make_setup(self) -> Setup:
        lone = str(self.settings["lone"])
        own, other = _ARMIES if lone in " ".join(_ARMIES[0]).split() else _ARMIES[::-1]
        first = " ".join(lone if lone in pair.split() else pair for pair in own)
        return Setup(zones={"first": first, "second": " ".join(other)})

    def turn_size(self, position: Standing) -> int:
        return _quota(self.board, position.state.stones[position.mover] & ~position.state.fresh)


class _Quota(Limit):
    word = "quota"

    def check(self, position: Standing, action: Action) -> Violation | None:
        if self.rules.turn_size(position):
            return None
        return self.broken("quota", "the mover has no group of two or more")


class _Capitals(Templated):
    shorthand, note_forms = PACKED, (_TALLY,)

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        assert isinstance(written, Point)
        if written.cell.name in self.board.index:
            return (Action(PLACE, (self.cell(written.cell),)),)
        return (Action("enemy@{}", (self.rules.place(written.cell.name.lower()),)),)

    def check_notes(
        self, position: Standing, notes: Sequence[Word], sides: Sides
    ) -> Iterator[Discrepancy]:
        """A closing tally names a side by its symbol: `J-o  3 groups, largest group 25`."""
        for note in notes:
            if (found := _TALLY.search(note.text)) and found[2] in sides.symbols:
                stones = position.state.stones[sides.symbols.index(found[2])]
                largest = largest_group(self.board, stones).bit_count()
                actual = {3: _quota(self.board, stones), 4: largest}
                for part, what in ((3, "count of groups of two or more"), (4, "largest group")):
                    if int(found[part]) != actual[part]:
                        message = f"{found[2]}'s {what} is {actual[part]}, not {found[part]}"
                        yield Discrepancy("note", found[part], message, note, (), str(actual[part]))


OWN = (_Population, _Quota, _Capitals)
