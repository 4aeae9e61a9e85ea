"""A mail's body as lines that know their place in the file, whatever its encoding."""

import binascii
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from notation.limits import MAX_PAGE_LINES
from notation.sources.decode import decode_declared, wide_encoding
from notation.sources.document import Line, join
from notation.sources.text import numbered_lines

_ESCAPED_BYTES = re.compile(r"(?:=[0-9A-Fa-f]{2})+")
_QUOTE_SIGNS = re.compile(r">*")
_OPENS_A_ROW = re.compile(r"[ >]*(?:[0-9]{1,4}[.)] |(?:[.xoXO] ){3})")
_SHORTEST_WRAPPED_LINE = 60


def quoted_printable_lines(body: bytes, first_line: int, charset: str) -> Iterator[Line]:
    def unescaped(found: str, _: int) -> str:
        return decode_declared(binascii.a2b_qp(found), charset)

    held: list[Line] = []
    for line in numbered_lines(decode_declared(body + b"\n", charset), first_line):
        if line.text.rstrip().endswith("="):
            held.append(line.part(0, len(line.text.rstrip()) - 1))
            continue
        line, held = join([*held, line]) if held else line, []
        if "=" in line.text:
            line = line.substitute(_ESCAPED_BYTES, unescaped)
        yield from _split(line) if "\n" in line.text else (line,)


def _split(line: Line) -> Iterator[Line]:
    """Some mailers escape the line ends too."""
    start = 0
    for text in line.text.split("\n", MAX_PAGE_LINES):
        yield line.part(start, start + len(text.removesuffix("\r")))
        start += len(text) + 1


def decoded_lines(data: bytes, body: bytes, first_line: int, charset: str) -> list[Line]:
    """`body` is the base64 or uuencoding of `data`. Each line is placed where its own starts."""
    if wide := wide_encoding(data):
        data = data.decode(wide, "replace").encode(errors="replace")
    starts = list(accumulate(map(len, body.split(b"\n")), initial=0))
    lines, offset = [], 0
    for raw in data.splitlines(keepends=True)[: MAX_PAGE_LINES + 1]:
        encoded = offset * starts[-1] // (len(data) + -len(data) % 3)
        index = bisect_right(starts, encoded) - 1
        number, column = first_line + index, encoded - starts[index] + 1
        text = decode_declared(raw.rstrip(b"\r\n"), charset)
        lines.append(Line(text, number, ((0, number, column),)))
        offset += len(raw)
    return lines


def unflowed(lines: Iterable[Line], deletes_space: bool) -> Iterator[Line]:
    """Undo format=flowed: a line that ends in a space runs on, and a leading space is stuffing."""
    held: list[Line] = []
    held_signs = ""
    for line in lines:
        signs = found[0] if (found := _QUOTE_SIGNS.match(line.text)) else ""
        start = len(signs) + line.text.startswith(" ", len(signs))
        if held and (signs != held_signs or _is_next_row(held[-1].text, line.text)):
            yield join(held)
            held = []
        runs_on = line.text.endswith(" ") and line.text[start:].strip() not in ("", "--")
        # A quoted line keeps its signs and their space, which tell the layout that it is quoted.
        start = start if held or not signs else 0
        end = len(line.text) - (runs_on and deletes_space)
        held.append(line.part(start, end) if (start, end) != (0, len(line.text)) else line)
        held_signs = signs
        if not runs_on:
            yield join(held) if len(held) > 1 else held[0]
            held = []
    if held:
        yield join(held)


def _is_next_row(above: str, text: str) -> bool:
    """Not every mailer trims the spaces that end the rows of a table or a board."""
    if len(above) >= _SHORTEST_WRAPPED_LINE:
        return bool(_OPENS_A_ROW.match(text) and _OPENS_A_ROW.match(above) and ". ." not in text)
    return bool(_OPENS_A_ROW.match(text))
