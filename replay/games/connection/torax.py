from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from notation.moves import Cell, Pair, Written
from notation.shorthand.blocks import BLOCKS, Packed
from replay.boards import Board, cells_of, square
from replay.rules.about import About, Ruling
from replay.rules.auction import ADOPT, Auction
from replay.rules.claims import Sides
from replay.rules.link_games import LINK, LinkGame
from replay.rules.links import Linked
from replay.rules.options import board_size
from replay.rules.values import PLACE, Action, IllegalAction, Outcome, Position, Violation
from replay.rules.winding import Torus

BLACK, BLOCKER = 0, 1


class Torax(Auction[Linked], LinkGame):
    about = About(
        "Torax",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        board="torus of 9 by 9",
        rules=(
            "In the opening auction, a turn either adds one or more white stones, or adopts the "
            "role of Blocker, who plays White.",
            "Black then moves first. A turn places a stone, or links two of the mover's stones "
            "that are diagonal neighbours. Links never cross.",
            "Black wins with a chain that goes round the board in any direction. Blocker wins "
            "when no such chain can be made any more.",
        ),
        notation=(
            "In the auction `c3g7` adds two stones, `h7g89` adds h7, g8 and g9, and `adopt` ends "
            "it. Afterwards `e5` places a stone and `e3f2` links two.",
            "Standard: `@c3 @g7`, `adopt`, `e3-f2`.",
        ),
        rulings=(
            Ruling(
                "The board is a torus, and Black's loop must wind round it.",
                "The rules ask for a global loop and the catalogue names the torus. Both diagrams "
                "are 9 by 9, and the first match links i6 to a7.",
            ),
            Ruling(
                "Black's loop is impossible once a white group goes round in two directions.",
                "That is exactly when Black would have none even with every empty cell and every "
                "link that White has not crossed.",
            ),
        ),
        source="Quax, World of Abstract Games",
        confirmed=True,
    )
    options = (board_size(9, high=19),)  # packed cells cannot name a higher row
    forms = (PLACE, LINK, ADOPT.form)
    shorthand = BLOCKS
    turns_per_row = 2
    auctioned_side = BLOCKER

    def make_board(self) -> Board:
        return square(self.number("size"), torus=True)

    @cached_property
    def _torus(self) -> Torus:
        return Torus(self.slots)

    def initial_state(self) -> Linked:
        return Linked(auction=True)

    def in_auction(self, state: Linked) -> bool:
        return state.auction

    def adopted(self, state: Linked) -> Linked:
        return state._replace(auction=False)

    def largest_bid(self) -> int:
        return len(self.board.cells)

    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        own = state.stones[side]
        # An adoption changes no cell, but the auction's stones are judged then.
        for circuit in self._torus.circuits(changed or cells_of(own), own, state.links[side]):
            if side == BLACK:
                return Outcome(side, f"a {circuit.winding.name} loop", (circuit.group,))
            if circuit.both_ways:
                return Outcome(side, "Black can no longer make a loop", (circuit.group,))
        return None

    def _stones(self, written: Packed) -> Iterator[Action]:
        """On a board with no row 12, `h12` is h1 and h2."""
        for cell in written.cells:
            rows = (cell.row,) if cell.name in self.board.index else map(int, str(cell.row))
            yield from (Action(PLACE, (self.cell(Cell(cell.column, row)),)) for row in rows)

    def resolve_runs(
        self, position: Position[Linked], written: Written
    ) -> Iterable[Sequence[Action]]:
        if position.state.auction and isinstance(written, Packed):
            return (list(self._stones(written)),)
        return ()

    def resolve(self, position: Position[Linked], written: Written) -> Iterable[Action]:
        if not isinstance(written, Packed):
            return super().resolve(position, written)
        if position.state.auction:  # not every stone was legal, so find the one that is not
            for action in self._stones(written):
                position, _ = self.play(position, action)
        elif len(written.cells) == 1:
            return (Action(PLACE, (self.cell(written.cells[0]),)),)
        elif len(written.cells) == 2:
            return super().resolve(position, Pair(written.cells[0], written.cells[1]))
        raise IllegalAction(Violation("turn-size", "a turn is one stone or one link"))

    def side_called(self, word: str, position: Position[Linked], sides: Sides) -> int | None:
        return {"black": BLACK, "white": BLOCKER, "blocker": BLOCKER}.get(word.lower())


GAME = Torax
