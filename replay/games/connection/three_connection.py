from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.shorthand.labelled import Labelled, labelled_cells
from notation.transcript import Diagram
from replay.boards import Board
from replay.boards.coordinates import cell_name
from replay.dialects.starts import opens_in_full
from replay.games.connection._boards import OPENER, board_of
from replay.parts.composed import ComposedRules
from replay.parts.geometry.stones import SYMBOLS
from replay.parts.several_boards import Boards, SeveralBoards
from replay.rules.about import About, Ruling
from replay.rules.dialect import Dialect
from replay.rules.options import Option, Value
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Position
from replay.scene import Scene

_Y, _GALE, _HEX = range(3)

ABOUT = About(
    "3-Connection",
    family="connection",
    designer="Bill Taylor and João Pedro Neto",
    year=2016,
    board="Y of side 6, Gale of 3 by 4 posts, and Hex of 5 by 5",
    rules=(
        "Games of Y, Gale and Hex are played at once, and whoever wins two of them wins.",
        "The opening turn makes one move, and every later turn two, in different games.",
        "Until one game is won, a player may not use the same pair in two turns running.",
    ),
    notation=(
        "`Yf5`, `Gc4` and `Hg4` name the game and then the cell. Gale's letters start at its "
        "first column of slots, and Hex's rows at 2.",
        "Standard: `@Yf5`.",
    ),
    rulings=(
        Ruling(
            "The pair that may not be repeated is the player's own, not the opponent's.",
            "The published match answers Gale and Y with Y and Gale in its third turn.",
        ),
        Ruling(
            "The opening turn makes one move, unless a table shows two, or `turns=2*` is given.",
            "The rules ask for two in every turn, but the published match opens with one and "
            "a placeholder.",
        ),
        Ruling(
            "A pair may be repeated only if a game was won before the turn began.",
            "Our choice: the exception is for when no other pair is left.",
        ),
        Ruling(
            "The first player joins north to south in both Gale and Hex, unless only the other "
            "way fits the record.",
            "The published diagrams label their edges so.",
        ),
        Ruling(
            "A game that is won takes no more moves; with one left, a turn makes one move.",
            "Our choice; the two moves of a turn must be in different games.",
        ),
        Ruling(
            "The three games are always these, though their sizes may vary.",
            "The rules allow others, but name none.",
        ),
    ),
    source="Hex, World of Abstract Games",
    confirmed=True,
)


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
    turns, published_turns, turn_rule = "12*", "2*", "every turn makes two moves"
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


class ThreeConnectionDialect(Dialect[Boards]):
    rules: ThreeConnection
    shorthand = labelled_cells("Yf5, Gc4 or Hg4")

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        return {"turns": "2*"} if opens_in_full(sheet, "2*") else {}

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


GAME = GameSpec(ABOUT, ThreeConnection, ThreeConnectionDialect)
