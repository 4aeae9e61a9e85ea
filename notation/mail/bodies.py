"""A mail's body as lines that know their place in the file, whatever its encoding."""

import binascii
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate

from notation.limits import MAX_PAGE_LINES
from notation.sources.decode import decode_narrow, wide_encoding
from notation.sources.document import Line, join

# Western charsets are so often declared wrongly that the bytes decide. These are believed.
_TRUSTED_CHARSET = re.compile(
    r"iso-?8859-(?!1$)\d+|(?:windows-|cp)(?!1252)\d+|koi8-[ru]|mac\w*|gb\w+|big5|euc-\w+|shift.jis"
)
_NOT_BASE64 = re.compile(rb"[^A-Za-z0-9+/]")
_ESCAPED_BYTES = re.compile(r"(?:=[0-9A-Fa-f]{2})+")
_QUOTE_SIGNS = re.compile(r">*")
_OPENS_A_ROW = re.compile(r"[ >]*(?:[0-9]{1,4}[.)] |(?:[.xoXO] ){3})")
_SHORTEST_WRAPPED_LINE = 60


def decode_declared(data: bytes, charset: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    if _TRUSTED_CHARSET.fullmatch(charset.lower()):
        with suppress(LookupError, ValueError):
            return data.decode(charset)
    return decode_narrow(data)


def plain_lines(body: list[bytes], first_line: int, charset: str) -> list[Line]:
    texts = decode_declared(b"\n".join(body), charset).split("\n")
    return [Line(text, number) for number, text in enumerate(texts, first_line)]


def quoted_printable_lines(body: list[bytes], first_line: int, charset: str) -> Iterator[Line]:
    def unescaped(found: str, _: int) -> str:
        return decode_declared(binascii.a2b_qp(found), charset)

    held: list[Line] = []
    for line in (*plain_lines(body, first_line, charset), Line("", first_line + len(body))):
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


def base64_lines(body: list[bytes], first_line: int, charset: str) -> list[Line]:
    """Each line is placed where its encoding starts. A body that is cut short gives what it has."""
    letters = [_NOT_BASE64.sub(b"", line) for line in body]
    starts = list(accumulate(map(len, letters), initial=0))[:-1]
    encoded = b"".join(letters)
    data = binascii.a2b_base64(encoded[: len(encoded) - (len(encoded) % 4 == 1)] + b"==")
    if wide := wide_encoding(data):
        data = data.decode(wide, "replace").encode(errors="replace")
    lines, offset = [], 0
    for raw in data.split(b"\n", MAX_PAGE_LINES) if data else ():
        index = bisect_right(starts, offset * 4 // 3) - 1
        number, column = first_line + index, offset * 4 // 3 - starts[index] + 1
        text = decode_declared(raw.removesuffix(b"\r"), charset)
        lines.append(Line(text, number, ((0, number, column),)))
        offset += len(raw) + 1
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
