from collections.abc import Sequence
from functools import cached_property

from notation.shorthand.cells import CELLS
from replay.boards import Board, cells_of, hexagon
from replay.rules.about import About, Ruling
from replay.rules.connection import sides_of
from replay.rules.link_games import LinkGame
from replay.rules.links import Linked, Slots, diamond_slots
from replay.rules.options import Option, hexagon_side
from replay.rules.values import PLACE, Outcome
from replay.scene import Highlight

# Edges are numbered round the board.
_OPPOSITE = ({0, 3}, {1, 4}, {2, 5})
_ALTERNATE = ({0, 2, 4}, {1, 3, 5})


class Hixt(LinkGame):
    about = About(
        "Hixt",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        year=2007,
        board="hexagon of side 8",
        rules=(
            "A turn places one stone on an empty cell. It is bridged to each friendly stone at "
            "the far end of a diamond of four cells.",
            "After the opening stone, the second player may swap sides instead of placing.",
            "A chain runs through neighbours and along bridges. A winning one spans the board "
            "from an edge to the facing one, or touches three alternate edges.",
        ),
        notation=("`j13` places a stone; bridges are not written.", "Standard: `@j13`, `swap`."),
        rulings=(
            Ruling(
                "A bridge is not built across one of the opponent's. This is inferred, and the "
                "option `crossing` changes it.",
                "The rules make no exception, but the post's diagram leaves out i4-i6 and i4-l5, "
                "the only bridges of its match that would cross an enemy's. No two friendly "
                "bridges cross there, and the match is won whichever way it is read.",
            ),
            Ruling(
                "Stones in the middle of a diamond do not stop its bridge.",
                "The rules make no exception for them.",
            ),
            Ruling("A corner belongs to both of its edges.", "Our choice, as in Hex."),
            Ruling("A full board with no winning chain is a draw.", "Our choice."),
        ),
        source="Hixt, sagme.blogspot.com, May 2007",
        confirmed=True,
    )
    options = (
        hexagon_side(8, low=3, high=13),
        Option(
            "crossing",
            "own",
            "the bridges that a new bridge may cross",
            choices=("own", "none", "any"),
            fitted=True,
        ),
    )
    forms = (PLACE,)
    shorthand = CELLS
    swap_after = 1

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def make_slots(self) -> Slots:
        return diamond_slots(self.board)

    @cached_property
    def _edges(self) -> list[int]:
        return sides_of(self.board)

    def free_links(self, state: Linked, side: int, cell: int) -> int:
        own, hostile = state.links[side], state.links[1 - side]
        barriers = {"own": hostile, "none": own | hostile, "any": 0}[str(self.settings["crossing"])]
        return self.slots.to_friends(cell, state.stones[side], barriers)

    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        own = state.stones[side]
        if (own & self.board.rim).bit_count() < 2:
            return None
        for cell in changed:
            group = self.slots.group(cell, own, state.links[side])
            touched = {index for index, edge in enumerate(self._edges) if group & edge}
            for goals, edges in ((_OPPOSITE, "two opposite"), (_ALTERNATE, "three alternate")):
                if any(goal <= touched for goal in goals):
                    chain = Highlight(tuple(cells_of(group)))
                    return Outcome(side, f"a chain joins {edges} edges", (chain,))
        return None


GAME = Hixt
