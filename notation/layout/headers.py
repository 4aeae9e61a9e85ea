"""The column headings above a move table."""

import re

from notation.layout.page import Page, blank, indent
from notation.layout.tables import Table
from notation.layout.vocabulary import RULE, is_prose, without_remarks
from notation.transcript import Label

_RULING = re.compile(r"""[-=]{3,}|(?<![\w-])[-=]+|[-=]+(?![\w-])|[_|"*~]""")
_NAME = re.compile(r"\S+")
_NAME_WITH_COLOUR = re.compile(r"[^\W\d]+-{1,2}[xoXO]+|ooo|xxx|OOO|XXX|Black|White")
_SENTENCE = re.compile(r"\S+ [a-z]{2,} [a-z]")
_OVER_NUMBERS = ("move", "turn", "no.", "#")
_MOST_LINES_UP = 4
_LONGEST_NAME = 20


def read_header(page: Page, table: Table, floor: int) -> None:
    """Give the table its labels, and take them from the page. Lines above `floor` are not its."""
    if table.flowing:
        return
    seen = 0
    for index in range(table.first - 1, max(floor, table.first - 2 * _MOST_LINES_UP) - 1, -1):
        text = page.free[index]
        if RULE.fullmatch(text):
            continue
        labels = _labels(page, table, index)
        if labels:
            table.labels, table.top = labels, index
            _take_labels(page, table, index)
            return
        seen += 1
        is_side_note = indent(text) >= _right_edge(table) or text.lstrip(" =-").startswith("(")
        is_caption = len(text) < table.rows[0].block_x or (
            RULE.fullmatch(text, table.rows[0].block_x) and indent(text) > 3
        )
        if not (is_side_note or is_caption) or seen == _MOST_LINES_UP:
            return


def _right_edge(table: Table) -> int:
    if table.second_block_x is not None:
        return table.second_block_x
    return max(row.words[-1].x + len(row.words[-1].text) for row in table.rows[:4]) + 4


def _labels(page: Page, table: Table, index: int) -> tuple[Label, ...]:
    text = without_remarks(page.free[index])
    names = [
        Label(found[0], found.start())
        for found in _NAME.finditer(_RULING.sub(lambda ruling: " " * len(ruling[0]), text))
    ]
    if len(names) > 2 and names[0].text.lower() in _OVER_NUMBERS:
        del names[0]
    block_x = table.rows[0].block_x
    if "  " in table.rows[0].shown.strip():
        names = [name for name in names if block_x - 2 <= name.x + len(name.text)]
        inside = [name for name in names if name.x < _right_edge(table)]
        names = names if len(inside) < 2 and len(names) == 2 else inside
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
    lower_case = sum(word.islower() and is_prose(word) for word in words if len(set(word)) > 1)
    if lower_case > (2 if len(words) == 2 else 1) or page.is_marked(index, "heading"):
        return False
    if (
        _SENTENCE.match(page.free[index], names[0].x)
        and "  " not in page.free[index][names[0].x : names[1].x]
    ):
        return False
    if "_" in page.lines[index].text or all(map(_NAME_WITH_COLOUR.fullmatch, words)):
        return True
    span = page.free[index][names[0].x : names[-1].x]
    if "  " in span or "--" in span or names[0].x >= table.rows[0].block_x + 3:
        return True
    # `Bill Joao` and `Coy Lips` look alike. Under a title, it is the players.
    above = [text for text in page.free[max(index - 3, 0) : index] if not RULE.fullmatch(text)]
    under_title = bool(above) and len(above[-1].split()) <= 3 and above[-1][-1].isalnum()
    are_names = all(word[0].isupper() and word[-1].isalnum() for word in words)
    return len(words) == 2 and under_title and are_names and index not in page.document.marks


def _take_labels(page: Page, table: Table, index: int) -> None:
    text = page.free[index]
    for label in table.labels:
        text = blank(text, label.x, label.x + len(label.text))
    if table.second_block_x is not None:
        text = text[: table.labels[-1].x]  # the other blocks' headings
    page.free[index] = text.rstrip()
