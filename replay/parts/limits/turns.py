"""Limits that tie one action to the others of its turn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal

from replay.boards import Board, bits, cells_of
from replay.parts.moves.moving import Slide
from replay.parts.part import Effect, Limit, Remembering, landings
from replay.parts.zones import leaps
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, Effects, Violation
from replay.scene import Scene, Wall

Sharing = Literal["none", "group", "line", "quadrant"]
# Each as a rule sheet would put it.
RESTRICTION_RULES: Mapping[str, str] = {
    "group": "the stones of a turn end up in different groups",
    "line": "the stones of a turn do not share a line",
    "quadrant": "the stones of a turn go in different quadrants",
}


def _clash(board: Board, rule: str, earlier: int, cell: int, relation: str) -> Violation:
    message = f"{board.names[earlier]} and {board.names[cell]} {relation}"
    return Violation(rule, f"{message}, against the {rule} restriction", (earlier, cell), True)


def different_groups(board: Board, own: int, earlier: Sequence[int], cell: int) -> Violation | None:
    group = board.group(cell, own) if earlier else 0
    for other in earlier:
        if group >> other & 1:
            return _clash(board, "group", other, cell, "end the turn in one group")
    return None


def _different_lines(board: Board, own: int, earlier: Sequence[int], cell: int) -> Violation | None:
    for other in earlier:
        if board.line(other, cell) is not None:
            return _clash(board, "line", other, cell, "share a line")
    return None


def _different_quadrants(
    board: Board, own: int, earlier: Sequence[int], cell: int
) -> Violation | None:
    def quadrant(of: int) -> tuple[bool, bool]:
        spot = board.spots[of]
        return 2 * spot.row < len(board.row_labels), 2 * spot.column < len(board.column_labels)

    for other in earlier:
        if quadrant(other) == quadrant(cell):
            return _clash(board, "quadrant", other, cell, "share a quadrant")
    return None


_CHECKS: Mapping[str, Callable[[Board, int, Sequence[int], int], Violation | None]] = {
    "group": different_groups,
    "line": _different_lines,
    "quadrant": _different_quadrants,
}


def placed_cells(made: Sequence[Action]) -> list[int]:
    return [action.cells[0] for action in made if action.form == PLACE]


class Restriction(Limit):
    """What the game's `restriction` key stands for."""

    share: str

    def check(self, position: Standing, action: Action) -> Violation | None:
        if not position.made or action.form != PLACE:
            return None
        own, earlier = position.state.stones[position.mover], placed_cells(position.made)
        return _CHECKS[self.share](self.board, own, earlier, action.cells[0])

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        if self.share != "quadrant" or self.board.grid != "square":
            return scene
        width, height = len(self.board.column_labels), len(self.board.rows)
        x, y = (width + 1) // 2 - 0.5, (height + 1) // 2 - 0.5
        lines = ((x, -0.5), (x, height - 0.5)), ((-0.5, y), (width - 0.5, y))
        return replace(scene, walls=tuple(Wall(line, "grey") for line in lines))


class Clusters(Limit):
    """While the pieces of both colours form several clusters, a turn adds once to each at most."""

    word = "different clusters"

    def check(self, position: Standing, action: Action) -> Violation | None:
        board, earlier, cell = self.board, bits(placed_cells(position.made)), action.cells[-1]
        filled = self.filled(position)
        clusters = list(board.groups(filled)) if earlier else []
        touched = [c for c in clusters if board.neighbour_masks[cell] & c]
        if len(clusters) < 2 or any(not cluster & earlier for cluster in touched):
            return None
        message = f"{board.names[cell]} is by the cluster that this turn has already added to"
        return self.broken("cluster", message, (cell,))


class Once(Effect, Limit, Remembering):
    """No piece acts twice in a turn, and one that has just been placed has acted."""

    word = "once"

    ever: Annotated[bool, "Instead, no piece is moved twice in the whole game."] = False

    def prepare(self) -> None:
        super().prepare()
        self.rules.pieces_act_once |= not self.ever
        if self.ever:
            self.remember(0)

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        if not self.ever:
            return state.having_spent(state.spent | bits(landings(effects))), effects
        moved = self.recall(state) & ~bits(effects.captured) | bits(to for _, to in effects.moved)
        return self.noting(state, moved & self.pieces.filled(state.stones)), effects

    def check(self, position: Standing, action: Action) -> Violation | None:
        spent = self.recall(position.state) if self.ever else position.state.spent
        if len(action.cells) < 2 or not spent >> action.cells[0] & 1:
            return None
        when = "been moved once" if self.ever else "acted in this turn"
        message = f"{self.board.names[action.cells[0]]} has already {when}"
        return self.broken("once", message, action.cells[:1])

    def resting(self, position: Standing) -> int:
        return 0 if self.ever or self.is_timed else position.state.spent

    def has_too_few_pieces(self, position: Standing) -> bool:
        """Whether the turn cannot be filled, since pieces that only slide are shut in for good.

        A search would try every way to move the others before it found that out.
        """
        firsts = (getattr(move, "halves", [move])[0] for move in self.rules.parts_of_moves)
        if self.moves or self.is_timed or self.ever:
            return False
        if not all(type(m) is Slide and m.needs_room and m.piece == "own" for m in firsts):
            return False
        own, free = self.pieces.own(position.state.stones, position.mover), self.vacant(position)
        while freed := bits(cell for cell in cells_of(own & ~free) if self._beside[cell] & free):
            free |= freed
        left = self.rules.turn_size(position) - len(position.made)
        return (own & free & ~position.state.spent).bit_count() < left

    @cached_property
    def _beside(self) -> list[int]:
        return leaps(self.board, ["all"], "n")

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        """A piece that has had its one move prints as a capital."""
        moved = self.recall(position.state) if self.ever else 0
        pieces = (
            p._replace(symbol=p.symbol.upper(), shape="king") if moved >> p.cell & 1 else p
            for p in scene.pieces
        )
        return replace(scene, pieces=tuple(pieces)) if moved else scene


class WholeTurn(Limit):
    """An action is legal only if the turn can then be completed."""

    word = "whole turn"

    def check(self, position: Standing, action: Action) -> Violation | None:
        if self.rules.can_complete_turn(self.rules.after(position, action)):
            return None
        return self.broken("whole-turn", "the turn could not be completed after this", action.cells)
