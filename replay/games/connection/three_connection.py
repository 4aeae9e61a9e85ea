from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from notation.moves import Written
from notation.shorthand.labelled import Labelled, labelled_cells
from notation.transcript import Diagram
from replay.boards import Board
from replay.boards.coordinates import cell_name
from replay.dialects.templated import Declared
from replay.games.connection._boards import OPENER, board_of
from replay.parts.composed import ComposedRules
from replay.parts.geometry.stones import SYMBOLS
from replay.parts.several_boards import Boards, SeveralBoards
from replay.rules.options import Option
from replay.rules.values import PLACE, Action, Position
from replay.scene import Scene

_Y, _GALE, _HEX = range(3)


def _size(name: str, default: int, part: int, from_letters: Callable[[int], int]) -> Option:
    def measure(diagram: Diagram) -> int | None:
        rulers = diagram.ruler.replace(" ", "").replace("z", "").split("a")[1:]
        return from_letters(len(rulers[part]) + 1) if len(rulers) == 3 else None

    text = f"the size of the {name.capitalize()} board"
    return Option(f"{name}_size", default, text, low=3, high=9, fitted=True, measure=measure)


def _letter_inside(board: Board) -> None:
    """Gale's letter a is the first column with a slot, and its west posts stand on z."""
    letters, rows = ("z", *board.column_labels[:-1]), board.row_labels
    board.rename(["G" + cell_name(letters[s.column], rows[s.row]) for s in board.spots], letters)


class ThreeConnection(SeveralBoards):
    options = (
        _size("y", 6, _Y, lambda letters: (letters + 1) // 2),
        _size("gale", 3, _GALE, lambda letters: (letters + 1) // 2),
        _size("hex", 5, _HEX, lambda letters: (letters + 2) // 3),
        OPENER,
    )
    boards_to_win, needs_a_new_pair = 2, True

    def make_games(self) -> Mapping[str, ComposedRules]:
        opener, size = self.settings["opener"], self.number("hex_size")
        gale = board_of("gale", "G", size=self.number("gale_size"), opener=opener)
        _letter_inside(gale.board)
        return {
            "Y": board_of("y", "Y", side=self.number("y_size")),
            "G": gale,
            "H": board_of("hex", "H", size=size, lean="right", first_row=2, opener=opener),
        }

    def scene(self, position: Position[Boards]) -> Scene:
        """Tiles would not suit Gale, and its rim posts already show whose edges they are."""
        scene = super().scene(position)
        pieces = (
            p._replace(symbol="+" if p.side is None else SYMBOLS[p.side]) for p in scene.pieces
        )
        edges = tuple(edge for edge in scene.edges if self.board_of[edge.cells[0]] != _GALE)
        return replace(scene, pieces=tuple(pieces), surface="dots", edges=edges)


class ThreeConnectionDialect(Declared):
    rules: ThreeConnection
    shorthand = labelled_cells("Yf5, Gc4 or Hg4")

    def resolve(self, position: Position[Boards], written: Written) -> Iterable[Action]:
        if not isinstance(written, Labelled):
            return ()
        return (Action(PLACE, (self.rules.place(written.label + written.cell.name),)),)

    def symbols(self, position: Position[Boards]) -> Mapping[int, str]:
        return {cell: symbol for cell, symbol in super().symbols(position).items() if symbol != "+"}

    def read_diagram(self, diagram: Diagram, position: Position[Boards]) -> dict[int, str] | None:
        """Y starts each row and Hex ends it. Gale has blanks, and is found by its ruler."""
        if len(diagram.rows) != len(self.board.rows):
            return None
        printed = dict(self._read_gale(diagram))
        for cells, row in zip(self.board.rows, diagram.rows, strict=True):
            symbols = row.text.replace(" ", "")
            y, hexes = ([c for c in cells if self.rules.board_of[c] == part] for part in (_Y, _HEX))
            if len(symbols) < len(y) + len(hexes):
                return None
            printed.update(zip(y, symbols, strict=False))
            printed.update(zip(reversed(hexes), reversed(symbols), strict=False))
        return printed

    def _read_gale(self, diagram: Diagram) -> Iterator[tuple[int, str]]:
        start = diagram.ruler.find("a b c")
        if start < 0 or not any("   " in row.text.strip() for row in diagram.rows):
            return
        for cell, spot in enumerate(self.rules.games[_GALE].board.spots, self.rules.offsets[_GALE]):
            if spot.row % 2 == spot.column % 2:
                x = start + 2 * (spot.column - 1)
                yield cell, diagram.rows[spot.row].text[x : x + 1] or " "


OWN = (
    ThreeConnection,
    ThreeConnectionDialect,
)
