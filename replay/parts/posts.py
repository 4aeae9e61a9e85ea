"""Gale's board: two interleaved grids of posts, with slots for bridges between them."""

from dataclasses import replace

from replay.boards import bits, cells_of
from replay.parts.geometry.stones import COLOURS
from replay.parts.part import Part
from replay.rules.state import Standing
from replay.scene import Link, Piece, Scene

# Of the north-south side, then of the east-west side.
BRIDGES, POSTS = "xo", ".,"


class Posts(Part):
    """Posts are held as stones that are there from the start, so groups need no special case."""

    def prepare(self) -> None:
        self.axes = (1, 0) if self.rules.settings.get("opener") == "east-west" else (0, 1)
        spots = list(enumerate(self.board.spots))
        self.stones = [
            bits(cell for cell, spot in spots if spot.row % 2 == axis != spot.column % 2)
            for axis in self.axes
        ]

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        pieces, links = [], []
        for side, (posts, axis) in enumerate(zip(self.stones, self.axes, strict=True)):
            bridges, colour = position.state.stones[side] & ~posts, COLOURS[side]
            joined = self.board.around(bridges)
            for cell in cells_of(posts):
                symbol = (BRIDGES if joined >> cell & 1 else POSTS)[axis]
                pieces.append(Piece(cell, colour, symbol, shape="post"))
            for cell in cells_of(bridges):
                ends = list(cells_of(self.board.neighbour_masks[cell] & posts))
                is_bridge = len(ends) == 2  # unless a capture has taken a post
                pieces.append(
                    Piece(cell, colour, BRIDGES[axis], side, "hidden" if is_bridge else "stone")
                )
                links += [Link(ends[0], ends[-1], colour, side, "bridge")] if is_bridge else []
        return replace(scene, pieces=(*pieces,), surface="blank", links=(*links,), vacant=" ")
