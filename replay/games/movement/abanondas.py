from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from notation.moves import Written
from notation.rows import ParsedRow
from notation.shorthand.phalanxes import PHALANXES, March
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import Board, bits, cells_of, square
from replay.boards.board import ORTHOGONAL
from replay.games._armies import ArmyDialect, ArmyGame, judge_survival, stone_counts
from replay.parts.geometry.line_counting import unbroken_run
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import COLOURS, Stones, not_own, occupied, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.claims import counted
from replay.rules.options import Option, row_lengths
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Edge, Highlight, Scene

# The ends of a phalanx, and where the second of them goes.
MARCH = "{},{}-{}"


ABOUT = About(
    "Abanondas",
    family="movement",
    designer="João Pedro Neto and Bill Taylor, after Robert Abbott's Epaminondas",
    year=2006,
    board="12 columns by 15 rows",
    rules=(
        "Each side fills its two home rows (inferred), and the top side opens.",
        "A phalanx is an unbroken line of one or more friends, in any of eight directions. A "
        "turn moves one phalanx.",
        "It may advance along its line over empty cells, at most as far as it is long. Its "
        "head may stop on an enemy, and captures the enemy line that runs on from there, which "
        "must be shorter.",
        "Or it steps one cell off its line, onto empty cells. A diagonal phalanx does so only "
        "along a row or column.",
        "You win if your turn starts with more of your stones on the far row than the "
        "opponent has on yours.",
    ),
    notation=(
        "`g1.g2 - g4` names the ends of a phalanx and where either of them goes; `:2` counts "
        "captures.",
        "Standard: `j14-k13` for one stone, and `g1,g2-g4`, where the second end goes to the "
        "target. That end is the head of an advance, or the later cell in a sidestep.",
    ),
    rulings=(
        Ruling(
            "Inferred: the board is the match's, not that of Epaminondas, and the armies fill "
            "two rows each.",
            "The variant is given no board or set-up. The match's 32 turns before its gap fit.",
        ),
        Ruling(
            "A phalanx along a row or column may sidestep in any of the six other directions.",
            "The published sentence is garbled. The match sidesteps diagonally from turn 4 on.",
        ),
        Ruling(
            "A player with no move passes, and two passes draw. A side with no stones loses, "
            "though the other may play on to the far row.",
            "The rules are silent; this is our choice.",
        ),
    ),
    source="Epaminondas, World of Abstract Games",
    confirmed=True,
)


class Abanondas(ArmyGame[Stones]):
    options = (
        Option("columns", 12, "the board's width", low=2, high=26, fitted=True,
               measure=lambda diagram: max(row_lengths(diagram))),
        Option("rows", 15, "the board's height", low=5, high=26, fitted=True,
               measure=lambda diagram: len(diagram.rows)),
    )  # fmt: skip
    forms = (MOVE, MARCH)
    passing = "when stuck"

    def make_board(self) -> Board:
        return square(self.number("columns"), self.number("rows"))

    def usual_armies(self) -> Stones:
        rows = self.board.rows
        return bits(rows[0] + rows[1]), bits(rows[-1] + rows[-2])

    def initial_state(self) -> Stones:
        return self.armies()

    @cached_property
    def far_rows(self) -> Stones:
        top, bottom = bits(self.board.rows[0]), bits(self.board.rows[-1])
        return (top, bottom) if self.armies_exchanged else (bottom, top)

    def candidates(self, position: Position[Stones]) -> Iterator[Action]:
        board, own = self.board, position.state[position.mover]
        for tail in cells_of(own):
            for direction, rays in board.rays.items():
                yield from (Action(MOVE, (tail, target)) for target in rays[tail][:1])
                for length, head in enumerate(unbroken_run(board, tail, direction, own)[1:], 2):
                    targets = list(rays[head][:length])
                    if tail < head:
                        along = (direction, board.opposite(direction))
                        for way in board.directions:
                            targets += () if way in along else board.rays[way][head][:1]
                    yield from (Action(MARCH, (tail, head, target)) for target in targets)

    def _phalanx(self, action: Action) -> tuple[int, ...]:
        tail, head = action.cells[0], action.cells[-2]
        return (tail, *self.board.path(tail, head))

    def check(self, position: Position[Stones], action: Action) -> Violation | None:
        board, (tail, *_), (*_, head, target) = self.board, action.cells, action.cells
        own, enemy = position.state[position.mover], position.state[1 - position.mover]
        phalanx, facing = self._phalanx(action), board.line(tail, head)
        if action.form == MARCH and facing is None:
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

    def apply(self, position: Position[Stones], action: Action) -> tuple[Stones, Effects]:
        board, side, (*_, head, target) = self.board, position.mover, action.cells
        heading, phalanx = board.line(head, target), self._phalanx(action)
        assert heading is not None
        landings = [board.rays[heading[0]][cell][heading[1] - 1] for cell in phalanx]
        victims = self._victims(position.state[1 - side], target, heading[0])
        own = position.state[side] & ~bits(phalanx) | bits(landings)
        effects = Effects((), tuple(zip(phalanx, landings, strict=True)), tuple(victims))
        return stones_of(side, own, position.state[1 - side] & ~bits(victims)), effects

    def judge(self, position: Position[Stones], finished: Position[Stones]) -> Outcome | None:
        side = position.mover
        across, against = (position.state[s] & self.far_rows[s] for s in (side, 1 - side))
        if across.bit_count() > against.bit_count():
            highlight = Highlight(tuple(cells_of(across)))
            return Outcome(side, "a lead on the far row stands unanswered", (highlight,))
        return judge_survival(position.state, position, has_other_goal=True)

    def scene(self, position: Position[Stones]) -> Scene:
        stones = position.state
        edges = tuple(Edge(tuple(cells_of(self.far_rows[s])), COLOURS[s]) for s in (0, 1))
        return Scene(
            self.board, (*stone_pieces(stones),), edges=edges, tallies=stone_counts(stones)
        )

    def march(self, other: int, end: int, target: int) -> Action:
        """The action that takes `end` to `target`, in its one standard spelling."""
        board = self.board
        if other == end:
            return Action(MOVE, (end, target))
        facing, heading = board.line(other, end), board.line(end, target)
        if facing and heading and facing[0] != heading[0]:
            is_tail = heading[0] == board.opposite(facing[0])
            ray = board.rays[heading[0]][other]
            if (is_tail or other > end) and len(ray) >= heading[1]:
                return Action(MARCH, (end, other, ray[heading[1] - 1]))
        return Action(MARCH, (other, end, target))

    def in_order(self, action: Action) -> Action:
        return self.march(*action.cells) if action.form == MARCH else action


class AbanondasDialect(ArmyDialect[Stones]):
    rules: Abanondas
    shorthand = PHALANXES
    turns_per_row = 2

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """A row of dots with a remark stands for moves that were left out, not for passes."""
        turns = super().cut_turns(rows, transcript)
        return [turn for turn in turns if turn.moves or not rows[turn.row].remarks]

    def resolve(self, position: Position[Stones], written: Written) -> Iterable[Action]:
        if not isinstance(written, March):
            return ()
        first, second, target = map(self.cell, (*written.ends, written.target))
        nearest_first = sorted(
            ((second, first), (first, second)), key=lambda e: self.board.distance(e[1], target)
        )
        return dict.fromkeys(self.rules.march(*ends, target) for ends in nearest_first)


GAME = GameSpec(ABOUT, Abanondas, AbanondasDialect)
