"""Fourth-point filling, which stops two chains from cutting each other on a square board.

Where a small square holds a diagonal pair and one hostile stone, its fourth cell goes to the pair.
"""

from abc import abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from functools import cached_property

from notation.moves import Written
from notation.parser import Notation
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.signed import FILLS, Signed, claiming_nothing_if_unsigned
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import Board, bits
from replay.rules.combined import Game
from replay.rules.connection import opposite_edges
from replay.rules.links import small_squares
from replay.rules.options import Value
from replay.rules.placement import Goal, Placed, PlacementGame
from replay.rules.stones import Stones
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, S, Violation


class Filler:
    def __init__(self, board: Board) -> None:
        self._board = board
        # For each cell, the two diagonals of every small square that it is in.
        self._diagonals: list[list[tuple[int, int]]] = [[] for _ in board.cells]
        for corners in small_squares(board):
            for cell in corners:
                self._diagonals[cell].append((bits(corners[::2]), bits(corners[1::2])))

    def fill(self, stones: Stones, placed: Sequence[int]) -> tuple[Stones, tuple[int, ...]]:
        """The stones once the chain reaction is over, and the cells that it filled, in order."""
        sides, waiting, filled = list(stones), deque(placed), []
        while waiting:
            for one, other in self._diagonals[waiting.popleft()]:
                gap = (one | other) & ~(sides[0] | sides[1])
                if gap.bit_count() != 1:
                    continue
                pair, odd = (other, one) if gap & one else (one, other)
                for side in (0, 1):
                    if sides[side] & pair == pair and sides[1 - side] & odd:
                        sides[side] |= gap
                        filled.append(gap.bit_length() - 1)
                        waiting.append(filled[-1])
        return (sides[0], sides[1]), tuple(filled)

    def is_cross_cut(self, stones: Stones, cell: int) -> bool:
        """Whether a small square with this cell has a diagonal of each colour."""
        return any(
            stones[side] & one == one and stones[1 - side] & other == other
            for one, other in self._diagonals[cell]
            for side in (0, 1)
        )


def with_fills(effects: Effects, filled: tuple[int, ...]) -> Effects:
    """A filled cell holds a new stone, and one that the rules chose."""
    return Effects((*effects.placed, *filled), changed=filled)


class SignedFills(Game[S]):
    """Reads `f16+-+`, and checks a sign for each filled cell. Their order does not count."""

    shorthand: Notation = FILLS

    @abstractmethod
    def stones_in(self, state: S) -> Stones:
        """Each side's stones."""

    @cached_property
    def filler(self) -> Filler:
        return Filler(self.board)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return claiming_nothing_if_unsigned(super().cut_turns(rows, transcript))

    def resolve(self, position: Position[S], written: Written) -> Sequence[Action]:
        return (Action(PLACE, (self.cell(written.cell),)),) if isinstance(written, Signed) else ()

    def check_marks(
        self, position: Position[S], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        filled = effects.changed
        if not (isinstance(written, Signed) and written.is_claim and (written.signs or filled)):
            return None
        own = self.stones_in(self.apply(position, action)[0])[position.mover]
        expected = "".join("+" if own >> cell & 1 else "-" for cell in filled)
        if sorted(written.signs) == sorted(expected):
            return None
        fills = f"{self.board.spell(filled)} ({expected})" if filled else "nothing"
        marked = f"marked {written.signs}" if written.signs else "unmarked"
        return Violation("marks", f"the move is {marked}, but it fills {fills}", filled)


class FillingGame(SignedFills[Placed], PlacementGame):
    """Each side must join two opposite edges. The game's options include `opener`.

    A state's `memory` is the cells that the turn in hand has added.
    """

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """Column labels may end in a direction: `Bx-H` and `Jo-V`."""
        letters = "".join(label.text[-1:].lower() for label in sheet.transcript.labels)
        if letters not in ("hv", "vh") or not (
            sheet.transcript.rows and sheet.transcript.rows[0].words
        ):
            return {}
        right_column_opens = not sheet.transcript.rows[0].words[0].text.strip("-.")
        return {"opener": "east-west" if letters[right_column_opens] == "h" else "north-south"}

    def stones_in(self, state: Placed) -> Stones:
        return state.stones

    def make_goal(self) -> Goal:
        return opposite_edges(self.board, self.settings["opener"])

    def lay(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        """The action by itself, before anything is filled."""
        return super().apply(position, action)

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        state, effects = self.lay(position, action)
        stones, filled = self.filler.fill(state.stones, effects.placed)
        added = (*state.memory, *effects.placed, *filled)
        return Placed(stones, added), with_fills(effects, filled)

    def close_turn(self, position: Position[Placed]) -> Placed:
        return Placed(position.state.stones)

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        """A filled cell can complete the chain of either side."""
        for side in (finished.mover, 1 - finished.mover):
            own = position.state.stones[side]
            added = [cell for cell in finished.state.memory if own >> cell & 1]
            if won := self.goal.reached(self.board, side, own, added):
                return won
        if not self.vacant(position):
            return self.judge_stopped(position, "the board is full")
        return self.judge_stopped(position, "both players passed") if position.passes >= 2 else None
