"""Reads diagrams of boards that have blanks between their cells."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from notation.transcript import Diagram
from replay.boards import bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.posts import BRIDGES, POSTS
from replay.rules.diagrams import Legend, legend, read_cells
from replay.rules.state import Standing


class DrawnPosts(Templated):
    def _legends(self) -> tuple[Legend, ...]:
        return (legend({"x": "x", "o": "o"}),)

    def _is_post(self, cell: int) -> bool:
        _, row, column = self.board.spots[cell]
        return row % 2 != column % 2

    @cached_property
    def _north_south(self) -> int:
        return bits(c for c, s in enumerate(self.board.spots) if s.row % 2 < s.column % 2)

    def symbols(self, position: Standing) -> Mapping[int, str]:
        return {c: s for c, s in super().symbols(position).items() if not self._is_post(c)}

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        """The slots, and any post that is drawn as joined though no bridge of its own is there."""
        if any("  " in row.text.strip() for row in diagram.rows):
            printed = read_cells(self.board, diagram)
        elif len(diagram.rows) == len(self.board.rows):
            printed = dict(self._read_squeezed(diagram, self.rules.scene(position).symbols()))
        else:
            return None
        if not printed:
            return None
        north_south = [printed.get(c, "").lower() for c in cells_of(self._north_south)]
        reversed_symbols = north_south.count("o") > north_south.count("x")
        table = str.maketrans("xoXO", "oxOX") if reversed_symbols else {}
        shown = {cell: symbol.translate(table) for cell, symbol in printed.items()}
        return {c: s for c, s in shown.items() if not self._is_post(c) or self._is_stray(c, shown)}

    def _is_stray(self, post: int, shown: Mapping[int, str]) -> bool:
        slots = cells_of(self.board.neighbour_masks[post])
        symbol, own = shown[post].lower(), BRIDGES[self.board.spots[post].row % 2]
        is_joined = any(shown.get(slot, own).lower() == own for slot in slots)
        return symbol in BRIDGES and not (symbol == own and is_joined)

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
            impossible = self._is_post(cell) and read[cell] not in (BRIDGES[axis], POSTS[axis])
            total += 10 if impossible else read[cell] != replayed.get(cell, " ")
        return total


class DrawnTriangles(Templated):
    """Players draw a Sierpinski board among lines and gaps, of which only a part is found."""

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        return super().read_diagram(diagram, position) or {}

    def unread_in(self, diagram: Diagram, position: Standing) -> Iterator[str]:
        if not self.read_diagram(diagram, position):
            yield "its cells, which cannot be told from the lines round them"
