from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from notation.scoresheet import Scoresheet
from notation.shorthand.signed import Signed
from replay.boards import Board, square
from replay.rules.about import About, Ruling
from replay.rules.connection import OPENER
from replay.rules.filling import SignedFills, with_fills
from replay.rules.link_games import EdgeLinkGame
from replay.rules.links import Linked
from replay.rules.options import Option, Value, board_size
from replay.rules.placement import placed_cells
from replay.rules.restrictions import RESTRICTIONS
from replay.rules.stones import Stones
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene, Wall


class QuikQuax(SignedFills[Linked], EdgeLinkGame):
    about = About(
        "QuikQuax",
        family="connection",
        designer="Bill Taylor",
        year=2008,
        board="square of 14 by 14, in four quadrants",
        rules=(
            "The opening turn places one stone, the reply three, and every later turn four.",
            "The stones of a turn go in different quadrants.",
            "Two friendly stones are linked as soon as they become diagonal neighbours.",
            "A chain runs through orthogonal neighbours and along links. One player wins by "
            "joining north to south with one, the other by joining east to west.",
        ),
        notation=(
            "`e6` places a stone; `..` is a slot left unplayed. With `diagonals=filled`, a `+` "
            "follows for each cell filled for the mover and a `-` for each of the opponent's.",
            "Standard: `@e6`, `swap`.",
        ),
        rulings=(
            Ruling(
                "With `diagonals=filled` there are no links, and the fourth cell of a small square "
                "is filled as in Quadrex. That departs from the rules, so a record is read so only "
                "if its moves carry the signs for filled cells.",
                "The rules give links. The sample match has six stones in its diagram that no "
                "move places; filling gives just those, each at a move marked `+`.",
            ),
            Ruling(
                "A pair is not linked across a link that is already there.",
                "The rules defer to Quax, where links never cross, and Quickway says the same.",
            ),
            Ruling(
                "The first player joins north to south, unless only the other way fits the record.",
                "The sample match marks its columns so. It also gives the board's size.",
            ),
            Ruling(
                "The opening stone may be swapped, and a turn is cut short if no quadrant is left.",
                "The swap comes with the rules of Quax. The short turn is our choice.",
            ),
        ),
        source="Quax, World of Abstract Games",
        titles=("QuickQuax",),
    )
    options = (
        board_size(14, low=4),
        Option(
            "diagonals",
            "linked",
            "what connects a diagonal pair",
            choices=("linked", "filled"),
            published="a diagonal pair is joined by a link, and no stone is added",
        ),
        OPENER,
        Option(
            "restriction",
            "quadrant",
            "what a turn's stones may not share",
            (*RESTRICTIONS,),
            published="the stones of a turn go in different quadrants",
        ),
    )
    forms = (PLACE,)
    turns = "134*"
    swap_after = 1

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        words = (word.text for row in sheet.transcript.rows for word in row.words)
        moves = (move for word in words for move in cls.shorthand.attempt(word) or ())
        fills = any(isinstance(move, Signed) and move.signs for move in moves)
        return {**super().read_options(sheet), **({"diagonals": "filled"} if fills else {})}

    def make_board(self) -> Board:
        return square(self.number("size"))

    def stones_in(self, state: Linked) -> Stones:
        return state.stones

    @cached_property
    def _fills(self) -> bool:
        return self.settings["diagonals"] == "filled"

    def free_links(self, state: Linked, side: int, cell: int) -> int:
        if self._fills:
            return 0
        return self.slots.to_friends(cell, state.stones[side], state.links[0] | state.links[1])

    def check(self, position: Position[Linked], action: Action) -> Violation | None:
        restriction = RESTRICTIONS[str(self.settings["restriction"])]
        if (broken := super().check(position, action)) or not (restriction and position.made):
            return broken
        own = position.state.stones[position.mover]
        return restriction(self.board, own, placed_cells(position.made), action.cells[0])

    def apply(self, position: Position[Linked], action: Action) -> tuple[Linked, Effects]:
        state, effects = super().apply(position, action)
        if not self._fills:
            return state, effects
        stones, filled = self.filler.fill(state.stones, effects.placed)
        return Linked(stones), with_fills(effects, filled)

    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        """A filled cell can complete the opponent's chain."""
        won = super().win(state, side, changed)
        return super().win(state, 1 - side, changed) if self._fills and not won else won

    def scene(self, position: Position[Linked]) -> Scene:
        scene = super().scene(position)
        if self.settings["restriction"] != "quadrant":
            return scene
        middle, end = (self.number("size") + 1) // 2 - 0.5, self.number("size") - 0.5
        lines = ((middle, -0.5), (middle, end)), ((-0.5, middle), (end, middle))
        return replace(scene, walls=tuple(Wall(line, "grey") for line in lines))


GAME = QuikQuax
