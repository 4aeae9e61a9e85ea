"""What moves and prose look like in general: enough to find a record, not to read one."""

import re

ENDING = re.compile(
    r"resign|\b(?:wins?|won|draw|drawn|loses|lost|mate|stopped|abandoned|game ends|end of game)\b"
    r"|(?<![\w-])(?:1 ?- ?0|0 ?- ?1|1/2)(?![\w-])",
    re.IGNORECASE,
)
RULE = re.compile(r"""[-=~"*+#|^ ]*""")

COMPASS = r"(?:[nsew]{1,2}(?:\.[nsew]{1,2})?|[NSEW]+)[!?]*"
_MOVE = re.compile(
    r"(?!.*[a-z]{5})(?![0-9]+(?:st|nd|rd|th|s)\b)"
    r"(?!\W*([0-9]+)x\1\b|.*\b[0-9]{4}\b)"  # a board's size, a date
    r"(?:.*?(?:[A-Za-z][0-9]|[0-9][A-Za-z]|[0-9][-,/]-?[0-9]).*"
    rf"|{COMPASS}|[a-z]{{2}}(?:[-:x][a-z]{{2}})*)"
)
# Moves that only a regular table can vouch for: a pit's number or letter, `Bc`, `A-L`, `(2,4)`.
BARE_MOVE = re.compile(
    r"(?:(?:[0-9]{1,2}|[A-Za-z]{1,2})(?:[-:x][A-Za-z]{1,2})*|\([0-9]{1,2}, ?[0-9]{1,2}\))"
    r"[!?*+]{0,2}"
)
_BARE_ROW = re.compile(rf"(?: *+{BARE_MOVE.pattern}[,;]?(?!\S)){{2,8}}(?: *$| +[0-9]+[.):]| +\()")
_PLAIN_CELLS = re.compile(r"(?: +(?:[A-Za-z]{1,2}[0-9]{1,2}|--+|\.\.+)(?!\S)){2}")
_LONG_WORD = re.compile(r"\W*(?:[^\W\d_]*[a-zà-ÿ]{3}|[A-Z]{5})[^0-9]*")
_SHORT_WORDS = re.compile(
    "am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we"
    "|the|and|for|you|all|any|one|two|not|but"
)
_TABLE_WORDS = re.compile(
    r"\W*(?:resign|pass|swap|adopt|pie\b|forced|wins?\b|draw|black\b|white\b)", re.IGNORECASE
)
_REMARK = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}")
_ALL_AFTER_A_MOVE = re.compile(r"(?<=[0-9]) all(?=  |$| \S*[0-9])")  # part of the move
_LONGEST_MOVE = 40
_WORDS_JUDGED = 14


def is_move(word: str) -> bool:
    if len(word) > _LONGEST_MOVE or _SHORT_WORDS.fullmatch(word):
        return False
    return bool(_MOVE.fullmatch(word))


def is_prose(word: str) -> bool:
    """Whether this is a word of a sentence. Those that tables use as moves are not."""
    if len(word) > _LONGEST_MOVE or _SHORT_WORDS.fullmatch(word.lower()):
        return True
    return bool(_LONG_WORD.fullmatch(word)) and not _TABLE_WORDS.match(word) and not is_move(word)


def without_remarks(text: str) -> str:
    return _REMARK.sub(lambda remark: " " * len(remark[0]), text)


def _words(text: str) -> list[str]:
    text = without_remarks(text)
    return (_ALL_AFTER_A_MOVE.sub("", text) if " all" in text else text).split()


def count_prose(text: str) -> int:
    return sum(map(is_prose, _words(text)))


def reads_as_bare_moves(text: str) -> bool:
    """Whether a row is just two bare moves or more, up to the next block's number."""
    return bool(_BARE_ROW.match(text))


def reads_as_moves(text: str) -> bool:
    """Whether a row's text opens with moves, rather than being a sentence that names a cell."""
    if _PLAIN_CELLS.match(text):
        return True
    words = _words(text)[:_WORDS_JUDGED]
    if len(words) > 1 and words[0].istitle() and words[0].endswith(":"):
        del words[0]  # the player's name
    prose = [position for position, word in enumerate(words) if is_prose(word)]
    if not prose:
        return any(map(is_move, words))
    moves = [word for word in words[: prose[0]] if is_move(word)]
    if len(moves) >= 2:
        return True
    return len(prose) <= 2 and any(not move.isalpha() for move in moves)
