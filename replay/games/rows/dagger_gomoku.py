from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from notation.rows import ParsedRow
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import Coordinates
from replay.games.rows._rulings import FULL_BOARD, OVERLINES_AS_IN_GOMOKU, TAYLOR_AND_NETO
from replay.rules.about import About, Ruling
from replay.rules.options import board_size
from replay.rules.placement import Placed, placed_cells
from replay.rules.rows import RowGame, overlines
from replay.rules.values import Action, Position, Violation
from replay.scene import Scene, Tally

_WHITE = 1


class _Dagger(NamedTuple):
    """The state's memory: who holds the dagger, and whether each side's last turn used it."""

    holder: int = _WHITE
    used_by_black: int = False
    used_by_white: int = False

    def just_used_by(self, side: int) -> bool:
        return bool(self.used_by_white if side else self.used_by_black)

    def after_turn(self, side: int, used: bool) -> "_Dagger":
        holder = 1 - side if used else self.holder
        if side == _WHITE:
            return _Dagger(holder, self.used_by_black, used)
        return _Dagger(holder, used, self.used_by_white)


def _gap(left: Turn, right: Turn) -> int:
    return right.moves[0].word.x - left.moves[-1].word.x - len(left.moves[-1].text)


class DaggerGomoku(RowGame):
    about = About(
        "Dagger Gomoku",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2003,
        board="19 by 19",
        rules=(
            "Each turn places one stone, and exactly five in a row win.",
            "Whoever holds the dagger may place two stones, and then hands it over. White has it "
            "first.",
            "The dagger's two stones may not turn three stones into a five.",
            "Nobody uses the dagger twice running, except to fend off an immediate loss.",
        ),
        notation=(
            "`n9` places a stone; two in a turn use the dagger. Rows count from the bottom.",
            "Standard: `@n9`.",
        ),
        rulings=(
            Ruling(
                "Twice running means in two successive turns of the same player.",
                "The published match uses the dagger in turns 28, 29 and 30, and its notes "
                "explain the waiting moves 37 and 41 by this rule.",
            ),
            Ruling(
                "A loss is immediate if the opponent could make five with one stone, and the "
                "dagger fends it off by taking such a point.",
                "Inferred from turn 30 of that match, which blocks both ends of an open four.",
            ),
            OVERLINES_AS_IN_GOMOKU,
            FULL_BOARD,
        ),
        source="Stiletto, World of Abstract Games",
        titles=("Stiletto",),
        confirmed=True,
    )
    options = (board_size(19, low=5), overlines("void"))
    coordinates = Coordinates(rows_up=True)
    windowed = True
    turns = None
    short_turns = True

    def initial_state(self) -> Placed:
        return Placed(memory=_Dagger())

    def turn_size(self, position: Position[Placed]) -> int:
        return 2

    def candidates(self, position: Position[Placed]) -> Iterable[Action]:
        if position.made and _Dagger(*position.state.memory).holder != position.mover:
            return ()
        return super().candidates(position)

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        broken = super().check(position, action)
        if broken or not position.made:
            return broken
        cells = (*placed_cells(position.made), *action.cells)
        problem = self._misuse(position, cells)
        return Violation("dagger", problem, cells, playable=True) if problem else None

    def _misuse(self, position: Position[Placed], cells: tuple[int, ...]) -> str:
        """What is wrong with using the dagger on these cells, if anything."""
        (stones, memory), side, board = position.state, position.mover, self.board
        dagger, five = _Dagger(*memory), self.make_goal()
        if dagger.holder != side:
            return "only the holder of the dagger may place a second stone"
        if any(cells[0] in row for row in five.winning_rows(board, stones[side], cells[-1])):
            return "the dagger may not turn three stones into a five"
        blocks = any(any(five.winning_rows(board, stones[1 - side], cell)) for cell in cells)
        if dagger.just_used_by(side) and not blocks:
            return "the dagger may be used twice running only to block a five"
        return ""

    def close_turn(self, position: Position[Placed]) -> Placed:
        stones, memory = position.state
        return Placed(stones, _Dagger(*memory).after_turn(position.mover, len(position.made) > 1))

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """Two stones alone on the last row are one turn if they stand closer than the columns."""
        turns = super().cut_turns(rows, transcript)
        gaps = [_gap(a, b) for a, b in pairwise(turns) if a.row == b.row and a.moves and b.moves]
        if len(gaps) > 1 and len(rows[turns[-1].row].slots) == 2 and gaps[-1] == 1 < min(gaps[:-1]):
            left, right = turns[-2:]
            if left.row == right.row:
                return [*turns[:-2], left._replace(moves=left.moves + right.moves)]
        return turns

    def scene(self, position: Position[Placed]) -> Scene:
        dagger = Tally("dagger", "held", _Dagger(*position.state.memory).holder)
        return replace(super().scene(position), tallies=(dagger,))


GAME = DaggerGomoku
