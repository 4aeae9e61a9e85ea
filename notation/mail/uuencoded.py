"""Files that were uuencoded into the text of a mail, as was done before MIME."""

import binascii
import re
from collections.abc import Iterator
from typing import NamedTuple

from notation.limits import report_skipped
from notation.sources.document import Line

_BEGIN = re.compile(r"begin [0-7]{3,4} +(\S.{0,100})")


class Enclosure(NamedTuple):
    name: str
    data: bytes
    span: range  # of indexes into the lines


def enclosures(lines: list[Line], path: str) -> Iterator[Enclosure]:
    begin = None
    for index, line in enumerate(lines):
        if found := _BEGIN.match(line.text):
            begin = index, found[1].strip()
        elif begin and line.text.strip() == "end":
            (start, name), begin = begin, None
            try:
                data = b"".join(_decoded(row.text) for row in lines[start + 1 : index] if row.text)
            except ValueError:
                report_skipped(path, lines[start].number, "a file whose uuencoding is damaged")
            else:
                yield Enclosure(name, data, range(start, index + 1))
    if begin:
        report_skipped(path, lines[begin[0]].number, "a uuencoded file that is cut short")


def _decoded(row: str) -> bytes:
    """Some encoders pad a row beyond the length that its first character gives."""
    length = (ord(row[0]) - 32) & 63
    return binascii.a2b_uu(row[: (length * 4 + 5) // 3])
