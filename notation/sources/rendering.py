"""The walk over a page's tags that turns them into lines and marks."""

import re
from collections import Counter
from functools import lru_cache
from html import unescape
from itertools import pairwise

from notation.quick import build
from notation.sources.cells import LineDraft, table_lines
from notation.sources.cleaning import clean, has_quoted_printable, unquote
from notation.sources.document import Document, Line, Mark, MarkKind, join
from notation.sources.markup import Attributes, Spacing, Tokenizer, unshielded
from notation.sources.text import within_limit

_ENTITY = re.compile(r"&(?:nbsp;(?:&nbsp;)*+|#?\w{1,32};?)")
_SPACES = " \t\f\r\n"
_WHITESPACE = re.compile(rf"[{_SPACES}]{{2,}}|[\t\f\r\n]")
_unescaped = lru_cache(1_000)(unescape)
_SCRIPT_CALL = re.compile(r"""(?:board|hex)(?:gv)?2diag\s*\(\s*["'][!#-&(-~]{1,20000}["']""")
# Mail and news archives keep plain text in a `div`, and leave its spacing to a linked style sheet.
_LAID_OUT_LINE = re.compile(
    r"^.{0,80}?(?:\.[ _]\.[ _]\S[ _]|(?<![^\s_])[0-9]{1,3}[.:)][ _]+\S)", re.MULTILINE
)
_PARAGRAPH_BREAK = re.compile(r"\S *\n\n++ *+\S")

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_PARAGRAPHS = _HEADINGS | {"p", "blockquote", "ul", "ol", "dl", "table", "hr", "pre", "xmp"}
_PARAGRAPHS |= {"listing", "textarea", "plaintext", "figure"}
_BLOCKS = _PARAGRAPHS | {"div", "li", "dt", "dd", "tr", "td", "th", "center", "section", "article"}
_BLOCKS |= {"caption", "address", "header", "footer", "main", "aside", "nav", "form", "figcaption"}
_EMPTY = frozenset({"br", "hr", "img", "meta", "link", "input", "col", "area", "base", "wbr"})
_SPANS: dict[str, MarkKind] = {"b": "bold", "strong": "bold", "a": "link"}
_SPANS |= dict.fromkeys(_HEADINGS, "heading")
_UNSEEN = frozenset({"script", "style", "title", "template"})
_KEEPS_SPACES = ("pre", "pre-wrap", "break-spaces", "-moz-pre-wrap")
_LONGEST_MARK = 200
_MOST_TABLES_DEEP = 20


def render(text: str, path: str) -> Document:
    renderer = _Renderer()
    renderer.read(text)
    while renderer.tables:
        renderer.handle_endtag("table")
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


def _plain(text: str) -> str:
    spaced = " ".join(unescape(unshielded(text[: 10 * _LONGEST_MARK])).split())
    return clean(Line(spaced, 1)).text[:_LONGEST_MARK]


def _with_single_spaces(piece: Line) -> Line:
    text, number, anchors = piece
    if text[-1:] == "\n":  # which moves no other character, and is mostly the only change
        piece = build(Line, (text := f"{text[:-1]} ", number, anchors))
    is_plain = "  " not in text and text.isprintable()
    return piece if is_plain else piece.substitute(_WHITESPACE, lambda found, _: " ")


def _number(text: str | None, default: int) -> int:
    return int(text) if text and text.strip().isdecimal() and len(text) < 9 else default


