import re
from collections.abc import Iterable, Iterator, Mapping

from notation.errors import InputError
from notation.moves import Point, Written
from notation.rows import Move
from notation.scoresheet import Scoresheet
from replay.boards import Board, bits, cells_of, hexagon
from replay.parts.geometry.stones import Stones, occupied, stone_pieces, stones_of
from replay.parts.limits.turns import placed_cells
from replay.rules.about import About, Ruling
from replay.rules.claims import Discrepancy, Sides
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene

REMOVE = ":{}"
_INITIAL = re.compile(r"Initial +([^\W\d_]+) *:((?: *[A-Za-z]\d+)+)")


ABOUT = About(
    "Hex Rampart",
    family="growth",
    designer="Bill Taylor and João Pedro Neto, after Corey Clark",
    board="hexagon of side 6",
    rules=(
        "Each player starts with six stones, none of which touches another stone.",
        "A turn either drops two stones (one on the opening turn) on empty cells beside "
        "friendly stones, or removes one dead enemy group.",
        "A group is dead if any one of its stones has no empty neighbour.",
        "Only a player with no move may pass.",
        "No goal was published. We take it that a player with no stones left loses.",
    ),
    notation=(
        "`g2` drops a stone and `r9:` removes the group on r9. Lines such as "
        "`Initial Bill: f3 e8` give the set-up.",
        "Standard: `@g2` and `:r9`, followed by the rest of the group. The set-up is the tags "
        "`P1` and `P2`; without them, the record opens with the placements, one a turn.",
    ),
    rulings=(
        Ruling(
            "One stone of a turn may lean on the other, in either written order.",
            "The second leans on the first at turns 3, 12 and 19 of the published match, and "
            "the first on the second at turns 15 and 16.",
        ),
        Ruling(
            "Removal is optional, and a player may smother their own group.",
            "The match declines a removal four times, and turn 24 smothers the mover's group.",
        ),
        Ruling(
            "Set-up stones may touch no stone of either side.",
            "The rules say so. The match's set-up has two enemy contacts and no friendly one, "
            "so the players may have meant friendly stones only; we report the contacts.",
        ),
        Ruling(
            "A player with no stones left loses, and two passes in a row draw.",
            "Our choice: no goal is published, and the match ends by resignation.",
        ),
    ),
    source="The Taylor-Neto Games, World of Abstract Games",
    confirmed=True,
)


class HexRampart(Rules[Stones]):
    options = (
        hexagon_side(6, low=3),
        Option("stones", 6, "stones that each player places first", low=1, high=30),
    )
    forms = (PLACE, REMOVE)
    turns = "12*"
    passing = "when stuck"
    setup_keys = ("P1", "P2")

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Stones:
        first, second = bits(self.setup_cells("P1")), bits(self.setup_cells("P2"))
        if first & second or (self.setup and not (first and second)):
            raise InputError("the set-up must give P1 and P2 stones, on different cells")
        return first, second

    def _turn_of_play(self, position: Position[Stones]) -> int:
        """Counts from 1 once the starting stones are down."""
        return position.turn - (0 if self.setup else 2 * self.number("stones"))

    def turn_size(self, position: Position[Stones]) -> int:
        turn = self._turn_of_play(position)
        removed = any(action.form == REMOVE for action in position.made)
        return 1 if turn < 1 or removed else self.schedule.size(turn)

    def _empty(self, position: Position[Stones]) -> int:
        return self.board.everything & ~(position.state[0] | position.state[1])

    def candidates(self, position: Position[Stones]) -> Iterator[Action]:
        empty = self._empty(position)
        yield from (Action(PLACE, (cell,)) for cell in cells_of(empty))
        for cell in cells_of(position.state[1 - position.mover]):
            yield Action(REMOVE, (cell,))

    def check(self, position: Position[Stones], action: Action) -> Violation | None:
        board, cell, empty = self.board, action.cells[0], self._empty(position)
        if action.form == REMOVE:
            return self._check_removal(position, cell)
        if not empty >> cell & 1:
            return occupied(board, cell)
        if self._turn_of_play(position) >= 1:
            return self._check_support(position, cell)
        if board.neighbour_masks[cell] & ~empty:
            message = f"the starting stone {board.names[cell]} touches another stone"
            return Violation("spacing", message, (cell,), playable=True)
        return None

    def _check_removal(self, position: Position[Stones], cell: int) -> Violation | None:
        enemy, name = position.state[1 - position.mover], self.board.names[cell]
        if not enemy >> cell & 1:
            return Violation("enemy", f"there is no enemy stone on {name}", (cell,))
        if position.made:
            return Violation("removal", "a removal takes the whole turn", (cell,), playable=True)
        if not self.board.group(cell, enemy) & ~self.board.around(self._empty(position)):
            return Violation("dead", f"the group on {name} is not dead", (cell,), playable=True)
        return None

    def _check_support(self, position: Position[Stones], cell: int) -> Violation | None:
        """Each stone of a turn must reach an older one, perhaps through a stone still to come."""
        board, dropped = self.board, bits(placed_cells(position.made))
        supported = board.around(position.state[position.mover] & ~dropped)
        dropped |= 1 << cell
        loose = [group for group in board.groups(dropped) if not group & supported]
        if loose and len(position.made) + 1 < self.turn_size(position):
            helpers = (supported | board.around(dropped & ~sum(loose))) & self._empty(position)
            for group in loose:
                helpers &= board.around(group) & ~dropped
            loose = [] if helpers else loose
        if not loose:
            return None
        cells = tuple(cells_of(sum(loose)))
        message = f"nothing joins {board.spell(cells)} to an earlier friendly stone"
        return Violation("support", message, cells, playable=True)

    def apply(self, position: Position[Stones], action: Action) -> tuple[Stones, Effects]:
        side, cell = position.mover, action.cells[0]
        own, enemy = position.state[side], position.state[1 - side]
        if action.form == PLACE:
            return stones_of(side, own | 1 << cell, enemy), Effects(placed=action.cells)
        group = self.board.group(cell, enemy)
        return stones_of(side, own, enemy & ~group), Effects(captured=tuple(cells_of(group)))

    def judge(self, position: Position[Stones], finished: Position[Stones]) -> Outcome | None:
        if self._turn_of_play(position) < 1:
            return None
        if not position.state[position.mover]:
            return Outcome(finished.mover, "no enemy stone is left")
        return Outcome(None, "both players passed") if position.passes >= 2 else None

    def scene(self, position: Position[Stones]) -> Scene:
        return Scene(self.board, tuple(stone_pieces(position.state)))


class HexRampartDialect(Dialect[Stones]):
    rules: HexRampart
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
        stones, names = (
            [*self.rules.setup_cells("P1"), *self.rules.setup_cells("P2")],
            self.board.names,
        )
        for index, cell in enumerate(stones):
            if touched := [c for c in stones[index + 1 :] if c in self.board.neighbours[cell]]:
                message = f"the starting stone {names[cell]} touches {self.board.spell(touched)}"
                yield Discrepancy("note", names[cell], message, cells=(cell, *touched))

    def weight(self, move: Move) -> int:
        return 2 if any(getattr(written, "marks", 0) for written in move.written) else 1

    def resolve(self, position: Position[Stones], written: Written) -> Iterable[Action]:
        if not isinstance(written, Point):
            return ()
        return (Action(REMOVE if written.marks else PLACE, (self.cell(written.cell),)),)

    def check_marks(
        self, position: Position[Stones], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """Here a colon is the move itself, not a count."""
        return None


GAME = GameSpec(ABOUT, HexRampart, HexRampartDialect)
