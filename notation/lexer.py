"""Classes each word of a line, once: enough to find a record, and not to read one."""

import re
from collections.abc import Iterable, Sequence
from enum import IntFlag, auto
from functools import lru_cache
from typing import NamedTuple

from notation.limits import MAX_MOVES, MAX_ROW_CHARACTERS
from notation.quick import Memo, build
from notation.results import result_words


class WordClass(IntFlag):
    LABEL = auto()  # a row's number, marked as one: `12.`, `(12)`
    NUMBER = auto()  # a row's number, a pile, or part of a move
    MOVE = auto()  # `s11`, `z12<D12:x14::`, `3,-1`
    SHORT = auto()  # a move only among its like: `nw.e`, `Bc`, `(2,4)`
    BLANK = auto()  # `--`, `..`
    TERM = auto()  # `pass`, `adopt`
    ENDING = auto()
    SYMBOL = auto()  # one character, as on a board
    REMARK = auto()  # in brackets
    PROSE = auto()
    OTHER = auto()


# Plain integers, since an enumeration's operators are slow and these are tested for every word.
LABEL, NUMBER, MOVE, SHORT, BLANK, TERM, ENDING, SYMBOL, REMARK, PROSE, OTHER = map(int, WordClass)


class Token(NamedTuple):
    kind: int
    text: str
    x: int
    end: int


