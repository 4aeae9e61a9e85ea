"""Pages of text, and the running headers, footers and page numbers that are not part of it."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple, Protocol, TypeVar

from notation.sources.document import LEFT_OUT, Mark
from notation.sources.mail_headers import is_field

_LABEL = r"(?:page|p\S{1,2}g(?:ina|\.)?|p\.) ?([0-9]{1,6})(?: ?(?:of|de|/) ?[0-9]{1,6})?"
_NUMBER = rf"(?:{_LABEL}|[0-9]{{1,6}} (?:of|de) [0-9]{{1,6}}|- [0-9]{{1,6}} -)"
_ADDRESS = r"(?:(?:https?|file|mailbox|imap)://\S+|about:blank)"
_PRINTED_ON = r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4},? [0-9]{1,2}:[0-9]{2}(?:\s?[ap]m)?"
# What programs print in a page's corners. One such line needs no other page to confirm it.
_CORNER = re.compile(
    rf"(?:^|  ){_NUMBER}$|^(?:{_NUMBER}|{_PRINTED_ON})  |^{_ADDRESS} +[0-9]+/[0-9]+$"
    rf"|\S   +{_ADDRESS}$",
    re.IGNORECASE,
)
_PAGE_LABEL = re.compile(
    rf"(?:^|  )[-\[ ]{{0,8}}{_LABEL}[-\] ]{{0,8}}$|^ {{8,}}- ([0-9]{{1,6}}) -$", re.IGNORECASE
)
_BOARD_ROW = re.compile(r"(?:(?<!\S)[.xoXO] ){3}")
_ROW = re.compile(
    rf"^[>|: ]*[0-9]{{1,4}}[.):](?:\s|$)|{_BOARD_ROW.pattern}|abcde|a b c d|[-=_]{{8}}"
    r"|\b[A-Za-z][0-9]{1,2}\b.*\b[A-Za-z][0-9]{1,2}\b"
)
_ROW_NUMBER = re.compile(r"(?<!\S)([0-9]{1,4})[.):]\s+\S")
_WORD = re.compile(r"[^\W\d_]{3}")
_DIGITS = re.compile(r"[0-9]+")
_NUMBER_OR_TIME = re.compile(
    r"[-–\[( ]*0(?:/0)?[-–\]) ]*|(?:0([-/.:])0\1(?:0,? ?))+(?:0:0 ?)?(?:[AP]M ?)?(?:0(?:/0)?)?"
)
_LONGEST_RUNNING_LINE = 300
_MOST_RUNNING_LINES = 3  # at the top of a page, and again at its foot
_NEIGHBOURS = 4
_LONGEST_PAGE = 500


class SourcePage(NamedTuple):
    """`number` is None where the source has no pages. `marks` are by index into `lines`, and
    `size` is how many bytes of the file the page stands for."""

    number: int | None
    lines: list[str]
    marks: Mapping[int, list[Mark]]
    size: int


class _Paged(Protocol):
    @property
    def number(self) -> int | None: ...

    @property
    def lines(self) -> list[str]: ...


P = TypeVar("P", bound=_Paged)


def text_pages(lines: Iterable[str]) -> Iterator[SourcePage]:
    """A text export, without its running lines. Most texts have no pages, and pass unchanged."""
    last = ""
    for page, body in bodies(_cut_at_breaks(lines)):
        if page.number is None:
            yield page
            continue
        kept = [LEFT_OUT] * len(page.lines)
        kept[body.start : body.stop] = page.lines[body.start : body.stop]
        if body:
            if body.start and opens_paragraph(last, kept[body.start]):
                kept[body.start - 1] = ""
            last = kept[body[-1]]
        yield page._replace(lines=kept)


def _cut_at_breaks(lines: Iterable[str]) -> Iterator[SourcePage]:
    """A page ends at a form feed. In a text that has none, it ends at a line like `Page 12`,
    or starts at one if the text itself does."""
    held: list[str] = []
    fed = labelled = label = since_label = 0
    are_headers = None

    def page(number: int | None) -> SourcePage:
        texts = held.copy()
        held.clear()
        return SourcePage(number, texts, {}, sum(map(len, texts)) + len(texts))

    for line in lines:
        if "\f" in line:
            starts_page = line.lstrip(" ").startswith("\f")
            if not starts_page:
                held.append(line.replace("\f", " "))
            yield page(fed + 1)
            fed, label = fed + line.count("\f"), 0
            if not starts_page:
                continue
            line = line.rpartition("\f")[2]
        elif label and line.strip():
            # Had a form feed followed the label, it would have come by now.
            yield page(label)
            labelled, label = label, 0
        found = 0 if fed else _page_label(line)
        if are_headers is None and line.strip():
            are_headers = bool(found)
        if found and are_headers:
            if held:
                yield page(labelled + 1 if since_label < _LONGEST_PAGE else None)
            labelled, since_label = found - 1, 0
        elif found:
            label, since_label = found, 0
        held.append(line)
        since_label += 1
        if len(held) >= _LONGEST_PAGE and not found:
            yield page(None)
    if held:
        follows_label = (labelled or are_headers) and since_label < _LONGEST_PAGE
        yield page(label or (fed + 1 if fed else labelled + 1 if follows_label else None))


def _page_label(line: str) -> int:
    if len(line) > _LONGEST_RUNNING_LINE or not ("P" in line or "pag" in line or "  - " in line):
        return 0
    found = _PAGE_LABEL.search(line.rstrip())
    return int(found[1] or found[2]) if found and not _ROW.search(line[: found.start()]) else 0


def opens_paragraph(above: str, below: str) -> bool:
    """Whether an empty line belongs between one page's last line and the next one's first."""
    is_row = _ROW.search(below, 0, _LONGEST_RUNNING_LINE) or not _WORD.search(below)
    runs_on = below.lstrip()[:1].islower() or (is_field(above) and is_field(below))
    return bool(above) and not is_row and not runs_on


class _Edges(NamedTuple):
    """The lines that may be running ones, from each edge inwards: their indexes and likenesses."""

    top: list[tuple[int, str]]
    foot: list[tuple[int, str]]
    opens_table: bool


def bodies(pages: Iterable[P]) -> Iterator[tuple[P, range]]:
    """Each page, and which of its lines remain without running lines and empty margins."""
    window: deque[tuple[P, _Edges] | None] = deque([None] * _NEIGHBOURS, 2 * _NEIGHBOURS + 1)
    for entry in chain(((page, _edges(page)) for page in pages), [None] * _NEIGHBOURS):
        window.append(entry)
        if len(window) == window.maxlen and (middle := window[_NEIGHBOURS]):
            yield middle[0], _body(*middle, [other and other[1] for other in window])


def _edges(page: _Paged) -> _Edges:
    if page.number is None:
        return _Edges([], [], False)
    lines = page.lines

    def edge(indexes: Iterable[int]) -> list[tuple[int, str]]:
        filled = islice((n for n in indexes if lines[n].strip()), _MOST_RUNNING_LINES)
        return [(n, _likeness(lines[n])) for n in filled]

    indexes = range(len(lines))
    return _Edges(edge(indexes), edge(reversed(indexes)), _opens_table(lines))


def _opens_table(lines: list[str]) -> bool:
    """Whether a table's first row comes before any other row, and before any mail's header."""
    for line in lines:
        if number := _ROW_NUMBER.search(line):
            return number[1] == "1"
        if _BOARD_ROW.search(line) or is_field(line):
            break
    return False


def _likeness(line: str) -> str:
    """What a running line keeps from page to page, or "" if the line cannot be one."""
    if len(line) > _LONGEST_RUNNING_LINE or _ROW.search(line.strip("-=_ ")) or is_field(line):
        return ""
    likeness = _DIGITS.sub("0", " ".join(line.split()))
    return likeness if _WORD.search(likeness) or _NUMBER_OR_TIME.fullmatch(likeness) else ""


def _body(page: _Paged, edges: _Edges, window: Sequence[_Edges | None]) -> range:
    lines = page.lines
    bounds = [0, len(lines)]
    for side in (0, 1):
        for depth, (index, likeness) in enumerate(edges.foot if side else edges.top):
            text = lines[index].strip()
            is_corner = likeness and _CORNER.search(text)
            if not (is_corner or (likeness and _recurs(likeness, side, depth, window))):
                break
            bounds[side] = index if side else index + 1
    filled = [index for index in range(*bounds) if lines[index].strip()]
    return range(filled[0], filled[-1] + 1) if filled else range(0)


def _recurs(likeness: str, side: int, depth: int, window: Sequence[_Edges | None]) -> bool:
    """Whether a line stands so on three pages running, or on three facing the same way."""
    alike = {}
    for position, edges in enumerate(window):
        edge = () if edges is None else edges.foot if side else edges.top
        if edges and depth < len(edge) and edge[depth][1] == likeness:
            alike[position - _NEIGHBOURS] = edges
    # Where each page has a match of its own, what they share is its title or its result.
    if all(edges.opens_table for edges in alike.values()) and likeness.strip("-–[]()/0 "):
        return False
    if sum(edges is not None for edges in window) <= 3:
        return len(alike) > 1
    runs = ((step * n, step * (n + 1), step * (n + 2)) for step in (1, 2) for n in (-2, -1, 0))
    return any(all(position in alike for position in run) for run in runs)
