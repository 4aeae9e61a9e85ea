"""Sets the words of a PDF's page in lines, with the spaces and columns that a reader sees."""

import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from notation.documents.pdf_fonts import Measure, measure_fonts
from notation.documents.pdf_words import PlacedWord, Typeface
from notation.sources.document import Mark

_WIDE_GAP = 1.7  # spaces
_WIDEST_CELL = 24
_WIDEST_GAP = 200
_HEADING_SIZE = 1.3  # times that of the page's text


class SetLine(NamedTuple):
    """A line without its indentation. It starts at `x`, and is indented in steps of `step`.

    Its paragraph starts at `edge`, and has `room` for so much more to the line's right.
    """

    text: str
    x: float = 0.0
    step: float = 1.0
    marks: tuple[Mark, ...] = ()
    width: float = 0.0
    edge: float = 0.0
    room: float = 0.0


@dataclass(slots=True)
class _Row:
    """Words on one baseline. `shift` is how far its column of the page stands from the first."""

    words: list[PlacedWord]
    y: float
    font: Measure
    shift: float = 0.0


def set_lines(words: Sequence[PlacedWord], box: Sequence[float]) -> list[SetLine]:
    """`box` is the page's. Text that runs aslant is a watermark, and is left out."""
    middles = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    fonts = measure_fonts(words)
    directions = Counter(word.style.turns for word in words if word.style.turns is not None)
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[word.style.size] += len(word.text)
    usual = [fonts[style].size for style in fonts if sizes[style.size] == max(sizes.values())]
    largest_text = max([*usual, 11]) * _HEADING_SIZE
    lines: list[SetLine] = []
    for turns, _ in directions.most_common():
        rows = _in_reading_order(_rows([w for w in words if w.style.turns == turns], fonts))
        middle = middles[turns % 2] * (1 if turns < 2 else -1)
        for paragraph in _paragraphs(rows):
            spans = _spans(paragraph, middle)
            for row, line in zip(paragraph, _spaced(paragraph, fonts), strict=True):
                text, marks = unicodedata.normalize("NFC", line.text), _marks(row, largest_text)
                start, end = row.words[0].x, row.words[-1].end
                left, right = spans[row.font.size]
                place = end - start, left - row.shift, right - end
                lines.append(SetLine(text, line.x, line.step, tuple(marks), *place))
            lines.append(SetLine(""))
    return lines


def _rows(words: Sequence[PlacedWord], fonts: dict[Typeface, Measure]) -> list[_Row]:
    rows: list[_Row] = []
    for word in words:
        if rows and abs(word.y - rows[-1].y) < 0.45 * rows[-1].font.size:
            rows[-1].words.append(word)
        else:
            rows.append(_Row([word], word.y, fonts[word.style]))
    for row in (row for row in rows if len(row.words) > 1):
        row.words.sort(key=lambda word: word.x)
        styles = [word.style for word in row.words]
        row.font = fonts[max(dict.fromkeys(styles), key=styles.count)]
    return rows


def _in_reading_order(rows: list[_Row]) -> list[_Row]:
    """Pages are mostly drawn as they are read. Where the drawing goes back up, it starts a column
    of text, or fills in the cells of a table, or adds something that it left for later."""
    runs: list[list[_Row]] = []
    for row in rows:
        if not runs or row.y < runs[-1][-1].y:
            runs.append([])
        runs[-1].append(row)
    ordered: list[_Row] = []
    for run in runs:
        if not ordered:
            ordered = run
            continue
        levels: dict[int, _Row] = {round(row.y): row for row in ordered}
        mates = [_level_with(row, levels, 0.3) for row in run]
        beside = [row for row in run if _level_with(row, levels, 0.7)]
        if beside and not _are_cells(beside, [mate for mate in mates if mate]):
            _add_column(ordered, run, beside)
            continue
        for row, mate in zip(run, mates, strict=True):
            if mate:
                mate.words = sorted(mate.words + row.words, key=lambda word: word.x)
            else:
                above = (n for n in range(len(ordered), 0, -1) if ordered[n - 1].y < row.y)
                ordered.insert(next(above, 0), row)
    return ordered


def _level_with(row: _Row, levels: dict[int, _Row], tolerance: float) -> _Row | None:
    reach, y = min(round(tolerance * row.font.size), 20), round(row.y)
    near = (y + sign * step for step in range(reach + 1) for sign in (1, -1))
    return next((levels[level] for level in near if level in levels), None)


def _are_cells(rows: list[_Row], mates: list[_Row]) -> bool:
    """Whether rows carry on those on their baselines: they do if either side is a few words."""
    if len(mates) < len(rows):
        return False
    return len(rows) <= 2 or any(
        all(sum(len(word.text) + 1 for word in row.words) <= _WIDEST_CELL for row in side)
        for side in (rows, mates)
    )


def _add_column(ordered: list[_Row], run: list[_Row], beside: list[_Row]) -> None:
    left = min(row.words[0].x for row in beside)
    others = [row for row in ordered if beside[0].y - 1 <= row.y <= beside[-1].y + 1]
    shift = left - min((row.words[0].x for row in others), default=left)
    for row in run:
        row.shift = shift if shift > 0 and row.words[0].x >= left - 1 else 0.0
    ordered += run


