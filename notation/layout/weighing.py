"""Weighs whether a table is a match. Prose nearby adds to its score or takes from it, no more."""

import re
from typing import NamedTuple

from notation.layout.data import kind_of_data
from notation.layout.page import Page
from notation.layout.printings import Printing
from notation.layout.titles import Outline
from notation.lexer import PROSE, count, lex
from notation.results import statements_in
from notation.talk import joined


class _Cue(NamedTuple):
    """Words above a table, what they suggest that it is, and how many rows they outweigh."""

    words: re.Pattern[str]
    suggests: str
    weight: int
    reach: int  # in sentences


def _cue(words: str, suggests: str, weight: int, reach: int = 1) -> _Cue:
    return _Cue(re.compile(words, re.IGNORECASE), suggests, weight, reach)


SUPPOSING = _cue(
    r"\b(?:if(?! you\b)|would|could|might|instead|suppose|otherwise|variations?|analysis"
    r"|threat\w*|better|winning|sequence|trap|mistake|refut\w+|for (?:example|instance)|e\.g)\b",
    "analysis",
    6,
)
_CUES = (
    _cue(
        r"\b(?:openings|(?:legal|possible|valid|available|first|opening|winning) moves|coordinates"
        r"|values|commands|syntax|notation|references|set-?up|initial(?! moves)|cells|squares"
        r"|stones)\b[^.,]{0,20}:\W*$|^\W*(?:white|black|red|blue)(?: pieces| stones| men)? *:\W*$",
        "a list",
        10,
    ),
    _cue(r"\bsolutions?\b", "a solution", 8, 4),
    _cue(
        r"\b(?:puzzles?|can you find|(?:play|move)s?,? and (?:win|draw)|(?:mate|win)s? in \w+)",
        "a puzzle",
        6,
        4,
    ),
    SUPPOSING,
    _cue(
        r"\b(?:answers?|problems?|position|lines?|wins?|loses|forced?|opening|ladder|attack"
        r"|defen[cs]e|missed|repl(?:y|ies)|continu\w+|follow\w*|try|must|can|should|pattern"
        r"|examples?)\b",
        "a line of play under discussion",
        3,
        2,
    ),
)
_ANNOUNCING = re.compile(
    r"(?<!the )(?<!this )(?<!of )\b(?:game|match)(?:es|s)?\b(?! tree| is\b| of\b)"
    r"|\b(?:the|this) (?:game|match)(?: (?:went|was|itself|record|so far|between|we)\b|:)"
    r"|\b(?:game|match) of\b|\bmoves (?:were|of)\b|\bplayed\b(?! on| with)"
    r"|\bvs?\b\.? [A-Z]|\bversus\b",
    re.IGNORECASE,
)
_OPENER = re.compile(r"\w+ (?:starts|begins)\W*")
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}[.!?]) +|\n")
_COLOURS = ("black", "white", "red", "blue")

ENOUGH = 3  # a score is in rows
_NAMED, _ANNOUNCED, _ALONE, _ENDED, _PICTURED = 12, 6, 2, 2, 2
_NOT_IN_COLUMNS, _STARTS_LATE, _IN_A_TEXT = 3, 2, 2
_LINES_OF_A_LEAD_IN = 3
_FARTHEST_LEAD_IN = 8
_LONGEST_LEAD_IN = 300


class Weight(NamedTuple):
    """`doubt` says why a table is turned down. `by_prose`: only the words above did it."""

    doubt: str = ""
    by_prose: bool = False
    is_short: bool = False


def weigh(page: Page, outline: Outline, record: Printing) -> Weight:
    rows = record.rows()
    if any(said.kind == "resigns" for said in statements_in(joined(rows[-1].words))):
        is_lone = len(rows) == 1 and (rows[0].label or 0) > 1
        return Weight("a resignation with no moves before it" * is_lone, is_short=is_lone)
    sentences = lead_in(page, record)
    is_announced = any((*map(_ANNOUNCING.search, sentences[-2:]), _OPENER.fullmatch(sentences[-1])))
    if data := kind_of_data(page, record, sentences[-1], is_announced):
        return Weight(data)
    own = _own_score(page, outline, record) + _ANNOUNCED * is_announced
    if own < ENOUGH:
        late = f", starting at row {rows[0].label}" if (rows[0].label or 0) > 1 else ""
        return Weight(f"too few moves to stand as a match{late}", is_short=True)
    if page.document.mail:
        return Weight()  # there, the words above a table are small talk
    cues = [cue for cue in _CUES if any(map(cue.words.search, sentences[-cue.reach :]))]
    is_in_text = bool(page.marks or page.document.title) and count(lex(sentences[-1]), PROSE) > 0
    against = sum(cue.weight for cue in cues) + _IN_A_TEXT * (is_in_text and not is_announced)
    if own - against >= ENOUGH:
        return Weight()
    suggested = cues[0].suggests if cues else "an illustration"
    return Weight(f"a short table that the words above present as {suggested}", by_prose=True)


def _own_score(page: Page, outline: Outline, record: Printing) -> int:
    part, rows = record.parts[0], record.rows()
    table, words = part.table, sum(len(row.words) for row in rows)
    if rows[0].label is None:
        score = words // 2 - _NOT_IN_COLUMNS
    elif table.flowing:
        score = sum(row.label is not None for row in rows) - _NOT_IN_COLUMNS
    else:
        position = outline.part(part.top)
        opening = outline.headings[position - 1] + 1 if position else 0
        above = page.free[max(opening, part.top - _FARTHEST_LEAD_IN) : part.top]
        is_alone = sum(count(lex(text), PROSE) for text in above) < 3
        score = len(rows) + (words >= 8) + _ALONE * is_alone
    if table.labels:
        names_players = any(label.text.lower() not in _COLOURS for label in table.labels)
        score += _NAMED if names_players else _NAMED // 2
    if part.boards:
        is_beside = any(board.first <= table.last for board in part.boards)
        score += _PICTURED * (1 + 2 * is_beside)
    score += _ENDED * record.parts[-1].table.has_ending
    return score - _STARTS_LATE * ((rows[0].label or 0) > 1)


def lead_in(page: Page, record: Printing) -> list[str]:
    """The last few sentences before the moves."""
    part = record.parts[0]
    lines = [part.table.lead_in] if part.table.lead_in else []
    for index in range(part.table.top - 1, max(part.top - _FARTHEST_LEAD_IN, 0) - 1, -1):
        text = page.free[index][-_LONGEST_LEAD_IN:]
        if len(lines) >= _LINES_OF_A_LEAD_IN or (
            index < part.top and page.texts[index] and not text
        ):
            break  # at another table or board
        if page.has_text(index):
            lines.append(text + "\n" * (not page.texts[index + 1]))
    prose = " ".join(reversed(lines))[-_LONGEST_LEAD_IN:].strip()
    return _SENTENCE_END.split(prose)[-4:]
