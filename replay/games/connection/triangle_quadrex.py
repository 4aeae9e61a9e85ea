from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from notation.moves import Written
from notation.templates import Slot
from replay.boards import bits, cells_of
from replay.declare.declaration import compose
from replay.dialects.claims import FillSigns
from replay.dialects.shorthand import said_in
from replay.parts.effects.filling import Fill, Filler
from replay.parts.endings.connection import Connect
from replay.parts.endings.stops import Full, Passes
from replay.parts.geometry.links import small_squares
from replay.parts.geometry.slides import step
from replay.parts.moves.move import Move
from replay.rules.about import About, Ruling
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, IllegalAction, Violation

# The opponent's stone, then the mover's: the corner of the tile, and its far end.
TILE = "foe@{}/@{},{}"

Tile = tuple[int, ...]

ABOUT = About(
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


class _LayTile(Move):
    roles = ("to", "from2", "to2")

    def usual_form(self) -> str:
        return TILE

    @cached_property
    def _filler(self) -> Filler:
        return Filler(self.board)

    @cached_property
    def tiles(self) -> dict[Tile, int]:
        """Every tile, with its cells as a set."""
        return {
            tile: bits(tile)
            for corners in small_squares(self.board)
            for ring in (corners, corners[::-1])
            for tile in ((ring[n - 2], ring[n - 1], ring[n]) for n in range(4))
        }

    @cached_property
    def tiles_on(self) -> list[list[Tile]]:
        covering: list[list[Tile]] = [[] for _ in self.board.cells]
        for tile in self.tiles:
            for cell in tile:
                covering[cell].append(tile)
        return covering

    def candidates(self, position: Standing) -> Iterator[Tile]:
        vacant = ~sum(position.state.stones)
        return (tile for tile, cells in self.tiles.items() if cells & vacant)

    def check(self, position: Standing, cells: Tile) -> Violation | None:
        tile = cells
        if tile not in self.tiles:
            return Violation("tile", f"{self.board.spell(tile)} is not the shape of a tile", tile)
        if broken := self._check_overlap(position, tile):
            return broken
        return self._check_deadlock(position, tile)

    def _check_deadlock(self, position: Standing, tile: Tile) -> Violation | None:
        state, effects = self.apply(position, tile)
        for cell in effects.placed:
            if self._filler.is_cross_cut((state.stones[0], state.stones[1]), cell):
                message = f"the tile makes two diagonals cut each other at {self.board.names[cell]}"
                return Violation("deadlock", message, (cell,), playable=True)
        return None

    def _check_overlap(self, position: Standing, tile: Tile) -> Violation | None:
        stones, mover = position.state.stones, position.mover
        taken = stones[0] | stones[1]
        if not self.tiles[tile] & taken:
            return None
        for cell, side in zip(tile, (1 - mover, mover, mover), strict=True):
            if stones[1 - side] >> cell & 1:
                message = f"the tile would change the colour of {self.board.names[cell]}"
                return Violation("overlap", message, (cell,), playable=True)
        for cell in cells_of(self.tiles[tile] & ~taken):
            regular = (other for other in self.tiles_on[cell] if not self.tiles[other] & taken)
            if all(self._check_deadlock(position, other) is not None for other in regular):
                return None
        message = "a tile may overlap stones only to cover a cell that fits no other tile"
        return Violation("overlap", message, tile, playable=True)

    def apply(self, position: Standing, cells: Tile) -> tuple[State, Effects]:
        tile = cells
        vacant, mover = ~sum(position.state.stones), position.mover
        state = self.pieces.changed(position.state, 0, mover, bits(tile[1:]) & vacant)
        state = self.pieces.changed(state, 0, 1 - mover, 1 << tile[0] & vacant)
        return state, Effects(tuple(cell for cell in tile if vacant >> cell & 1))


class _Tiles(FillSigns):
    slots: ClassVar[Mapping[str, Slot]] = {"steps": Slot("[ns][ew]|[ew][ns]")}

    def resolve(self, position: Standing, written: Written) -> Sequence[Action]:
        said = said_in(written)
        tile = [self.cell(said["to"])]
        if "steps" not in said:
            return self._covering_only(position, tile[0])
        for direction in said["steps"]:
            tile.append(step(self.board, tile[-1], direction))
        return (Action(TILE, tuple(tile)),)

    def _covering_only(self, position: Standing, cell: int) -> list[Action]:
        """Tiles that add this one stone differ only in its colour, so one of each will do."""
        move = self.rules.part(_LayTile)
        assert move is not None
        vacant, by_colour = ~sum(position.state.stones), {}
        for tile in move.tiles_on[cell]:
            action = Action(TILE, tile)
            if (
                move.tiles[tile] & vacant == 1 << cell
                and self.rules.check(position, action) is None
            ):
                by_colour[tile[0] == cell] = action
        if not by_colour:
            message = f"no overlapping tile can add {self.board.names[cell]} alone"
            raise IllegalAction(Violation("overlap", message, (cell,)))
        return [by_colour[is_foe] for is_foe in sorted(by_colour)]


GAME = compose(
    ABOUT,
    _Tiles,
    size=15,
    passing="when stuck",
    swap=True,
    moves=[_LayTile()],
    effects=[Fill()],
    end=[Connect(), Full(), Passes()],
    notation=["{cell}[[ ]({steps}|..)]{signs}"],
    examples="c3 es, i11 ne++- or c4 ..",
)
