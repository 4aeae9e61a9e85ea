"""The walls are the first of the state's `links`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.templates import Slot
from notation.transcript import Diagram
from replay.boards import bits, cells_of
from replay.dialects.shorthand import said_in
from replay.dialects.starts import PicturedStart
from replay.games.walls._lattice import Lattice
from replay.games.walls._wall_diagrams import read_walled_cells, wrong_walls
from replay.parts.composed import ComposedRules
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.claims import Discrepancy, Sides
from replay.rules.options import Value, as_published, board_size, height
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, IllegalAction, Violation
from replay.scene import Scene

FORMS = {"{}-{}+" + side.upper(): side for side in "nesw"}


class _Maze(ComposedRules):
    options = (replace(as_published(board_size(8)), measure=height),)

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.board)


class _StepAndWall(Move):
    word, forms = "step and wall", tuple(FORMS)
    rules: _Maze

    def candidates(self, position: Standing) -> Iterator[Cells]:
        touching, vacant = self.board.neighbour_masks, self.vacant(position)
        for source in cells_of(self.armies(position)[0] & ~position.state.fresh):
            yield from ((source, target) for target in cells_of(touching[source] & vacant))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        state, lattice, (source, target) = position.state, self.rules.lattice, cells
        if not state.stones[position.mover] >> source & 1:
            return not_own(self.board, source)
        if sum(state.stones) >> target & 1:
            return occupied(self.board, target)
        if broken := lattice.check_step(state.links[0], source, target):
            return broken
        if state.fresh >> source & 1:
            return Violation("once", "that stone has already moved in this turn", (source,), True)
        if (state.links[0] | lattice.rim) & lattice.sides[FORMS[self.form]][target]:
            message = f"that side of {self.board.names[target]} is already walled"
            return Violation("overlap", message, (target,), playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, effects = self.shifted(position, [(cells[0], cells[1])])
        wall = self.rules.lattice.sides[FORMS[self.form]][cells[1]]
        return state._replace(links=(state.links[0] | wall, 0)), effects

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return replace(scene, walls=tuple(self.rules.lattice.picture(position.state.links[0])))


class _DrawnWalls(PicturedStart):
    rules: _Maze
    slots = {"side": Slot("[NESWnesw]", str.upper)}

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """A table with one turn a row would show the short opening turn."""
        counts = sheet.moves_by_row
        return {"turns": "1*"} if len(counts) > 2 and counts[0] == max(counts) == 2 else {}

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        said, own = said_in(written), position.state.stones[position.mover]
        beside = own & self.board.neighbour_masks[target := self.cell(said["to"])]
        if not (sources := [self.cell(said["from"])] if "from" in said else [*cells_of(beside)]):
            message = f"the mover has no stone beside {self.board.names[target]}"
            raise IllegalAction(Violation("step", message, (target,)))
        return [Action("{}-{}+" + said["side"], (source, target)) for source in sources]

    def _armies(self, diagram: Diagram) -> list[int]:
        """Each colour's stones, if the diagram is of this board and has no walls yet."""
        if any(wrong_walls(self.rules.lattice, diagram, 0)):
            return []
        shown = read_walled_cells(self.board, diagram)
        symbols = sorted(set(shown.values()) - {" ", "."})
        return [bits(cell for cell in shown if shown[cell] == symbol) for symbol in symbols]

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """From a diagram without walls. The opening moves tell whose stones are whose."""
        starts = [found for d in sheet.transcript.diagrams if len(found := self._armies(d)) == 2]
        moves, touching = filter(None, map(said_in, sheet.written)), self.board.neighbour_masks
        landings = [self.board.index.get(said["to"].name) for said in moves] if starts else []

        def fit(armies: list[int]) -> int:
            opening = zip((0, 1, 1), landings, strict=False)
            return sum(bool(armies[s] & touching[cell]) for s, cell in opening if cell is not None)

        armies = max(starts[-1], starts[-1][::-1], key=fit) if starts else []
        return self.as_setup(*map(cells_of, armies)) if armies not in ([], [*self._usual()]) else {}

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        return read_walled_cells(self.board, diagram) or super().read_diagram(diagram, position)

    def check_drawing(self, diagram: Diagram, position: Standing) -> Iterable[Discrepancy]:
        return wrong_walls(self.rules.lattice, diagram, position.state.links[0])

    def unread_in(self, diagram: Diagram, position: Standing) -> Iterator[str]:
        if position.state.links[0] and not read_walled_cells(self.board, diagram):
            yield "the walls"


OWN = (_Maze, _StepAndWall, _DrawnWalls)
