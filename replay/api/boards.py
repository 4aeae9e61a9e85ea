"""Finds positions that stand in a source without a match: ASCII boards and script calls."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from notation.errors import InputError
from notation.layout.diagrams import find_boards
from notation.layout.page import Page
from notation.layout.scripts import script_cells
from notation.reading import pieces_of
from notation.sources.decode import decode_narrow
from notation.sources.html import html_document, is_html
from notation.sources.pieces import Chunk
from notation.sources.text import lines_document, numbered_lines
from notation.transcript import Diagram
from replay.draw.ascii_boards import ascii_position
from replay.draw.script_calls import BarePosition, script_position

SCRIPT_CALL = re.compile(r"""(?:board|hex)\w{0,3}diag\s*\(\s*["'][^"'\n]*["']""")
_MOST_NAMED = 12


class FoundBoard(NamedTuple):
    line: int
    printed: Diagram | str  # an ASCII board, or a script call

    def position(self) -> BarePosition:
        if isinstance(self.printed, Diagram):
            return ascii_position(self.printed)
        if (cells := script_cells(self.printed)) is None or not all(cells.rows):
            example = 'boardgv2diag("lurd,3,3,x2/.w./3")'
            raise InputError(f"cannot read the call at line {self.line}; one looks like {example}")
        return script_position(cells)


def boards_in(data: bytes, path: str) -> list[FoundBoard]:
    """In the order printed."""
    pieces = pieces_of(io.BytesIO(data), path)
    return [board for piece in pieces for board in sorted(_boards(piece), key=lambda b: b.line)]


def _boards(piece: Chunk) -> Iterator[FoundBoard]:
    if piece.kind == "packed":
        for inner in pieces_of(io.BytesIO(piece.data), piece.path, depth=piece.depth):
            yield from _boards(inner)
        return
    text = decode_narrow(piece.data)
    lines = numbered_lines(text, piece.line)
    is_page = is_html(text, piece.path)
    document = (
        html_document(text, piece.path) if is_page else lines_document(lines, text, piece.path)
    )
    found = [FoundBoard(b.diagram.line, b.diagram) for b in find_boards(Page(document))]
    found += (FoundBoard(n.number, call) for n in lines for call in SCRIPT_CALL.findall(n.text))
    yield from (board for board in found if piece.own is None or board.line in piece.own)


def pick_board(boards: list[FoundBoard], number: int | None, name: str) -> FoundBoard:
    if not boards:
        raise InputError(f"no match found in {name}, and no board")
    if number is None and len(boards) > 1:
        listed = ", ".join(f"{n} (line {b.line})" for n, b in enumerate(boards[:_MOST_NAMED], 1))
        more = f", up to {len(boards)}" if len(boards) > _MOST_NAMED else ""
        raise InputError(f"{name} holds several boards; pick one with --board: {listed}{more}")
    if number is not None and number > len(boards):
        raise InputError(f"{name} has no board {number}; choose 1 to {len(boards)}")
    return boards[(number or 1) - 1]
