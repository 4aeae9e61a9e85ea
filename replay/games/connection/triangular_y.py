from collections.abc import Iterable, Iterator
from functools import cached_property

from notation.moves import Standard, Written
from notation.shorthand.pointing import POINTING, Pointing
from replay.boards import bits, cells_of
from replay.rules.about import About, Ruling
from replay.rules.edge_games import TriangleGame, triangle_options
from replay.rules.options import Option
from replay.rules.placement import Placed
from replay.rules.stones import stones_of
from replay.rules.values import Action, Effects, IllegalAction, Outcome, Position, Violation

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


class TriangularY(TriangleGame):
    about = About(
        "Triangular Y",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        board="triangle of side 13",
        rules=(
            "A turn fills three cells that all touch: two with the mover's stones, and one with "
            "the opponent's.",
            "The triangle may overlap stones without changing their colour, but only if it fills "
            "a cell that no wholly empty triangle contains.",
            "One chain that touches all three edges wins.",
        ),
        notation=(
            "`g11 ne` puts the opponent's stone on g11 and the mover's two to its north-east. The "
            "directions are n, ne, se, s, sw and nw.",
            "Standard: `@h10,i11/enemy@g11`.",
        ),
        rulings=(
            Ruling(
                "The named cell takes the opponent's stone.",
                "The notation is unexplained; read so, all 29 stones of the diagram agree.",
            ),
            Ruling(
                "A chain wins for its owner, whoever completed it.",
                "Our choice; the rules are silent.",
            ),
            Ruling(
                "There is no swap unless `swap=1` is given.",
                "The variant's rules mention none, though Y has one.",
            ),
            Ruling(
                "A player with no triangle to place passes.",
                "Our choice; a hole among the opponent's stones can be filled only by them.",
            ),
        ),
        source="Y, World of Abstract Games",
        confirmed=True,
    )
    options = triangle_options(13)
    forms = (TRIANGLE,)
    shorthand = POINTING
    passing = "when stuck"

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return tuple(option for option in super().all_options() if option.name != "restriction")

    @cached_property
    def _triangles(self) -> tuple[dict[str, Action], ...]:
        """For each cell, the triangles that give it to the opponent, by direction."""
        steps = self.board.steps
        triangles: tuple[dict[str, Action], ...] = tuple({} for _ in self.board.cells)
        for compass, (left, right) in _BETWEEN.items():
            for cell, (one, other) in enumerate(zip(steps[left], steps[right], strict=True)):
                if one is not None and other is not None:
                    triangles[cell][compass] = Action(TRIANGLE, (*sorted((one, other)), cell))
        return triangles

    def candidates(self, position: Position[Placed]) -> Iterator[Action]:
        own = position.state.stones[position.mover]
        for cell in cells_of(self.board.everything & ~own):
            yield from self._triangles[cell].values()

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        cells, side, stones = action.cells, position.mover, position.state.stones
        if action not in self._triangles[cells[2]].values():
            return Violation("triangle", f"{self.board.spell(cells)} are not a triangle", cells)
        if clash := bits(cells[:2]) & stones[1 - side] | 1 << cells[2] & stones[side]:
            changed = tuple(cells_of(clash))
            message = f"the triangle would change the colour of {self.board.spell(changed)}"
            return Violation("colour", message, changed)
        vacant = self.vacant(position)
        filled = [cell for cell in cells if vacant >> cell & 1]
        if len(filled) < len(cells) and all(self._has_room(cell, vacant) for cell in filled):
            message = "a triangle may overlap only to fill a cell that no empty triangle holds"
            return Violation("overlap", message, cells, True)
        return None

    def _has_room(self, cell: int, vacant: int) -> bool:
        return any(not bits(action.cells) & ~vacant for action in self._triangles[cell].values())

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        cells, side, stones = action.cells, position.mover, position.state.stones
        after = stones_of(side, stones[side] | bits(cells[:2]), stones[1 - side] | 1 << cells[2])
        return Placed(after), Effects(tuple(cells_of(bits(cells) & self.vacant(position))))

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        touched = [cell for action in finished.made for cell in action.cells]
        for side, own in enumerate(position.state.stones):
            placed = [cell for cell in touched if own >> cell & 1]
            if won := self.goal.reached(self.board, side, own, placed):
                return won
        return None

    def resolve(self, position: Position[Placed], written: Written) -> Iterable[Action]:
        if not isinstance(written, Pointing):
            return ()
        cell = self.cell(written.cell)
        if written.compass not in self._triangles[cell]:
            message = f"the triangle {written.compass} of {written.cell.name} leaves the board"
            raise IllegalAction(Violation("board", message, (cell,)))
        return (self._triangles[cell][written.compass],)

    def read_standard(self, written: Standard) -> tuple[Action, tuple[int, ...]]:
        """The mover's two cells may come in either order."""
        (form, cells), captures = super().read_standard(written)
        return Action(form, (*sorted(cells[:2]), *cells[2:])), captures


GAME = TriangularY
