from collections.abc import Iterator
from typing import NamedTuple

from replay.boards import cells_of
from replay.games.rulesets._ruleset import (
    BLUE_AND_WHITE,
    CoinFlipRuleSet,
    Pair,
    RuleSetDialect,
    by_ranking,
    listed,
    replaced,
    tallies,
)
from replay.parts.geometry.stones import SYMBOLS, Stones, not_own
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene

PLACEMENTS = 8


class Piles(NamedTuple):
    heights: tuple[int, ...]
    tops: Stones = (0, 0)  # any other pile has a neutral top
    last_mover: int = 0


class NeutralTops(CoinFlipRuleSet[Piles]):
    forms = (PLACE, MOVE)

    def initial_state(self) -> Piles:
        return Piles((1,) * len(self.board.cells))

    def next_mover(self, position: Position[Piles]) -> int:
        return self.coin_winner if position.turn == PLACEMENTS else 1 - position.mover

    def candidates(self, position: Position[Piles]) -> Iterator[Action]:
        board = self.board
        if position.turn <= PLACEMENTS:
            yield from (Action(PLACE, (cell,)) for cell in board.cells)
            return
        for source in cells_of(position.state.tops[position.mover]):
            for direction in board.touching:
                for target in board.rays[direction][source]:
                    if not position.state.heights[target]:
                        break
                    yield Action(MOVE, (source, target))

    def check(self, position: Position[Piles], action: Action) -> Violation | None:
        state, target = position.state, action.cells[-1]
        if (position.turn <= PLACEMENTS) != (action.form == PLACE):
            return Violation("placement", "the first eight turns, and no others, are placements")
        if action.form == MOVE and (broken := self._check_slide(position, *action.cells)):
            return broken
        if not state.heights[target] or (state.tops[0] | state.tops[1]) >> target & 1:
            message = f"a piece must land on a neutral top, and {self.board.names[target]} has none"
            return Violation("neutral-top", message, (target,))
        return None

    def _check_slide(self, position: Position[Piles], source: int, target: int) -> Violation | None:
        board = self.board
        if not position.state.tops[position.mover] >> source & 1:
            return not_own(board, source)
        line = board.line(source, target)
        if line is None or line[0] not in board.touching:
            return Violation("line", "a stack slides along a rank or a file", (source, target))
        for cell in board.path(source, target)[:-1]:
            if not position.state.heights[cell]:
                message = f"a slide may not cross the empty cell {board.names[cell]}"
                return Violation("gap", message, (cell,))
        return None

    def apply(self, position: Position[Piles], action: Action) -> tuple[Piles, Effects]:
        state, side, target = position.state, position.mover, action.cells[-1]
        heights, own = list(state.heights), state.tops[side] | 1 << target
        if action.form == PLACE:
            heights[target] += 1
            effects = Effects(placed=action.cells)
        else:
            source = action.cells[0]
            heights[source], heights[target] = 0, heights[source] + heights[target]
            own ^= 1 << source
            effects = Effects(moved=((source, target),))
        return Piles(tuple(heights), replaced(state.tops, side, own), side), effects

    def score(self, position: Position[Piles]) -> Pair[list[int]]:
        heights, tops, _ = position.state
        first, second = (sorted((heights[c] for c in cells_of(own)), reverse=True) for own in tops)
        return first, second

    def judge(self, position: Position[Piles], finished: Position[Piles]) -> Outcome | None:
        if position.passes < 2:
            return None
        return by_ranking(self.score(position), "stacks", position.state.last_mover)

    def scene(self, position: Position[Piles]) -> Scene:
        heights, tops, _ = position.state
        owners = {cell: side for side in (0, 1) for cell in cells_of(tops[side])}
        pieces = tuple(
            Piece(cell, "grey", "n")
            if (side := owners.get(cell)) is None
            else Piece(cell, BLUE_AND_WHITE[side], SYMBOLS[side], side, height=height)
            for cell, height in enumerate(heights)
            if height
        )
        stacks = tallies("stacks", [listed(own) for own in self.score(position)])
        return Scene(self.board, pieces, colours=BLUE_AND_WHITE, tallies=stacks)


OWN = (
    NeutralTops,
    RuleSetDialect,
)
