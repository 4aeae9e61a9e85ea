"""The column headings above a move table."""

import re
from collections.abc import Sequence

from notation.layout.page import Page, blank, indent
from notation.layout.rulers import ruler_end
from notation.layout.tables import Table
from notation.lexer import PROSE, REMARK, kind_of, lex
from notation.people import FIRST_PERSON, SECOND_PERSON, correspondent, plain, read_headings
from notation.transcript import Label

_RULING = re.compile(r"""[-=]{3,}|(?<![\w-])[-=]+|[-=]+(?![\w-])|[_|"*~]""")
_NAME = re.compile(r"\S+")
_SENTENCE = re.compile(r"\S+ [a-z]{2,} [a-z]")
_OVER_NUMBERS = ("move", "turn", "no.", "#")
_MOST_LINES_UP = 4
_LONGEST_NAME = 20


def read_header(page: Page, table: Table, floor: int) -> None:
    """Give the table its labels, and take them from the page. Lines above `floor` are not its."""
    if table.flowing and (table.lead_in or table.rows[0].label is None):
        return
    seen, is_sure_only = 0, False
    for index in range(table.first - 1, max(floor, table.first - 2 * _MOST_LINES_UP) - 1, -1):
        text = page.free[index]
        if not page.has_text(index):
            continue
        labels = _labels(page, table, index)
        if labels and (not is_sure_only or _are_known(labels)):
            table.labels, table.top = labels, index
            _take_labels(page, table, index)
            table.labels = tuple(_as_person(page, label) for label in labels)
            return
        seen += 1
        is_side_note = indent(text) >= _right_edge(table) or text.lstrip(" =-").startswith("(")
        is_caption = len(text) < table.rows[0].block_x or (
            not text[table.rows[0].block_x :].strip("-=~ ") and indent(text) > 3
        )
        is_sure_only |= not (is_side_note or is_caption)  # a note may have been wrapped
        if seen == _MOST_LINES_UP:
            return


def _are_known(labels: Sequence[Label]) -> bool:
    headings = read_headings([label.text for label in labels]) if len(labels) == 2 else None
    return headings is not None and headings[0].known


def _as_person(page: Page, label: Label) -> Label:
    """In a mail between the correspondents, `me` and `you` are given their names."""
    word, hyphen, symbol = label.text.partition("-")
    if not (mail := page.document.mail) or plain(word) not in FIRST_PERSON | SECOND_PERSON:
        return label
    words = mail.sender if plain(word) in FIRST_PERSON else sorted(mail.people - set(mail.sender))
    known = next(filter(None, map(correspondent, words)), None)
    return label._replace(text=known.name + hyphen + symbol) if known else label


def _right_edge(table: Table) -> int:
    if table.second_block_x is not None:
        return table.second_block_x
    return max(row.words[-1].x + len(row.words[-1].text) for row in table.rows[:4]) + 4


def _labels(page: Page, table: Table, index: int) -> tuple[Label, ...]:
    text = blank(page.free[index], 0, ruler_end(page.free[index]))
    for remark in (token for token in lex(text) if token.kind == REMARK):
        text = blank(text, remark.x, remark.end)
    names = [
        Label(found[0], found.start(), *page.lines[index].locate(found.start()))
        for found in _NAME.finditer(_RULING.sub(lambda ruling: " " * len(ruling[0]), text))
    ]
    if len(names) > 2 and names[0].text.lower() in _OVER_NUMBERS:
        del names[0]
    block_x = table.rows[0].block_x
    if "  " in table.rows[0].shown.strip():
        names = [name for name in names if block_x - 2 <= name.x + len(name.text)]
        inside = [name for name in names if name.x < _right_edge(table)]
        names = names if len(inside) < 2 and len(names) == 2 else inside
    if len(names) > 3 and _are_known(names[:2]) and "  " not in text.strip():
        return tuple(names[:2])  # with no spacing to part them from a side note
    half = len(names) // 2
    if table.second_block_x and [n.text for n in names[:half]] == [n.text for n in names[half:]]:
        names = names[:half]
    return tuple(names) if _are_headings(page, table, index, names) else ()


def _are_headings(page: Page, table: Table, index: int, names: list[Label]) -> bool:
    words = [name.text for name in names]
    if len(words) < 2 or any(len(word) > _LONGEST_NAME or word[-1] in ":,!" for word in words):
        return False
    if sum(any(map(str.isalpha, word)) for word in words) < 2:
        return False
    lower_case = sum(
        word.islower() and kind_of(word) == PROSE for word in words if len(set(word)) > 1
    )
    if lower_case > (2 if len(words) == 2 else 1) or page.is_marked(index, "heading"):
        return False
    if (
        _SENTENCE.match(page.free[index], names[0].x)
        and "  " not in page.free[index][names[0].x : names[1].x]
    ):
        return False
    left, _ = read_headings(words) or (None, None)
    is_known = left is not None and len(words) == 2 and (left.known or bool(left.symbol))
    if is_known or "_" in page.lines[index].text or set(words) == {"Black", "White"}:
        return True
    span = page.free[index][names[0].x : names[-1].x]
    if "  " in span or "--" in span or names[0].x >= table.rows[0].block_x + 3:
        return True
    # `Bill Joao` and `Coy Lips` look alike. Under a title, it is the players.
    above = [page.free[n] for n in range(max(index - 3, 0), index) if page.has_text(n)]
    under_title = bool(above) and len(above[-1].split()) <= 3 and above[-1][-1].isalnum()
    are_names = all(word[0].isupper() and word[-1].isalnum() for word in words)
    return len(words) == 2 and under_title and are_names and index not in page.marks


def _take_labels(page: Page, table: Table, index: int) -> None:
    text = page.free[index]
    for label in table.labels:
        text = blank(text, label.x, label.x + len(label.text))
    if table.second_block_x is not None:
        text = text[: table.labels[-1].x]  # the other blocks' headings
    page.free[index] = text.rstrip()
