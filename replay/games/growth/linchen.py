from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from notation.moves import Pair, Written
from notation.scoresheet import Scoresheet
from notation.shorthand.two_kinds import TWO_KINDS, Drop
from replay.boards import Board, bits, cells_of, square
from replay.dialects.starts import opens_in_full
from replay.parts.geometry.slides import check_slide, slide_targets
from replay.parts.geometry.stones import COLOURS, SYMBOLS, Stones, not_own, occupied, stones_of
from replay.rules.about import About, Ruling
from replay.rules.diagrams import VACANT
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Value, board_size
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tally

DROP_FEEDER, DROP_MOVER = "F@{}", "M@{}"
AYU_SIGN = ">"


class Pieces(NamedTuple):
    stones: Stones = (0, 0)
    movers: int = 0  # of either side; the other stones are feeders

    @property
    def filled(self) -> int:
        return self.stones[0] | self.stones[1]

    def feeders(self, among: int) -> int:
        return (among & ~self.movers).bit_count()


class Colony(NamedTuple):
    pieces: Pieces = Pieces()
    earlier: frozenset[Pieces] = frozenset()  # since the last drop, which nothing can undo


ABOUT = About(
    "Linchen",
    family="growth",
    designer="João Pedro Neto",
    year=2016,
    board="8×8 squares",
    rules=(
        "Pieces are feeders or movers. A group's size is its number of feeders.",
        "A turn is any two moves: dropping a piece on an empty cell, sliding a mover like a "
        "queen, or an ayu-move.",
        "An ayu-move lifts a piece from a group that has a mover, and puts it beside the rest "
        "of that group, even if this splits the group.",
        "A feeder's ayu-move may replace an enemy piece, unless that piece's group is bigger.",
        "When the board is full, most pieces wins, then most feeders. Otherwise it is a draw.",
    ),
    notation=(
        "`Fc3` and `Mc3` drop, `c3-c6` slides and `c3>d4` is an ayu-move. Only the `>` is the "
        "author's. Diagrams show feeders as x and o, and movers as X and O.",
        "Standard: `F@c3`, `M@c3`, `c3-c6` for either sort of move, and `c3-d4:d4` to capture.",
    ),
    rulings=(
        Ruling(
            "The board is 8×8 and starts empty, groups connect orthogonally, and pieces of "
            "both kinds never run out.",
            "Our choice: none of this is published, but queenwise slides imply squares.",
        ),
        Ruling(
            "The opening turn has one move, unless the table or `turns=2*` gives it two. A "
            "turn's moves come one after the other, and one piece may make both.",
            "The rules make no exception for the opening, so the report notes a short one. "
            "The matches of the authors' other games of two moves a turn open with one.",
        ),
        Ruling(
            "Slides cross and land on empty cells only.",
            "The rules give captures to ayu-moves alone.",
        ),
        Ruling(
            "An ayu-move must end beside a piece that stays, so a lone piece has none. Sizes "
            "and the need for a mover are judged before lifting, and equals may attack.",
            "The rules bar only attacks on bigger groups; the rest is our choice.",
        ),
        Ruling(
            "The game ends as soon as the board is full, even in the middle of a turn. Until "
            "then a drop is possible, so nobody passes.",
            "Inferred: the published ending, that no isolated vacant cell is left, would hold "
            "on the empty board.",
        ),
        Ruling(
            "No move may bring back an earlier arrangement of the pieces.",
            "Our choice: otherwise a slide there and back would be a pass.",
        ),
    ),
    source="The Taylor-Neto Games, World of Abstract Games",
)


