"""Custodian capture: a new stone and an older one trap a line of enemy stones between them."""

from collections.abc import Container
from typing import ClassVar

from notation.moves import Written
from replay.boards import Board, bits
from replay.rules.placement import Placed, PlacementGame
from replay.rules.stones import stones_of
from replay.rules.values import Action, Effects, Position, Violation

Line = tuple[int, ...]


def trapped_lines(
    board: Board, own: int, enemy: int, cell: int, lengths: Container[int]
) -> list[Line]:
    """The enemy lines, of the given lengths, that a stone on `cell` traps."""
    lines = []
    for step in board.steps.values():
        line: Line = ()
        onward = step[cell]
        while onward is not None and enemy >> onward & 1:
            line += (onward,)
            onward = step[onward]
        if line and onward is not None and own >> onward & 1 and len(line) in lengths:
            lines.append(line)
    return lines


class CustodianGame(PlacementGame):
    """Trapped stones are removed, or else change colour. Moving in between two enemies is safe."""

    trapped_lengths: ClassVar[Container[int]] = (2,)
    flips: ClassVar[bool] = False

    def trapped(self, position: Position[Placed], cell: int) -> list[Line]:
        stones, side = position.state.stones, position.mover
        return trapped_lines(self.board, stones[side], stones[1 - side], cell, self.trapped_lengths)

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        (stones, memory), side, cell = position.state, position.mover, action.cells[0]
        victims = tuple(victim for line in self.trapped(position, cell) for victim in line)
        own, enemy = stones[side] | 1 << cell, stones[1 - side] & ~bits(victims)
        if self.flips:
            flipped = stones_of(side, own | bits(victims), enemy)
            return Placed(flipped, memory), Effects((cell,), changed=victims)
        return Placed(stones_of(side, own, enemy), memory), Effects((cell,), captured=victims)

    def check_marks(
        self, position: Position[Placed], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """Marks may be left out. One stands for any capture; more count its lines or its stones."""
        marks, victims = getattr(written, "marks", 0), effects.captured or effects.changed
        if not marks or (victims and marks in (1, len(self.trapped(position, action.cells[0])))):
            return None
        return self.compare_marks(marks, victims)
