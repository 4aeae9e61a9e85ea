"""Where a row's moves give way to its ending, or to talk."""

from collections.abc import Sequence

from notation.lexer import BLANK, MOVE, PROSE, REMARK, SHORT, SYMBOL, kind_of
from notation.results import statements_in
from notation.transcript import Word

_ARROWS = frozenset({"<-", "<--", "<=", "--", "-", "//", ";", "#", "I", "a", "A"})


def joined(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def gap_before(words: Sequence[Word], index: int) -> int:
    return words[index].x - words[index - 1].x - len(words[index - 1].text)


def ending_length(words: Sequence[Word]) -> int:
    """How many of these words, from the first, say how the match ended."""
    kind = kind_of(words[0].text)
    if kind & (BLANK | REMARK) or not (said := statements_in(text := joined(words))):
        return 0
    is_letter = kind & (SHORT | SYMBOL) and words[0].text.isalpha()
    if is_letter and len(words) > 1 and gap_before(words, 1) > 2:
        return 0  # a letter that stands apart belongs to the move before it
    first = said[0]
    if first.kind == "count" and (len(said) == 1 or said[1].kind == "count" or said[1].who):
        return 0  # a move between numbered squares
    lead_in = text[: first.end].split()[:-1]
    if any(kind_of(word) & (MOVE | REMARK) for word in lead_in):
        return 0
    if not (first.plain or (len(lead_in) <= 1 and not first.who)):
        return 0
    return len(text[: said[-1].end].split())


def talk_length(words: Sequence[Word]) -> int:
    """How many of these words, from the first, are talk. Moves may go on after it."""
    kinds = [kind_of(word.text) for word in words]
    is_followed = len(words) > 1 and kinds[1] == PROSE
    # One short odd word among moves is likelier a garbled move, which must stay to be reported.
    is_word = kinds[0] == PROSE and (len(words[0].text) > 3 or is_followed)
    is_pointed_at = is_followed and words[0].text in _ARROWS and len(joined(words[1:])) > 3
    if not (is_word or is_pointed_at):
        return 0
    for index in range(1, len(words)):
        if kinds[index] & (MOVE | BLANK) and PROSE not in kinds[index:]:
            if gap_before(words, index) > 1 or (index <= 2 and kinds[index:].count(MOVE) > 1):
                return index
            break
    return len(words)