class Linchen(Rules[Colony]):
    options = (board_size(8),)
    forms = (DROP_FEEDER, DROP_MOVER, MOVE)
    turns = "12*"
    published_turns = "2*"
    passing = "when stuck"

    def make_board(self) -> Board:
        return square(self.number("size"))

    def initial_state(self) -> Colony:
        return Colony()

    def _board_is_full(self, position: Position[Colony]) -> bool:
        return position.state.pieces.filled == self.board.everything

    def turn_is_full(self, position: Position[Colony]) -> bool:
        return super().turn_is_full(position) or self._board_is_full(position)

    def candidates(self, position: Position[Colony]) -> Iterator[Action]:
        board, pieces = self.board, position.state.pieces
        own = pieces.stones[position.mover]
        for cell in cells_of(board.everything & ~pieces.filled):
            yield from (Action(DROP_FEEDER, (cell,)), Action(DROP_MOVER, (cell,)))
        for group in board.groups(own):
            beside = board.around(group) & ~own
            for source in cells_of(group) if group & pieces.movers else ():
                targets = beside
                if pieces.movers >> source & 1:
                    targets |= bits(slide_targets(board, pieces.filled, source))
                yield from (Action(MOVE, (source, target)) for target in cells_of(targets))

    def check(self, position: Position[Colony], action: Action) -> Violation | None:
        pieces, source, target = position.state.pieces, action.cells[0], action.cells[-1]
        if action.form != MOVE:
            return occupied(self.board, target) if pieces.filled >> target & 1 else None
        if (no_slide := self.check_slide(position, source, target)) and (
            no_ayu := self.check_ayu(position, source, target)
        ):
            meant_to_slide = no_slide.rule == "blocked" and no_ayu.rule == "beside-group"
            return no_slide if meant_to_slide else no_ayu
        if self._moved(position, source, target) in position.state.earlier:
            message = "a move may not bring back an earlier position"
            return Violation("repetition", message, action.cells, playable=True)
        return None

    def check_slide(self, position: Position[Colony], source: int, target: int) -> Violation | None:
        pieces = position.state.pieces
        if not pieces.stones[position.mover] >> source & 1:
            return not_own(self.board, source)
        if not pieces.movers >> source & 1:
            return Violation("slide", "only a mover slides", (source,))
        return check_slide(self.board, pieces.filled, source, target)

    def check_ayu(self, position: Position[Colony], source: int, target: int) -> Violation | None:
        board, pieces = self.board, position.state.pieces
        own, enemy = pieces.stones[position.mover], pieces.stones[1 - position.mover]
        if not own >> source & 1:
            return not_own(board, source)
        if own >> target & 1:
            return occupied(board, target)
        group = board.group(source, own)
        if not group & pieces.movers:
            return Violation("needs-mover", "a group without a mover cannot move", (source,))
        if not board.neighbour_masks[target] & group & ~(1 << source):
            message = f"an ayu-move ends beside the rest of its group, unlike {board.names[target]}"
            return Violation("beside-group", message, (target,))
        if not enemy >> target & 1:
            return None
        if pieces.movers >> source & 1:
            return Violation("feeder", "only a feeder captures", (source,), playable=True)
        attack, defence = pieces.feeders(group), pieces.feeders(board.group(target, enemy))
        if attack < defence:
            message = f"a group of size {attack} may not attack one of size {defence}"
            return Violation("bigger-group", message, (target,), playable=True)
        return None

    def _moved(self, position: Position[Colony], source: int, target: int) -> Pieces:
        (stones, movers), side, both = position.state.pieces, position.mover, bits((source, target))
        movers = movers & ~both | (movers >> source & 1) << target
        return Pieces(stones_of(side, stones[side] ^ both, stones[1 - side] & ~both), movers)

    def apply(self, position: Position[Colony], action: Action) -> tuple[Colony, Effects]:
        (pieces, earlier), side = position.state, position.mover
        if action.form == MOVE:
            source, target = action.cells
            captured = (target,) if pieces.filled >> target & 1 else ()
            state = Colony(self._moved(position, source, target), earlier | {pieces})
            return state, Effects(moved=((source, target),), captured=captured)
        stone = bits(action.cells)
        stones = stones_of(side, pieces.stones[side] | stone, pieces.stones[1 - side])
        movers = pieces.movers | stone if action.form == DROP_MOVER else pieces.movers
        return Colony(Pieces(stones, movers)), Effects(placed=action.cells)

    def score(self, position: Position[Colony]) -> tuple[tuple[int, int], tuple[int, int]]:
        """Each side's pieces, and the feeders among them."""
        pieces = position.state.pieces
        first, second = ((own.bit_count(), pieces.feeders(own)) for own in pieces.stones)
        return first, second

    def judge(self, position: Position[Colony], finished: Position[Colony]) -> Outcome | None:
        if not self._board_is_full(position):
            return None
        for what, first, second in zip(("pieces", "feeders"), *self.score(position), strict=True):
            if first != second:
                reason = (
                    f"the board is full, with {max(first, second)} {what} to {min(first, second)}"
                )
                return Outcome(int(second > first), reason)
        return Outcome(None, "the board is full, with pieces and feeders equal")

    def scene(self, position: Position[Colony]) -> Scene:
        stones, movers = position.state.pieces
        pieces = tuple(
            Piece(cell, COLOURS[side], SYMBOLS[side].upper(), side, "king")
            if movers >> cell & 1
            else Piece(cell, COLOURS[side], SYMBOLS[side], side)
            for side in (0, 1)
            for cell in cells_of(stones[side])
        )
        tallies = tuple(
            Tally(name, str(count), side)
            for side, counts in enumerate(self.score(position))
            for name, count in zip(("pieces", "feeders"), counts, strict=True)
        )
        return Scene(self.board, pieces, tallies=tallies)


class LinchenDialect(Dialect[Colony]):
    rules: Linchen
    shorthand = TWO_KINDS
    legends = (VACANT, {**VACANT, "x": "o", "X": "O", "o": "x", "O": "X"})

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        return {"turns": "2*"} if opens_in_full(sheet, "2*") else {}

    def resolve(self, position: Position[Colony], written: Written) -> Iterable[Action]:
        match written:
            case Drop(kind, cell):
                return (Action(kind + "@{}", (self.cell(cell),)),)
            case Pair(source, target, separator):
                cells = self.cell(source), self.cell(target)
                check = self.rules.check_ayu if separator == AYU_SIGN else self.rules.check_slide
                action, broken = Action(MOVE, cells), check(position, *cells)
                # The sign is part of the claim, so a move of the other sort is no excuse.
                if broken and broken != self.rules.check(position, action):
                    raise IllegalAction(broken)
                return (action,)
        return ()

    def check_marks(
        self, position: Position[Colony], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """The rules ask for no capture mark, so only one that is written is checked."""
        marks = getattr(written, "marks", 0)
        return self.compare_marks(marks, effects.captured) if marks else None


GAME = GameSpec(ABOUT, Linchen, LinchenDialect)
