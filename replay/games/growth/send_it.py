import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from notation.scoresheet import Scoresheet
from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, hexagon, square
from replay.games._armies import ArmyDialect, ArmyGame
from replay.games.growth._area import area_scene, judge_area
from replay.games.growth._unordered_drops import UnorderedDrops
from replay.parts.geometry.go import area, captures, liberties, line_of_sight, smothered
from replay.parts.geometry.stones import Stones, occupied, stones_of
from replay.parts.limits.turns import different_groups
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides
from replay.rules.options import Option, row_lengths
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene

# The enemy stone moves, and the mover's is added where it stood.
PUSH = "{}-{}+{}"
_PIECES = re.compile(r"\b([xo])-(?:pieces|stones):? *((?:[A-Za-z]\d{1,2}[/, ]*)+)")


class Sent(NamedTuple):
    stones: Stones
    taken: tuple[tuple[int, int], ...] = ()  # this turn's drops, and what each has captured


def _is_square(diagram: Diagram) -> bool:
    return row_lengths(diagram)[0] >= len(diagram.rows)


ABOUT = About(
    "Send It",
    family="growth",
    designer="João Pedro Neto",
    year=2004,
    board="hexagon of side 8, or 13 by 13 squares",
    rules=(
        "Each side starts with three stones on the hexagon, or two on the square.",
        "A turn drops up to four stones, after opening turns of one and three, or passes.",
        "Each drop needs a clear line to a friend, which may have been dropped just before. No "
        "two drops of a turn may be in one group.",
        "Groups left without a liberty are captured, the enemy's first.",
        "On the square board only, a drop may fall on a lone enemy stone that has one liberty, "
        "and pushes it there.",
        "After two passes in a row, the side with more stones and controlled cells wins.",
    ),
    notation=(
        "Cells may be packed: `gw10` is g10 and w10, `m26` is m2 and m6, and `b8.12` is b8 and "
        "b12. `s12:1` and `j2:` capture. A push is written as a drop. A turn's drops may be "
        "listed in any order.",
        "Standard: `@s12`, followed by `:cell` for each capture, and `f9-f8+f9` for a push, in "
        "the order of play. The mover's own stones that a push smothers are not listed.",
    ),
    rulings=(
        Ruling(
            "The opener starts on t3, e8 and t13.",
            "The set-up picture gives those cells to White, but the example and the match "
            "give them to Black, who opens.",
        ),
        Ruling(
            "Captures follow each drop at once, and there is no ko rule. A drop may not leave "
            "its own group without a liberty.",
            "Drops are said to be sequential, and repetition is not mentioned. Nor is "
            "suicide: barring it is our choice, since the page calls the game a restricted Go.",
        ),
        Ruling(
            "A pushed stone can take the last liberty of the mover's other groups, which are "
            "then captured.",
            "The rule of capture speaks of any group, not only the enemy's.",
        ),
        Ruling(
            "A printed turn is legal if some order of its drops is.",
            "The players pack cells by row and column, and in turn 24 of the first match e4 "
            "is listed before g6, which gives it its line.",
        ),
        Ruling(
            "A side controls the empty regions that touch only its stones, and no stone counts "
            "as dead. The players' final counts are not checked.",
            "The opponent can never see into such a region. Both matches stop before the dead "
            "stones are taken, so their counts rest on judgement.",
        ),
        Ruling(
            "Equal areas draw.",
            "Our choice; the rules are silent.",
        ),
    ),
    source="Send It, World of Abstract Games",
    confirmed=True,
)


