from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from notation.moves import Written
from notation.rows import ParsedRow
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import Board, bits, cells_of, square
from replay.boards.board import ORTHOGONAL
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.endings.goals import Reach
from replay.parts.geometry.line_counting import unbroken_run
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.rules.claims import counted
from replay.rules.options import Option, height, widest_row
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Action, Effects, Outcome, Violation
from replay.scene import Highlight

# The ends of a phalanx, and where the second of them goes.
MARCH = "{},{}-{}"


class _Rectangle(ComposedRules):
    options = (
        Option("columns", 12, "the board's width", low=2, high=26, fitted=True, measure=widest_row),
        Option("rows", 15, "the board's height", low=5, high=26, fitted=True, measure=height),
    )

    def make_board(self) -> Board:
        return square(self.number("columns"), self.number("rows"))


def _march(board: Board, other: int, end: int, target: int) -> Cells:
    """The cells that take `end` to `target`, in their one standard order."""
    if other == end:
        return end, target
    facing, heading = board.line(other, end), board.line(end, target)
    if facing and heading and facing[0] != heading[0]:
        is_tail, ray = heading[0] == board.opposite(facing[0]), board.rays[heading[0]][other]
        if (is_tail or other > end) and len(ray) >= heading[1]:
            return end, other, ray[heading[1] - 1]
    return other, end, target


class _March(Move):
    word, forms = "march", (MOVE, MARCH)

    def in_order(self, cells: Cells) -> Cells:
        return _march(self.board, *cells) if len(set(cells[:-1])) == 2 else cells

    def candidates(self, position: Standing) -> Iterator[Cells]:
        board, own = self.board, self.armies(position)[0]
        for tail, (direction, rays) in product(cells_of(own), board.rays.items()):
            if self.form == MOVE:
                yield from ((tail, target) for target in rays[tail][:1])
                continue
            aside = [w for w in board.directions if w not in (direction, board.opposite(direction))]
            for length, head in enumerate(unbroken_run(board, tail, direction, own)[1:], 2):
                steps = (cell for way in aside if tail < head for cell in board.rays[way][head][:1])
                yield from ((tail, head, target) for target in (*rays[head][:length], *steps))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, (tail, *_), (*_, head, target) = self.board, cells, cells
        own, enemy = self.armies(position)
        phalanx, facing = (tail, *board.path(tail, head)), board.line(tail, head)
        if self.form == MARCH and facing is None:
            return off_line(board, tail, head)
        for cell in phalanx:
            if not own >> cell & 1:
                return not_own(board, cell)
        if (heading := board.line(head, target)) is None:
            return off_line(board, head, target)
        direction, distance = heading
        if facing and facing[0] != direction:
            return self._check_sidestep(phalanx, facing[0], heading, own | enemy)
        for cell in board.rays[direction][head][:distance]:
            if (own if cell == target else own | enemy) >> cell & 1:
                return occupied(board, cell)
        if distance > len(phalanx):
            message = f"a phalanx of {len(phalanx)} cannot go {distance} cells"
            return Violation("range", message, (head, target), playable=True)
        if len(victims := self._victims(enemy, target, direction)) >= len(phalanx):
            message = f"a phalanx of {len(phalanx)} cannot take {counted(len(victims), 'stone')}"
            return Violation("strength", message, tuple(victims), playable=True)
        return None

    def _check_sidestep(
        self, phalanx: tuple[int, ...], facing: str, heading: tuple[str, int], filled: int
    ) -> Violation | None:
        board, (direction, distance) = self.board, heading
        if direction == board.opposite(facing):
            return Violation("head", "an advance names the head of its phalanx last")
        if distance > 1:
            return Violation("sidestep", "a phalanx leaves its line by one cell only")
        if phalanx[0] > phalanx[-1]:
            return Violation("sidestep", "a sidestep names the ends of its phalanx in cell order")
        for cell in phalanx:
            if (landing := board.steps[direction][cell]) is None:
                return Violation("board", f"{board.names[cell]} would leave the board", (cell,))
            if filled >> landing & 1:
                return occupied(board, landing)
        if facing not in ORTHOGONAL and direction not in ORTHOGONAL:
            return Violation("sidestep", "a diagonal phalanx cannot sidestep diagonally", (), True)
        return None

    def _victims(self, enemy: int, target: int, direction: str) -> list[int]:
        return unbroken_run(self.board, target, direction, enemy) if enemy >> target & 1 else []

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        board, (way, distance) = self.board, self.board.line(*cells[-2:]) or ("", 0)
        phalanx = (cells[0], *board.path(cells[0], cells[-2]))
        moved = ((cell, board.rays[way][cell][distance - 1]) for cell in phalanx)
        victims = self._victims(self.armies(position)[1], cells[-1], way)
        return self.shifted(position, moved, bits(victims))


class _Lead(Reach):
    word = "lead"

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        side, stones = position.mover, position.state.stones
        across, against = (stones[s] & self._zones[s] for s in (side, 1 - side))
        if across.bit_count() <= against.bit_count():
            return None
        highlight = Highlight(tuple(cells_of(across)))
        return Outcome(side, "a lead on the far row stands unanswered", (highlight,))


class _Phalanxes(Templated):
    widest_gap = None

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """A row of dots with a remark stands for moves that were left out, not for passes."""
        turns = super().cut_turns(rows, transcript)
        return [turn for turn in turns if turn.moves or not rows[turn.row].remarks]

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        """The shorthand does not say which end goes to the target. The nearer is likelier."""
        board, said = self.board, said_in(written)
        first, second = self.cell(said["from"]), self.cell(said.get("from2", said["from"]))
        target = self.cell(said["to"])
        orders = sorted(
            ((second, first), (first, second)), key=lambda e: board.distance(e[1], target)
        )
        marches = dict.fromkeys(_march(board, *ends, target) for ends in orders)
        return [Action(MARCH if cells[2:] else MOVE, cells) for cells in marches]


OWN = (_Rectangle, _March, _Lead, _Phalanxes)
