from collections.abc import Iterator
from typing import NamedTuple

from replay.boards import Board, cells_of
from replay.games.rulesets._ruleset import (
    OUR_CHOICE,
    Pair,
    RuleSet,
    RuleSetDialect,
    by_ranking,
    grid,
    listed,
    out_of_order,
    rule_sheet,
    tallies,
)
from replay.parts.geometry.stones import SYMBOLS, Stones, occupied, stones_of
from replay.rules.about import Ruling
from replay.rules.options import board_size
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Highlight, Piece, Scene

PLANT = "@{},{}"
FELL = "@{}/{}:{}"
COLOURS: Pair[Colour] = ("green", "orange")


class Forest(NamedTuple):
    trees: Stones = (0, 0)
    logs: int = 0
    lumberjack: int = 0  # a set of one cell, or of none before the first felling

    @property
    def filled(self) -> int:
        return self.trees[0] | self.trees[1] | self.logs | self.lumberjack


ABOUT = rule_sheet(
    "Lumberjack",
    board="8×8 squares",
    rules=(
        "The opening turn plants one tree. Each later turn plants or fells.",
        "Planting puts two trees on empty spaces that touch.",
        "Felling plants one tree, moves the lumberjack to an empty space beside it, and turns "
        "an enemy tree beside him into a log, which keeps its space but scores nothing.",
        "The game ends when the player to move can do neither. The largest grove wins, then "
        "the next largest, and so on. If all are equal, the last mover wins.",
    ),
    notation=(
        "`@c3` opens, `@c3,d4` plants, and `@c3/d4:e5` fells: new tree, lumberjack, victim.",
    ),
    rulings=(
        Ruling("The board is 8×8 and starts empty. Trees never run out.", OUR_CHOICE),
        Ruling(
            "Spaces touch diagonally too, for every purpose.",
            "The text says so for groves, and gives no other meaning of adjacent.",
        ),
        Ruling(
            "There is one lumberjack. He starts off the board, travels any distance, must "
            "change space, and fills his space until he leaves it.",
            "The text moves the lumberjack to an empty space, after the tree is placed.",
        ),
    ),
)


class Lumberjack(RuleSet[Forest]):
    options = (board_size(8),)
    forms = (PLACE, PLANT, FELL)
    unordered_forms = (PLANT,)

    def make_board(self) -> Board:
        return grid(self.number("size"), diagonals=True)

    def initial_state(self) -> Forest:
        return Forest()

    def candidates(self, position: Position[Forest]) -> Iterator[Action]:
        touching, empty = self.board.neighbour_masks, self.board.everything & ~position.state.filled
        enemy = position.state.trees[1 - position.mover]
        for tree in cells_of(empty):
            if position.turn == 1:
                yield Action(PLACE, (tree,))
                continue
            for beside in cells_of(touching[tree] & empty):
                if beside > tree:
                    yield Action(PLANT, (tree, beside))
                for victim in cells_of(touching[beside] & enemy):
                    yield Action(FELL, (tree, beside, victim))

    def check(self, position: Position[Forest], action: Action) -> Violation | None:
        board, state, cells = self.board, position.state, action.cells
        if (position.turn == 1) != (action.form == PLACE):
            return Violation("opening", "the opening turn, and no other, plants one tree alone")
        for cell in cells[:2]:
            if state.lumberjack >> cell & 1:
                message = f"{board.names[cell]} is not empty: the lumberjack is already there"
                return Violation("lumberjack", message, (cell,))
            if state.filled >> cell & 1:
                return occupied(board, cell)
        if action.form == FELL:
            return self._check_felling(position, *cells)
        if action.form == PLANT and cells[1] not in board.neighbours[cells[0]]:
            return Violation("adjacent", "the two planted trees must touch", cells)
        return out_of_order(action) if cells[0] > cells[-1] else None

    def _check_felling(
        self, position: Position[Forest], tree: int, lumberjack: int, victim: int
    ) -> Violation | None:
        beside = self.board.neighbours[lumberjack]
        if tree not in beside:
            message = "the lumberjack must move to a space beside the new tree"
            return Violation("adjacent", message, (tree, lumberjack))
        if not position.state.trees[1 - position.mover] >> victim & 1:
            message = f"there is no enemy tree on {self.board.names[victim]}"
            return Violation("enemy", message, (victim,))
        if victim not in beside:
            message = "the felled tree must be beside the lumberjack"
            return Violation("reach", message, (lumberjack, victim))
        return None

    def apply(self, position: Position[Forest], action: Action) -> tuple[Forest, Effects]:
        (trees, logs, lumberjack), side, cells = position.state, position.mover, action.cells
        own, enemy = trees[side] | 1 << cells[0], trees[1 - side]
        if action.form != FELL:
            trees = stones_of(side, own | 1 << cells[-1], enemy)
            return Forest(trees, logs, lumberjack), Effects(placed=cells)
        _, stand, victim = cells
        moved = tuple((left, stand) for left in cells_of(lumberjack))
        state = Forest(stones_of(side, own, enemy ^ 1 << victim), logs | 1 << victim, 1 << stand)
        return state, Effects(cells[:1] if moved else cells[:2], moved, (victim,))

    def score(self, position: Position[Forest]) -> Pair[list[int]]:
        first, second = (
            sorted(map(int.bit_count, self.board.groups(trees)), reverse=True)
            for trees in position.state.trees
        )
        return first, second

    def judge(self, position: Position[Forest], finished: Position[Forest]) -> Outcome | None:
        if self.can_move(position):
            return None
        outcome = by_ranking(self.score(position), "groves", finished.mover)
        groves = self.board.groups(position.state.trees[outcome.winner == 1])
        largest = max(groves, key=int.bit_count, default=0)
        return outcome._replace(highlights=(Highlight(tuple(cells_of(largest))),))

    def scene(self, position: Position[Forest]) -> Scene:
        trees, logs, lumberjack = position.state
        pieces = [
            Piece(cell, COLOURS[side], SYMBOLS[side], side, "tree")
            for side in (0, 1)
            for cell in cells_of(trees[side])
        ]
        pieces += (Piece(cell, "brown", "#", shape="log") for cell in cells_of(logs))
        pieces += (Piece(cell, "red", "L", shape="pawn") for cell in cells_of(lumberjack))
        groves = tallies("groves", [listed(sizes) for sizes in self.score(position)])
        return Scene(self.board, tuple(pieces), colours=COLOURS, tallies=groves)


GAME = GameSpec(ABOUT, Lumberjack, RuleSetDialect)
