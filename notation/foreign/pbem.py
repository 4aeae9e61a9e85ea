"""The boards that Richard's PBeM Server mails. It hosts hundreds of games, each in its own
notation, so its summary is set out as a plain titled table, and read as any other."""

import re
from dataclasses import replace
from itertools import takewhile

from notation.limits import report_skipped
from notation.sources.document import Document, Line, join

_SUMMARY = r"([> ]*)Summary of (\w[\w -]{0,40}?) Board ([0-9]{1,7})\b"
_NUMBER = r"(?<!\S)([0-9]{1,4})[.:]?\s+(?=\S)"
_HEADING = r"\w[\w.@-]*(?: \(\S{1,8}\))?"
_FARTHEST_MOVES = 80  # lines below the summary, as the board may come first
_COLUMN = 20

_Entry = tuple[int, Line]


def with_plain_tables(document: Document, text: str) -> Document:
    """`text` is all the document's lines together."""
    if "Summary of " not in text:
        return document
    lines = document.lines.copy()
    summaries = {
        n: found for n, line in enumerate(lines) if (found := re.match(_SUMMARY, line.text))
    }
    for top, summary in summaries.items():
        near = range(top + 1, min(top + _FARTHEST_MOVES, len(lines)))
        margin = summary[1] if ">" in summary[1] else ""
        below = takewhile(lambda n: n not in summaries, near)
        if first := next((n for n in below if _entries(lines[n], margin)), None):
            _set_out(lines, top, first, margin, f"{summary[2]} game {summary[3]}")
        elif not margin:
            report_skipped(document.path, lines[top].number, "a PBeM board that lists no moves")
    return replace(document, lines=lines)


def _set_out(lines: list[Line], top: int, first: int, margin: str, title: str) -> None:
    """No line is added or removed, so what is known of each by its index still holds."""
    rows = list(takewhile(bool, (_entries(lines[n], margin) for n in range(first, len(lines)))))
    # The server numbers each player's move. Where it numbers rounds, the rows are plain already.
    if any(len(row) > 1 for row in rows) or len(rows[0][0][1].text.split()) == 1:
        for index, row in enumerate(rows, first):
            lines[index] = _row(row, margin, lines[index].number)
    # Over the moves stand the players, and over them the names of their sides.
    above = [n for n in range(first - 1, top, -1) if lines[n].text[len(margin) :].strip("-= ")]
    for depth, index in enumerate(above[:2]):
        headings = re.findall(_HEADING, lines[index].text)
        if len(headings) != 2:
            break
        one, other = (heading.split()[0] for heading in headings)
        names = "" if depth else f"      {one:<{_COLUMN - 1}} {other}"
        lines[index] = Line(margin + names, lines[index].number)
    lines[top] = Line(margin + title, lines[top].number)


def _entries(line: Line, margin: str) -> list[_Entry]:
    """The numbered moves of a line. A board's row has many more words, or only signs."""
    text = line.text[len(margin) :]
    numbers = list(re.finditer(_NUMBER, text[:200]))
    if not 0 < len(numbers) <= 2 or text[: numbers[0].start()].strip(" .-"):
        return []
    if len(numbers) == 2 and int(numbers[1][1]) != int(numbers[0][1]) + 1:
        return []
    ends = [*(number.start() for number in numbers[1:]), 200]
    entries = []
    for number, end in zip(numbers, ends, strict=True):
        move = text[number.end() : end].rstrip()
        if len(move.split()) > 3 or not re.match(r"\S*?\w\S*\w", move):
            return []
        start = len(margin) + number.end()
        entries.append((int(number[1]), line.part(start, start + len(move))))
    return entries


def _row(entries: list[_Entry], margin: str, number: int) -> Line:
    opening = entries[0][0]
    parts = [Line(f"{margin}{(opening + 1) // 2:>3}.  ", number)]
    moves = [Line("...", number)] * (1 - opening % 2) + [move for _, move in entries]
    for move in moves:
        parts += [move, Line(" " * max(_COLUMN - len(move.text), 3), number)]
    return join(parts[:-1])
