from collections.abc import Iterable, Iterator
from functools import cache

from notation.moves import Written
from notation.shorthand.pivots import PIVOTS, Dance
from replay.boards import bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.geometry.stones import not_own
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, IllegalAction, Violation

ANGLES = range(1, 6)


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


class Blockdance(ComposedRules):
    """An action has a form for each angle and number of stones, so no part lists them."""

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

    def candidates(self, position: Standing) -> Iterator[Action]:
        for group in self.board.groups(position.state.stones[position.mover]):
            for pivot in cells_of(group):
                partners = list(cells_of(group & ~(1 << pivot)))
                for sixths in ANGLES:
                    free = bits(c for c in partners if self._landing(pivot, sixths, c) is not None)
                    yield from (_dance(pivot, sixths, b) for b in self._blocks(1 << pivot, free))

    def check(self, position: Standing, action: Action) -> Violation | None:
        if len(action.cells) < 2 or (sixths := _sixths(action)) is None:
            return Violation("form", "a move is a pivot, an angle and at least one other stone")
        board, own, (pivot, *partners) = (
            self.board,
            position.state.stones[position.mover],
            action.cells,
        )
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

    def apply(self, position: Standing, action: Action) -> tuple[State, Effects]:
        side, (pivot, *partners), sixths = position.mover, action.cells, _sixths(action) or 0
        landings = ((cell, self._landing(pivot, sixths, cell)) for cell in partners)
        moved = tuple((cell, landing) for cell, landing in landings if landing is not None)
        landed, enemy = bits(landing for _, landing in moved), position.state.stones[1 - side]
        state = self.pieces.changed(position.state, bits(partners), side, landed)
        return state, Effects((), moved, tuple(cells_of(enemy & landed)))

    def in_order(self, action: Action) -> Action:
        return Action(action.form, (*action.cells[:1], *sorted(action.cells[1:])))


class BlockdanceDialect(Templated):
    shorthand = PIVOTS

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        assert isinstance(written, Dance)
        board, own = self.board, position.state.stones[position.mover]
        pivot, named = self.cell(written.pivot), bits(map(self.cell, written.cells))
        if not written.all_but:
            return (_dance(pivot, written.sixths, named),)
        if strangers := (named | 1 << pivot) & ~own:
            raise IllegalAction(not_own(board, next(cells_of(strangers))))
        return (_dance(pivot, written.sixths, board.group(pivot, own) & ~named),)


OWN = (
    Blockdance,
    BlockdanceDialect,
)
