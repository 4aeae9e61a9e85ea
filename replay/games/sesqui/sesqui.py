from dataclasses import replace

from replay.boards import Board, cells_of, square
from replay.games.sesqui._mutator import DESIGNER, SOURCE
from replay.rules.about import About, Ruling
from replay.rules.connection import opposite_edges
from replay.rules.drop_and_step import DropAndStep, has_made
from replay.rules.options import board_size
from replay.rules.placement import Goal, Placed
from replay.rules.values import LOST, MOVE, PLACE, Action, Position, Violation
from replay.scene import Scene

_DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Sesqui(DropAndStep):
    about = About(
        "Sesqui",
        family="sesqui",
        designer=DESIGNER,
        year=2007,
        board="9 by 9",
        rules=(
            "One player sets out two black stones and a white one, and the other picks a colour.",
            "Each turn then places a stone next to one of the mover's, and after that moves one "
            "of the mover's stones like a chess queen.",
            "Two black and two white stones may never cross in a square of four points.",
            "Black wins by joining north to south, White east to west. Diagonal neighbours join.",
        ),
        notation=("`d4` places a stone and `c3c7` moves one.", "Standard: `@d4`, `c3-c7`."),
        rulings=(
            Ruling(
                "A stone may be placed diagonally next to a friendly one.",
                "Inferred from the chains, which join diagonally. No match is published.",
            ),
            Ruling(
                "The three opening stones count as three turns, and may stand anywhere.",
                "The records of Hex-Motu and Pentello list the same opening so.",
            ),
            Ruling(
                "A crossing is barred after the placement as well as after the move.",
                "The rules forbid making one, without exception.",
            ),
            Ruling(
                "A part of the turn that cannot be played is left out, and two passes draw.",
                "Our choice; the rules are silent.",
            ),
            Ruling("A chain counts as it stands when the turn is over.", "Our choice."),
        ),
        source=SOURCE,
    )
    options = (
        replace(
            board_size(9),
            published="the board has 9 or more points along each side",
            faithful=tuple(range(9, 27)),
        ),
    )
    passing = "when stuck"
    slides = True
    opening_turns = 3
    swap_after = 3

    def make_board(self) -> Board:
        return square(self.number("size"), diagonals=True)

    def make_goal(self) -> Goal:
        return opposite_edges(self.board)

    def may_stop(self, position: Position[Placed]) -> bool:
        return LOST in position.made

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        return (
            super().check(position, action)
            or self._check_order(position, action)
            or self._check_crossing(position, action)
        )

    def _check_order(self, position: Position[Placed], action: Action) -> Violation | None:
        own, cell = position.state.stones[position.mover], action.cells[0]
        if action.form == MOVE:
            in_order = bool(position.made) or not self._can_place(position)
        else:
            in_order = not has_made(position, MOVE)
        if not in_order:
            message = "a turn places a stone first and moves one afterwards"
            return Violation("turn-parts", message, action.cells, playable=True)
        is_free = action.form == MOVE or position.turn <= self.opening_turns
        if not is_free and not self.board.neighbour_masks[cell] & own:
            message = f"{self.board.names[cell]} is not next to a stone of the mover's"
            return Violation("adjacent", message, (cell,), playable=True)
        return None

    def _can_place(self, position: Position[Placed]) -> bool:
        near = self.board.around(position.state.stones[position.mover]) & self.vacant(position)
        drops = (Action(PLACE, (cell,)) for cell in cells_of(near))
        return any(self._check_crossing(position, drop) is None for drop in drops)

    def _check_crossing(self, position: Position[Placed], action: Action) -> Violation | None:
        stones, side, cell = position.state.stones, position.mover, action.cells[-1]
        own, enemy = stones[side] & ~(1 << action.cells[0]), stones[1 - side]

        def holds(stones: int, rows: int, columns: int) -> bool:
            other = self.board.offset(cell, rows, columns)
            return other is not None and bool(stones >> other & 1)

        for rows, columns in _DIAGONALS:
            if holds(own, rows, columns) and holds(enemy, rows, 0) and holds(enemy, 0, columns):
                message = f"a stone on {self.board.names[cell]} crosses two enemy stones"
                return Violation("crossing", message, (cell,), playable=True)
        return None

    def scene(self, position: Position[Placed]) -> Scene:
        return replace(super().scene(position), surface="points")


GAME = Sesqui