_WORD = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|(?:[^\s(]|\([^\s()]*+\))++|\S+")
_COMPASS = r"(?:[nsew]{1,2}(?:[.,][nsew]{1,2})*|[NSEW]{2,})"
_CLASSES = re.compile(
    r"(?P<LABEL>[0-9]{1,6}[.):ºª°])"
    r"|(?P<NUMBER>[0-9]{1,6})"
    r"|(?P<BLANK>[-.]{2,})"
    r"|(?P<SYMBOL>.|[xoXO=]+)"
    r"|(?P<TERM>\W*(?i:pass(?:e[sd])?|swap(?:s|ped)?|adopts?|takes?|accepts?|blocks?|blocker|pie"
    r"|forced|starts|begins|opens|black|white|all|any|check|mate|captur(?:es?|ing)|times)"
    r"(?:\W*|:[0-9]+))"
    r"|(?P<PROSE>(?i:a[mnst]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|my|o[fhknr]|u[ps])[.,:;!?]?"
    r"|[^\w@]*[^\W\d_]*(?:[a-zà-ÿ]{3}|[A-Z][a-zà-ÿ]{2}|[A-Z]{4}(?<![NSEW]{4}))[^0-9]*"
    r"|.*[a-z]{5}.*|[0-9]+(?:st|nd|rd|th|s)\W*)"
    rf"|(?P<SHORT>(?:{_COMPASS}|[A-Za-z]{{1,2}}(?:[-:x][A-Za-z]{{1,2}})*"
    r"|\([0-9]{1,2}, ?[0-9]{1,2}\))[!?*+]{0,2}[,;]?)"
    r"|(?P<OTHER>\W*(?P<side>[0-9]+)x(?P=side)\b.*|.*\b[0-9]{4}\b.*)"  # a board's size, a date
    r"|(?P<MOVE>.*?(?:[A-Za-z]-?[0-9]|[0-9][A-Za-z]|[0-9][-,/]-?[0-9]).*)"
)
# A row's number that touches its row, and the forms that are one only at the start of a line.
_GLUED_LABEL = re.compile(r"[0-9]{1,4}[.):](?=[^\W\d_]|[-.]{2}|\.$)")
_OPENING_LABEL = re.compile(
    r"(?:\([0-9]{1,4}\)|\[[0-9]{1,4}\]|#[0-9]{1,4}\.?)$|[0-9]{1,4}(?=(?!x)[A-Za-z]{1,2}[0-9]{1,2}\b|-$)"
)
_AFTER_A_BOARD_OR_GAP = re.compile(r"(?: | \S|[a-z]{4}) $")
_SCORE_SIGN = re.compile(r"[0-9½] ?[-:x]")
_LONGEST_MOVE = 40
_WORDS_JUDGED = 12
_OPENING_OF_A_LIST = 300
_LONGEST_LIST = 20 * MAX_MOVES


def _classify(word: str) -> int:
    if len(word) > _LONGEST_MOVE:
        return REMARK if word[0] in "([{" else PROSE
    found = _CLASSES.fullmatch(word)
    kind = int(WordClass[found.lastgroup]) if found and found.lastgroup else OTHER
    if word[0] in "([{" and word[-1] in ")]}" and not (kind == SHORT and word[1].isdigit()):
        return REMARK
    if kind & (PROSE | MOVE | OTHER | SHORT) and result_words().match(word.lstrip(".&")):
        return ENDING
    return kind


kind_of = Memo(_classify).__getitem__


@lru_cache(maxsize=8192)  # each mail repeats the rows of the last
def lex(text: str) -> tuple[Token, ...]:
    if len(text) > MAX_ROW_CHARACTERS and not _is_long_list(text):
        return (Token(PROSE, text, 0, len(text)),)
    tokens: list[Token] = []
    seen = 0
    for found in _WORD.finditer(text):
        word, (x, end) = found[0], found.span()
        if word[0] in "0123456789([#" and (label := _label_in(word, text, x)):
            kind = NUMBER if label.isdigit() and word != f"{label}-" else LABEL
            tokens.append(Token(kind, label, x, x + len(label) + (word == f"{label}-")))
            word, x = word[tokens[-1].end - x :], tokens[-1].end
            if 1 < (dots := len(word) - len(word.lstrip("."))) < len(word):  # `3...d8`
                tokens.append(Token(BLANK, word[:dots], x, x + dots))
                word, x = word[dots:], x + dots
        if word:
            seen |= (kind := kind_of(word))
            tokens.append(build(Token, (kind, word, x, end)))
    if seen & NUMBER and seen & SYMBOL:
        tokens = _with_spaced_labels(tokens)
    if seen & (PROSE | TERM) or (seen & NUMBER and (seen & ENDING or _SCORE_SIGN.search(text))):
        tokens = _with_endings(text, tokens)
    return tuple(tokens)


def _is_long_list(text: str) -> bool:
    """A whole match may stand on one line."""
    opening = lex(text[:_OPENING_OF_A_LIST]) if len(text) <= _LONGEST_LIST else ()
    return 2 * count(opening, MOVE) > len(opening)


def _label_in(word: str, line: str, x: int) -> str:
    opens = len(line) - len(line.lstrip()) == x or (
        word[0] == "(" and _AFTER_A_BOARD_OR_GAP.search(line, max(x - 5, 0), x)
    )
    found = _GLUED_LABEL.match(word) or (opens and _OPENING_LABEL.match(word))
    return found[0] if found else ""


def _with_spaced_labels(tokens: list[Token]) -> list[Token]:
    """`12 . e5` and `12 - e5`, but no board's row, and no score such as `1 - 0`."""
    for index in reversed(range(len(tokens) - 2)):
        number, sign, first = tokens[index : index + 3]
        signs = ".:)" if index else ".:)-|"
        is_marked = number.kind == NUMBER and sign.text in signs and sign.x == number.end + 1
        if is_marked and first.kind & (MOVE | BLANK | ENDING | SHORT | TERM):
            tokens[index : index + 2] = [Token(LABEL, number.text, number.x, sign.end)]
    return tokens


def _with_endings(text: str, tokens: list[Token]) -> list[Token]:
    """Those of several words, such as `gives up`. A spaced score must end its line to be one."""
    for found in result_words().finditer(text):
        if " " in found[0] and (found[0][-1].isalpha() or not text[found.end() :].strip(" .!")):
            tokens = [
                token._replace(kind=ENDING)
                if found.start() < token.end and token.x < found.end() and token.kind != REMARK
                else token
                for token in tokens
            ]
    return tokens


def number_of(token: Token) -> int:
    return int(token.text.strip("([#.:)]ºª°"))


def count(tokens: Iterable[Token], kinds: int) -> int:
    return sum([1 for token in tokens if token.kind & kinds])


def reads_as_moves(tokens: Sequence[Token]) -> bool:
    """Whether these open with moves, rather than being a sentence that names a cell."""
    moves = short = prose = 0
    for position, (kind, text, _, _) in enumerate(tokens[:_WORDS_JUDGED]):
        if kind == MOVE and not prose:
            moves += 1
            if moves == 2:
                return True
        elif kind == SHORT or (kind == SYMBOL and text in "nsewNSEW"):
            short += not prose
        elif kind == PROSE and not (position == 0 and text.endswith(":")):  # or the mover's name
            prose += 1
    return short + moves >= 2 or (moves > 0 and prose <= 2) or (short > 0 and not prose)


def is_only_moves(tokens: Sequence[Token]) -> bool:
    return count(tokens, MOVE) > 0 and not count(tokens, PROSE | LABEL) and tokens[0].kind != REMARK


def reads_as_board(tokens: Sequence[Token]) -> bool:
    """Whether these open with the cells of a board's row."""
    cells = 0
    while cells < len(tokens) and len(tokens[cells].text) == 1:
        cells += 1
    following = tokens[cells] if cells < len(tokens) else None
    if following and following.kind == MOVE and cells <= 5:
        return False
    return cells > 5 or (cells >= 3 and any(token.text == "." for token in tokens[:cells]))