class _Renderer(Tokenizer):
    def __init__(self) -> None:
        super().__init__()
        self.drafts = [LineDraft()]
        self.title = ""
        self.tables: list[list[list[int]]] = []  # of each open one, where its rows' cells start
        self._spacing = Spacing()
        self._open = [("", "normal")]  # the open elements, each with its `white-space`
        self._open_counts: Counter[str] = Counter()
        self._unseen = ""
        self._laid_out = False  # whether the present block is guessed to keep its spacing
        self._is_in_div = False  # directly, with no other block opened or closed since
        self._after_space = True
        self._item_numbers: list[int | None] = []  # next in each open list; None if it has bullets
        self._spans: dict[MarkKind, list[str]] = {}

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        values = dict(attrs)
        if tag == "br":
            self._new_line()
        elif tag in _UNSEEN:
            self._unseen = tag
        elif tag in _BLOCKS:
            if self._open[-1][0] == "p":
                self._leave("p")
            self._end_block(tag)
            self._open_block(tag, values)
            self._is_in_div = tag == "div"
        if tag not in _EMPTY:
            self._open.append((tag, self._spacing.of(tag, values) or self._open[-1][1]))
            self._open_counts[tag] += 1
        if tag == "a" and (name := values.get("name")):
            self._mark("anchor", name)
        elif tag in _SPANS:
            self._spans.setdefault(_SPANS[tag], [])

    def handle_startendtag(self, tag: str, attrs: Attributes) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _EMPTY:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _SPANS:
            self._close_span(_SPANS[tag])
        if tag == "br":
            self._new_line()
        elif tag in _UNSEEN:
            self._unseen = ""
        elif tag in _BLOCKS:
            self._end_block(tag)
            self._close_block(tag)
        self._leave(tag)

    def _leave(self, tag: str) -> None:
        """An inline tag that is closed out of turn leaves the blocks inside it open."""
        if tag not in _BLOCKS and self._open[-1][0] != tag:
            return
        while self._open_counts[tag]:
            left, _ = self._open.pop()
            self._open_counts[left] -= 1
            if left == tag:
                return

    def handle_data(self, data: str) -> None:
        number, offset = self.getpos()
        if self._unseen == "title":
            self.title += data
        elif self._unseen == "style":
            self._spacing.add_sheet(data)
        elif self._unseen == "script":
            for call in _SCRIPT_CALL.finditer(data):
                line = number + data.count("\n", 0, call.start())
                self.drafts[-1].marks.append(Mark("script", call[0], line))
        elif not self._unseen:
            self._add_text(unshielded(data), number, offset + 1)

    def _add_text(self, data: str, number: int, column: int) -> None:
        if data.count("\n") >= 3 and (
            (self._is_in_div and _PARAGRAPH_BREAK.search(data))
            or len(_LAID_OUT_LINE.findall(data)) >= 3
        ):
            self._laid_out = True
        keeps_spaces = self._laid_out or self._open[-1][1] in _KEEPS_SPACES
        keeps_lines = keeps_spaces or self._open[-1][1] == "pre-line"
        if self._after_space and not keeps_lines and not data.strip(_SPACES):
            return
        for whole in data.splitlines(keepends=True):
            text = whole.lstrip(_SPACES) if self._after_space and not keeps_lines else whole
            place = 0, number, column + len(whole) - len(text)
            number, column = (number + 1, 1) if whole[-1] == "\n" else (number, column + len(whole))
            if not text:
                continue
            piece = build(Line, (text, place[1], (place,)))
            if "&" in text:
                piece = piece.substitute(_ENTITY, lambda found, _: _unescaped(found))
            start = 0
            while keeps_lines and (end := piece.text.find("\n", start)) >= 0:
                self._add_piece(piece.part(start, end), keeps_spaces)
                self._new_line()
                start = end + 1
            self._add_piece(piece.part(start, len(piece.text)) if start else piece, keeps_spaces)

    def _add_piece(self, piece: Line, keeps_spaces: bool) -> None:
        if not keeps_spaces:
            piece = _with_single_spaces(piece)
            if self._after_space and piece.text.startswith(" "):
                piece = piece.part(1, len(piece.text))
        if not piece.text:
            return
        if self.tables and not self.drafts[-1].parts:
            self._mark("cell")
        self.drafts[-1].parts.append(piece)
        self.drafts[-1].quoted = self._open_counts["blockquote"] > 0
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
        self.drafts.append(LineDraft())
        self._after_space = True

    def _end_block(self, tag: str) -> None:
        self._laid_out = self._is_in_div = False
        if self.drafts[-1].parts:
            self._new_line()
        if tag in _PARAGRAPHS and len(self.drafts) > 1 and self.drafts[-2].parts:
            self.drafts.insert(-1, LineDraft())

    def _open_block(self, tag: str, values: dict[str, str | None]) -> None:
        if tag in ("ul", "ol"):
            self._item_numbers.append(_number(values.get("start"), 1) if tag == "ol" else None)
        elif tag == "li":
            self._mark("item")
            if self._item_numbers and (following := self._item_numbers[-1]) is not None:
                number = _number(values.get("value"), following)
                self._item_numbers[-1] = number + 1
                self._add_piece(Line(f"{number}. ", self.getpos()[0]), True)
        elif tag == "table":
            self.tables.append([[]])
        elif tag == "tr" and self.tables:
            self.tables[-1].append([])
        elif tag in ("td", "th") and self.tables:
            self.tables[-1][-1].append(len(self.drafts) - 1)

    def _close_block(self, tag: str) -> None:
        if tag in ("ul", "ol") and self._item_numbers:
            self._item_numbers.pop()
        elif tag == "table" and self.tables:
            rows = [row for row in self.tables.pop() if row]
            if rows and len(self.tables) < _MOST_TABLES_DEEP:
                self._set_table(rows)

    def _set_table(self, rows: list[list[int]]) -> None:
        end = len(self.drafts) - 1
        ends = [*(row[0] for row in rows[1:]), end]
        cells = [
            [self.drafts[a:b] for a, b in pairwise([*row, row_end])]
            for row, row_end in zip(rows, ends, strict=True)
        ]
        lines = table_lines(cells)
        self.drafts[rows[0][0] : end] = (
            [*lines, LineDraft()] if lines and lines[-1].parts else lines
        )
