from collections.abc import Sequence

from notation.shorthand.labelled import labelled_cells
from replay.games.connection.y import Y
from replay.rules.about import About, Ruling
from replay.rules.options import triangle_side
from replay.rules.several_boards import Boards, Part, TwoOutOfThree
from replay.rules.values import Action, Position, Violation


class TriY(TwoOutOfThree):
    about = About(
        "Tri Y",
        family="connection",
        designer="Bill Taylor",
        year=2008,
        board="three triangles of side 7, called A, B and C",
        rules=(
            "Three games of Y are played at once, and whoever wins two of them wins.",
            "The opening turn places one stone, and every later turn two, on different boards.",
            "A player may not use the same pair of boards in two turns running.",
            "The first stone on a board may not take its centre.",
        ),
        notation=("`Bh4` places a stone on h4 of board B.", "Standard: `@Bh4`."),
        rulings=(
            Ruling(
                "A board that is won takes no more stones, and from the next turn on a pair may "
                "be repeated.",
                "Inferred: the rules do not say what becomes of a won board, and only one pair is "
                "left without it. Those of 3-Connection lift the ban so.",
            ),
            Ruling(
                "With one board left, a turn places one stone.",
                "The two stones of a turn must be on different boards.",
            ),
        ),
        source="Y, World of Abstract Games",
        confirmed=True,
    )
    options = (triangle_side(7, high=13),)
    shorthand = labelled_cells("Bh4")

    def make_parts(self) -> Sequence[Part]:
        game = Y({"side": self.number("side")})
        return [Part(letter, game) for letter in "ABC"]

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        if broken := super().check(position, action):
            return broken
        cell, (first, second) = action.cells[0], position.state.stones
        if not self.within(self.part_of[cell], first | second) and self._is_centre(cell):
            message = (
                f"the first stone on a board may not take its centre, {self.board.names[cell]}"
            )
            return Violation("centre", message, (cell,), True)
        return None

    def _is_centre(self, cell: int) -> bool:
        """Only a side of 4, 7, 10 and so on has a cell there."""
        part, last = self.part_of[cell], self.number("side") - 1
        spot = self.parts[part].game.board.spots[cell - self.offsets[part]]
        return (3 * spot.row, spot.column) == (2 * last, last)


GAME = TriY
