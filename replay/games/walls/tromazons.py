from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.shorthand.walls import CELL_WALLS, Walled
from notation.transcript import Diagram
from replay.boards import Board, Coordinates, bits, cells_of, square
from replay.games._full_turns import judge_by_turns
from replay.games.walls._lattice import Lattice
from replay.games.walls._wall_diagrams import read_walled_cells, wrong_walls
from replay.parts.geometry.stones import Stones, not_own, occupied, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.claims import Discrepancy, Sides
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Value, as_published, board_size
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Scene

ROWS_UP = Coordinates(rows_up=True)
SIZE = 8
START = ("a3 c8 f1 h6", "a6 c1 f8 h3")
FORMS = {"{}-{}+" + side.upper(): side for side in "nesw"}


class Maze(NamedTuple):
    stones: Stones
    walls: int = 0


ABOUT = About(
    "Tromazons",
    family="walls",
    designer="Bill Taylor and João Pedro Neto",
    year=2007,
    board="8×8",
    rules=(
        "The stones start on a3, c8, f1 and h6 against a6, c1, f8 and h3.",
        "A move steps a stone orthogonally to an empty cell, not through a wall, and then "
        "walls one open side of that cell.",
        "The first turn has one move, and every later turn two, by different stones.",
        "A player who cannot complete a turn loses.",
    ),
    notation=(
        "`c7W` gives where a stone lands and the side that is walled. Diagrams draw the walls.",
        "Standard: `c8-c7+W`. The set-up keys `P1` and `P2` give another start.",
    ),
    rulings=(
        Ruling(
            "Turns have two moves, by different stones, unless the table has one in each.",
            "Inferred: the rules give no turn sequence, and the match does so throughout.",
        ),
        Ruling(
            "The rim counts as walled already.",
            "The diagrams draw it so, and the match never builds on it.",
        ),
    ),
    source="Amazons, World of Abstract Games",
    confirmed=True,
)


class Tromazons(Rules[Maze]):
    options = (replace(as_published(board_size(SIZE)), measure=lambda diagram: len(diagram.rows)),)
    forms = tuple(FORMS)
    turns = "12*"
    coordinates = ROWS_UP
    setup_keys = ("P1", "P2")
    start_is_published = True
    turns_are_published = False

    def make_board(self) -> Board:
        return square(self.number("size"), coordinates=ROWS_UP)

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.board)

    def initial_state(self) -> Maze:
        if self.setup:
            first, second = (bits(self.setup_cells(key)) for key in self.setup_keys)
        elif self.number("size") == SIZE:
            first, second = (bits(self.board.named(names)) for names in START)
        else:
            first = second = 0
        if first & second or not (first and second):
            raise InputError("the set-up must give P1 and P2 cells of their own, as in P1=a3,c8")
        return Maze((first, second))

    def candidates(self, position: Position[Maze]) -> Iterator[Action]:
        first, second = position.state.stones
        moved = bits(cell for earlier in position.made for cell in earlier.cells[1:])
        for source in cells_of(position.state.stones[position.mover] & ~moved):
            for target in self.board.neighbours[source]:
                if not (first | second) >> target & 1:
                    yield from [Action(form, (source, target)) for form in FORMS]

    def check(self, position: Position[Maze], action: Action) -> Violation | None:
        (stones, walls), (source, target) = position.state, action.cells
        if not stones[position.mover] >> source & 1:
            return not_own(self.board, source)
        if (stones[0] | stones[1]) >> target & 1:
            return occupied(self.board, target)
        if broken := self.lattice.check_step(walls, source, target):
            return broken
        if any(source in earlier.cells[1:] for earlier in position.made):
            return Violation("once", "that stone has already moved in this turn", (source,), True)
        if (walls | self.lattice.rim) & self.lattice.sides[FORMS[action.form]][target]:
            message = f"that side of {self.board.names[target]} is already walled"
            return Violation("overlap", message, (target,), playable=True)
        return None

    def apply(self, position: Position[Maze], action: Action) -> tuple[Maze, Effects]:
        (stones, walls), (source, target), side = position.state, action.cells, position.mover
        stones = stones_of(side, stones[side] ^ bits(action.cells), stones[1 - side])
        walls |= self.lattice.sides[FORMS[action.form]][target]
        return Maze(stones, walls), Effects(moved=((source, target),))

    def judge(self, position: Position[Maze], finished: Position[Maze]) -> Outcome | None:
        return judge_by_turns(self, position, finished)

    def scene(self, position: Position[Maze]) -> Scene:
        stones, walls = position.state
        picture = tuple(self.lattice.picture(walls))
        return Scene(self.board, tuple(stone_pieces(stones)), walls=picture)


class TromazonsDialect(Dialect[Maze]):
    rules: Tromazons
    shorthand = CELL_WALLS

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """A table with one turn a row would show the short opening turn."""
        counts = sheet.moves_by_row
        return {"turns": "1*"} if len(counts) > 2 and counts[0] == max(counts) == 2 else {}

    def resolve(self, position: Position[Maze], written: Written) -> Iterable[Action]:
        if not isinstance(written, Walled):
            return ()
        target, own = self.cell(written.target), position.state.stones[position.mover]
        sources = list(cells_of(own & self.board.neighbour_masks[target]))
        if written.source:
            sources = [self.cell(written.source)]
        if not sources:
            message = f"the mover has no stone beside {self.board.names[target]}"
            raise IllegalAction(Violation("step", message, (target,)))
        return [Action("{}-{}+" + written.side.upper(), (source, target)) for source in sources]

    def _armies(self, diagram: Diagram) -> list[int]:
        """Each colour's stones, if the diagram is of this board and has no walls yet."""
        if any(wrong_walls(self.rules.lattice, diagram, 0)):
            return []
        shown = read_walled_cells(self.board, diagram)
        symbols = sorted(set(shown.values()) - {" ", "."})
        return [bits(cell for cell in shown if shown[cell] == symbol) for symbol in symbols]

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """From a diagram without walls. The opening moves tell whose stones are whose."""
        transcript = sheet.transcript
        starts = [armies for d in transcript.diagrams if len(armies := self._armies(d)) == 2]
        if not starts:
            return {}
        moves = sheet.written
        landings = [self.board.index.get(w.target.name) for w in moves if isinstance(w, Walled)]

        def fit(armies: list[int]) -> int:
            opening = zip((0, 1, 1), landings, strict=False)
            touching = self.board.neighbour_masks
            return sum(bool(armies[s] & touching[cell]) for s, cell in opening if cell is not None)

        armies = max(starts[-1], starts[-1][::-1], key=fit)
        names = [[self.board.names[cell] for cell in cells_of(army)] for army in armies]
        if self.rules.number("size") == SIZE and armies == [
            bits(self.board.named(n)) for n in START
        ]:
            return {}
        return dict(zip(self.rules.setup_keys, map(",".join, names), strict=True))

    def read_diagram(self, diagram: Diagram, position: Position[Maze]) -> Mapping[int, str] | None:
        return read_walled_cells(self.board, diagram) or super().read_diagram(diagram, position)

    def check_drawing(self, diagram: Diagram, position: Position[Maze]) -> Iterable[Discrepancy]:
        return wrong_walls(self.rules.lattice, diagram, position.state.walls)

    def unread_in(self, diagram: Diagram, position: Position[Maze]) -> Iterator[str]:
        if position.state.walls and not read_walled_cells(self.board, diagram):
            yield "the walls"


GAME = GameSpec(ABOUT, Tromazons, TromazonsDialect)
