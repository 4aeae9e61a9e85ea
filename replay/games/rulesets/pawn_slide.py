from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from replay.boards import square
from replay.games.rulesets._ruleset import (
    BLUE_AND_WHITE,
    Pair,
    RuleSet,
    RuleSetDialect,
    replaced,
)
from replay.parts.geometry.stones import SYMBOLS, not_own
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Highlight, Piece, Scene, Tint

STEP_AND_SLIDE = "{}-{}/{}-{}"
WINNING_HEIGHT = 4

Heights = tuple[int, ...]
Pawns = Pair[int | None]


class Stacks(NamedTuple):
    heights: Heights
    pawns: Pawns = (None, None)
    seen: frozenset[tuple[Heights, Pawns, int]] = frozenset()  # each with the side to move


class PawnSlide(RuleSet[Stacks]):
    forms = (PLACE, MOVE, STEP_AND_SLIDE)

    def initial_state(self) -> Stacks:
        return Stacks((1,) * len(self.board.cells))

    @cached_property
    def _corners(self) -> tuple[int, ...]:
        return self.board.named("a1 a5 e1 e5")

    @cached_property
    def _crossings(self) -> list[list[tuple[int, int]]]:
        """For each square, the source and target of every slide through it."""
        board, steps = self.board, self.board.steps
        return [
            [
                (source, target)
                for way in board.directions
                if (source := steps[way][cell]) is not None
                and (target := steps[board.opposite(way)][cell]) is not None
            ]
            for cell in board.cells
        ]

    @cached_property
    def _orthogonal(self) -> tuple[tuple[int, ...], ...]:
        return square(5).neighbours

    def candidates(self, position: Position[Stacks]) -> Iterator[Action]:
        heights, pawn = position.state.heights, position.state.pawns[position.mover]
        if pawn is None:
            yield from (Action(PLACE, (cell,)) for cell in self.board.cells)
            return
        for step in sorted(self.board.neighbours[pawn]):
            slides = list(self._slides(heights, pawn, step))
            yield from (Action(STEP_AND_SLIDE, (pawn, step, *slide)) for slide in slides)
            if not slides:
                yield Action(MOVE, (pawn, step))

    def _slides(self, heights: Heights, left: int, step: int) -> Iterator[tuple[int, int]]:
        for slide in self._crossings[step] if heights[step] else ():
            if self._check_slide(heights, left, step, *slide) is None:
                yield slide

    def check(self, position: Position[Stacks], action: Action) -> Violation | None:
        state, names = position.state, self.board.names
        pawn, other = state.pawns[position.mover], state.pawns[1 - position.mover]
        if (pawn is None) != (action.form == PLACE):
            return Violation("placement", "each pawn is placed once, before it moves")
        step = action.cells[0 if pawn is None else 1]
        if step == other:
            return Violation("occupied", f"the other pawn is on {names[step]}", (step,))
        if pawn is None:
            return None
        if action.cells[0] != pawn:
            return not_own(self.board, action.cells[0])
        if step not in self.board.neighbours[pawn]:
            return Violation("step", "a pawn steps to a neighbouring square", (pawn, step))
        if action.form == STEP_AND_SLIDE:
            if broken := self._check_slide(state.heights, *action.cells):
                return broken
        elif slide := next(self._slides(state.heights, pawn, step), None):
            message = f"a slide must be played when there is one, as from {names[slide[0]]}"
            return Violation("must-slide", message, (step,), playable=True)
        if self._after(position, action) in state.seen:
            message = "a turn may not recreate an earlier position"
            return Violation("repetition", message, (step,), playable=True)
        return None

    def _check_slide(
        self, heights: Heights, left: int, step: int, source: int, target: int
    ) -> Violation | None:
        if not heights[step] or step in self._corners:
            message = "a step onto empty ground or a corner ends the turn"
            return Violation("no-slide", message, (step,))
        if (source, target) not in self._crossings[step]:
            message = "a stack slides from beside the pawn to the square directly opposite"
            return Violation("through-pawn", message, (source, target))
        if not heights[source]:
            return Violation("stack", f"{self.board.names[source]} has no stack", (source,))
        if target == left:
            message = "a stack may not land on the square that the pawn just left"
            return Violation("square-just-left", message, (target,))
        if heights[target]:
            return None
        if heights[source] == 1:
            return Violation("height", "a stack of one may only merge", (source,))
        if not any(heights[cell] for cell in self._orthogonal[target]):
            message = f"no stack touches {self.board.names[target]} orthogonally"
            return Violation("support", message, (target,))
        return None

    def _after(self, position: Position[Stacks], action: Action) -> tuple[Heights, Pawns, int]:
        heights, step = position.state.heights, action.cells[:2][-1]
        if action.form == STEP_AND_SLIDE:
            piled, (source, target) = list(heights), action.cells[2:]
            piled[source], piled[target] = 0, heights[source] + heights[target]
            heights = tuple(piled)
        return heights, replaced(position.state.pawns, position.mover, step), 1 - position.mover

    def apply(self, position: Position[Stacks], action: Action) -> tuple[Stacks, Effects]:
        after, cells = self._after(position, action), action.cells
        state = Stacks(after[0], after[1], position.state.seen | {after})
        if action.form == PLACE:
            return state, Effects(placed=cells)
        return state, Effects(moved=tuple(zip(cells[::2], cells[1::2], strict=True)))

    def judge(self, position: Position[Stacks], finished: Position[Stacks]) -> Outcome | None:
        heights = position.state.heights
        if (tallest := max(heights)) >= WINNING_HEIGHT:
            cell = heights.index(tallest)
            reason = f"the stack on {self.board.names[cell]} is {tallest} high"
            return Outcome(finished.mover, reason, (Highlight((cell,)),))
        return None if self.can_move(position) else Outcome(None, "the player to move has no turn")

    def scene(self, position: Position[Stacks]) -> Scene:
        pieces = [
            Piece(cell, "grey", str(min(height, 9)), height=height)
            for cell, height in enumerate(position.state.heights)
            if height
        ]
        for side, pawn in enumerate(position.state.pawns):
            if pawn is not None:
                pieces.append(Piece(pawn, BLUE_AND_WHITE[side], SYMBOLS[side], side, "pawn"))
        corners = (Tint(self._corners, "grey"),)
        return Scene(self.board, tuple(pieces), colours=BLUE_AND_WHITE, tints=corners)


OWN = (
    PawnSlide,
    RuleSetDialect,
)
