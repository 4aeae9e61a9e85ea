"""Lines become transcripts: move tables, diagrams, names and side notes. Knows no game."""

from notation.layout.diagrams import find_boards
from notation.layout.matches import find_matches
from notation.layout.page import Page
from notation.sources.text import text_document
from notation.transcript import Diagram

__all__ = ["find_diagrams", "find_matches"]


def find_diagrams(text: str) -> list[Diagram]:
    """The boards in a plain text that has no move table, margin or edge label."""
    page = Page(text_document(text, ""), has_margins=False)
    return [board.diagram for board in find_boards(page, has_edge_labels=False)]
