from collections.abc import Iterator

from replay.boards import bits, cells_of
from replay.games.rulesets._ruleset import RuleSet, RuleSetDialect, out_of_order
from replay.parts.composed import ComposedRules
from replay.parts.geometry.stones import occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Effects, Violation

PLANT, FELL = "@{},{}", "@{}/{}:{}"
_LOGS, _LUMBERJACK = 2, 3


class _PlantOrFell(Move):
    word, forms = "plant or fell", (PLACE, PLANT, FELL)

    def candidates(self, position: Standing) -> Iterator[Cells]:
        touching, vacant = self.board.neighbour_masks, self.vacant(position)
        enemy = self.armies(position)[1]
        for tree in cells_of(vacant) if (position.turn == 1) == (self.form == PLACE) else ():
            if self.form == PLACE:
                yield (tree,)
            for beside in cells_of(touching[tree] & vacant):
                if self.form == PLANT and beside > tree:
                    yield tree, beside
                elif self.form == FELL:
                    yield from ((tree, beside, cell) for cell in cells_of(touching[beside] & enemy))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board = self.board
        if (position.turn == 1) != (self.form == PLACE):
            return Violation("opening", "the opening turn, and no other, plants one tree alone")
        for cell in cells[:2]:
            if position.state.stones[_LUMBERJACK] >> cell & 1:
                message = f"{board.names[cell]} is not empty: the lumberjack is already there"
                return Violation("lumberjack", message, (cell,))
            if self.filled(position) >> cell & 1:
                return occupied(board, cell)
        if self.form == FELL:
            return self._check_felling(position, *cells)
        if self.form == PLANT and cells[1] not in board.neighbours[cells[0]]:
            return Violation("adjacent", "the two planted trees must touch", cells)
        return out_of_order(cells) if cells[0] > cells[-1] else None

    def _check_felling(
        self, position: Standing, tree: int, lumberjack: int, victim: int
    ) -> Violation | None:
        beside = self.board.neighbours[lumberjack]
        if tree not in beside:
            message = "the lumberjack must move to a space beside the new tree"
            return Violation("adjacent", message, (tree, lumberjack))
        if not self.armies(position)[1] >> victim & 1:
            message = f"there is no enemy tree on {self.board.names[victim]}"
            return Violation("enemy", message, (victim,))
        if victim not in beside:
            message = "the felled tree must be beside the lumberjack"
            return Violation("reach", message, (lumberjack, victim))
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        trees = cells[:1] if self.form == FELL else cells
        state = self.pieces.changed(position.state, 0, position.mover, bits(trees))
        if self.form != FELL:
            return state, Effects(cells)
        (_, stand, victim), left = cells, state.stones[_LUMBERJACK]
        state = self.pieces.changed(state, left, _LUMBERJACK, 1 << stand)
        moved = tuple((cell, stand) for cell in cells_of(left))
        effects = Effects(trees if moved else cells[:2], moved, (victim,))
        return self.pieces.changed(state, 0, _LOGS, 1 << victim), effects


class _Forest(RuleSet[State], ComposedRules):
    unordered_forms = (PLANT,)


OWN = (_PlantOrFell, _Forest, RuleSetDialect)
