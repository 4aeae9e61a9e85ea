import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from notation.scoresheet import Scoresheet
from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, hexagon, square
from replay.dialects.starts import PicturedStart
from replay.games.growth._unordered_drops import UnorderedDrops
from replay.parts.composed import ComposedRules
from replay.parts.limits.places import Sight
from replay.parts.limits.turns import different_groups
from replay.parts.moves.move import Move
from replay.parts.part import Cells, Effect, Remembering
from replay.rules.claims import Sides
from replay.rules.options import Option, row_lengths
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, Effects, Violation
from replay.scene import Scene

# The enemy stone moves, and the mover's is added where it stood.
PUSH = "{}-{}+{}"
_PIECES = re.compile(r"\b([xo])-(?:pieces|stones):? *((?:[A-Za-z]\d{1,2}[/, ]*)+)")


def _is_square(diagram: Diagram) -> bool:
    return row_lengths(diagram)[0] >= len(diagram.rows)


class _EitherBoard(ComposedRules):
    options = (
        Option("board", "hexagon", "the board's shape", ("hexagon", "square"), fitted=True,
               measure=lambda diagram: "square" if _is_square(diagram) else "hexagon"),
        Option("side", 8, "cells along each side of the hexagon", low=4, high=10, fitted=True,
               measure=lambda diagram: None if _is_square(diagram) else len(diagram.rows) // 2 + 1,
               published="the hexagon has 8 cells along each side"),
        Option("size", 13, "cells along each side of the square", low=6, high=19, fitted=True,
               measure=lambda diagram: len(diagram.rows) if _is_square(diagram) else None),
    )  # fmt: skip

    def make_board(self) -> Board:
        if self.settings["board"] == "square":
            self.start_is_published = False  # the rules give none for this board
            return square(self.number("size"))
        return hexagon(self.number("side"))

    def listed_captures(self, action: Action, effects: Effects) -> tuple[int, ...]:
        """A push takes either the pushed stone's group or, if that lives, only friends."""
        if action.form == PUSH and action.cells[1] not in effects.captured:
            return ()
        return super().listed_captures(action, effects)


def _push(board: Board, position: Standing, cell: int) -> Cells:
    """That which a drop on this cell would be, if it can be one."""
    stones, around = position.state.stones, board.neighbour_masks[cell]
    enemy, free = stones[1 - position.mover], around & ~sum(stones)
    is_lone = board.grid == "square" and enemy >> cell & 1 and not around & enemy
    return (cell, free.bit_length() - 1, cell) if is_lone and free.bit_count() == 1 else ()


class _Push(Move):
    word, forms = "push", (PUSH,)

    def candidates(self, position: Standing) -> Iterable[Cells]:
        enemies = cells_of(self.armies(position)[1])
        return filter(None, (_push(self.board, position, cell) for cell in enemies))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        message = "only a lone enemy on the square board is pushed, into its one liberty"
        is_push = cells == _push(self.board, position, cells[0])
        return None if is_push else Violation("push", message, cells[:1])

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state = self.pieces.changed(position.state, 0, 1 - position.mover, 1 << cells[1])
        state = self.pieces.changed(state, 0, position.mover, 1 << cells[0])
        return state, Effects(cells[:1], ((cells[0], cells[1]),))

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return replace(scene, surface="points") if self.board.grid == "square" else scene


class _Sent(Sight, Effect, Remembering):
    """It remembers this turn's drops, and the enemies that each has captured."""

    word = "sent"

    def prepare(self) -> None:
        super().prepare()
        self.remember(())

    def check(self, position: Standing, action: Action) -> Violation | None:
        own, earlier = self.armies(position)[0], [a.cells[0] for a in position.made if a.cells]
        broken = super().check(position, action)
        return broken or different_groups(self.board, own, earlier, action.cells[0])

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        cell, own = effects.placed[0], self.armies(position)[0]
        drop = cell, bits(effects.captured) & ~(own | 1 << cell) if effects.captured else 0
        return self.noting(state, (*self.recall(state), drop)), effects

    def close_turn(self, position: Standing, state: State) -> State:
        return self.noting(state, ())


class _Drops(UnorderedDrops, PicturedStart):
    note_forms = (_PIECES,)

    def taken_by(self, position: Standing) -> Mapping[int, int]:
        sent = self.rules.part(_Sent)
        return dict(sent.recall(position.state) if sent else ())

    def drop_on(self, position: Standing, cell: int) -> Action:
        push = _push(self.board, position, cell)
        return Action(PUSH, push) if push else Action(PLACE, (cell,))

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A heading may list the start: `x-pieces: c3/k11, o-pieces: k3/c11`."""
        notes = (found for note in sheet.transcript.notes for found in _PIECES.finditer(note.text))
        listed = {found[1]: found[2].replace("/", " ").replace(",", " ").split() for found in notes}
        if len(listed) == 2 and {*listed["x"], *listed["o"]} <= self.board.index.keys():
            return self.as_setup(*(map(self.rules.place, listed[sign]) for sign in "xo"))
        return super().read_setup(sheet, sides)


OWN = (_EitherBoard, _Push, _Sent, _Drops)