class SendIt(ArmyGame[Sent]):
    options = (
        Option("board", "hexagon", "the board's shape", ("hexagon", "square"), fitted=True,
               measure=lambda diagram: "square" if _is_square(diagram) else "hexagon"),
        Option("side", 8, "cells along each side of the hexagon", low=4, high=10, fitted=True,
               measure=lambda diagram: None if _is_square(diagram) else len(diagram.rows) // 2 + 1,
               published="the hexagon has 8 cells along each side"),
        Option("size", 13, "cells along each side of the square", low=6, high=19, fitted=True,
               measure=lambda diagram: len(diagram.rows) if _is_square(diagram) else None),
    )  # fmt: skip
    forms = (PLACE, PUSH)
    turns = "134*"
    passing = "free"
    short_turns = True
    start_is_published = True

    def make_board(self) -> Board:
        if self.settings["board"] == "square":
            self.start_is_published = False  # the rules give none for this board
            return square(self.number("size"))
        return hexagon(self.number("side"))

    def usual_armies(self) -> Stones:
        """Stones stand two cells in from the corners, on a board of any size."""
        rows = self.board.rows
        top, middle, bottom = rows[2], rows[len(rows) // 2], rows[-3]
        if self.board.grid == "square":
            return bits((top[2], bottom[-3])), bits((top[-3], bottom[2]))
        return bits((top[-3], middle[2], bottom[-3])), bits((top[2], middle[-3], bottom[2]))

    def initial_state(self) -> Sent:
        return Sent(self.armies())

    def _push(self, stones: Stones, side: int, cell: int) -> Action | None:
        """The push that a drop on this cell would be, if it can be one."""
        board, enemy = self.board, stones[1 - side]
        if board.grid != "square" or not enemy >> cell & 1 or board.neighbour_masks[cell] & enemy:
            return None
        free = liberties(board, 1 << cell, stones[0] | stones[1])
        return Action(PUSH, (cell, free.bit_length() - 1, cell)) if free.bit_count() == 1 else None

    def candidates(self, position: Position[Sent]) -> Iterator[Action]:
        own = position.state.stones[position.mover]
        return (self.drop_on(position, cell) for cell in cells_of(self.board.everything & ~own))

    def drop_on(self, position: Position[Sent], cell: int) -> Action:
        return self._push(position.state.stones, position.mover, cell) or Action(PLACE, (cell,))

    def _landed(self, position: Position[Sent], action: Action) -> Stones:
        """The mover's stones and the enemy's, before captures."""
        stones, side = position.state.stones, position.mover
        return stones[side] | 1 << action.cells[0], stones[1 - side] ^ bits(action.cells[1:])

    def check(self, position: Position[Sent], action: Action) -> Violation | None:
        board, stones, cell = self.board, position.state.stones, action.cells[0]
        filled, name = stones[0] | stones[1], board.names[cell]
        if action.form == PLACE and filled >> cell & 1:
            return occupied(board, cell)
        if action.form == PUSH and action != self._push(stones, position.mover, cell):
            message = "only a lone enemy on the square board is pushed, into its one liberty"
            return Violation("push", message, (cell,))
        own, enemy = self._landed(position, action)
        if not line_of_sight(board, cell, own, filled):
            return Violation("sight", f"no friend has a clear line to {name}", (cell,), True)
        if captures(board, own, enemy, 1 << cell)[1]:
            return Violation("suicide", f"{name} would have no liberty", (cell,), playable=True)
        return different_groups(board, own, [a.cells[0] for a in position.made if a.cells], cell)

    def apply(self, position: Position[Sent], action: Action) -> tuple[Sent, Effects]:
        cell, (own, enemy) = action.cells[0], self._landed(position, action)
        taken, lost = captures(self.board, own, enemy, 1 << cell)
        pushed = ((cell, action.cells[1]),) if action.form == PUSH else ()
        if pushed:
            beside = self.board.neighbour_masks[action.cells[1]]
            lost |= smothered(self.board, own, own | enemy & ~taken, beside)
        stones = stones_of(position.mover, own & ~lost, enemy & ~taken)
        effects = Effects((cell,), pushed, tuple(cells_of(taken | lost)))
        return Sent(stones, (*position.state.taken, (cell, taken))), effects

    def close_turn(self, position: Position[Sent]) -> Sent:
        return Sent(position.state.stones)

    def judge(self, position: Position[Sent], finished: Position[Sent]) -> Outcome | None:
        return judge_area(self.board, position.state.stones, position)

    def score(self, position: Position[Sent]) -> tuple[int, int]:
        return area(self.board, position.state.stones)

    def scene(self, position: Position[Sent]) -> Scene:
        return area_scene(self.board, position.state.stones, position.outcome is not None)

    def listed_captures(self, action: Action, effects: Effects) -> tuple[int, ...]:
        """A push takes either the pushed stone's group or, if that lives, only friends."""
        if action.form == PUSH and action.cells[1] not in effects.captured:
            return ()
        return super().listed_captures(action, effects)


class SendItDialect(UnorderedDrops[Sent], ArmyDialect[Sent]):
    rules: SendIt
    turns_per_row = 2
    note_forms = (_PIECES,)

    def taken_by(self, position: Position[Sent]) -> Mapping[int, int]:
        return dict(position.state.taken)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A heading may list the start: `x-pieces: c3/k11, o-pieces: k3/c11`."""
        transcript = sheet.transcript
        listed = {
            found[1]: found[2].replace("/", " ").replace(",", " ").split()
            for note in transcript.notes
            for found in _PIECES.finditer(note.text)
        }
        if len(listed) == 2 and {*listed["x"], *listed["o"]} <= self.board.index.keys():
            return self.as_setup(listed["x"], listed["o"])
        return super().read_setup(sheet, sides)

    def drop_on(self, position: Position[Sent], cell: int) -> Action:
        return self.rules.drop_on(position, cell)


GAME = GameSpec(ABOUT, SendIt, SendItDialect)
