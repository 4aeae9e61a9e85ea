"""Rich Text Format, read as a stream."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, NamedTuple

from notation.documents.flow import Paragraph, table
from notation.errors import SourceError
from notation.limits import MAX_BLOCK_BYTES, MAX_XML_NESTING, report_skipped
from notation.sources.cells import Cell, LineDraft
from notation.sources.decode import decode_narrow

_CHARACTERS = {
    "line": "\n", "tab": "\t", "emdash": "—", "endash": "–", "emspace": " ", "enspace": " ",
    "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
    "~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}", "nestcell": "\t", "nestrow": "\n",
}  # fmt: skip
# Groups that hold no text of the page, running headers and footers among them.
_UNSEEN = (
    "fonttbl", "colortbl", "stylesheet", "info", "pict", "fldinst", "nonesttables", "shprslt",
    "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf",
)  # fmt: skip
_SEEN_AFTER_STAR = ("shpinst",)  # a shape, which may hold a text box
_WORDS = (
    "par", "pard", "plain", "b", "f", "u", "uc", "page", "pagebb", "sect", "intbl", "cell", "row",
    "bin", "ansicpg", "mac", "pc", "pca", "fcharset", "deleted", "outlinelevel", "sp",
    *_UNSEEN, *_SEEN_AFTER_STAR, *filter(str.isalpha, _CHARACTERS),
)  # fmt: skip
_KNOWN = rf"(?:{'|'.join(_WORDS)})(?![a-zA-Z])"
# Most of a file is formatting, which is passed over in one step.
_TOKEN = re.compile(
    rf"(?:\\(?!{_KNOWN})[a-zA-Z]++-?[0-9]*+ ?|[\r\n])*+"
    r"(?:\\([a-zA-Z]++)(-?[0-9]{1,10})? ?|((?:\\'[0-9a-fA-F]{2})++)"
    r"|\\(\*\s*\\[a-zA-Z]++ ?|.)|([{}])|([^\\{}\r\n]++)|\\?\Z)",
    re.DOTALL,
)
_CODE_PAGES = {
    77: "mac_roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "cp950", 161: "cp1253",
    162: "cp1254", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 238: "cp1250",
}  # fmt: skip
_OLD_CODE_PAGES = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CHUNK = 1 << 18


class _Group(NamedTuple):
    is_unseen: bool = False
    is_bold: bool = False
    is_deleted: bool = False
    font: int = 0
    fallbacks: int = 1  # how many characters follow each \u, for programs that lack it


def rtf_lines(file: IO[bytes], path: str) -> Iterator[LineDraft]:
    reader = _Reader(path)
    rest, held = "", 0
    while True:
        chunk = file.read(_CHUNK).decode("latin-1")
        rest = reader.feed(rest + chunk, is_last=not chunk)
        held = 0 if reader.lines else held + len(chunk) * (not reader.group.is_unseen)
        if max(held, len(rest)) > MAX_BLOCK_BYTES:
            limit = f"{MAX_BLOCK_BYTES:,} bytes"
            raise SourceError(f"{path}: a paragraph or table is past the limit of {limit}")
        yield from reader.lines
        reader.lines = []
        if not chunk:
            return


class _Reader:
    def __init__(self, path: str) -> None:
        self._path = path
        self.lines: list[LineDraft] = []
        self.group = _Group()
        self._outer: list[_Group] = []
        self._paragraph = Paragraph()
        self._code_page = "cp1252"
        self._font_pages: dict[int, str] = {}
        self._to_pass = 0  # characters that only stand in for the last \u
        self._binary = 0
        self._half = ""  # of a character that takes two \u
        self._is_in_table = False
        self._cell: Cell = []
        self._row: list[Cell] = []
        self._rows: list[list[Cell]] = []

    def feed(self, text: str, is_last: bool) -> str:
        """Gives back the end of the text, which may stop in mid-token."""
        position, end = 0, len(text) if is_last else len(text) - 40
        while position < end:
            if self._binary:
                passed = min(self._binary, end - position)
                position, self._binary = position + passed, self._binary - passed
                continue
            token = _TOKEN.match(text, position)
            if token is None or (token.end() > end and not token[6]):
                break
            position = token.end()
            word, number, escaped, symbol, brace, plain = token.groups()
            if word:
                self._word(word, int(number) if number else None)
            elif brace:
                self._brace(brace)
            elif self.group.is_unseen:
                continue
            elif plain:
                self._bytes(plain.encode("latin-1"))
            elif escaped:
                self._bytes(bytes.fromhex(escaped.replace("\\'", "")))
            elif symbol:
                self._symbol(symbol)
        if is_last:
            self._is_in_table = False
            self._end_paragraph()
            if self._outer:
                report_skipped(self._path, None, "the end of the document, which is cut short")
        return text[position:]

    def _brace(self, brace: str) -> None:
        self._to_pass = 0
        if brace == "{":
            self._outer.append(self.group)
            if len(self._outer) > MAX_XML_NESTING:
                raise SourceError(f"{self._path}: nested past the limit of {MAX_XML_NESTING}")
        elif self._outer:
            self.group = self._outer.pop()

    def _symbol(self, symbol: str) -> None:
        if symbol[0] == "*":
            is_seen = symbol.strip().endswith(_SEEN_AFTER_STAR)
            self.group = self.group._replace(is_unseen=not is_seen)
        elif symbol in "\r\n":
            self._end_paragraph()
        else:
            self._add(_CHARACTERS.get(symbol, ""))

    def _word(self, word: str, number: int | None) -> None:
        group = self.group
        if word == "f":
            if self._font_pages or group.is_unseen:
                self.group = group._replace(font=number or 0)
        elif word == "bin":
            self._binary = max(number or 0, 0)
        elif word == "fcharset" and number in _CODE_PAGES:
            self._font_pages[group.font] = _CODE_PAGES[number]
        elif not group.is_unseen:
            self._seen_word(word, number)

    def _seen_word(self, word: str, number: int | None) -> None:
        group = self.group
        match word:
            case "par" | "sect":
                self._end_paragraph()
            case "pard":
                self._is_in_table = self._paragraph.is_heading = False
            case "plain" if group.is_bold or group.is_deleted:
                self.group = group._replace(is_bold=False, is_deleted=False)
            case "b":
                self.group = group._replace(is_bold=number != 0)
            case "deleted":
                self.group = group._replace(is_deleted=number != 0)
            case "uc":
                self.group = group._replace(fallbacks=number or 0)
            case "u":
                self._unicode(chr((number or 0) % 0x10000))
            case "page" | "pagebb":
                self._paragraph.new_page(is_forced=True)
            case "outlinelevel":
                self._paragraph.is_heading = (number or 0) < 9
            case "intbl":
                self._is_in_table = True
            case "cell":
                self._row.append(self._cell + self._paragraph.lines())
                self._cell, self._paragraph = [], Paragraph()
            case "row":
                self._rows.append(self._row)
                self._row = []
            case "ansicpg":
                self._code_page = f"cp{number}"
            case _ if word in _OLD_CODE_PAGES:
                self._code_page = _OLD_CODE_PAGES[word]
            case _ if word in _UNSEEN or word == "sp":
                self.group = group._replace(is_unseen=True)
            case _ if word in _CHARACTERS:
                self._add(_CHARACTERS[word])

    def _unicode(self, unit: str) -> None:
        units, self._half = self._half + unit, unit if "\ud800" <= unit < "\udc00" else ""
        if not self._half:
            self._add(units.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        self._to_pass = self.group.fallbacks

    def _bytes(self, data: bytes) -> None:
        data, self._to_pass = data[self._to_pass :], max(self._to_pass - len(data), 0)
        if not data.isascii():
            with suppress(LookupError, ValueError):
                self._add(data.decode(self._font_pages.get(self.group.font, self._code_page)))
                return
        self._add(decode_narrow(data))

    def _add(self, text: str) -> None:
        if not self.group.is_deleted:
            self._paragraph.add(text, self.group.is_bold)

    def _end_paragraph(self) -> None:
        lines = self._paragraph.lines()
        self._paragraph = Paragraph(self._paragraph.is_heading)
        if self._is_in_table:
            self._cell += lines
            return
        if self._rows or self._row or self._cell:
            self.lines += table([*self._rows, self._row, [self._cell]])
            self._rows, self._row, self._cell = [], [], []
        self.lines += lines
