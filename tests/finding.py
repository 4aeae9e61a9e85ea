"""Short ways into the reader."""

from notation.layout.diagrams import find_boards
from notation.layout.page import Page
from notation.reading import read_bytes
from notation.sources.text import text_document


def matches_at(path):
    return read_bytes(path.read_bytes(), str(path))


def boards_in(text):
    return [board.diagram for board in find_boards(Page(text_document(text, "")))]
