"""Tables whose own rows show them to be no match: keys to a board, legends, figures, programs."""

import re
from collections.abc import Sequence
from itertools import pairwise

from notation.layout.page import Page
from notation.layout.printings import Printing
from notation.lexer import ENDING, MOVE, NUMBER, PROSE, SHORT, SYMBOL, kind_of

_FIGURES = re.compile(
    r"\b(?:scores?|results?|rounds?|standings|ratings?|points|totals?|statistics|dates?|values?"
    r"|sizes?|number of|wins|losses|pages|league|pairings?)\b",
    re.IGNORECASE,
)
_NUMBERS = re.compile(r"([0-9]+)([-x/:.])([0-9]+)(?:[-x/.][0-9]+)*")
# A percentage, a decimal, a time, a year, or the sign of an assignment.
_NO_MOVE = re.compile(
    r"[0-9.]+%|[-+v]?[0-9]+\.[0-9]+[0-9.]*|[0-9]{1,2}:[0-9]{2}(?:[ap]m)?|[12][0-9]{3}|:?=|\S*[)\]];"
)
_CELL = re.compile(r"([A-Za-z])([0-9]{1,2})")
_ROWS_JUDGED = 30
_ROWS_OF_SURE_PLAY = 10

Words = Sequence[Sequence[str]]


def kind_of_data(page: Page, record: Printing, sentence_above: str, is_announced: bool) -> str:
    """What the table holds, or "" if it may be moves."""
    table = record.parts[0].table
    if table.labels and _CELL.match(table.rows[0].words[-1].text):
        return ""  # most matches, so it is settled first
    rows = [[word.text for word in row.words] for row in record.rows()[:_ROWS_JUDGED]]
    if f"{table.rows[0].label}." not in table.rows[0].shown and _is_key_to_a_board(rows):
        return "its rows name a board's cells or pieces in order"
    if not table.labels and _most([any(map(_NO_MOVE.fullmatch, row)) for row in rows]):
        return "its rows hold figures or assignments"
    if not (table.labels or is_announced) and len(rows) > 2 and _most(list(map(_explains, rows))):
        return "each row explains one cell in words"
    heading = page.texts[table.top] if table.labels else ""
    is_called_so = _FIGURES.search(heading) or (
        _FIGURES.search(sentence_above) and not is_announced
    )
    if _is_figures(record, rows, bool(is_called_so), is_announced):
        return "its rows hold bare numbers or letters, and nothing calls them a game"
    return ""


def _most(flags: Sequence[object], share: float = 0.8) -> bool:
    return bool(flags) and sum(map(bool, flags)) >= share * len(flags)


def _explains(row: Sequence[str]) -> bool:
    kinds = [kind_of(word) for word in row]
    return kinds.count(MOVE) <= 1 and 2 * (kinds.count(PROSE) + kinds.count(ENDING)) >= len(kinds)


def _is_key_to_a_board(rows: Words) -> bool:
    if len(rows[0]) >= 8 and _are_in_order(rows[0][:8]):
        return True
    if len(rows) < 3 or min(map(len, rows)) < 3:
        return False
    words = [word for row in rows for word in row if kind_of(word) == MOVE]
    if len(words) >= 16 and len(set(words)) in range(2, 7) and len(rows[0]) > 4:
        return all(map(_CELL.fullmatch, words))
    return _most([_are_in_order(row) for row in rows]) and len({row[0] for row in rows}) > 2


def _are_in_order(words: Sequence[str]) -> bool:
    cells = [(ord(cell[1]), int(cell[2])) for cell in map(_CELL.fullmatch, words) if cell]
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
    return len(cells) >= max(3, len(words) - 1) and steps in ({(1, 0)}, {(2, 0)}, {(0, 1)})


def _is_figures(record: Printing, rows: Words, is_called_so: bool, is_announced: bool) -> bool:
    """Numbers and lone letters are moves in some games, but scores, dates and sizes more often."""
    if _CELL.match(next((word for word in rows[0] if word.strip("-.")), "")):
        return False
    words = [word.rstrip(",;") for row in rows for word in row]
    kinds = [kind_of(word) if word else SYMBOL for word in words]
    compass = [
        kind == SHORT or word in tuple("nsewNSEW") for word, kind in zip(words, kinds, strict=True)
    ]
    is_bare = not (MOVE in kinds or _most(compass, 0.5))
    pairs = [pair for pair in map(_NUMBERS.fullmatch, words) if pair]
    if not is_bare and (not pairs or len(pairs) < 0.8 * kinds.count(MOVE)):
        return False
    numbers = [(int(pair[1][:9]), int(pair[3][:9])) for pair in pairs]
    if len(numbers) >= 4 and (
        len({a + b for a, b in numbers}) == 1  # shares of a fixed total
        or _most([a == b or 0 in (a, b) for a, b in numbers], 0.4)  # no move stays where it is
    ):
        return True
    if {pair[2] for pair in pairs} >= {"-", "x"}:
        return False  # steps and captures
    is_regular = _most([len(row) == 2 for row in rows]) and len(rows) >= _ROWS_OF_SURE_PLAY
    is_framed = record.parts[0].table.labels or any(part.boards for part in record.parts)
    are_steps = not is_bare and NUMBER not in kinds and pairs[0][2] in "-x"
    return is_called_so or not (is_announced or (are_steps and (is_regular or is_framed)))
