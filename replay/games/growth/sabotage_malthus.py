import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from notation.moves import Cell, Point, Written
from notation.shorthand.packed import PACKED
from notation.transcript import Word
from replay.boards import Board, cells_of, hexagon
from replay.games._armies import ArmyDialect, ArmyGame
from replay.parts.geometry.stones import Stones, occupied, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.claims import Discrepancy, Sides
from replay.rules.options import OPENER, Option, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Highlight, Scene, Tally

SABOTAGE = "enemy@{}"
SIDE = 7
# Each army's pairs. The opener's lacks the partner of its lone stone.
ARMIES = (("i3 h2", "u7 w7", "i11 h12"), ("e7 c7", "q3 r2", "q11 r12"))
STONES = tuple(" ".join(ARMIES[0] + ARMIES[1]).split())

_TALLY = re.compile(r"(\w+)-([xo]) +(\d{1,3}) groups?, +largest(?: group)? (\d{1,3})")


class Population(NamedTuple):
    stones: Stones
    quota: int  # of the turn in hand, fixed when it starts


ABOUT = About(
    "Sabotage Malthus",
    family="growth",
    designer="João Pedro Neto and Bill Taylor",
    year=2014,
    board="hexagon of side 7",
    rules=(
        "The second side starts with three pairs of stones, and the opener with two pairs and "
        "a lone stone (inferred).",
        "A turn places one stone for each of the mover's groups of two or more, on any empty "
        "cells and in either colour. A player may pass instead.",
        "Two passes in a row, or a full board, end the game. The largest group wins; on "
        "a tie the next largest decides, and so on.",
    ),
    notation=(
        "One turn a row. `k3` places a friend, and a capital, `K3`, an enemy stone.",
        "Standard: `@k3` and `enemy@k3`.",
    ),
    rulings=(
        Ruling(
            "Inferred: the pairs stand on h2-i3, u7-w7 and h12-i11 against c7-e7, r2-q3 and "
            "r12-q11. The option lone names the stone with no partner, whose side opens.",
            "The heading's 122/222 gives the groups' sizes, and the example's diagram their "
            "places. The example starts from i3 and the match from h2.",
        ),
        Ruling(
            "Groups are counted when the turn starts, and the whole number must be placed.",
            "With its three slips corrected, all 14 turns of the match have that many stones.",
        ),
        Ruling(
            "Groups that are equal in every size draw.",
            "Our choice; the rules are silent.",
        ),
    ),
    source="A post by João Pedro Neto to rec.games.combinatorial, 31 July 2014",
    confirmed=True,
)


class SabotageMalthus(ArmyGame[Population]):
    options = (
        hexagon_side(SIDE, low=3, high=13),
        Option("lone", "i3", "the opener's stone with no partner", STONES, fitted=True),
    )
    forms = (PLACE, SABOTAGE)
    turns = None
    passing = "free"

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        """The lone stone already says which army opens."""
        return tuple(option for option in super().all_options() if option != OPENER)

    @property
    def armies_exchanged(self) -> bool:
        return False

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_armies(self) -> Stones | None:
        if self.number("side") != SIDE:
            return None
        lone = self.army(str(self.settings["lone"]))
        own, other = (self.army(" ".join(pairs)) for pairs in ARMIES)
        if other & lone:
            own, other = other, own
        return own & ~self.board.around(lone) | lone, other

    def sizes(self, stones: int) -> list[int]:
        return sorted((group.bit_count() for group in self.board.groups(stones)), reverse=True)

    def quota(self, stones: int) -> int:
        return sum(size > 1 for size in self.sizes(stones))

    def initial_state(self) -> Population:
        armies = self.armies()
        return Population(armies, self.quota(armies[0]))

    def turn_size(self, position: Position[Population]) -> int:
        return position.state.quota

    def _vacant(self, state: Population) -> int:
        return self.board.everything & ~(state.stones[0] | state.stones[1])

    def candidates(self, position: Position[Population]) -> Iterator[Action]:
        for cell in cells_of(self._vacant(position.state)):
            yield from (Action(PLACE, (cell,)), Action(SABOTAGE, (cell,)))

    def check(self, position: Position[Population], action: Action) -> Violation | None:
        if not self._vacant(position.state) >> action.cells[0] & 1:
            return occupied(self.board, action.cells[0])
        if not position.state.quota:
            return Violation("quota", "the mover has no group of two or more", playable=True)
        return None

    def apply(self, position: Position[Population], action: Action) -> tuple[Population, Effects]:
        (stones, quota), owner = position.state, position.mover ^ (action.form == SABOTAGE)
        stones = stones_of(owner, stones[owner] | 1 << action.cells[0], stones[1 - owner])
        return Population(stones, quota), Effects(action.cells)

    def close_turn(self, position: Position[Population]) -> Population:
        stones = position.state.stones
        return Population(stones, self.quota(stones[1 - position.mover]))

    def judge(
        self, position: Position[Population], finished: Position[Population]
    ) -> Outcome | None:
        if self._vacant(position.state) and position.passes < 2:
            return None
        stones = position.state.stones
        first, second = map(self.sizes, stones)
        if first == second:
            return Outcome(None, "the groups are equal in every size")
        winner = int(second > first)
        largest = max(self.board.groups(stones[winner]), key=int.bit_count)
        ahead, behind = (", ".join(map(str, sizes)) for sizes in sorted((first, second))[::-1])
        reason = f"groups of {ahead} beat groups of {behind}"
        return Outcome(winner, reason, (Highlight(tuple(cells_of(largest))),))

    def score(self, position: Position[Population]) -> tuple[int, int]:
        first, second = position.state.stones
        return self.sizes(first)[0], self.sizes(second)[0]

    def scene(self, position: Position[Population]) -> Scene:
        tallies = (Tally("largest group", str(n), s) for s, n in enumerate(self.score(position)))
        return Scene(self.board, (*stone_pieces(position.state.stones),), tallies=(*tallies,))


class SabotageMalthusDialect(ArmyDialect[Population]):
    rules: SabotageMalthus
    shorthand = PACKED
    turns_per_row = 1
    note_forms = (_TALLY,)

    def resolve(self, position: Position[Population], written: Written) -> Iterable[Action]:
        if isinstance(written, Point) and written.cell.name not in self.board.index:
            column, row = written.cell
            return (Action(SABOTAGE, (self.cell(Cell(column.lower(), row)),)),)
        return super().resolve(position, written)

    def check_notes(
        self, position: Position[Population], notes: Sequence[Word], sides: Sides
    ) -> Iterator[Discrepancy]:
        """A closing tally names a side by its symbol: `J-o  3 groups, largest group 25`."""
        for note in notes:
            if (found := _TALLY.search(note.text)) and found[2] in sides.symbols:
                stones = position.state.stones[sides.symbols.index(found[2])]
                actual = {3: self.rules.quota(stones), 4: self.rules.sizes(stones)[0]}
                for part, what in ((3, "count of groups of two or more"), (4, "largest group")):
                    if int(found[part]) != actual[part]:
                        message = f"{found[2]}'s {what} is {actual[part]}, not {found[part]}"
                        yield Discrepancy("note", found[part], message, note, (), str(actual[part]))


GAME = GameSpec(ABOUT, SabotageMalthus, SabotageMalthusDialect)
