"""Tables that are laid out like a match and are something else: scores, keys, puzzles, analysis."""

import re
from collections.abc import Sequence
from itertools import pairwise

from notation.layout.page import Page
from notation.layout.records import Record
from notation.layout.vocabulary import BARE_MOVE, RULE, count_prose, is_move, is_prose

_PLAY = re.compile(
    r"(?<!the )(?<!this )(?<!of )\b(?:game|match)(?:es|s)?\b(?! tree| is\b| of\b)"
    r"|\b(?:the|this) (?:game|match)(?: (?:went|was|itself|record|so far|between|we)\b|:)"
    r"|\b(?:game|match) of\b|\bmoves (?:were|of)\b|\bplayed\b(?! on| with)"
    r"|\bvs?\b\.? [A-Z]|\bversus\b",
    re.IGNORECASE,
)
_PUZZLE = re.compile(
    r"\b(?:solutions?|answers?|puzzles?|problems?(?! (?:is|was|with)\b)"
    r"|can you find|to (?:play|move),? and (?:win|draw)|(?:plays|moves) and (?:wins|draws)"
    r"|(?:mates?|wins?) in (?:[0-9]+|two|three|four|five|six))\b",
    re.IGNORECASE,
)
_SUPPOSING = re.compile(
    r"\b(?:if(?! you\b)|would|could|might|instead|suppose|otherwise|variations?|analysis"
    r"|threat\w*|better|sequence|trap|mistake|refut\w+|for (?:example|instance)|e\.g)\b",
    re.IGNORECASE,
)
_DISCUSSING = re.compile(
    r"\b(?:position|lines?|wins?|winning|loses|forced?|opening|ladder|attack|defen[cs]e|missed"
    r"|repl(?:y|ies)|continu\w+|follow\w*|like this|try|turn|plays?|must|can|should|pattern)\b",
    re.IGNORECASE,
)
_LISTING = re.compile(
    r"\b(?:openings|(?:legal|possible|valid|available|first|opening|winning) moves|coordinates"
    r"|values|commands|syntax|notation|references|set-?up"
    r"|(?:initial|starting) (?:position|cells|squares))\b"
    r"[^.,]{0,40}$|^\W*(?:white|black|red|blue)(?: pieces| stones| men)? *:\W*$",
    re.IGNORECASE,
)
_FIGURES = re.compile(
    r"\b(?:scores?|results?|rounds?|standings|ratings?|points|totals?|statistics|dates?|values?"
    r"|sizes?|number of|wins|losses|pages|league|pairings?)\b",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}[.!?]) +")
_NUMBERS = re.compile(r"([0-9]+)([-x/:.])([0-9]+)(?:[-x/.][0-9]+)*")
_NO_MOVE = re.compile(
    r"[0-9.]+%|[-+v]?[0-9]+\.[0-9]+[0-9.]*|[0-9]{1,2}:[0-9]{2}(?:[ap]m)?|[12][0-9]{3}"
)
_USER_NAME = re.compile(r"[A-Za-z][a-z]*[aeiouy][a-z]+[0-9]+")
_STATEMENT = re.compile(r"[\w\]] ?[-+*:]?= ?\w.*;$|\w\(.*\);$|\w\[\w+\] ?:?= ?\w")
_CELL = re.compile(r"([A-Za-z])([0-9]{1,2})")
_LOWER_CASE_WORD = re.compile(r" [a-z]{4}")
_COLOURS = ("black", "white", "red", "blue")
_LINES_OF_A_LEAD_IN = 3
_FARTHEST_LEAD_IN = 8
_LONGEST_LEAD_IN = 300
_ROWS_JUDGED = 30
_ROWS_OF_AN_ILLUSTRATION = 4
_ROWS_OF_A_SHORT_LINE = 6
_ROWS_OF_ANALYSIS = 8
_ROWS_OF_SURE_PLAY = 10
_ROWS_OF_A_SOLUTION = 20

