from collections.abc import Iterable, Iterator

from notation.moves import Written
from notation.templates import Slot
from replay.boards import bits, cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, IllegalAction, Violation

TRIANGLE = "@{},{}/enemy@{}"

# The two neighbours that each point of the compass lies between.
_BETWEEN = {
    "n": ("nw", "ne"),
    "ne": ("ne", "e"),
    "se": ("e", "se"),
    "s": ("se", "sw"),
    "sw": ("sw", "w"),
    "nw": ("w", "nw"),
}


class _Triangle(Move):
    """The mover's two cells, and then the opponent's."""

    word, roles, forms = "triangle", ("from", "to", "target"), (TRIANGLE,)

    def prepare(self) -> None:
        super().prepare()
        steps = self.board.steps
        # For each cell, the triangles that give it to the opponent, by direction.
        self.triangles: list[dict[str, Cells]] = [{} for _ in self.board.cells]
        for compass, (left, right) in _BETWEEN.items():
            for cell, (one, other) in enumerate(zip(steps[left], steps[right], strict=True)):
                if one is not None and other is not None:
                    self.triangles[cell][compass] = self.in_order((one, other, cell))

    def in_order(self, cells: Cells) -> Cells:
        return (*sorted(cells[:2]), *cells[2:])

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for cell in cells_of(self.board.everything & ~position.state.stones[position.mover]):
            yield from self.triangles[cell].values()

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        side, stones = position.mover, position.state.stones
        if cells not in self.triangles[cells[2]].values():
            return Violation("triangle", f"{self.board.spell(cells)} are not a triangle", cells)
        if clash := bits(cells[:2]) & stones[1 - side] | 1 << cells[2] & stones[side]:
            changed = tuple(cells_of(clash))
            message = f"the triangle would change the colour of {self.board.spell(changed)}"
            return Violation("colour", message, changed)
        vacant = ~sum(position.state.stones)
        filled = [cell for cell in cells if vacant >> cell & 1]
        if len(filled) < len(cells) and all(self._has_room(cell, vacant) for cell in filled):
            message = "a triangle may overlap only to fill a cell that no empty triangle holds"
            return Violation("overlap", message, cells, True)
        return None

    def _has_room(self, cell: int, vacant: int) -> bool:
        return any(not bits(cells) & ~vacant for cells in self.triangles[cell].values())

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state = self.pieces.changed(position.state, 0, position.mover, bits(cells[:2]))
        state = self.pieces.changed(state, 0, 1 - position.mover, 1 << cells[2])
        return state, Effects(tuple(cells_of(bits(cells) & ~sum(position.state.stones))))


class _Pointing(Templated):
    slots, widest_gap = {"direction": Slot("[NSns][EWew]?", str.lower)}, None

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        move, said = self.rules.part(_Triangle), said_in(written)
        cell, compass = self.cell(said["to"]), said["direction"]
        assert move is not None
        if compass not in move.triangles[cell]:
            message = f"the triangle {compass} of {said['to'].name} leaves the board"
            raise IllegalAction(Violation("board", message, (cell,)))
        return (Action(TRIANGLE, move.triangles[cell][compass]),)


OWN = (
    _Triangle,
    _Pointing,
)
