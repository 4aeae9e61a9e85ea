"""The walk over a page's tags that turns them into lines and marks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise, zip_longest

from notation.sources.cleaning import clean, has_quoted_printable, unquote
from notation.sources.document import Document, Line, Mark, MarkKind, join
from notation.sources.text import within_limit

# The parser reports no positions inside text that it has decoded, and takes `l10<r10` for a tag.
# So `&`, and any `<` that opens no tag, go through it as private characters of the same width.
_AMPERSAND, _LESS_THAN = "\ue000", "\ue001"
_STRAY_LESS_THAN = re.compile(
    r"<(?!!--|[!?][a-z][^<>]{0,500}>|/?(?:h[1-6]|[a-z]{1,20}(?:[:-][a-z]{1,20})?)"
    r"""(?:[\s"](?:[^<>"'=]|=\s*+"[^"]{0,2000}"|=\s*+'[^']{0,2000}'|=(?!\s*+["'])|["']){0,2000}+)?/?>)""",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7};?|#[xX][0-9a-fA-F]{1,6};?|[A-Za-z0-9]{2,31};|nbsp)")
_WHITESPACE = re.compile(r"[ \t\f]{2,}|[\t\f]")
_SCRIPT_CALL = re.compile(r"""(?:board|hex)(?:gv)?2diag\s*\(\s*["'][!#-&(-~]{1,20000}["']""")
# Mail and news archives keep plain text in a `div`, and leave its spacing to a style sheet.
_LAID_OUT_LINE = re.compile(
    r"^.{0,80}?(?:\.[ _]\.[ _]\S[ _]|(?<![^\s_])[0-9]{1,3}[.:)][ _]+\S)", re.MULTILINE
)
_PARAGRAPH_BREAK = re.compile(r"\S *\n\n++ *+\S")

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_PREFORMATTED = frozenset({"pre", "xmp", "listing", "textarea"})
_PARAGRAPHS = _HEADINGS | _PREFORMATTED | {"p", "blockquote", "ul", "ol", "dl", "table", "hr"}
_BLOCKS = _PARAGRAPHS | {"div", "li", "dt", "dd", "tr", "td", "th", "center", "section", "article"}
_SPANS: dict[str, MarkKind] = {"b": "bold", "strong": "bold", "a": "link"}
_SPANS |= dict.fromkeys(_HEADINGS, "heading")
_UNSEEN = frozenset({"script", "style", "title"})
_NUMBER_CELL = re.compile(r"[0-9]{1,3}[.):]?(?!\S)")
_WIDEST_MOVE_CELL = 24
_LONGEST_MARK = 200


@dataclass(slots=True)
class _Draft:
    """A line in the making."""

    parts: list[Line] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    quoted: bool = False

    def text(self) -> str:
        return "".join(part.text for part in self.parts).strip()

    def width(self) -> int:
        return sum(len(part.text) for part in self.parts)


def render(text: str, path: str) -> Document:
    renderer = _Renderer()
    renderer.feed(_shielded(text))
    renderer.close()
    quoted_printable = has_quoted_printable(text)
    lines: list[Line] = []
    marks: dict[int, list[Mark]] = {}
    for draft in renderer.drafts:
        if draft.marks:
            marks[len(lines)] = draft.marks
        line = join(draft.parts) if draft.parts else Line("", lines[-1].number if lines else 1)
        line = within_limit(line, path)
        lines.append(clean(unquote(line) if quoted_printable else line))
    quoted = frozenset(index for index, draft in enumerate(renderer.drafts) if draft.quoted)
    return Document(path, lines, marks, _plain(renderer.title), quoted)


def _shielded(text: str) -> str:
    text = _STRAY_LESS_THAN.sub(_LESS_THAN, text.replace("&", _AMPERSAND))
    closed, mark, rest = text.rpartition("-->")
    return closed + mark + rest.replace("<!--", _LESS_THAN + "!--")


def _unshielded(text: str) -> str:
    return text.replace(_AMPERSAND, "&").replace(_LESS_THAN, "<")


def _plain(text: str) -> str:
    spaced = " ".join(unescape(_unshielded(text[: 10 * _LONGEST_MARK])).split())
    return clean(Line(spaced, 1)).text[:_LONGEST_MARK]


class _Renderer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.drafts = [_Draft()]
        self.title = ""
        self._unseen = ""
        self._preformatted = False
        self._laid_out = False  # like _preformatted, but guessed, and only for the present block
        self._is_in_div = False  # directly, with no other block opened or closed since
        self._after_space = True
        self._cell_depth = 0
        self._quote_depth = 0
        self._cell_starts: list[int] = []
        self._item_numbers: list[int | None] = []  # of each open list; None if it has bullets
        self._spans: dict[MarkKind, list[str]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._new_line()
        elif tag in _UNSEEN:
            self._unseen = tag
        elif tag in _BLOCKS:
            self._end_block(tag)
            self._open_block(tag)
            self._is_in_div = tag == "div"
        name = dict(attrs).get("name") if tag == "a" else None
        if name:
            self._mark("anchor", name)
        elif tag in _SPANS:
            self._spans.setdefault(_SPANS[tag], [])

    def handle_endtag(self, tag: str) -> None:
        if tag in _SPANS:
            self._close_span(_SPANS[tag])
        if tag in _UNSEEN:
            self._unseen = ""
        elif tag in _BLOCKS:
            self._end_block(tag)
            self._close_block(tag)

    def handle_data(self, data: str) -> None:
        number, offset = self.getpos()
        if self._unseen == "title":
            self.title += data
        elif self._unseen == "script":
            for call in _SCRIPT_CALL.finditer(data):
                line = number + data.count("\n", 0, call.start())
                self.drafts[-1].marks.append(Mark("script", call[0], line))
        elif not self._unseen:
            self._add_text(_unshielded(data), number, offset + 1)

    def _add_text(self, data: str, number: int, column: int) -> None:
        if data.count("\n") >= 3 and (
            (self._is_in_div and _PARAGRAPH_BREAK.search(data))
            or len(_LAID_OUT_LINE.findall(data)) >= 3
        ):
            self._laid_out = True
        keeps_spacing = self._preformatted or self._laid_out
        pieces = data.split("\n")
        for count, text in enumerate(pieces):
            is_last = count == len(pieces) - 1
            piece = Line(text, number + count, ((0, number + count, 1 if count else column),))
            if not keeps_spacing:
                piece = self._collapsed(piece if is_last else piece._replace(text=text + " "))
            if piece.text:
                self._add_piece(piece.substitute(_ENTITY, lambda found, _: unescape(found)))
            if keeps_spacing and not is_last:
                self._new_line()

    def _collapsed(self, piece: Line) -> Line:
        piece = piece.substitute(_WHITESPACE, lambda found, _: " ")
        if self._after_space and piece.text.startswith(" "):
            return piece.part(1, len(piece.text))
        return piece

    def _add_piece(self, piece: Line) -> None:
        if self._cell_depth and not self.drafts[-1].parts:
            self._mark("cell")
        self.drafts[-1].parts.append(piece)
        self.drafts[-1].quoted = self._quote_depth > 0
        self._after_space = piece.text.endswith(" ")
        for span in self._spans.values():
            span.append(piece.text)

    def _mark(self, kind: MarkKind, text: str = "") -> None:
        self.drafts[-1].marks.append(Mark(kind, _plain(text), self.getpos()[0]))

    def _close_span(self, kind: MarkKind) -> None:
        text = "".join(self._spans.pop(kind, ()))
        if text.strip():
            self._mark(kind, text)

    def _new_line(self) -> None:
        for kind in list(self._spans):
            self._close_span(kind)
        self.drafts.append(_Draft())
        self._after_space = True

    def _end_block(self, tag: str) -> None:
        self._laid_out = self._is_in_div = False
        if self.drafts[-1].parts:
            self._new_line()
        if tag in _PARAGRAPHS and len(self.drafts) > 1 and self.drafts[-2].parts:
            self.drafts.insert(-1, _Draft())

    def _open_block(self, tag: str) -> None:
        if tag in _PREFORMATTED:
            self._preformatted = True
        elif tag == "blockquote":
            self._quote_depth += 1
        elif tag in ("ul", "ol"):
            self._item_numbers.append(0 if tag == "ol" else None)
        elif tag == "li":
            self._open_item()
        elif tag == "table":
            self._cell_depth += 1
        elif tag == "tr":
            self._join_cells()
        elif tag in ("td", "th"):
            self._cell_starts.append(len(self.drafts) - 1)

    def _close_block(self, tag: str) -> None:
        if tag in _PREFORMATTED:
            self._preformatted = False
        elif tag == "blockquote":
            self._quote_depth = max(self._quote_depth - 1, 0)
        elif tag in ("ul", "ol") and self._item_numbers:
            self._item_numbers.pop()
        elif tag in ("tr", "table"):
            self._join_cells()
            if tag == "table":
                self._cell_depth = max(self._cell_depth - 1, 0)

    def _open_item(self) -> None:
        self._mark("item")
        previous = self._item_numbers[-1] if self._item_numbers else None
        if previous is not None:
            self._item_numbers[-1] = previous + 1
            self._add_piece(Line(f"{previous + 1}. ", self.getpos()[0]))

    def _join_cells(self) -> None:
        """Set a table's row on one line if each of its cells holds a few words at most."""
        starts, self._cell_starts = self._cell_starts, []
        if len(starts) < 2:
            return
        cells = [draft for draft in self.drafts[starts[0] : -1] if draft.parts or draft.marks]
        if len(cells) > len(starts):
            self._join_columns(starts)
            return
        # A numbered row may end in a comment of any length.
        is_numbered = len(cells) > 2 and _NUMBER_CELL.fullmatch(cells[0].text())
        if all(cell.width() <= _WIDEST_MOVE_CELL for cell in cells[: -1 if is_numbered else None]):
            self.drafts[starts[0] : -1] = [self._side_by_side(cells)]

    def _join_columns(self, starts: list[int]) -> None:
        """Set cells side by side if one lists a table's numbers and the others its moves."""
        spans = pairwise([*starts, len(self.drafts) - 1])
        columns = [[draft for draft in self.drafts[a:b] if draft.parts] for a, b in spans]
        numbers, *others = columns
        if len(numbers) < 3 or any(not 0 <= len(numbers) - len(other) <= 1 for other in others):
            return
        if any(draft.width() > _WIDEST_MOVE_CELL for column in columns for draft in column):
            return
        if _NUMBER_CELL.match(numbers[1].text()) and not _NUMBER_CELL.match(others[0][1].text()):
            rows = zip_longest(*columns, fillvalue=_Draft())
            self.drafts[starts[0] : -1] = [self._side_by_side(row) for row in rows]

    def _side_by_side(self, cells: Iterable[_Draft]) -> _Draft:
        row = _Draft(quoted=self._quote_depth > 0)
        for cell in cells:
            row.marks += cell.marks
            if cell.parts:
                gap = " " * max(10 - cell.width(), 2)
                row.parts += [*cell.parts, Line(gap, cell.parts[-1].number)]
        return row
