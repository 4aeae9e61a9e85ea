from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from replay.boards import Board, bits, hexagon
from replay.rules.about import About, Ruling
from replay.rules.placement import Goal, Placed, PlacementGame
from replay.rules.stones import Stones
from replay.rules.values import Outcome, Position
from replay.scene import Scene, Tally


class Election(Goal):
    """A majority of majorities. The game itself counts them."""

    def __init__(self, board: Board) -> None:
        # Along a line, one of these numbers stays the same, across holes too.
        keys = {
            "rows": [spot.row for spot in board.spots],
            "rising lines": [spot.column + spot.row for spot in board.spots],
            "falling lines": [spot.column - spot.row for spot in board.spots],
        }
        self._directions = {
            name: [bits(c for c in board.cells if key[c] == line) for line in set(key)]
            for name, key in keys.items()
        }

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        return None

    def _lines_held(self, own: int, direction: str) -> int:
        lines = self._directions[direction]
        return sum(2 * (own & line).bit_count() > line.bit_count() for line in lines)

    def directions_held(self, own: int) -> int:
        directions = self._directions.items()
        return sum(2 * self._lines_held(own, name) > len(lines) for name, lines in directions)

    def decorate(self, scene: Scene, stones: Stones) -> Scene:
        tallies = tuple(
            Tally(direction, str(self._lines_held(stones[side], direction)), side)
            for direction in self._directions
            for side in (0, 1)
        )
        return replace(scene, tallies=tallies)


class HexagonalElection(PlacementGame):
    about = About(
        "Hexagonal Election",
        family="other",
        designer="Bill Taylor and João Pedro Neto",
        year=2005,
        board="hexagon of side 3 less four cells",
        rules=(
            "Turns place one stone, then two, then one, and so on round again.",
            "A line goes to the player with more of its cells, and a direction to the player with "
            "more of its five lines.",
            "Whoever has two of the three directions wins.",
        ),
        notation=("`f2` places a stone. Diagrams use the players' initials.", "Standard: `@f2`."),
        rulings=(
            Ruling(
                "A line runs on across a hole.",
                "Only then has every line an odd number of cells, as the rules intend.",
            ),
            Ruling(
                "A player has won as soon as two directions are certain, but play may go on until "
                "the board is full.",
                "The rules do not say when the count is made, and a majority cannot be lost again.",
            ),
        ),
        source="Election games, sagme.blogspot.com, November 2005",
        confirmed=True,
    )
    turns = "(121)*"

    def make_board(self) -> Board:
        return hexagon(3, without="d2 e3 g3 d4")

    @cached_property
    def _election(self) -> Election:
        return Election(self.board)

    def make_goal(self) -> Goal:
        return self._election

    def score(self, position: Position[Placed]) -> tuple[int, int]:
        first, second = map(self._election.directions_held, position.state.stones)
        return first, second

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        held = self.score(position)
        if max(held) < 2:
            return super().judge(position, finished)
        reason = f"{max(held)} of the three directions"
        return Outcome(held.index(max(held)), reason, plays_on=bool(self.vacant(position)))


GAME = HexagonalElection
