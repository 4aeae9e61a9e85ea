from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from notation.rows import ParsedRow
from notation.transcript import Transcript
from notation.turns import Rhythm, Turn, cut_turns
from replay.dialects.windows import Windows
from replay.parts.endings.rows import InARow
from replay.parts.limits.turns import placed_cells
from replay.parts.part import Limit, Remembering
from replay.rules.state import Standing, State
from replay.rules.values import Action, Violation
from replay.scene import Scene, Tally

_WHITE = 1


class _Held(NamedTuple):
    holder: int = _WHITE
    just_used: tuple[bool, bool] = (False, False)  # in each side's last turn


class _Dagger(Limit, Remembering):
    word = "dagger"

    def prepare(self) -> None:
        super().prepare()
        self.remember(_Held())

    def check(self, position: Standing, action: Action) -> Violation | None:
        cells = (*placed_cells(position.made), *action.cells)
        problem = self._misuse(position, cells) if position.made else ""
        return self.broken("dagger", problem, cells) if problem else None

    def _misuse(self, position: Standing, cells: tuple[int, ...]) -> str:
        """What is wrong with using the dagger on these cells, if anything."""
        stones, side, five = position.state.stones, position.mover, self.rules.part(InARow)
        holder, just_used = self.recall(position.state)
        if holder != side or five is None:
            return "only the holder of the dagger may place a second stone"
        if any(cells[0] in row for row in five.winning_rows(stones[side], cells[-1])):
            return "the dagger may not turn three stones into a five"
        blocks = any(any(five.winning_rows(stones[1 - side], cell)) for cell in cells)
        if just_used[side] and not blocks:
            return "the dagger may be used twice running only to block a five"
        return ""

    def close_turn(self, position: Standing, state: State) -> State:
        (holder, (black, white)), side = self.recall(state), position.mover
        used = len(position.made) > 1
        just_used = (black, used) if side else (used, white)
        return self.noting(state, _Held(1 - side if used else holder, just_used))

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        holder = self.recall(position.state).holder
        return replace(scene, tallies=(Tally("dagger", "held", holder),))


def _gap(left: Turn, right: Turn) -> int:
    return right.moves[0].word.x - left.moves[-1].word.x - len(left.moves[-1].text)


class _Columns(Windows):
    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """Two stones alone on the last row are one turn if they stand closer than the columns."""
        turns = cut_turns(rows, Rhythm(lambda _: 1), transcript.flowing)
        gaps = [_gap(a, b) for a, b in pairwise(turns) if a.row == b.row and a.moves and b.moves]
        if len(gaps) > 1 and len(rows[turns[-1].row].slots) == 2 and gaps[-1] == 1 < min(gaps[:-1]):
            left, right = turns[-2:]
            if left.row == right.row:
                return [*turns[:-2], left._replace(moves=left.moves + right.moves)]
        return turns


OWN = (
    _Dagger,
    _Columns,
)
