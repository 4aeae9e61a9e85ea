from collections.abc import Iterator, Sequence
from functools import cached_property

from notation.moves import Written
from notation.templates import Slot
from replay.boards import bits, cells_of
from replay.dialects.claims import FillSigns
from replay.dialects.shorthand import said_in
from replay.parts.effects.filling import Filler
from replay.parts.geometry.links import small_squares
from replay.parts.geometry.slides import step
from replay.parts.moves.move import Move
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, IllegalAction, Violation

# The opponent's stone, then the mover's: the corner of the tile, and its far end.
TILE = "foe@{}/@{},{}"

Tile = tuple[int, ...]


class _LayTile(Move):
    word, roles, forms = "tile", ("to", "from2", "to2"), (TILE,)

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
        if cells not in self.tiles:
            return Violation("tile", f"{self.board.spell(cells)} is not the shape of a tile", cells)
        return self._check_overlap(position, cells) or self._check_deadlock(position, cells)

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
        vacant, mover = ~sum(position.state.stones), position.mover
        state = self.pieces.changed(position.state, 0, mover, bits(cells[1:]) & vacant)
        state = self.pieces.changed(state, 0, 1 - mover, 1 << cells[0] & vacant)
        return state, Effects(tuple(cell for cell in cells if vacant >> cell & 1))


class _Tiles(FillSigns):
    slots = {"steps": Slot("[ns][ew]|[ew][ns]")}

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
            if move.tiles[tile] & vacant == 1 << cell and not self.rules.check(position, action):
                by_colour[tile[0] == cell] = action
        if not by_colour:
            message = f"no overlapping tile can add {self.board.names[cell]} alone"
            raise IllegalAction(Violation("overlap", message, (cell,)))
        return [by_colour[is_foe] for is_foe in sorted(by_colour)]


OWN = (
    _LayTile,
    _Tiles,
)
