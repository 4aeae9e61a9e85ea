"""Statements of a result, wherever they stand: what each says, and of whom. Knows no players."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from lark import Token, Transformer

from notation.parser import Grammar

Kind = Literal["resigns", "wins", "loses", "draw", "stop", "score", "count"]

ME, YOU = "I", "you"
# A word, or a score. Ruling out blanks, cells and numbers first makes the search much quicker.
_COULD_OPEN_A_CLAIM = r"(?=[^\W\d_]{2}|[^\W\d_] [^\W\d_]{3}|[01½][ ./:,xX-]|[.,]5)"
_CLAIMS = ("RESIGNS", "WINS", "BEATS", "LOSES", "DRAW", "STOP", "SCORE")
# A Portuguese verb says by its ending that the writer, or the reader, is meant.
_PERSON = re.compile(
    r"(?:ganh|venc|venç|perd|perc|desist|abandon|resign|rend|derrot)(ei|i|o|.ste)\b"
)
_THING_DRAWN = re.compile(r"(?:the|an?|this|that) (?!game|match)", re.IGNORECASE)
_POSSESSIVES = ("your", "my", "his", "her", "our", "their")
_LONGEST_SUBJECT = 4
_LONGEST_TEXT = 1_000


class Statement(NamedTuple):
    """`who` are the words that may name the player who wins, loses or resigns, likeliest first.

    `rival` may name the other one. A `plain` statement says nothing else, as `Bill wins` does and
    `I lost your mail` does not. `how` is `win` for one that is claimed on the board as it stands.
    A score's `value` is `1-0`, `0-1` or `1/2-1/2`, and a count's is as printed.
    """

    kind: Kind
    start: int
    end: int
    who: tuple[str, ...] = ()
    rival: str = ""
    plain: bool = True
    how: Literal["resignation", "win", ""] = ""
    value: str = ""


class _Builder(Transformer[Token, Any]):
    def phrase(self, tokens: list[Token]) -> list[Token]:
        return tokens

    def clause(self, parts: list[Any]) -> list[Any]:
        return parts

    def start(self, parts: list[Any]) -> tuple[Statement, ...]:
        statements: list[Statement] = []
        is_supposed = False
        for clause, stop in zip(parts[::2], [*parts[1::2], ""], strict=True):
            is_supposed |= any(token.type == "IF" for phrase in clause[::2] for token in phrase)
            if not is_supposed and "?" not in stop:
                statements += _statements(clause, bool(statements))
            is_supposed &= not set(stop) & set(".!?)]")
        return tuple(statements)


def _statements(clause: list[Any], follows_one: bool) -> Iterator[Statement]:
    for index in range(1, len(clause), 2):
        before, claim, after = clause[index - 1 : index + 2]
        if index > 1 and claim.type in ("SCORE", "COUNT"):
            before = []  # those words are the last claim's
        if claim.type == "COUNT" and not (follows_one or len(clause) > 3):
            continue
        if not _is_hedged(before, claim, after) and (statement := _statement(before, claim, after)):
            yield statement


def _is_hedged(before: Sequence[Token], claim: Token, after: Sequence[Token]) -> bool:
    link = [token for token in after if token.type != "FILLER"][:1]
    is_infinitive = bool(before) and before[-1].type == "TO" and claim.type != "RESIGNS"
    is_of_a_thing = claim.type == "LOSES" and " ".join(link).lower() in _POSSESSIVES  # your mail
    return (
        is_infinitive or is_of_a_thing or any(token.type == "HEDGE" for token in (*before, *link))
    )


def _statement(before: Sequence[Token], claim: Token, after: Sequence[Token]) -> Statement | None:
    joint = max((n for n, token in enumerate(before) if token.type == "AND"), default=None)
    before = before[joint or 0 :]
    subjects = [token for token in before if token.type == "WORD"]
    if not subjects and before and before[-1] == "O":  # no article stands before a verb
        subjects = [before[-1]]
    link = next((token for token in after if token.type != "FILLER"), None)
    manner = link.type if link else ""
    objects = [token for token in after if token.type == "WORD"]
    first = next((t for t in before if t.type == "AND"), subjects[-1] if subjects else claim)
    start, end = first.start_pos or 0, claim.end_pos or 0
    is_brief = len(subjects) <= _LONGEST_SUBJECT
    if claim.type in ("SCORE", "COUNT"):
        kind: Kind = "score" if claim.type == "SCORE" else "count"
        value = "".join(claim.split()) if kind == "count" else _score(claim)
        named = tuple(map(str, objects[:1])) if manner in ("FOR", "TO") else ()
        is_plain = len(subjects) + len(objects) <= len(named)
        return Statement(kind, claim.start_pos or 0, end, named, plain=is_plain, value=value)
    if claim.type == "STOP":
        return Statement("stop", start, end)
    if claim.type == "DRAW":
        is_plain = is_brief and (not objects or manner not in ("WORD", "TO"))
        is_verb = claim.lower() in ("draw", "drawn", "drew", "tie", "tied")  # as one draws a board
        are_named = is_plain and all(word[0].isupper() and word != ME for word in subjects)
        if is_verb and (not are_named or _THING_DRAWN.match(" ".join(after))):
            return None
        return Statement("draw", start, end, plain=is_plain)
    kind = "resigns" if claim.type == "RESIGNS" else "loses" if claim.type == "LOSES" else "wins"
    who = [name for word in subjects[-1:] for name in word.replace("(", " ").strip(")").split()]
    if not who and (person := _PERSON.search(claim.lower())) and claim.lower() != "abandono":
        who = [YOU if person[1].endswith("ste") else ME]
    other = objects[0] if objects and manner in ("WORD", "FOR", "TO", "AGAINST") else None
    is_rival = (
        claim.type == "BEATS"
        or manner == "AGAINST"
        or (kind != "wins" and (manner == "TO" or (manner == "FOR" and bool(who))))
    )
    is_object = other is not None and not is_rival and (manner != "WORD" or not who)
    is_plain = is_brief and (manner != "WORD" or ((is_rival or is_object) and len(objects) <= 2))
    is_plain &= bool(who) or joint is not None or other is not None or not objects
    if other is not None and (is_rival or not who):
        end = other.end_pos or end
    how: Literal["resignation", "win", ""] = ""
    if kind == "resigns" or any(token.type == "BY_RESIGNATION" for token in after):
        how = "resignation"
    elif kind == "wins" and (joint is not None or not who) and not (manner or objects):
        how = "win"
    names = (*who, *([str(other)] if is_object else ()))
    return Statement(kind, start, end, names, str(other or "") * is_rival, is_plain, how)


def _score(text: str) -> str:
    digits = "".join(filter(str.isdecimal, text))
    return {"10": "1-0", "01": "0-1"}.get(digits, "1/2-1/2")


_GRAMMAR: Grammar[tuple[Statement, ...]] = Grammar("results", _Builder, lexer="basic")


@cache
def result_words() -> re.Pattern[str]:
    """Finds the words with which the grammar's claims are made, which is quicker than parsing."""
    claims = "|".join(map(_GRAMMAR.pattern, _CLAIMS))
    return re.compile(rf"(?<!\w){_COULD_OPEN_A_CLAIM}(?:{claims})")


def statements_in(text: str) -> tuple[Statement, ...]:
    """All that a text says of a result, other than as a condition, a question or a possibility."""
    text = text[:_LONGEST_TEXT]
    return (_GRAMMAR.attempt(text) or ()) if result_words().search(text) else ()
