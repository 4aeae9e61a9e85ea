"""Games on two interleaved grids of posts, with slots for bridges between them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, column_label, square
from replay.rules.connection import OPENER, JoinEdges, borders
from replay.rules.diagrams import legend, read_cells
from replay.rules.options import Option
from replay.rules.placement import Goal, Placed, PlacementGame
from replay.rules.stones import COLOURS, Stones
from replay.rules.values import Action, Position, Violation
from replay.scene import Link, Piece, Scene

# Of the north-south side, then of the east-west side.
_STONES, _POSTS = "xo", ".,"


class PostBridgingGame(PlacementGame):
    """Posts are held as stones that are there from the start, so groups need no special case."""

    options = (
        Option(
            "size",
            6,
            "posts along each home edge",
            low=2,
            high=12,
            fitted=True,
            measure=lambda diagram: len(diagram.rows) // 2,
        ),
        OPENER,
    )
    legends = (legend({"x": "x", "o": "o"}),)

    def make_board(self) -> Board:
        span = 2 * self.number("size") + 1
        ends = (0, span - 1)
        # A bridge along a home edge would join nothing new, so the rim has posts only.
        unused = [
            f"{column_label(column)}{row + 1}"
            for row in range(0, span, 2)
            for column in range(0, span, 2)
            if row in ends or column in ends
        ]
        return square(span, without=" ".join(unused))

    def _axis(self, side: int) -> int:
        """0 for the side that joins north to south."""
        return side ^ (self.settings["opener"] == "east-west")

    @cached_property
    def _posts(self) -> Stones:
        def posts(axis: int) -> int:
            spots = enumerate(self.board.spots)
            return bits(c for c, spot in spots if spot.row % 2 == axis != spot.column % 2)

        return posts(self._axis(0)), posts(self._axis(1))

    def _is_post(self, cell: int) -> bool:
        return bool((self._posts[0] | self._posts[1]) >> cell & 1)

    def make_goal(self) -> Goal:
        north, south, _, _ = borders(self.board)
        columns = [spot.column for spot in self.board.spots]
        west, east = (
            bits(cell for cell, column in enumerate(columns) if column == end)
            for end in (0, max(columns))
        )
        home_edges = ((north, south), (west, east))
        return JoinEdges((home_edges[self._axis(0)], home_edges[self._axis(1)]))

    def initial_state(self) -> Placed:
        return Placed(self._posts)

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        if self._is_post(cell := action.cells[0]):
            message = f"{self.board.names[cell]} is a post, not a slot for a bridge"
            return Violation("slot", message, (cell,))
        return super().check(position, action)

    def scene(self, position: Position[Placed]) -> Scene:
        pieces, links = [], []
        for side, stones in enumerate(position.state.stones):
            posts, colour, axis = self._posts[side], COLOURS[side], self._axis(side)
            joined = self.board.around(stones & ~posts)
            for cell in cells_of(posts):
                symbol = (_STONES if joined >> cell & 1 else _POSTS)[axis]
                pieces.append(Piece(cell, colour, symbol, shape="post"))
            for cell in cells_of(stones & ~posts):
                source, target = cells_of(self.board.neighbour_masks[cell] & posts)
                pieces.append(Piece(cell, colour, _STONES[axis], side, "hidden"))
                links.append(Link(source, target, colour, side, "bridge"))
        scene = Scene(self.board, tuple(pieces), "blank", links=tuple(links), vacant=" ")
        return self.goal.decorate(scene, position.state.stones)

    def symbols(self, position: Position[Placed]) -> Mapping[int, str]:
        return {c: s for c, s in super().symbols(position).items() if not self._is_post(c)}

    def read_diagram(
        self, diagram: Diagram, position: Position[Placed]
    ) -> Mapping[int, str] | None:
        """The slots, and any post that is drawn as joined though no bridge of its own is there."""
        if any("  " in row.text.strip() for row in diagram.rows):
            printed = read_cells(self.board, diagram)
        elif len(diagram.rows) == len(self.board.rows):
            printed = dict(self._read_squeezed(diagram, self.scene(position).symbols()))
        else:
            return None
        if not printed:
            return None
        north_south = [printed.get(c, "").lower() for c in cells_of(self._posts[self._axis(0)])]
        reversed_symbols = north_south.count("o") > north_south.count("x")
        table = str.maketrans("xoXO", "oxOX") if reversed_symbols else {}
        shown = {cell: symbol.translate(table) for cell, symbol in printed.items()}
        return {c: s for c, s in shown.items() if not self._is_post(c) or self._is_stray(c, shown)}

    def _is_stray(self, post: int, shown: Mapping[int, str]) -> bool:
        slots = cells_of(self.board.neighbour_masks[post])
        symbol, own = shown[post].lower(), _STONES[self.board.spots[post].row % 2]
        is_joined = any(shown.get(slot, own).lower() == own for slot in slots)
        return symbol in _STONES and not (symbol == own and is_joined)

    def _read_squeezed(
        self, diagram: Diagram, replayed: Mapping[int, str]
    ) -> Iterator[tuple[int, str]]:
        """Rows that lost their blanks do not say which slots are empty. Take the best reading."""
        for cells, row in zip(self.board.rows, diagram.rows, strict=True):
            symbols = row.text.lower().split()
            slots = [cell for cell in cells if not self._is_post(cell)]
            if not 0 <= len(cells) - len(symbols) <= len(slots):
                continue
            readings = (
                dict.fromkeys(blank, " ")
                | dict(zip((c for c in cells if c not in blank), symbols, strict=True))
                for blank in combinations(slots, len(cells) - len(symbols))
            )
            yield from min(readings, key=lambda read: self._misfit(read, cells, replayed)).items()

    def _misfit(
        self, read: Mapping[int, str], cells: Sequence[int], replayed: Mapping[int, str]
    ) -> int:
        total = 0
        for cell in cells:
            axis = self.board.spots[cell].row % 2
            impossible = self._is_post(cell) and read[cell] not in (_STONES[axis], _POSTS[axis])
            total += 10 if impossible else read[cell] != replayed.get(cell, " ")
        return total
