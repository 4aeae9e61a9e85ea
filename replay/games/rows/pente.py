from dataclasses import replace

from replay.boards import cells_of
from replay.games.rows._rulings import FULL_BOARD, OPTIONAL_MARKS
from replay.rules.about import About, Ruling
from replay.rules.custodian import CustodianGame
from replay.rules.options import Option, board_size
from replay.rules.placement import Placed
from replay.rules.rows import RowGame, centre, off_centre
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Scene, Tally

_PAIRS_TO_WIN = 5
_SECOND_STONE_DISTANCE = 3


class Pente(CustodianGame, RowGame):
    """The state's memory holds the pairs that each side has captured."""

    about = About(
        "Pente",
        family="rows",
        designer="Gary Gabrel",
        year=1978,
        board="19 by 19",
        rules=(
            "Each turn places one stone on an empty point.",
            "Black opens on the centre, and puts the next black stone at least three points away.",
            "A stone that traps exactly two enemy stones against a friendly one captures them, in "
            "every direction where it does so.",
            "Five or more stones in a row win, and so do five captured pairs.",
        ),
        notation=(
            "`j10` places a stone, and `j10:` marks a capture. The letter i is not skipped.",
            "Standard: `@j10`, or `@j10:k10:l10` with the captured stones.",
        ),
        rulings=(
            Ruling(
                "A row wins at once, even if it is longer than five or open to a capture.",
                "The site's Moku page gives both as differences from Ninuki.",
            ),
            OPTIONAL_MARKS,
            FULL_BOARD,
        ),
        source="Pente, World of Abstract Games",
    )
    options = (
        board_size(19, low=7),
        Option(
            "opening",
            "balanced",
            "whether Black's start is restricted",
            ("balanced", "free"),
            published="Black opens on the centre, and next plays at least three points from it",
        ),
    )
    windowed = True

    def initial_state(self) -> Placed:
        return Placed(memory=(0, 0))

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        broken, board, cell = super().check(position, action), self.board, action.cells[0]
        if broken or position.made or self.settings["opening"] == "free":
            return broken
        if position.turn == 1:
            return off_centre(board, cell)
        if position.turn == 3 and self._is_near_the_start(position, cell):
            message = "Black's second stone must be at least three points from the centre"
            return Violation("opening", message, (cell,), playable=True)
        return None

    def _is_near_the_start(self, position: Position[Placed], cell: int) -> bool:
        """A board of even size has four centres, and the opening stone says which counts."""
        opened = (c for c in cells_of(position.state.stones[0]) if not off_centre(self.board, c))
        start = next(opened, centre(self.board))
        return self.board.distance(start, cell) < _SECOND_STONE_DISTANCE

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        state, effects = super().apply(position, action)
        pairs = list(state.memory)
        pairs[position.mover] += len(effects.captured) // 2
        return Placed(state.stones, tuple(pairs)), effects

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        if (pairs := position.state.memory[finished.mover]) >= _PAIRS_TO_WIN:
            return Outcome(finished.mover, f"{pairs} pairs captured")
        return super().judge(position, finished)

    def score(self, position: Position[Placed]) -> tuple[int, int]:
        return position.state.memory[0], position.state.memory[1]

    def scene(self, position: Position[Placed]) -> Scene:
        pairs = enumerate(self.score(position))
        tallies = tuple(Tally("pairs captured", str(count), side) for side, count in pairs)
        return replace(super().scene(position), tallies=tallies)


GAME = Pente
