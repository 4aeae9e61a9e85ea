"""The board of an unknown game, from a diagram or else from the cells that the moves name."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from string import ascii_letters
from typing import Any, NamedTuple

from notation.errors import InputError
from notation.transcript import Diagram
from replay.boards import Board
from replay.parts.outline import BoardOutline, place_of
from replay.rules.diagrams import VACANT, read_cells
from replay.scene.printed import PrintedGrid, printed_grid

Keys = dict[str, Any]  # those of a rules file
_LARGEST = 26
_SMALLEST = 3
_MOST_DIAGRAMS = 8
_FEWEST_OF_ONE_PARITY = 8  # fewer cells may share a colour by chance
_MOST_OFF_THE_BOARD = 0.1


class Ground(NamedTuple):
    """`diagram` is the one that shows this board, if any does."""

    keys: Keys
    board: Board
    diagram: Diagram | None = None


def board_of(keys: Mapping[str, Any]) -> Board:
    rows = keys.get("rows", ())
    return BoardOutline(**{**keys, "rows": [rows] if isinstance(rows, int) else rows}).make_board(
        {}, {}
    )


def _spots(board: Board) -> dict[tuple[int, int], int]:
    return {(row, column): cell for cell, (_, row, column) in enumerate(board.spots)}


def _regular_shapes(printed: PrintedGrid) -> Iterator[Keys]:
    rows, lengths = printed.rows, [len(row) for row in printed.rows]
    height, width = len(rows), max(row[-1][0] for row in rows) + 1
    if printed.grid == "square":
        if abs(width - height) <= 1 or lengths.count(width) < height / 2:
            yield {"board": "square", "size": height}
        yield {"board": "square", "columns": width, "rows": height}
        return
    yield {"board": "hexagon", "size": (height + 1) // 2}
    yield {"board": "triangle", "size": height}
    yield {"board": "triangle", "size": height, "apex": "down"}
    for lean in ({}, {"lean": "right"}):
        yield {"board": "rhombus", "size": height, **lean}
    yield {"board": "rows", "rows": [(row[-1][0] - row[0][0]) // 2 + 1 for row in rows]}
    for lean in ({}, {"lean": "right"}):
        yield {"board": "strip", "size": (width + 1) // 2, "rows": height, **lean}


def _shape_of(printed: PrintedGrid) -> tuple[Keys, list[tuple[int, int]]]:
    """With the places that the diagram leaves out. A few such are damage, unless in symmetry."""
    shown = {(y, column) for y, row in enumerate(printed.rows) for column, _ in row}
    fits = []
    for rank, shape in enumerate(_regular_shapes(printed)):
        with suppress(InputError):
            spots = set(_spots(board_of(shape))) if shape.get("size", 0) <= _LARGEST else set()
            is_free_form = "rows" in shape
            misfit = 4 * len(shown - spots) + len(spots - shown) + 3 * is_free_form
            fits.append((misfit, rank, shape, spots))
    _, _, shape, spots = min(fits, key=lambda fit: fit[:2], default=(0, 0, {}, set()))
    if not spots:
        raise InputError("no board has this shape")
    missing, width = spots - shown, max((column for _, column in spots), default=0)
    is_meant = {(row, width - column) for row, column in missing} == missing
    return shape, sorted(missing) if is_meant or "rows" in shape else []


def _first_letters(diagram: Diagram, printed: PrintedGrid) -> Iterator[str]:
    left = min(row[0][0] for row in printed.offsets)
    for letter in (diagram.ruler[left : left + 1], diagram.ruler.strip()[:1]):
        yield from (each for each in (letter, letter.lower()) if each.isalpha() and each.isascii())
    yield from "aA"


def _letterings(diagram: Diagram, printed: PrintedGrid) -> Iterator[Keys]:
    labels = [(y, row.label) for y, row in enumerate(diagram.rows) if row.label is not None]
    numberings = [("down", 1), ("up", 1), ("down", 0), ("up", 0)]
    if len(labels) > 1:
        (y, label), is_up = labels[0], labels[0][1] > labels[-1][1]
        lowest = label + y + 1 - len(diagram.rows) if is_up else label - y
        numberings = [("up" if is_up else "down", lowest)]
    ruler = diagram.ruler.replace(" ", "").lower()
    skips = [("hj" in ruler)] if ruler else [False, True]
    slants = ("doubled", "rising", "falling") if printed.grid == "hex" else ("doubled",)
    letters = dict.fromkeys(_first_letters(diagram, printed))
    usual = {"numbering": "down", "first_row": 1, "first_column": "a", "skip_i": False}
    usual |= {"lettering": "doubled"}
    for (numbering, row), letter, skip, slant in product(numberings, letters, skips, slants):
        keys = dict(zip(usual, (numbering, row, letter, skip, slant), strict=True))
        yield {key: value for key, value in keys.items() if value != usual[key]}


def _off(board: Board, names: Sequence[str]) -> int:
    return sum(name not in board.index for name in names)


def _pictured(diagram: Diagram, names: Sequence[str], last: Sequence[str]) -> tuple[int, Ground]:
    """Lettered so that the moves are on it, and the `last` cells to be filled are not empty."""
    printed = printed_grid(diagram)
    shape = _shape_of(printed)
    shown = read_cells(whole := board_of(shape[0]), diagram) or {}
    filled = {whole.spots[cell][1:] for cell, sign in shown.items() if sign not in VACANT}

    def misfit(lettering: Keys) -> int:
        board = board_of(shape[0] | lettering)
        there = (board.spots[board.index[name]][1:] for name in last if name in board.index)
        return 3 * _off(board, names) + sum(spot not in filled for spot in there)

    lettering = min(_letterings(diagram, printed), key=misfit)
    keys = shape[0] | lettering
    board = board_of(keys)
    holes = [board.names[_spots(board)[spot]] for spot in shape[1]]
    if holes and not set(holes).intersection(names):
        keys["holes"] = " ".join(holes)
    if _off(board, names) > _MOST_OFF_THE_BOARD * len(names) + 1:
        raise InputError("the moves are not on this board")
    return misfit(lettering), Ground(keys, board_of(keys), diagram)


def _boards_to_hold(places: Sequence[tuple[int, int]]) -> Iterator[Keys]:
    """Smallest first. Cells that are all of one colour, and spread wide, are doubled hexagons."""
    columns, rows = (sorted(axis) for axis in zip(*places, strict=True))
    is_one_colour = len({(column + row) % 2 for column, row in places}) == 1
    if is_one_colour and len(places) >= _FEWEST_OF_ONE_PARITY and columns[-1] > rows[-1]:
        shapes: list[Keys] = [{"board": name} for name in ("hexagon", "triangle", "rhombus")]
        sized = ({**shape, "size": n} for shape in shapes for n in range(_SMALLEST, 18))
        yield from sorted(sized, key=lambda keys: len(board_of(keys).cells))
    first_row = min(rows[0], 1)
    size = max(columns[-1] + 1, rows[-1] - first_row + 1, _SMALLEST)
    if size <= _LARGEST:
        yield {"board": "square", "size": size, **({"first_row": first_row} if rows[0] < 1 else {})}
    width, height = columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1
    if max(width, height) <= _LARGEST and max(map(abs, rows)) < 100:
        corner = {"first_column": ascii_letters[columns[0]], "first_row": rows[0]}
        yield {"board": "square", "size": max(width, height, _SMALLEST), **corner}


def _named(names: Sequence[str]) -> Ground | None:
    """One cell that would stretch the board far is taken for a slip."""
    places = list(dict.fromkeys(filter(None, map(place_of, names))))
    for axis in (0, 1) if len(places) >= _FEWEST_OF_ONE_PARITY else ():
        *others, farthest = sorted(places, key=lambda place: place[axis])
        places = others if farthest[axis] > others[-1][axis] + 8 else places
    wanted = [name for name in names if place_of(name) in places]
    for keys in _boards_to_hold(places) if places else ():
        if not _off(board := board_of(keys), wanted):
            return Ground(keys, board)
    return None


def ground_of(
    diagrams: Sequence[Diagram], names: Sequence[str], last: Sequence[str]
) -> Ground | None:
    """`names` are all the cells that the moves name."""
    own, grounds = [d for d in diagrams if d.after_rows][-2:], []
    for diagram in (own or diagrams)[::-1][:_MOST_DIAGRAMS]:
        with suppress(InputError):
            grounds.append(_pictured(diagram, names, last))
    if grounds:
        return min(grounds, key=lambda pair: pair[0])[1]
    return _named(names)
