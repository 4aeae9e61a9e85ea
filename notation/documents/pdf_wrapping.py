"""Joins a row of a table or a board that was too long for the page to the rest of it."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from notation.documents.pdf_lines import SetLine

_MARGIN = r"[>|: ]*+"
_BOARD_ROW = re.compile(rf"{_MARGIN}(?:[0-9]{{1,2}}\.? +)?(?:(?:\S +){{3}}\S(?!\S)|[.,] )")
_RULER = re.compile(rf"{_MARGIN}a *b *c *d", re.IGNORECASE)
_ROW = re.compile(rf"{_MARGIN}[0-9]{{1,4}}[.):]? +\S")
_NUMBER = re.compile(r"(?<!\S)[0-9]{1,4}(?![0-9])")
_DRAWING = re.compile(r"[-=_+|/\\]{4}")
_LETTER = re.compile(r"[^\W_]")
_QUOTE_OR_FIELD = re.compile(r">[> ]*+(?![A-Za-z][0-9])|[^\W\d]{2,}:")
_PROSE = re.compile(r"\b[a-z]{3,}\b")
_CUT_CELL = re.compile(r"[^A-Za-z][A-Za-z]\n[0-9]{1,2}(?![.)0-9])")
_CUT_MARKS = re.compile(r"[A-Z]{2}\n[A-Z]++(?!\w)")
_BROKEN_WORD = re.compile(r"[^\s-]-++$")
_LINES_AHEAD = 4
_NUMBERS_COMPARED = 8
# No-break spaces are not seen at a line's end, but took up room there.
_UNSEEN_SPACES, _UNSEEN_AMONG_ROWS = 2, 10


def unwrapped(lines: list[SetLine], next_page: list[SetLine]) -> list[SetLine]:
    """The rest of the page's last row may open `next_page`, and is then taken from it."""
    both = lines + next_page[: 2 * _LINES_AHEAD]
    rows: list[list[SetLine]] = []
    for index, line in enumerate(both):
        if rows and _is_rest(rows[-1], line, both[index + 1 : index + _LINES_AHEAD]):
            rows[-1].append(line)
            if index >= len(lines):
                del next_page[0]
        elif index < len(lines):
            rows.append([line])
        else:
            break
    # Where no space offers a break, a row is cut in mid-word. One cut cell tells of the others.
    cuts = {round(row[0].x + row[0].width) for row in rows if row[1:] and _is_cut(row[0], row[1])}
    return [_joined(row, cuts) if row[1:] else row[0] for row in rows]


def _is_cut(line: SetLine, rest: SetLine) -> bool:
    joint = f"{line.text[-2:]}\n{rest.text[:3]}"
    is_full = line.room < line.step and rest.x - line.edge < line.step / 2
    return bool(_CUT_CELL.search(joint) or (is_full and _CUT_MARKS.match(joint)))


def _is_rest(row: list[SetLine], line: SetLine, below: Sequence[SetLine]) -> bool:
    first, last = row[0], row[-1]
    is_broken = last.text.endswith("-")
    if not line.text or not (is_broken or "  " in first.text or row[1:] or last.marks):
        return False
    indent = (line.x - first.edge) / line.step
    # What did not fit is the first word, or several that no-break spaces hold together.
    spare = (last.room - line.width) / line.step - indent
    if spare > _UNSEEN_AMONG_ROWS or abs(line.step - first.step) > 0.1 * line.step:
        return False
    if (indent > 2.5 and not (is_broken or row[1:])) or _stands_alone(line, last, first):
        return False
    if _parts_a_title(last, line):
        return last.room < last.width / 5
    text = " ".join(part.text for part in row)
    is_row = _BOARD_ROW.match(text) or _ROW.match(text) or _RULER.match(text)
    if is_row and any(_is_next_row(other, first) for other in below):
        return len(line.text) < len(text) or (is_broken and len(_PROSE.findall(line.text)) <= 1)
    is_spaced = "  " in text or _DRAWING.match(text)
    is_tabular = is_spaced and (is_row or len(_PROSE.findall(text)) <= 3)
    is_short = 2 * len(line.text) < len(text) and not _ROW.match(line.text)
    runs_on = is_short or (_ends_in_mid_word(last) and line.x < first.x - line.step)
    return bool(is_tabular) and runs_on and indent < 2.5 and spare < _UNSEEN_SPACES


def _ends_in_mid_word(line: SetLine) -> bool:
    """Dashes that stand apart are an empty cell of the table."""
    return line.text.endswith("-") and bool(_BROKEN_WORD.search(line.text[-10:]))


def _parts_a_title(above: SetLine, line: SetLine) -> bool:
    """Whether a name in bold, such as a game's, runs on from the end of a line of prose."""
    if not (above.marks and line.marks and above.marks[-1].kind == line.marks[0].kind == "bold"):
        return False
    start, rest = above.marks[-1].text, line.marks[0].text
    return above.text.endswith(f" {start}") and line.text.startswith(rest)


def _stands_alone(line: SetLine, above: SetLine, first: SetLine) -> bool:
    text = line.text
    signs = len(text) - text.count(" ")
    is_drawn = signs > 2 and 3 * len(_LETTER.findall(text)) < signs and not _LETTER.match(text)
    is_field = _QUOTE_OR_FIELD.match(text) and not (text[0].islower() and _ends_in_mid_word(above))
    opens_otherwise = _RULER.match(text) or _DRAWING.match(text) or is_field
    return bool(is_drawn or opens_otherwise) or _is_next_row(line, first)


def _is_next_row(line: SetLine, above: SetLine) -> bool:
    """Whether it is a board's row, or has the next or the same number in line with one above."""
    if _BOARD_ROW.match(line.text) or (_RULER.match(above.text) and _ROW.match(line.text)):
        return True
    shift = (line.x - above.x) / line.step
    return any(
        abs(int(one[0]) - int(other[0])) <= 2 and abs(one.end() + shift - other.end()) < 2.5
        for one in islice(_NUMBER.finditer(line.text), _NUMBERS_COMPARED)
        for other in islice(_NUMBER.finditer(above.text), _NUMBERS_COMPARED)
    )


def _joined(row: list[SetLine], cuts: set[int]) -> SetLine:
    """A break at a space hides how many there were, so the parts are set at least two apart."""
    text, marks = row[0].text, row[0].marks
    for above, line in pairwise(row):
        if _parts_a_title(above, line):
            title = marks[-1]._replace(text=f"{marks[-1].text} {line.marks[0].text}")
            text, marks = f"{text} {line.text}", (*marks[:-1], title, *line.marks[1:])
            continue
        indent = max(round((line.x - row[0].edge) / line.step), 0)
        is_dashed = above.text.endswith("-") and (indent or line.text.startswith("-"))
        is_cut = is_dashed or _ends_in_mid_word(above) or round(above.x + above.width) in cuts
        text += " " * (indent if is_cut else max(indent + 1, 2)) + line.text
        marks += line.marks
    return row[0]._replace(text=text, marks=marks)