def _paragraphs(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Lines belong together unless they stand wider apart than is usual for their size."""
    steps: dict[float, Counter[int]] = defaultdict(Counter)
    for above, row in pairwise(rows):
        if above.font.size == row.font.size and 0 < row.y - above.y < 2.6 * row.font.size:
            steps[row.font.size][round(row.y - above.y)] += 1
    leading = {
        size: min(step for step, count in own.items() if 4 * count >= max(own.values()))
        for size, own in steps.items()
        if own.total() >= 3
    }
    start = 0
    for index, (above, row) in enumerate(pairwise(rows), 1):
        size = max(above.font.size, row.font.size)
        is_next_column = row.y < above.y and row.font == above.font
        if row.y - above.y > 1.4 * leading.get(size, 1.2 * size) or (
            row.y < above.y and not is_next_column
        ):
            yield rows[start:index]
            start = index
    if rows:
        yield rows[start:]


def _spans(rows: list[_Row], middle: float) -> dict[float, tuple[float, float]]:
    """Where the lines of each size start and may end: a running header may touch the text."""
    spans: dict[float, tuple[float, float]] = {}
    for row in rows:
        left, right = spans.get(row.font.size, (row.words[0].x, row.words[-1].end))
        left = min(left, row.words[0].x)
        spans[row.font.size] = left, max(right, row.words[-1].end, 2 * middle - left)
    return spans


def _spaced(rows: list[_Row], fonts: dict[Typeface, Measure]) -> Iterator[SetLine]:
    """Typed spaces are counted back. Gaps that are no whole number of them were tabs or cells."""
    gaps = [[_gap(a, b, row, fonts) for a, b in pairwise(row.words)] for row in rows]
    tabular = []
    for row, own in zip(rows, gaps, strict=True):
        is_justified = len(own) > 3 and max(own) - min(own) < 0.5 and max(own) < 4
        if is_justified and not row.font.is_fixed and any(len(w.text) > 3 for w in row.words):
            own[:] = [1.0] * len(own)
        elif not row.font.is_fixed and any(gap > _WIDE_GAP for gap in own):
            tabular.append((row, own))
    wide = [gap for _, own in tabular for gap in own if gap > _WIDE_GAP]
    is_typed = sum(abs(gap - round(gap)) < 0.2 for gap in wide) >= 0.8 * len(wide)
    columns = None if is_typed else _Columns(rows, gaps)
    for row, own in zip(rows, gaps, strict=True):
        if columns and not row.font.is_fixed:
            yield columns.line(row, own)
        else:
            yield SetLine(_joined(row.words, own), row.words[0].x - row.shift, row.font.space)


def _gap(
    word: PlacedWord, following: PlacedWord, row: _Row, fonts: dict[Typeface, Measure]
) -> float:
    """In spaces."""
    font = fonts[word.style]
    if row.font.is_fixed and abs(font.space - row.font.space) < 0.1 * font.space:
        return (following.x - word.x) / row.font.space - len(word.text)
    return (following.x - word.end) / min(font.space, row.font.space)


def _joined(words: Sequence[PlacedWord], gaps: Sequence[float]) -> str:
    spaces = (" " * min(int(gap + (0.7 if gap < 1 else 0.5)), _WIDEST_GAP) for gap in gaps)
    return words[0].text + "".join(map(str.__add__, spaces, (word.text for word in words[1:])))


class _Cell(NamedTuple):
    text: str
    x: float
    end: float


class _Columns:
    """The columns of a table in a proportional font: where its cells overlap from row to row."""

    def __init__(self, rows: list[_Row], gaps: list[list[float]]) -> None:
        table = [_cells(row, own) for row, own in zip(rows, gaps, strict=True)]
        spans: list[_Cell] = []  # each with its longest text
        for cell in sorted((c for row in table if len(row) > 1 for c in row), key=lambda c: c.x):
            if spans and cell.x < spans[-1].end:
                last = spans.pop()
                cell = _Cell(max(last.text, cell.text, key=len), last.x, max(last.end, cell.end))
            spans.append(cell)
        self._step = 0.5 * min(row.font.size for row in rows)
        self._lefts = [span.x for span in spans]
        self._starts = [0]
        is_board = len(spans) >= 5 and all(len(span.text) <= 2 for span in spans)
        for before, span in pairwise(spans):
            start = self._starts[-1] + len(before.text) + (1 if is_board else 2)
            measured = min(round((span.x - spans[0].x) / self._step), start + _WIDEST_GAP)
            self._starts.append(start if is_board else max(start, measured))

    def line(self, row: _Row, gaps: list[float]) -> SetLine:
        cells = _cells(row, gaps)
        if len(cells) == 1 and cells[0].x < self._lefts[0] + self._step:
            return SetLine(cells[0].text, cells[0].x, self._step)
        text = ""
        for cell in cells:
            start = self._starts[max(bisect_right(self._lefts, cell.x + 0.5) - 1, 0)]
            text = (text.ljust(start) if start > len(text) or not text else f"{text}  ") + cell.text
        return SetLine(text, self._lefts[0], self._step)


def _cells(row: _Row, gaps: list[float]) -> list[_Cell]:
    cuts = [0, *(n for n, gap in enumerate(gaps, 1) if gap > _WIDE_GAP), len(row.words)]
    return [
        _Cell(
            _joined(row.words[start:stop], gaps[start : stop - 1]),
            row.words[start].x - row.shift,
            row.words[stop - 1].end - row.shift,
        )
        for start, stop in pairwise(cuts)
    ]


def _marks(row: _Row, largest_text: float) -> Iterator[Mark]:
    if row.font.is_fixed:
        return  # there, bold picks out moves and stones
    if row.font.size >= largest_text:
        yield Mark("heading", " ".join(word.text for word in row.words), 0)
        return
    for is_bold, words in groupby(row.words, key=lambda word: word.style.is_bold):
        if is_bold:
            yield Mark("bold", " ".join(word.text for word in words), 0)