Words = Sequence[Sequence[str]]


def is_announced(page: Page, record: Record) -> bool:
    """Whether a player resigns, or the words above call the moves a game."""
    return _is_resigned(record) or any(map(_PLAY.search, _lead_in(page, record)[-2:]))


def is_lookalike(page: Page, record: Record) -> bool:
    table = record.parts[0].table
    if page.document.mail and table.labels and _CELL.match(table.rows[0].words[-1].text):
        return False  # most of a mailbox, so it is settled first
    if _is_resigned(record):
        return False
    rows = [[word.text for word in row.words] for row in record.rows()[:_ROWS_JUDGED]]
    first = table.rows[0]
    has_move_numbers = f"{first.label}." in first.shown
    if (not has_move_numbers and _is_key_to_a_board(rows)) or _is_data(rows):
        return True
    if _is_figures(page, record, rows) or _is_legend(page, record, rows):
        return True
    # In mail, the words above a table are small talk.
    return not page.document.mail and _is_introduced_as_other(page, record)


def _is_resigned(record: Record) -> bool:
    return any("resign" in word.text.lower() for word in record.parts[-1].table.rows[-1].words)


def _lead_in(page: Page, record: Record) -> list[str]:
    """The last few sentences before the moves."""
    part = record.parts[0]
    table = part.table
    lines = [page.texts[table.first][: table.rows[0].words[0].x]] if table.notes else []
    lines = [text for text in lines if table.flowing and any(map(str.isalpha, text))]
    for index in range(table.top - 1, max(part.top - _FARTHEST_LEAD_IN, 0) - 1, -1):
        text = page.free[index][-_LONGEST_LEAD_IN:]
        if index < part.top and page.texts[index] and not text:
            break  # another table or board
        if not RULE.fullmatch(text):
            ends_paragraph = not page.texts[index + 1] and text[-1] not in ".!?"
            lines.append(text + "\n" * ends_paragraph)
        if len(lines) >= _LINES_OF_A_LEAD_IN:
            break
    prose = " ".join(reversed(lines))[-_LONGEST_LEAD_IN:].strip()
    return [said for line in prose.split("\n") for said in _SENTENCE_END.split(line)][-4:]


def _is_introduced_as_other(page: Page, record: Record) -> bool:
    table = record.parts[0].table
    lead_in = _lead_in(page, record)
    sentences = lead_in[-2:]
    nearest = sentences[-1]
    length = len(record.rows())
    if table.rows[0].label is None:
        length = sum(len(row.words) for row in record.rows()) // 2
    names_players = any(label.text.lower() not in _COLOURS for label in table.labels)
    if names_players or _PLAY.search(nearest):
        return False
    if _PUZZLE.search(nearest) and length <= _ROWS_OF_A_SOLUTION:
        return True
    is_beside_board = any(board.first <= table.last for board in record.parts[0].boards)
    if table.labels or is_beside_board or _PLAY.search(sentences[0]):
        return False
    if _LISTING.search(nearest):
        return table.rows[0].label is None or not record.parts[-1].table.has_ending
    if length > _ROWS_OF_ANALYSIS:
        return False
    if _SUPPOSING.search(nearest) or any(map(_PUZZLE.search, lead_in)):
        return True
    if record.parts[-1].boards:
        return False
    # A pasted table may be as short as it likes. On a page, a few moves illustrate the text.
    is_page = page.document.title or page.document.marks
    if is_page and length <= _ROWS_OF_AN_ILLUSTRATION and _LOWER_CASE_WORD.search(nearest):
        return True
    if count_prose(nearest) < 2 or nearest[-1] not in ".:?!,":
        return False
    starts_midway = (table.rows[0].label or 0) > 1
    is_discussed = length <= _ROWS_OF_A_SHORT_LINE and any(map(_DISCUSSING.search, sentences))
    return starts_midway or is_discussed


