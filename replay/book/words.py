"""All text enters a book here, and loses any address or control character on the way."""

import re
import unicodedata

from notation.privacy import without_addresses
from notation.record.prose import Prose, TextSpan

_JOINERS = "\u200c\u200d"  # which Persian and Indic names are spelt with
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(rf"[{_RIGHT_TO_LEFT}](?:[^A-Za-z]*[{_RIGHT_TO_LEFT}])?")
_NOTATION = re.compile(r"`([^`]+)`")
_APOSTROPHE = re.compile(r"(?<=\w)'")
_QUOTED = re.compile(r'"([^"]*)"')


def fit_to_print(text: str) -> str:
    """A mark after right-to-left words keeps the numbers that follow from joining them."""
    if not text.isprintable():
        text = "".join(map(_shown, text))
    return _RIGHT_TO_LEFT_RUN.sub("\\g<0>\u200e", without_addresses(text))


def _shown(sign: str) -> str:
    if sign.isprintable() or sign in _JOINERS:
        return sign
    return "" if unicodedata.category(sign) == "Cf" else " "


def quoted(prose: Prose) -> Prose:
    """An annotator's words, in the styles that he gave them."""
    return tuple(
        span._replace(text=fit_to_print(span.text), link=without_addresses(span.link))
        for span in prose
    )


def literal(text: str, *, strong: bool = False, emphasis: bool = False, link: str = "") -> Prose:
    return (TextSpan(fit_to_print(text), emphasis, strong, link=link),) if text else ()


def notation(text: str) -> Prose:
    return (TextSpan(fit_to_print(text), code=True),) if text else ()


def explained(text: str) -> Prose:
    """Our own sentences, which mark notation with backticks."""
    parts = enumerate(_NOTATION.split(text))
    return sum((notation(part) if n % 2 else literal(_curled(part)) for n, part in parts), ())


def _curled(text: str) -> str:
    return _QUOTED.sub(r"“\1”", _APOSTROPHE.sub("’", text))


def led_by(lead: str, words: Prose) -> Prose:
    return (*literal(lead, strong=True), *literal(" "), *words)


def turns_named(turns: range) -> str:
    return f"turns {turns[0]}–{turns[-1]}" if len(turns) > 1 else f"turn {turns[0]}"
