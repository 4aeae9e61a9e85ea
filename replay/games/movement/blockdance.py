from collections.abc import Iterable, Iterator
from functools import cache

from notation.moves import Written
from notation.shorthand.pivots import PIVOTS, Dance
from replay.boards import Board, bits, cells_of, hexagon
from replay.games._armies import (
    ArmyDialect,
    ArmyGame,
    judge_free_passes,
    judge_survival,
    stone_counts,
)
from replay.parts.geometry.stones import Stones, not_own, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.diagrams import legend, two_colour_legends
from replay.rules.options import as_published, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Scene

SIDE = 8
ANGLES = range(1, 6)
BLOCK_CENTRES = ("o2 f11 x11", "o14 f5 x5")


def _form(sixths: int, partners: int) -> str:
    return f"{{}}={sixths}" + ",{}" * partners


def _dance(pivot: int, sixths: int, partners: int) -> Action:
    cells = tuple(cells_of(partners & ~(1 << pivot)))
    return Action(_form(sixths, len(cells)), (pivot, *cells))


def _sixths(action: Action) -> int | None:
    """The angle of an action, or None if it is no dance."""
    return next((n for n in ANGLES if action.form == _form(n, len(action.cells) - 1)), None)


@cache
def _turned(rows: int, columns: int, sixths: int) -> tuple[int, int]:
    """An offset in doubled columns, turned clockwise."""
    for _ in range(sixths):
        rows, columns = (columns + rows) // 2, (columns - 3 * rows) // 2
    return rows, columns


ABOUT = About(
    "Blockdance",
    family="movement",
    designer="Bill Taylor",
    year=2004,
    board="hexagon of side 8",
    rules=(
        "Each side starts with three blocks of seven stones.",
        "A turn picks connected friends, names one of them the pivot, and turns the others "
        "about it by a multiple of 60 degrees. A player may pass instead.",
        "Every stone must land on the board, and not on a friend that stays. Enemies that are "
        "landed on are captured.",
        "Capturing every enemy stone wins.",
    ),
    notation=(
        "`w12.2 y12` turns y12 about w12 by two sixths, clockwise. The stones are packed "
        "(`vx11w10.12`), or `all` of the group, or all but some (`~n1`); `:2` counts captures. "
        "`p13:4` is read as `p13.4`.",
        "Standard: `w12=2,y12`, with the pivot, the sixths and the other stones, followed by "
        "`:cell` for each capture.",
    ),
    rulings=(
        Ruling(
            "Any connected part of a group may turn.",
            "The page's example and its match both leave part of a group behind.",
        ),
        Ruling(
            "The second player may swap sides after the first turn.",
            "The rules have no pie, but the match's heading says that one was taken.",
        ),
        Ruling(
            "A match that stops after two passes in a row is drawn, but it may go on.",
            "The rules allow passes and end the game only by capture. The draw is our choice.",
        ),
    ),
    source="Blockdance, World of Abstract Games",
    confirmed=True,
)


class Blockdance(ArmyGame[Stones]):
    options = (as_published(hexagon_side(SIDE, low=3, high=13)),)
    swap_after = 1
    swap_is_published = False
    passing = "free"
    start_is_published = True

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_armies(self) -> Stones | None:
        if self.number("side") != SIDE:
            return None
        first, second = map(self.army, BLOCK_CENTRES)
        return first | self.board.around(first), second | self.board.around(second)

    def initial_state(self) -> Stones:
        return self.armies()

    def _landing(self, pivot: int, sixths: int, cell: int) -> int | None:
        centre, spot = self.board.spots[pivot], self.board.spots[cell]
        offset = _turned(spot.row - centre.row, spot.column - centre.column, sixths)
        return self.board.offset(pivot, *offset)

    def _blocks(self, block: int, free: int) -> Iterator[int]:
        """Each connected set that `block` can grow into with stones of `free`, once."""
        for cell in cells_of(self.board.around(block) & free):
            free &= ~(1 << cell)
            yield block | 1 << cell
            yield from self._blocks(block | 1 << cell, free)

    def candidates(self, position: Position[Stones]) -> Iterator[Action]:
        for group in self.board.groups(position.state[position.mover]):
            for pivot in cells_of(group):
                partners = list(cells_of(group & ~(1 << pivot)))
                for sixths in ANGLES:
                    free = bits(c for c in partners if self._landing(pivot, sixths, c) is not None)
                    yield from (_dance(pivot, sixths, b) for b in self._blocks(1 << pivot, free))

    def check(self, position: Position[Stones], action: Action) -> Violation | None:
        if len(action.cells) < 2 or (sixths := _sixths(action)) is None:
            return Violation("form", "a move is a pivot, an angle and at least one other stone")
        board, own, (pivot, *partners) = self.board, position.state[position.mover], action.cells
        block = bits(action.cells)
        if strangers := block & ~own:
            return not_own(board, next(cells_of(strangers)))
        if action != _dance(pivot, sixths, block):
            return Violation("form", "the stones must be listed once each, in cell order")
        for cell in partners:
            name, landing = board.names[cell], self._landing(pivot, sixths, cell)
            if landing is None:
                return Violation("board", f"{name} would leave the board", (cell,))
            if (own & ~block) >> landing & 1:
                message = f"{name} would land on the friend at {board.names[landing]}"
                return Violation("friend", message, (cell, landing))
        if apart := tuple(cells_of(block & ~board.group(pivot, block))):
            message = f"the turning stones do not join {board.spell(apart)} to the pivot"
            return Violation("connected", message, apart, playable=True)
        return None

    def apply(self, position: Position[Stones], action: Action) -> tuple[Stones, Effects]:
        side, (pivot, *partners), sixths = position.mover, action.cells, _sixths(action) or 0
        landings = ((cell, self._landing(pivot, sixths, cell)) for cell in partners)
        moved = tuple((cell, landing) for cell, landing in landings if landing is not None)
        landed, enemy = bits(landing for _, landing in moved), position.state[1 - side]
        stones = stones_of(side, position.state[side] & ~bits(partners) | landed, enemy & ~landed)
        return stones, Effects((), moved, tuple(cells_of(enemy & landed)))

    def judge(self, position: Position[Stones], finished: Position[Stones]) -> Outcome | None:
        return judge_free_passes(position) or judge_survival(position.state, position)

    def scene(self, position: Position[Stones]) -> Scene:
        stones = position.state
        return Scene(self.board, tuple(stone_pieces(stones)), tallies=stone_counts(stones))

    def in_order(self, action: Action) -> Action:
        return Action(action.form, (*action.cells[:1], *sorted(action.cells[1:])))


class BlockdanceDialect(ArmyDialect[Stones]):
    shorthand = PIVOTS
    turns_per_row = 2
    legends = (*two_colour_legends(), legend({"y": "x", "o": "o"}), legend({"o": "x", "y": "o"}))

    def resolve(self, position: Position[Stones], written: Written) -> Iterable[Action]:
        if not isinstance(written, Dance):
            return ()
        board, own = self.board, position.state[position.mover]
        pivot, named = self.cell(written.pivot), bits(map(self.cell, written.cells))
        if not written.all_but:
            return (_dance(pivot, written.sixths, named),)
        if strangers := (named | 1 << pivot) & ~own:
            raise IllegalAction(not_own(board, next(cells_of(strangers))))
        return (_dance(pivot, written.sixths, board.group(pivot, own) & ~named),)


GAME = GameSpec(ABOUT, Blockdance, BlockdanceDialect)
