from dataclasses import replace
from functools import cached_property

from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.balls import Court, GroupPushGame, centre
from replay.rules.options import as_published, hexagon_side
from replay.rules.stones import COLOURS
from replay.rules.values import Outcome, Position
from replay.scene import Edge, Highlight, Scene


class Iqishiqi(GroupPushGame):
    about = About(
        "Iqishiqi",
        family="balls",
        designer="João Pedro Neto",
        year=2003,
        board="hexagon of side 8",
        rules=(
            "A ball starts on the centre. Each player owns three edges, no two of them adjacent.",
            "A turn drops a neutral stone, whose group must have a stone with a clear line to the "
            "ball. The ball goes straight away from that stone, as many cells as the group has "
            "stones, all of them empty.",
            "A ball on an edge wins for that edge's owner, and in a corner for the mover.",
            "A player with no move loses.",
        ),
        notation=(
            "`e8` gives the drop, and `e8n` adds the ball's direction, in whole or in part.",
            "Standard: `@e8/h7-j5` gives the drop and the ball's move.",
        ),
        rulings=(
            Ruling(
                "The first player owns the top edge.",
                "The rules do not say who starts, and the board is the same turned round.",
            ),
            Ruling(
                "The game ends when the ball reaches an edge, even if the edge's owner would then "
                "have no move.",
                "The goal names the loss for want of a move first, but that loss falls on a "
                "player's own turn, and none follows. This is our reading.",
            ),
        ),
        source="Iqishiqi, World of Abstract Games",
    )
    options = (as_published(hexagon_side(8, low=3)),)

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    @cached_property
    def edges(self) -> tuple[tuple[int, ...], ...]:
        """Clockwise from the top, each with both its corners."""
        board = self.board
        corners = [board.rays[way][centre(board)][-1] for way in ("nw", "ne", "e", "se", "sw", "w")]
        ends = zip(corners, [*corners[1:], corners[0]], strict=True)
        return tuple((start, *board.path(start, end)) for start, end in ends)

    def judge(self, position: Position[Court], finished: Position[Court]) -> Outcome | None:
        ball = position.state.ball
        owners = [index % 2 for index, edge in enumerate(self.edges) if ball in edge]
        if len(owners) == 2:
            return Outcome(finished.mover, "the ball is in a corner", (Highlight((ball,)),))
        if owners:
            return Outcome(owners[0], "the ball is on the winner's edge", (Highlight((ball,)),))
        return None if self.can_move(position) else Outcome(finished.mover, "the ball is stuck")

    def scene(self, position: Position[Court]) -> Scene:
        edges = tuple(Edge(cells, COLOURS[index % 2]) for index, cells in enumerate(self.edges))
        return replace(super().scene(position), edges=edges, coloured_sides=True)


GAME = Iqishiqi
