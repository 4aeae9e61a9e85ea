"""Words for sets of cells and for directions, which may differ with the side that sees them."""

from collections.abc import Callable, Mapping, Sequence

from notation.errors import InputError
from replay.boards import Board, bits
from replay.boards.board import ORTHOGONAL
from replay.parts.geometry.edges import outermost, sides_of
from replay.parts.part import Side, no_such

Zone = str | Mapping[Side, str]
_NUMBERED = ("side", "star")
_EDGES = {"north": "n", "south": "s", "west": "w", "east": "e"}


def _centre(board: Board) -> int:
    """One cell, or the two or four of a square grid of even size; a triangle may have none."""
    count, slack = len(board.cells), len(board.cells) * (board.grid == "square")
    rows, columns = (sum(spot[axis] for spot in board.spots) for axis in (1, 2))  # type: ignore[misc]
    return bits(
        cell
        for cell, (_, row, column) in enumerate(board.spots)
        if 2 * max(abs(count * row - rows), abs(count * column - columns)) <= slack
    )


def _middle(board: Board) -> int:
    row = board.rows[(len(board.rows) - 1) // 2]
    return 1 << row[len(row) // 2]


def _corners(board: Board) -> int:
    sides = sides_of(board)
    return sum(side & sides[n - 1] for n, side in enumerate(sides))


def _star(board: Board, number: int) -> int:
    """Two cells in from a corner, counting clockwise from the top left."""
    sides = sides_of(board)
    corners = [(side & sides[n - 1]).bit_length() - 1 for n, side in enumerate(sides)] * 2
    if not 0 < number <= len(sides):
        raise InputError(f"this board has {len(sides)} corners, so it has no star{number}")
    return bits(board.path(corners[number - 1], corners[number - 1 + len(sides) // 2])[1:2])


def _chequered(board: Board, parity: int) -> int:
    last = len(board.rows) - 1
    return bits(c for c, s in enumerate(board.spots) if (last - s.row + s.column) % 2 == parity)


ZONES: Mapping[str, tuple[Callable[[Board], int], str]] = {
    "all": (lambda board: board.everything, "every cell"),
    "centre": (_centre, "the central cell, or the four of an even square"),
    "middle": (_middle, "one central cell: of four, the upper right"),
    "rim": (lambda board: board.rim, "the cells that lack a neighbour"),
    "corners": (_corners, "the corners"),
    "dark": (lambda board: _chequered(board, 0), "the squares of the bottom left one's colour"),
    "light": (lambda board: _chequered(board, 1), "the other squares"),
}


def _cell(board: Board, name: str) -> int:
    if not board.has_named(name):
        if name[-1:].isdigit():
            raise InputError(f"{name} is not a cell of this board")
        raise no_such("zone", name, [*ZONES, *_EDGES, "home", "far", "side1", "star1"])
    return board.named(name)[0]


def _word(board: Board, word: str, forward: str) -> int:
    if "&" in word:
        first, _, second = word.partition("&")
        return _word(board, first, forward) & _word(board, second, forward)
    if (grown := word.rpartition("+"))[0] and grown[2].isdecimal():
        cells = _word(board, grown[0], forward)
        rays = list(board.rays.values())
        for _ in range(min(int(grown[2]), len(board.rows) + len(board.column_labels))):
            cells |= bits(c for n in board.cells if cells >> n & 1 for r in rays for c in r[n][:1])
        return cells
    way = {**_EDGES, "far": forward, "home": board.opposite(forward)}.get(word)
    if way:
        return outermost(board)["nswe".index(way)]
    if word in ZONES:
        return ZONES[word][0](board)
    if word.startswith("side") and word[4:].isdecimal():
        return sum(sides_of(board)[int(word[4:]) - 1 :][:1])
    if word.startswith("star") and word[4:].isdecimal():
        return _star(board, int(word[4:]))
    first, _, last = word.partition("-")
    if not last:
        return 1 << _cell(board, first)
    one, other = (board.spots[_cell(board, name)] for name in (first, last))
    rows, columns = sorted((one.row, other.row)), sorted((one.column, other.column))
    return bits(
        cell
        for cell, (_, row, column) in enumerate(board.spots)
        if rows[0] <= row <= rows[1] and columns[0] <= column <= columns[1]
    )


def cells_in(board: Board, words: str, forward: str = "n") -> int:
    cells = 0
    for word in words.split():
        cells |= _word(board, word, forward)
    return cells


def names_cells(words: str) -> bool:
    """Whether a zone suits only the board that it was written for."""
    return any(w.split("+")[0][-1].isdigit() and w[:4] not in _NUMBERED for w in words.split())


def directions_in(board: Board, choices: Sequence[str], forward: str) -> tuple[str, ...]:
    """Each choice adds directions, and each further word of a choice narrows it."""
    backward, is_square = board.opposite(forward), board.grid == "square"
    meanings = {
        "all": board.directions,
        "touching": board.touching,
        "orthogonal": ORTHOGONAL if is_square else board.directions,
        "diagonal": [way for way in board.directions if len(way) == 2],
        "forward": [way for way in board.directions if forward in way],
        "backward": [way for way in board.directions if backward in way],
        "sideways": [way for way in board.directions if not {forward, backward} & set(way)],
        **{way: [way] for way in board.directions},
    }
    chosen: set[str] = set()
    for choice in choices:
        for word in set(choice.split()) - meanings.keys():
            raise no_such("direction", word, list(meanings))
        chosen |= set(board.directions).intersection(*(meanings[word] for word in choice.split()))
    return tuple(way for way in board.directions if way in chosen)


def leaps(board: Board, choices: Sequence[str], forward: str) -> list[int]:
    """For each cell, those that are one step or one knight's move away."""
    ways = directions_in(board, [choice for choice in choices if choice != "knight"], forward)
    knight = ((1, 2), (2, 1)) if board.grid == "square" else ((1, 5), (2, 4), (3, 1))
    offsets = [(r * up, c * left) for r, c in knight for up in (1, -1) for left in (1, -1)]
    reached = (
        [board.steps[way][cell] for way in ways]
        + [board.offset(cell, *offset) for offset in offsets if "knight" in choices]
        for cell in board.cells
    )
    return [bits(cell for cell in cells if cell is not None) for cells in reached]
