"""The source as printed, cut into lines and marked where the points of a match stand."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from notation.transcript import Transcript
from replay.edition.printed import MARGIN, PrintedLine, PrintedSources
from replay.verify.report import Report

_MOST_LINES = 1500
_PROSE = re.compile(r"(?:\b[^\W\d]{3,}\b.*?){4}")


class Underline(NamedTuple):
    """`within` is the text round the token as its reader had it, and `x` the token's offset.

    A `latent` one shows only while its point is chosen. A `move` is only there to be clicked.
    """

    name: str
    path: str
    line: int
    token: str
    within: str = ""
    x: int = 0
    kind: Literal["fault", "settled", "latent", "move"] = "fault"


class ShownLine(NamedTuple):
    """`parts` are stretches of its text, each with the marks on it."""

    number: int
    parts: list[tuple[str, list[Underline]]]
    is_inside: bool

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)

    @property
    def is_prose(self) -> bool:
        """Only this may be wrapped: a table or a board must keep its columns."""
        return bool(_PROSE.search(self.text)) and "   " not in self.text.strip()


class Excerpt(NamedTuple):
    heading: str
    path: str
    lines: list[ShownLine]
    name: str = ""


def finding_marks(report: Report) -> Iterator[Underline]:
    for n, f in enumerate(report.findings):
        token = f.excerpt[f.x : f.x + 1] if f.kind == "diagram" and f.move is None else f.token
        mark = Underline(f"f{n}", f.path or report.transcript.path, f.line, token, f.excerpt, f.x)
        if f.follows or not token:
            yield mark._replace(kind="latent")
        else:
            yield mark._replace(kind="settled") if f.erratum else mark


def move_name(turn: int | None, text: str) -> str:
    return f"m{turn} {text}"


def move_marks(report: Report, edited: Collection[str]) -> Iterator[Underline]:
    """`edited` names those that a point would change, which are shown wherever they stand."""
    transcript = report.transcript
    for turn in report.script.turns if report.run else ():
        for move in turn.moves:
            name, word = move_name(turn.number, move.text), move.word
            path = transcript.source.path_at(move.row, move.index) or transcript.path
            row = transcript.rows[move.row].shown
            mark = Underline(name, path, word.line, move.text, row, word.x, "move")
            yield mark._replace(kind="latent") if name in edited else mark


def excerpt_of(
    printed: PrintedSources,
    path: str,
    span: tuple[int, int],
    marks: Iterable[Underline] = (),
    page: int | None = None,
    name: str = "",
) -> Excerpt:
    first, last = span
    lines = printed.lines(path, first - MARGIN, last + MARGIN)[:_MOST_LINES]
    spans: dict[int, list[tuple[int, int, Underline]]] = {}
    for mark in marks:
        if mark.path == path and (found := _find(lines, mark)):
            spans.setdefault(found[0], []).append((found[1], found[2], mark))
    shown = [
        ShownLine(number, _cut(text, spans.get(index, [])), first <= number <= last)
        for index, (number, text) in enumerate(lines)
    ]
    heading = f"{os.path.basename(path)}, line {first}" + (f", page {page}" if page else "")
    return Excerpt(heading, path, shown, name)


def match_excerpts(
    printed: PrintedSources, transcript: Transcript, marks: Sequence[Underline], name: str = ""
) -> list[Excerpt]:
    """The match's own lines, and those of the earlier copies in which a mark stands."""
    source, span = transcript.source, (transcript.line, transcript.last_line)
    own = excerpt_of(printed, source.path, span, marks, source.page_of(source.line), name)
    excerpts = [own if own.lines else _from_rows(transcript, own, marks)]
    for mark in (mark for mark in marks if mark.kind != "move"):
        seen = (e.lines for e in excerpts if e.path == mark.path and e.lines)
        if not any(lines[0].number <= mark.line <= lines[-1].number for lines in seen):
            page = source.page_of(mark.line) if mark.path == source.path else None
            other = excerpt_of(printed, mark.path, (mark.line, mark.line), marks, page)
            excerpts += [other] if other.lines else []
    return excerpts


def _from_rows(transcript: Transcript, empty: Excerpt, marks: Sequence[Underline]) -> Excerpt:
    """For a match whose lines were not kept, such as a bundled one."""
    lines = {row.line: row.text for diagram in transcript.diagrams for row in diagram.rows}
    lines |= {row.words[0].line: row.shown for row in transcript.rows if row.words}
    shown = []
    for line in sorted(lines.items()):
        found = ((_find([line], mark), mark) for mark in marks)
        spans = [(at[1], at[2], mark) for at, mark in found if at]
        shown.append(ShownLine(line[0], _cut(line[1], spans), True))
    return empty._replace(lines=shown)


def _find(lines: Sequence[PrintedLine], mark: Underline) -> tuple[int, int, int] | None:
    """The index of its line, and its start and end there. Failing the token, the whole line."""
    own = [index for index, (number, _) in enumerate(lines) if number == mark.line]
    if not own and mark.within.strip():  # a line of a page may span several of its markup
        begun = max((number for number, _ in lines if number < mark.line), default=None)
        own = [n for n, (number, text) in enumerate(lines) if number == begun and text.strip()]
        own = [n for n in own if mark.token and mark.within.strip() in lines[n][1]]
    context = mark.within.strip()
    indent = len(mark.within) - len(mark.within.lstrip())
    for index in own if mark.token else ():
        start = lines[index][1].find(context) + mark.x - indent
        if context and context in lines[index][1] and lines[index][1].startswith(mark.token, start):
            return index, start, start + len(mark.token)
    for index in own if mark.token else ():
        text = lines[index][1]
        starts = [n for n in range(len(text)) if text.startswith(mark.token, n)]
        if starts:
            start = min(starts, key=lambda start: abs(start - mark.x))
            return index, start, start + len(mark.token)
    return (own[0], 0, len(lines[own[0]][1])) if own and mark.kind != "move" else None


def _cut(
    text: str, spans: Sequence[tuple[int, int, Underline]]
) -> list[tuple[str, list[Underline]]]:
    edges = sorted({0, len(text), *(edge for start, end, _ in spans for edge in (start, end))})
    return [
        (text[a:b], [mark for start, end, mark in spans if start <= a and b <= end])
        for a, b in pairwise(edges)
    ]
