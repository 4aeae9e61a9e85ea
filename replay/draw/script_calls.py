"""Scenes to and from the `boardgv2diag` and `hexgv2diag` calls of the World of Abstract Games."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from notation.layout.scripts import ScriptCells
from replay.boards import Board, Coordinates, hex_rows, square
from replay.scene import Colour, Link, Piece, Scene, Tint

_STONES: dict[str, Colour] = {
    "x": "black", "w": "white", "o": "brown", "p": "yellow",
    "q": "grey", "s": "blue", "t": "green", "u": "red", "v": "purple",
}  # fmt: skip
_SOLDIERS: dict[str, Colour] = {
    "b": "black", "r": "red", "g": "green", "l": "blue", "y": "yellow", "m": "purple",
}  # fmt: skip
_DOTS: dict[str, Colour] = {";": "green", ":": "red", "*": "grey"}
_NUMBERED = "acdefijkn"  # empty cells that bear 1 to 9, or in capitals A to I
_STACKS = "1234567890"  # white ones of one to five stones, then black ones
_ARROWS = dict(zip("nsewmort", "↑↓→←↖↗↙↘", strict=True))
_LINK_FLAGS = ("nw", "sw", "se", "ne")
_STONE_LETTERS = {colour: letter for letter, colour in _STONES.items()}
_SOLDIER_LETTERS = {colour: letter for letter, colour in _SOLDIERS.items()}
_Place = tuple[int, int]  # a row, and a doubled column


class BarePosition(NamedTuple):
    """A position without a match. `marked` are the stones that its source singles out."""

    scene: Scene
    marked: tuple[int, ...] = ()
    remarks: tuple[str, ...] = ()


def script_position(call: ScriptCells) -> BarePosition:
    """Square boards are numbered upwards and hex boards downwards, as on his pages."""
    rows, widest = call.rows, max(map(len, call.rows))
    if call.is_hex:
        board = hex_rows((widest - len(row), len(row)) for row in rows)
    else:
        board = square(widest, len(rows), coordinates=Coordinates(rows_up=True))
    texts = {
        cell: text
        for cells, row in zip(board.rows, rows, strict=False)
        for cell, text in zip(cells, row, strict=True)
    }
    pieces = [piece for cell, text in texts.items() for piece in _pieces(cell, text, call.is_hex)]
    tints = (Tint(tuple(c for c in texts if texts[c] == dot), hue) for dot, hue in _DOTS.items())
    scene = Scene(
        board,
        tuple(pieces),
        links=tuple(_links(board, texts)),
        tints=tuple(tint for tint in tints if tint.cells),
    )
    marked = (cell for cell, text in texts.items() if text.isupper() and text.lower() in _STONES)
    return BarePosition(scene, tuple(marked))


def _pieces(cell: int, text: str, is_hex: bool) -> Iterator[Piece]:
    letter = text.lower()
    if letter in _STONES:
        yield Piece(cell, _STONES[letter], letter.replace("o", "n").replace("w", "o"))
    elif letter in _SOLDIERS:
        yield Piece(cell, _SOLDIERS[letter], text, shape="king" if text.isupper() else "pawn")
    elif letter in ("h", "z"):
        yield Piece(
            cell, "grey", "#" if letter == "h" else " ", None, "block" if letter == "h" else "hole"
        )
    elif len(text) == 1 and letter in _NUMBERED:
        label = ("ABCDEFGHI" if text.isupper() else "123456789")[_NUMBERED.index(letter)]
        yield Piece(cell, "black", label, shape="text")
    elif is_hex and len(text) == 1 and text in _STACKS:
        is_black, height = divmod(_STACKS.index(text), 5)
        yield Piece(cell, "black" if is_black else "white", text, height=height + 1)
    elif text.startswith("["):
        layers = letter.strip("[]e").replace("x", "b")
        top = _SOLDIERS.get(layers[-1:], "white")
        yield Piece(cell, top, "?", height=len(layers), label=layers)
    elif text.startswith("@a"):
        yield Piece(cell, "black", _ARROWS.get(text[2:], "?"), shape="text")
    elif text.startswith("@d"):
        yield Piece(
            cell, "blue" if text[2] == "b" else "white", text[3], None, "block", None, text[3]
        )
    elif text.startswith("@c"):
        yield from _pieces(cell, text[2], is_hex)
    elif text.startswith(("@r", "@x")):
        yield Piece(cell, _STONES.get(text[2], "grey"), text[3], label=text[3].upper())
    elif text == ",":
        yield Piece(cell, "black", ".", shape="text", label="•")
    elif text != "." and text not in _DOTS:
        yield Piece(cell, "black", text[0], shape="text", label=text)


def _links(board: Board, texts: Mapping[int, str]) -> Iterator[Link]:
    flagged = {
        (*sorted((cell, other)), _STONES.get(text[2], "grey"))
        for cell, text in texts.items()
        if text.startswith("@c")
        for way, flag in zip(_LINK_FLAGS, text[3:], strict=True)
        if flag == "1" and (other := board.steps[way][cell]) is not None
    }
    return (Link(*link) for link in sorted(flagged))  # type: ignore[arg-type]


class ScriptCall(NamedTuple):
    text: str
    remarks: tuple[str, ...]


def script_call(scene: Scene) -> ScriptCall:
    """The call that draws a scene, and what it could not say."""
    board, lost = scene.board, set[str]()
    pieces = {piece.cell: piece for piece in scene.pieces if piece.cell in board.cells}
    letters = {cell: _letter(piece, board.grid == "hex", lost) for cell, piece in pieces.items()}
    for link in scene.links:
        if not _flag(board, link, letters):
            lost.add("links")
    others = {"walls": scene.walls, "territory": scene.regions, "tinted cells": scene.tints}
    lost.update(name for name, items in others.items() if items)
    if len(pieces) < len(scene.pieces):
        lost.add("pieces under others")
    text, remarks = (
        _hex_call(board, letters) if board.grid == "hex" else _square_call(board, letters)
    )
    said = [f"the call cannot show {', '.join(sorted(lost))}"] if lost else []
    return ScriptCall(text, (*remarks, *said))


def _letter(piece: Piece, is_hex: bool, lost: set[str]) -> str:
    soldier = "" if is_hex else _SOLDIER_LETTERS.get(piece.colour, "")
    if piece.shape == "hole":
        return "h" if is_hex else "z"
    if piece.shape == "block" and piece.side is None:
        return "h"
    if piece.shape == "text":
        lost.add("letters")
        return "."
    if piece.shape in ("king", "pawn") and soldier:
        return soldier.upper() if piece.shape == "king" else soldier
    if piece.height is not None:
        if is_hex and 1 <= piece.height <= 5 and piece.colour in ("white", "black"):
            return _STACKS[piece.height - 1 + 5 * (piece.colour == "black")]
        lost.add("the heights of piles")
    if piece.label or piece.shape not in ("stone", "ball"):
        lost.add("kinds of piece")
    if piece.colour not in _STONE_LETTERS:
        lost.add(f"{piece.colour} pieces, which it draws brown")
    return _STONE_LETTERS.get(piece.colour, "o")


def _flag(board: Board, link: Link, letters: dict[int, str]) -> bool:
    """A call links only black or red stones that touch diagonally."""
    way, distance = board.line(link.source, link.target) or ("", 0)
    ends = {link.source: way, link.target: board.opposite(way or "n")}
    texts = {cell: letters.get(cell, "") for cell in ends}
    can_link = all(text in ("x", "u") or text.startswith("@c") for text in texts.values())
    if board.grid != "square" or distance != 1 or way not in _LINK_FLAGS or not can_link:
        return False
    for cell, text in texts.items():
        signs = list(text if text.startswith("@c") else f"@c{text}0000")
        signs[3 + _LINK_FLAGS.index(ends[cell])] = "1"
        letters[cell] = "".join(signs)
    return True


def _square_call(board: Board, letters: Mapping[int, str]) -> tuple[str, Sequence[str]]:
    height, width = len(board.row_labels), len(board.column_labels)
    cells = ([board.at(row, column) for column in range(width)] for row in range(height))
    text = "/".join("".join("z" if c is None else letters.get(c, ".") for c in r) for r in cells)
    if "z" not in text:  # which his script cannot mix with counts
        text = re.sub(r"\.{3,}", lambda run: str(len(run[0])), text)
    return f'boardgv2diag("lurd,{height},{width},{text}")', ()


def _hex_call(board: Board, letters: Mapping[int, str]) -> tuple[str, Sequence[str]]:
    """His script centres every row, so a rhombus has to stand on a corner."""
    places = [(spot.row, spot.column) for spot in board.spots]
    odd = sum(places[0]) % 2
    places = [(row, column - odd) for row, column in places]
    choices = []
    for sixths in range(3):
        outline = _outline(places)
        choices.append((sum(map(len, outline)), sixths, outline, places))
        places = [((column + row) // 2, (column - 3 * row) // 2) for row, column in places]
    size, sixths, outline, places = min(choices)
    shown = {place: letters.get(cell, ".") for cell, place in enumerate(places)}
    text = "/".join("".join(shown.get(place, "h") for place in row) for row in outline)
    sizes = f"{len(outline[0])},{max(map(len, outline))},{len(outline[-1])}"
    remarks = [f"the board is turned {60 * sixths}° clockwise, to suit the script"] * bool(sixths)
    remarks += ["walls stand where the board has no cell"] * (size > len(places))
    return f'hexgv2diag("{sizes},{text}")', remarks


def _outline(places: Sequence[_Place]) -> list[list[_Place]]:
    """The smallest board of centred rows, which grow to a widest and then shrink, to hold them."""
    rows = range(min(places)[0], max(places)[0] + 1)
    columns = [column for _, column in places]
    middle = (min(columns) + max(columns)) // 2

    def reaches(widest: int, centre: int) -> list[int]:
        reach = max(abs(column - centre) + abs(row - widest) for row, column in places)
        return [reach - abs(row - widest) for row in rows]

    widest, centre = min(product(rows, (middle, middle + 1)), key=lambda at: sum(reaches(*at)))
    return [
        [(row, column) for column in range(centre - reach, centre + reach + 1, 2)]
        for row, reach in zip(rows, reaches(widest, centre), strict=True)
    ]
