"""Sets a diagram that has lost or repeated rows against its board, and names what is damaged."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from notation.transcript import Diagram, DiagramRow
from replay.boards import Board

_FEWEST_SOUND_ROWS = 3


def is_lost(row: DiagramRow) -> bool:
    """A row that stands in for a lost one has no place in the source."""
    return row.column == 0


def _draws_every_cell(board: Board, aligned: Diagram, read: Mapping[int, str]) -> bool:
    return "." in read.values() and _are_sound(board, aligned.rows)


def without_lost_rows(board: Board, aligned: Diagram, read: Mapping[int, str]) -> Mapping[int, str]:
    rows = zip(aligned.rows, board.rows, strict=False)
    draws_every_cell = len(aligned.rows) == len(board.rows) and _draws_every_cell(
        board, aligned, read
    )
    gone = (
        cells for row, cells in rows if is_lost(row) or (draws_every_cell and not row.text.strip())
    )
    lost = {cell for cells in gone for cell in cells}
    return {cell: symbol for cell, symbol in read.items() if cell not in lost} if lost else read


def alignments(board: Board, diagram: Diagram) -> Iterator[Diagram]:
    """Each way to give the diagram as many rows as the board: by their numbers, or at any place."""
    rows, height = diagram.rows, len(board.rows)
    labelled = {row.label: row for row in rows}
    if len(labelled) >= len(rows) - 1 and labelled.keys() <= set(board.row_labels):
        ways = [[labelled.get(label) for label in board.row_labels]]
    elif len(rows) < height:
        lost: list[DiagramRow | None] = [None] * (height - len(rows))
        ways = [[*rows[:at], *lost, *rows[at:]] for at in reversed(range(len(rows) + 1))]
    else:
        ways = [[*rows[:at], *rows[at + 1 :]] for at in range(len(rows)) if len(rows) == height + 1]
    for way in ways:
        if _are_sound(board, way):
            yield replace(
                diagram, rows=tuple(row or DiagramRow("", None, diagram.line, 0) for row in way)
            )


def _are_sound(board: Board, rows: Sequence[DiagramRow | None]) -> bool:
    """Whether most of the rows that there are have their board's length."""
    pairs = [(row, cells) for row, cells in zip(rows, board.rows, strict=True) if row]
    widths = [(row.text.split(), len(row.text.strip()), cells) for row, cells in pairs]
    sound = sum(
        len(cells) in (len(symbols), (width + 1) // 2, width) for symbols, width, cells in widths
    )
    return sound >= _FEWEST_SOUND_ROWS and 3 * sound >= 2 * len(pairs)


def damage_to(
    board: Board, printed: Diagram, aligned: Diagram, read: Mapping[int, str], blank: set[int]
) -> list[tuple[str, DiagramRow]]:
    """What is wrong with each row, and the row. `blank` cells should have had a symbol."""
    if printed.script or not read:
        return []
    if len(aligned.rows) != len(board.rows):
        return list(_uneven_rows(printed))
    rows = list(zip(board.row_labels, board.rows, aligned.rows, strict=True))
    lost = [label for label, _, row in rows if is_lost(row)]
    damage = []
    if lost:
        listed = f"{lost[0]} to {lost[-1]}" if len(lost) > 2 else " and ".join(map(str, lost))
        said = f"rows {listed} are missing" if len(lost) > 1 else f"row {listed} is missing"
        damage.append((said, printed.rows[0]))
    damage += [
        (f"line {row.line} is a row too many", row)
        for row in printed.rows
        if row not in aligned.rows
    ]
    draws_every_cell = _draws_every_cell(board, aligned, read)
    for label, cells, row in rows:
        symbols = len(row.text.replace(" ", ""))
        is_blank = not symbols and draws_every_cell and not is_lost(row)
        is_illegible = read.keys().isdisjoint(cells) and symbols not in (0, len(cells))
        if is_blank or is_illegible or blank.intersection(cells):
            damage.append((f"row {label} has {symbols} symbols for {len(cells)} cells", row))
    return damage


def _uneven_rows(window: Diagram) -> Iterator[tuple[str, DiagramRow]]:
    """A window on a larger board has rows of one length, numbered without a break."""
    ((usual, _),) = Counter(len(row.text.split()) for row in window.rows).most_common(1)
    for row in window.rows:
        if (symbols := len(row.text.split())) != usual:
            yield f"line {row.line} has {symbols} symbols, and the others {usual}", row
