from collections.abc import Iterator
from dataclasses import replace

from replay.boards import Board, cells_of, hex_rows
from replay.parts.auction import AuctionedRules
from replay.parts.endings.ending import Ending
from replay.parts.geometry.edges import borders
from replay.parts.part import Limit, Part
from replay.parts.setups import Setup
from replay.rules.options import Option, height, widest_row
from replay.rules.state import Standing, State
from replay.rules.values import Action, Outcome, Violation
from replay.scene import Edge, Highlight, Scene, Tint

BLOCKER, RUNNER = 0, 1


def _starts(board: Board) -> tuple[int, int]:
    base = board.rows[-1]
    return base[len(base) // 3], base[-1 - len(base) // 3]


class _Trapezoid(AuctionedRules):
    options = (
        Option("rows", 6, "the board's depth", low=2, high=8, measure=height),
        Option("width", 16, "cells along the long side", low=9, high=26, measure=widest_row),
    )

    def make_board(self) -> Board:
        rows, width = self.number("rows"), self.number("width")
        return hex_rows((indent, width - indent) for indent in reversed(range(rows)))

    def make_setup(self) -> Setup:
        white, grey = (self.board.spots[cell].name for cell in _starts(self.board))
        return Setup(zones={"white": white, "grey": grey})


class _Paths(Part):
    def reach(self, state: State, through_vacant: bool) -> Iterator[int]:
        """From the white start, and then from the grey."""
        vacant = self.board.everything & ~sum(state.stones) if through_vacant else 0
        for start, stones in zip(_starts(self.board), state.stones[2:], strict=True):
            yield self.board.group(start, stones | vacant)


class _LiveBids(Limit, _Paths):
    word = "live bids"
    rules: AuctionedRules

    def check(self, position: Standing, action: Action) -> Violation | None:
        cell, reached = action.cells[0], self.reach(position.state, True)
        if not self.rules.in_auction(position.state) or any(room >> cell & 1 for room in reached):
            return None
        message = f"{self.board.names[cell]} is already cut off from both start cells"
        return self.broken("dead-cell", message, (cell,))


class _TwoPaths(Ending, _Paths):
    word = "two paths"

    def prepare(self) -> None:
        north, _, west, east = borders(self.board)
        self._short_sides, self._goal = (west, north, east), west | north | east

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        state = position.state
        paths = list(self.reach(state, False))
        if all(path & self._goal for path in paths):
            chains = tuple(Highlight(tuple(cells_of(path))) for path in paths)
            return Outcome(RUNNER, "both paths reach a short side", chains)
        for colour, room in zip(("white", "grey"), self.reach(state, True), strict=True):
            if not room & self._goal:
                wall = Highlight(tuple(cells_of(self.board.around(room) & ~room)))
                has_room = sum(state.stones) != self.board.everything
                return Outcome(BLOCKER, f"the {colour} path is cut off", (wall,), has_room)
        return None

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        edges = tuple(Edge(tuple(cells_of(side)), "green") for side in self._short_sides)
        return replace(scene, edges=edges, tints=(Tint(_starts(self.board), "green"),))


OWN = (
    _Trapezoid,
    _LiveBids,
    _TwoPaths,
)
