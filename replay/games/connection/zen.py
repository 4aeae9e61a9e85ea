from collections.abc import Sequence
from functools import cached_property

from replay.boards import Board, Coordinates, square
from replay.rules.about import About, Ruling
from replay.rules.link_games import LinkGame
from replay.rules.links import Linked
from replay.rules.options import board_size
from replay.rules.values import Outcome
from replay.rules.winding import Torus

_FROM_BOTTOM_LEFT = Coordinates(rows_up=True)
# The strokes of the letters Z and N.
_WINNING_LOOPS = (("horizontal", "rising"), ("vertical", "falling"))


class Zen(LinkGame):
    about = About(
        "ZeN",
        family="connection",
        designer="Bill Taylor",
        year=2004,
        board="torus of 15 by 15",
        rules=(
            "A turn either places a stone on an empty cell, or links two of the mover's stones "
            "that are diagonal neighbours. Links never cross.",
            "A chain runs through orthogonal neighbours and along links, across the edges too.",
            "Z (Black) wins with a loop round the board that is horizontal, or that rises to the "
            "right as it winds.",
            "N (Red) wins with one that is vertical, or that falls to the right.",
        ),
        notation=(
            "No move list is published, so we read that of Quax: `e2` places a stone and `e2f3` "
            "links two. Row 1 is at the bottom.",
            "Standard: `@e2`, `e2-f3`.",
        ),
        rulings=(
            Ruling(
                "Z opens, and there is no swap unless `swap=1` is given.",
                "The rules call N the second player, and have no swap.",
            ),
            Ruling(
                "A spiral belongs to the side of its slope, however often it winds.",
                "Our choice; the rules show only a spiral that goes round once each way.",
            ),
            Ruling(
                "A loop of the opponent's kind does not end the game.",
                "In the rules' spiral example both sides have a rising loop, and the win is Z's.",
            ),
            Ruling(
                "A group that goes round in two directions wins.",
                "A walk through it can wind any way at all, and the opponent can make no loop.",
            ),
            Ruling(
                "Rows are numbered from the bottom.",
                "The link that the page names a7 to k6 is drawn there only by this numbering.",
            ),
        ),
        source="ZeN, World of Abstract Games",
    )
    options = (board_size(15),)
    coordinates = _FROM_BOTTOM_LEFT
    colours = ("black", "red")

    def make_board(self) -> Board:
        return square(self.number("size"), coordinates=_FROM_BOTTOM_LEFT, torus=True)

    @cached_property
    def _torus(self) -> Torus:
        return Torus(self.slots)

    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        for circuit in self._torus.circuits(changed, state.stones[side], state.links[side]):
            if circuit.both_ways:
                return Outcome(side, "a group goes round in two directions", (circuit.group,))
            if circuit.winding.name in _WINNING_LOOPS[side]:
                return Outcome(side, f"a {circuit.winding.name} loop", (circuit.group,))
        return None


GAME = Zen
