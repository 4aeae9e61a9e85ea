"""Find the printed boards in what the move tables have left of a page."""

from dataclasses import dataclass, field
from itertools import pairwise

from notation.layout.boardlines import BoardLine, read_board_line
from notation.layout.boardrows import strip_rows
from notation.layout.page import Page, indent
from notation.limits import MAX_BOARD_SIDE, report_skipped
from notation.transcript import Diagram, DiagramRow

_FEWEST_ROWS = 3
_FARTHEST_RULER = 4


@dataclass(slots=True, eq=False)
class PrintedBoard:
    """A diagram whose rows are lines `first` to `last`; with its rulers, `top` to `bottom`."""

    diagram: Diagram
    first: int
    last: int
    top: int
    bottom: int


@dataclass(slots=True)
class _Run:
    """Lines that may be the rows of one board."""

    indexes: list[int] = field(default_factory=list)
    spaced: bool = False  # whether a line lies between each two rows


def find_boards(page: Page) -> list[PrintedBoard]:
    """Every board, taken from the page. Letters well outside one are dropped as edge labels."""
    texts = page.free.copy()
    kinds = [read_board_line(text) for text in texts]
    boards = []
    for run in _runs(kinds):
        indexes = _trimmed(page, kinds, run)
        if not _is_board([kinds[index] for index in indexes]):
            continue
        if len(indexes) > 2 * MAX_BOARD_SIDE:
            item = f"a board of more than {2 * MAX_BOARD_SIDE} rows"
            report_skipped(page.document.path, page.lines[indexes[0]].number, item)
            continue
        boards.append(_board(page, texts, kinds, indexes))
    return boards


def _runs(kinds: list[BoardLine]) -> list[list[int]]:
    runs = [_Run()]
    for index, line in enumerate(kinds):
        if line.kind != "row":
            continue
        run = runs[-1]
        if run.indexes and not _carries_on(kinds, run, index):
            run = _Run()
            runs.append(run)
        if len(run.indexes) == 1:
            run.spaced = index - run.indexes[0] > 1
        run.indexes.append(index)
    return [run.indexes for run in runs if len(run.indexes) >= _FEWEST_ROWS]


def _carries_on(kinds: list[BoardLine], run: _Run, index: int) -> bool:
    previous = run.indexes[-1]
    if index - previous == 1:
        first, line = kinds[run.indexes[0]], kinds[index]
        numbered = first.plain and line.plain and first.numbers and line.numbers
        return not (numbered and len(run.indexes) > 2 and _starts_again(first, line))
    if index - previous > 4:
        return False
    between = {line.kind for line in kinds[previous + 1 : index]}
    if between == {"links"}:
        return True
    is_spaced = run.spaced or (len(run.indexes) == 1 and kinds[previous].symbols > 0)
    return is_spaced and index - previous == 2 and between == {"blank"}


def _starts_again(first: BoardLine, line: BoardLine) -> bool:
    return first.numbers[0].value == line.numbers[0].value


def _cells(line: BoardLine) -> int:
    return line.symbols + len(line.numbers)


def _trimmed(page: Page, kinds: list[BoardLine], run: list[int]) -> list[int]:
    """The run without the captions at its ends. The tip of a triangle is not one."""

    def is_caption(index: int, neighbour: int) -> bool:
        line, text = kinds[index], page.free[index]
        if "/" in text and _cells(line) < 2:
            return True  # a slanting ruler's letter
        if index in page.row_labels or (line.numbers and kinds[neighbour].numbers):
            return False
        if line.symbols and not line.numbers and not text[: line.end].strip(" ox"):
            return "ooo" in text or "xxx" in text  # a header's colours
        is_tip = 0 < _cells(kinds[neighbour]) - _cells(line) <= 1 or "." in text[: line.end]
        return _cells(line) < 3 and not is_tip

    start, end = 0, len(run) - 1
    while start < end and (is_caption(run[start], run[start + 1]) or _is_stray(run, start)):
        start += 1
    while start < end and is_caption(run[end], run[end - 1]):
        end -= 1
    return run[start : end + 1]


def _is_stray(run: list[int], start: int) -> bool:
    """Whether a blank line cuts this line off from rows that have none between them."""
    steps = [b - a for a, b in pairwise(run[start : start + 4])]
    return steps == [2, 1, 1]


def _is_board(lines: list[BoardLine]) -> bool:
    full = sum(_cells(line) >= 3 for line in lines)
    numbered = all(line.numbers for line in lines) and any(line.symbols for line in lines)
    return len(lines) >= _FEWEST_ROWS and (full >= 2 or numbered or _cells(lines[-1]) >= 3)


def _board(
    page: Page, texts: list[str], kinds: list[BoardLine], indexes: list[int]
) -> PrintedBoard:
    first, last = indexes[0], indexes[-1]
    above = _nearest_ruler(texts, kinds, first, -1)
    below = _nearest_ruler(texts, kinds, last, 1)
    rulers = sorted(
        (index for index in (above, below) if index is not None),
        key=lambda index: min(abs(index - first), abs(index - last)),
    )
    ruler_texts = [texts[index][: kinds[index].end] for index in rulers]
    stripped = strip_rows(
        [texts[index] for index in indexes],
        [kinds[index] for index in indexes],
        [page.row_labels.get(index) for index in indexes],
        ruler_texts[0] if ruler_texts else "",
    )
    rows = []
    for index, following, row in zip(indexes, [*indexes[1:], last], stripped, strict=True):
        links = tuple(texts[index + 1 : following])
        x = indent(row.text)
        line, column = page.lines[index].locate(x)
        rows.append(
            DiagramRow(row.text, row.label, line, max(column - x, 1), links if any(links) else ())
        )
        page.take(index, 0, row.end)
        for between in range(index + 1, following):
            page.free[between] = ""
    for index in rulers:
        page.take(index, 0, kinds[index].end)
    left = min((indent(row.text) for row in rows if row.text), default=0)
    ruler = min(ruler_texts, key=lambda text: indent(text) != left, default="")
    diagram = Diagram(tuple(rows), ruler.replace("|", " "))
    return PrintedBoard(diagram, first, last, min([first, *rulers]), max([last, *rulers]))


def _nearest_ruler(texts: list[str], kinds: list[BoardLine], edge: int, step: int) -> int | None:
    for distance in range(1, _FARTHEST_RULER + 1):
        index = edge + step * distance
        if not 0 <= index < len(kinds):
            break
        line = kinds[index]
        if line.kind == "ruler":
            beyond = kinds[index + step] if 0 <= index + step < len(kinds) else line
            is_next_boards = distance > 1 and beyond.kind == "row" and _cells(beyond) >= 3
            return None if is_next_boards else index
        over_board = texts[index][: kinds[edge].end]
        if "/" in over_board:
            break  # the end of a slanting ruler, which does not line up with the columns
        if line.symbols >= 3 or (line.kind == "other" and any(map(str.islower, over_board))):
            break
    return None
