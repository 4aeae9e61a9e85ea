from collections.abc import Iterator
from functools import cached_property

from notation.action import STANDARD
from replay.boards import Board, bits, cells_of, square
from replay.games._armies import ArmyDialect, ArmyGame
from replay.games.growth._area import area_scene, judge_area
from replay.parts.geometry.go import area, captures, line_of_sight
from replay.parts.geometry.stones import Stones, occupied, stones_of
from replay.rules.about import About, Ruling
from replay.rules.options import as_published, board_size
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Scene

FORMS = {size: "@" + ",".join(["{}"] * size) for size in range(2, 6)}
OPENING_SIZE = 3


ABOUT = About(
    "Dispatch",
    family="growth",
    designer="João Pedro Neto",
    year=2002,
    board="13 by 13 squares",
    rules=(
        "Each side starts with two stones, two cells in from opposite corners.",
        "A turn sends a stone from a friend along a clear row or column, and grows it into a "
        "connected shape of two to five stones on empty cells. A player may pass instead.",
        "The game's first shape has three stones, whichever player sends it.",
        "Enemy groups left without a liberty are captured.",
        "After two passes in a row, the side with more stones and territory wins.",
    ),
    notation=("None was published. Standard: `@j3,j4,k4`, then `:cell` for each capture.",),
    rulings=(
        Ruling(
            "The stone that is sent may be any cell of its shape. Suicide is illegal, and "
            "there is no rule against repetition.",
            "The page does not cover these; they are our choices.",
        ),
        Ruling(
            "Territory is the empty regions that touch only one side's stones.",
            "The page counts cells that the opponent cannot send a stone to.",
        ),
        Ruling(
            "No stone counts as dead at the end, and equal scores draw.",
            "The page counts the stones on the board, and is silent on a tie.",
        ),
    ),
    source="Dispatch, World of Abstract Games",
)


class Dispatch(ArmyGame[Stones]):
    options = (as_published(board_size(13, low=6, high=19)),)
    start_is_published = True
    forms = tuple(FORMS.values())
    passing = "free"

    def make_board(self) -> Board:
        return square(self.number("size"))

    def usual_armies(self) -> Stones:
        top, bottom = self.board.rows[2], self.board.rows[-3]
        return bits((top[2], bottom[-3])), bits((top[-3], bottom[2]))

    def initial_state(self) -> Stones:
        return self.armies()

    @cached_property
    def _shapes(self) -> dict[int, Action]:
        """Every shape that fits on the empty board, by its set of cells."""
        shapes: dict[int, Action] = {}
        grown = {1 << cell for cell in self.board.cells}
        for form in FORMS.values():
            grown = {s | 1 << cell for s in grown for cell in cells_of(self.board.around(s) & ~s)}
            shapes |= {shape: Action(form, tuple(cells_of(shape))) for shape in sorted(grown)}
        return shapes

    def candidates(self, position: Position[Stones]) -> Iterator[Action]:
        board, own = self.board, position.state[position.mover]
        filled = position.state[0] | position.state[1]
        seen = bits(cell for cell in board.cells if line_of_sight(board, cell, own, filled))
        return (a for shape, a in self._shapes.items() if shape & seen and not shape & filled)

    def check(self, position: Position[Stones], action: Action) -> Violation | None:
        board, cells, shape = self.board, action.cells, bits(action.cells)
        own, enemy = position.state[position.mover], position.state[1 - position.mover]
        if cells != tuple(cells_of(shape)):
            return Violation("form", "the cells must be listed once each, in cell order")
        if clash := shape & (own | enemy):
            return occupied(board, next(cells_of(clash)))
        if board.group(cells[0], shape) != shape:
            return Violation("shape", f"{board.spell(cells)} are not connected", cells, True)
        is_first = position.passes == position.turn - 1 and not position.made
        if is_first and len(cells) != OPENING_SIZE:
            return Violation("opening", "the game's first shape has three stones", cells, True)
        if not any(line_of_sight(board, cell, own, own | enemy) for cell in cells):
            return Violation("sight", "no friend has a clear line to the shape", cells, True)
        if captures(board, own | shape, enemy, shape)[1]:
            return Violation("suicide", "the shape would have no liberty", cells, playable=True)
        return None

    def apply(self, position: Position[Stones], action: Action) -> tuple[Stones, Effects]:
        side, shape = position.mover, bits(action.cells)
        own, enemy = position.state[side] | shape, position.state[1 - side]
        taken, lost = captures(self.board, own, enemy, shape)
        effects = Effects(action.cells, captured=tuple(cells_of(taken | lost)))
        return stones_of(side, own & ~lost, enemy & ~taken), effects

    def judge(self, position: Position[Stones], finished: Position[Stones]) -> Outcome | None:
        return judge_area(self.board, position.state, position)

    def score(self, position: Position[Stones]) -> tuple[int, int]:
        return area(self.board, position.state)

    def scene(self, position: Position[Stones]) -> Scene:
        return area_scene(self.board, position.state, position.outcome is not None)

    def in_order(self, action: Action) -> Action:
        return Action(action.form, tuple(sorted(action.cells)))


class DispatchDialect(ArmyDialect[Stones]):
    shorthand = STANDARD


GAME = GameSpec(ABOUT, Dispatch, DispatchDialect)
