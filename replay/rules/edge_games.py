"""The two classic boards for joining edges, with the ways in which records lay them out."""

from notation.parser import Notation
from notation.shorthand.wide_cells import WIDE_CELLS
from notation.transcript import Diagram, DiagramRow
from replay.boards import Board, Coordinates, rhombus, triangle
from replay.boards.slanted import SlantedRhombus
from replay.rules.connection import OPENER, opposite_edges, three_edges
from replay.rules.options import Option, as_published, board_size, row_lengths, triangle_side
from replay.rules.placement import Goal, PlacementGame


def _indent(row: DiagramRow) -> int:
    return len(row.text) - len(row.text.lstrip())


def _lean(diagram: Diagram) -> str:
    return "right" if _indent(diagram.rows[0]) > _indent(diagram.rows[-1]) else "left"


def _columns(diagram: Diagram) -> str | None:
    letters = diagram.ruler.split()
    return None if not letters else "slanted" if len(letters) > 2 else "doubled"


def _apex(diagram: Diagram) -> str:
    lengths = row_lengths(diagram)
    return "down" if lengths[0] > lengths[-1] else "up"


def rhombus_options(size: int, *, published: bool = False) -> tuple[Option, ...]:
    """The lettering comes first: until it is right, no size can be judged."""
    return (
        Option(
            "columns",
            "doubled",
            "whether a letter names half a cell's width, or a slanting column of cells",
            choices=("doubled", "slanted"),
            fitted=True,
            measure=_columns,
        ),
        Option(
            "lean",
            "left",
            "the side on which the top row juts out",
            choices=("left", "right"),
            measure=_lean,
        ),
        as_published(board_size(size)) if published else board_size(size),
        OPENER,
    )


def triangle_options(side: int, apex: str = "up", *, published: bool = False) -> tuple[Option, ...]:
    text = "the way that the triangle points"
    return (
        Option("apex", apex, text, choices=("up", "down"), fitted=True, measure=_apex),
        as_published(triangle_side(side)) if published else triangle_side(side),
    )


class RhombusGame(PlacementGame):
    """Each side joins its own two opposite edges."""

    options: tuple[Option, ...] = rhombus_options(11)
    shorthand: Notation = WIDE_CELLS

    def make_board(self) -> Board:
        board = rhombus(self.number("size"), leans_right=self.settings["lean"] == "right")
        slanted = self.settings["columns"] == "slanted"
        return SlantedRhombus(board, Coordinates()) if slanted else board

    def make_goal(self) -> Goal:
        return opposite_edges(self.board, self.settings["opener"])


class TriangleGame(PlacementGame):
    """Either side joins all three edges."""

    options: tuple[Option, ...] = triangle_options(10)

    def make_board(self) -> Board:
        return triangle(self.number("side"), apex_down=self.settings["apex"] == "down")

    def make_goal(self) -> Goal:
        return three_edges(self.board)
