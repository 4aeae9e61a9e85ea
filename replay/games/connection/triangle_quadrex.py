from collections.abc import Iterator, Sequence
from functools import cached_property

from notation.moves import Written
from notation.shorthand.signed import TILES, Signed
from replay.boards import Board, bits, cells_of, square
from replay.rules.about import About, Ruling
from replay.rules.connection import OPENER
from replay.rules.filling import FillingGame
from replay.rules.links import small_squares
from replay.rules.options import Option, board_size
from replay.rules.placement import Placed
from replay.rules.slides import step
from replay.rules.stones import stones_of
from replay.rules.values import Action, Effects, IllegalAction, Position, Violation

# The opponent's stone, then the mover's: the corner of the tile, and its far end.
TILE = "foe@{}/@{},{}"

Tile = tuple[int, ...]


class TriangleQuadrex(FillingGame):
    about = About(
        "Triangle Quadrex",
        family="connection",
        designer="Bill Taylor",
        year=2008,
        board="square of 15 by 15",
        rules=(
            "A turn lays a tile on three cells of a small square: two stones of the mover side by "
            "side, and one of the opponent.",
            "Where no tile can be laid on a cell and two other empty ones, a tile may cover it "
            "and overlap stones, so long as none changes colour.",
            "Fourth cells are filled as in Quadrex.",
            "One player wins by joining north to south with an orthogonal chain, the other by "
            "joining east to west.",
        ),
        notation=(
            "`c3 es` puts the opponent's stone on c3, then the mover's a step east and a further "
            "step south. `c4 ..` is an overlapping tile whose only new cell is c4. A `+` follows "
            "for each cell filled for the mover, and a `-` for each filled for the opponent.",
            "Standard: `foe@c3/@d3,d4`, `swap`, `pass`. Fills are not written.",
        ),
        rulings=(
            Ruling(
                "The notation, as given above, is inferred.",
                "It is not explained. Read so, and with five of its 28 tiles corrected, the "
                "sample match gives every sign and its whole diagram.",
            ),
            Ruling(
                "The forbidden deadlock is a cross-cut: a tile never has the mover's pair on its "
                "diagonal, and may not complete a small square with a diagonal of each colour.",
                "Inferred, as the word is not defined. The notation cannot write a diagonal pair, "
                "and the sample match's diagram has no cross-cut.",
            ),
            Ruling(
                "An overlapping tile needs only one new cell that fits no other tile. `c4 ..` is "
                "read as any such tile, by preference one that gives c4 to the mover.",
                "Our choice. The sample match's lone stone is the mover's.",
            ),
            Ruling(
                "The first player joins north to south, unless the columns' labels or the moves "
                "show otherwise. The opening tile may be swapped.",
                "The sample match labels its opener v. The swap comes with the rules of Quadrex.",
            ),
            Ruling(
                "A player with no tile passes, and two passes running are a draw. A chain wins "
                "for its owner, whoever completes it.",
                "Our choice; the rules are silent.",
            ),
        ),
        source="Quadrex, World of Abstract Games",
        titles=("Tri-Quadrex", "Triangular Quadrex"),
        confirmed=True,
    )
    options = (board_size(15), OPENER)
    forms = (TILE,)
    shorthand = TILES
    passing = "when stuck"
    swap_after = 1

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        """Restrictions are about single stones."""
        return tuple(option for option in super().all_options() if option.name != "restriction")

    def make_board(self) -> Board:
        return square(self.number("size"))

    @cached_property
    def _tiles(self) -> dict[Tile, int]:
        """Every tile, with its cells as a set."""
        return {
            tile: bits(tile)
            for corners in small_squares(self.board)
            for ring in (corners, corners[::-1])
            for tile in ((ring[n - 2], ring[n - 1], ring[n]) for n in range(4))
        }

    @cached_property
    def _tiles_on(self) -> list[list[Tile]]:
        covering: list[list[Tile]] = [[] for _ in self.board.cells]
        for tile in self._tiles:
            for cell in tile:
                covering[cell].append(tile)
        return covering

    def candidates(self, position: Position[Placed]) -> Iterator[Action]:
        vacant = self.vacant(position)
        return (Action(TILE, tile) for tile, cells in self._tiles.items() if cells & vacant)

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        tile = action.cells
        if tile not in self._tiles:
            return Violation("tile", f"{self.board.spell(tile)} is not the shape of a tile", tile)
        if broken := self._check_overlap(position, tile):
            return broken
        return self._check_deadlock(position, tile)

    def _check_deadlock(self, position: Position[Placed], tile: Tile) -> Violation | None:
        state, effects = self.lay(position, Action(TILE, tile))
        for cell in effects.placed:
            if self.filler.is_cross_cut(state.stones, cell):
                message = f"the tile makes two diagonals cut each other at {self.board.names[cell]}"
                return Violation("deadlock", message, (cell,), playable=True)
        return None

    def _check_overlap(self, position: Position[Placed], tile: Tile) -> Violation | None:
        stones, mover = position.state.stones, position.mover
        taken = stones[0] | stones[1]
        if not self._tiles[tile] & taken:
            return None
        for cell, side in zip(tile, (1 - mover, mover, mover), strict=True):
            if stones[1 - side] >> cell & 1:
                message = f"the tile would change the colour of {self.board.names[cell]}"
                return Violation("overlap", message, (cell,), playable=True)
        for cell in cells_of(self._tiles[tile] & ~taken):
            regular = (other for other in self._tiles_on[cell] if not self._tiles[other] & taken)
            if all(self._check_deadlock(position, other) is not None for other in regular):
                return None
        message = "a tile may overlap stones only to cover a cell that fits no other tile"
        return Violation("overlap", message, tile, playable=True)

    def lay(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        vacant, stones, mover = self.vacant(position), position.state.stones, position.mover
        own = stones[mover] | bits(action.cells[1:]) & vacant
        other = stones[1 - mover] | 1 << action.cells[0] & vacant
        placed = tuple(cell for cell in action.cells if vacant >> cell & 1)
        return position.state._replace(stones=stones_of(mover, own, other)), Effects(placed)

    def resolve(self, position: Position[Placed], written: Written) -> Sequence[Action]:
        if not isinstance(written, Signed):
            return ()
        tile = [self.cell(written.cell)]
        if not written.steps:
            return self._covering_only(position, tile[0])
        for direction in written.steps:
            tile.append(step(self.board, tile[-1], direction))
        return (Action(TILE, tuple(tile)),)

    def _covering_only(self, position: Position[Placed], cell: int) -> list[Action]:
        """Tiles that add this one stone differ only in its colour, so one of each will do."""
        vacant, by_colour = self.vacant(position), {}
        for tile in self._tiles_on[cell]:
            action = Action(TILE, tile)
            if self._tiles[tile] & vacant == 1 << cell and self.check(position, action) is None:
                by_colour[tile[0] == cell] = action
        if not by_colour:
            message = f"no overlapping tile can add {self.board.names[cell]} alone"
            raise IllegalAction(Violation("overlap", message, (cell,)))
        return [by_colour[is_foe] for is_foe in sorted(by_colour)]


GAME = TriangleQuadrex