def _is_legend(page: Page, record: Record, rows: Words) -> bool:
    """Row after row explains one cell or move in words."""
    if record.parts[0].table.labels or len(rows) < 3:
        return False
    return _most([_explains_a_move(row) for row in rows]) and not is_announced(page, record)


def _explains_a_move(row: Sequence[str]) -> bool:
    if len(row) < 2 or not is_move(row[0]):
        return False
    if any(is_move(word) and not word.isalpha() for word in row[1:]):
        return False
    return row[1] == "=" or any(map(is_prose, " ".join(row[1:]).split()))


def _most(flags: Sequence[object], share: float = 0.8) -> bool:
    return bool(flags) and sum(map(bool, flags)) >= share * len(flags)


def _is_key_to_a_board(rows: Words) -> bool:
    """Rows that name a board's cells in order, or show a few kinds of piece again and again."""
    if len(rows[0]) >= 8 and _are_in_order(rows[0][:8]):
        return True
    if len(rows) < 3 or min(map(len, rows)) < 3:
        return False
    words = [word for row in rows for word in row if is_move(word)]
    if len(words) >= 16 and len(set(words)) in range(2, 7) and len(rows[0]) > 4:
        return all(map(_CELL.fullmatch, words))
    return _most([_are_in_order(row) for row in rows]) and len({row[0] for row in rows}) > 2


def _are_in_order(words: Sequence[str]) -> bool:
    cells = [(ord(cell[1]), int(cell[2])) for cell in map(_CELL.fullmatch, words) if cell]
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
    return len(cells) >= max(3, len(words) - 1) and steps in ({(1, 0)}, {(2, 0)}, {(0, 1)})


def _is_data(rows: Words) -> bool:
    """Percentages, times, years, ratings, user names or a program's statements."""
    if all(_CELL.fullmatch(word) for word in rows[0]):
        return False
    if _most([_USER_NAME.fullmatch(row[0]) for row in rows], 0.6):
        return True
    return _most([any(map(_NO_MOVE.fullmatch, row)) for row in rows]) or _most(
        [_STATEMENT.search(" ".join(row)[-80:]) for row in rows]
    )


def _is_figures(page: Page, record: Record, rows: Words) -> bool:
    """Numbers and lone letters are moves in some games, but scores, dates and sizes more often."""
    if _CELL.match(next((word for word in rows[0] if word.strip("-.")), "")):
        return False
    words = [word.rstrip(",;") for row in rows for word in row]
    is_bare = _most([BARE_MOVE.fullmatch(word) and not is_move(word) for word in words])
    pairs = [pair for pair in map(_NUMBERS.fullmatch, words) if pair]
    moves = sum(is_move(word) and not word.isalpha() for word in words)
    if not is_bare and (not pairs or len(pairs) < 0.8 * moves):
        return False
    numbers = [(int(pair[1][:9]), int(pair[3][:9])) for pair in pairs]
    if len(numbers) >= 4 and (
        len({a + b for a, b in numbers}) == 1  # shares of a fixed total
        or _most([a == b or 0 in (a, b) for a, b in numbers], 0.4)  # no move stays where it is
    ):
        return True
    if {pair[2] for pair in pairs} >= {"-", "x"}:
        return False  # steps and captures
    labels = [label.text for label in record.parts[0].table.labels]
    heading = page.texts[record.parts[0].table.top] if labels else ""
    nearest = _lead_in(page, record)[-1]
    if _FIGURES.search(heading) or (_FIGURES.search(nearest) and not _PLAY.search(nearest)):
        return True
    is_regular = _most([len(row) == 2 for row in rows]) and len(rows) >= _ROWS_OF_SURE_PLAY
    has_board = any(part.boards for part in record.parts)
    speaks_for_itself = not is_bare and pairs[0][2] in "-x" and (is_regular or labels or has_board)
    return not speaks_for_itself and not is_announced(page, record)
