"""Tells a line of small talk, a greeting or a signature from the name of a game."""

import re
from collections.abc import Collection

from notation.people import correspondent

LONGEST_SHORT_LINE = 50
_LONGEST_SIGN_OFF = 25
_SALUTATION = re.compile(r"(?:hi|hello|hey|dear|ol[aá]|oi|car[oa])\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
_GREETING = re.compile(
    r"(?:hi|hello|hey|dear|ol[aá]|oi|cheers|regards|thanks?|sorry|oops|congrat\w+|p\.?s|i|you"
    r"|your|my)\b(?![-*])",
    re.IGNORECASE,
)
_SMALL_TALK = frozenset(
    """
    a again agreed ah aha all alas and anyway argh at attached back bad below best blunder bye
    clever close current damn day done draw enjoy evening finally fine first for from fun gg good
    goes great greetings ha haha happy here hmm hmmm hurry indeed interesting is it last late later
    latest look lol luck me merry mine morning move moved moves much new next nice night no not now
    of off oh ok okay on one ouch our over phew played please quick ready reply resend right s see
    sigh so soon still sure take that the then there this to today tomorrow too tough tricky turn
    ugh update updated very was we weekend well what whoops wishes wow yes yikes you your yours
    abraço abraços christmas year game games match
    """.split()  # noqa: SIM905
)


def is_chat(line: str, people: Collection[str] = ()) -> bool:
    """`people` holds the words of the correspondents' names, in lower case."""
    words = _WORD.findall(line.casefold())
    if _GREETING.match(line) or "@" in line:
        return True
    return bool(words) and all(word in _SMALL_TALK or word in people for word in words)


def is_sign_off(line: str) -> bool:
    """Whether a signature may follow. One follows `Cheers,` but not `Dear Bill,`."""
    text = line.strip()
    is_greeting = _SALUTATION.match(text) or correspondent(text.rstrip(",") or "-")
    return text == "--" or (len(text) < _LONGEST_SIGN_OFF and text[-1:] == "," and not is_greeting)


def runs_on(line: str) -> bool:
    """Whether a line of prose may have been wrapped in mid-sentence."""
    text = line.strip()
    return len(text) > LONGEST_SHORT_LINE and text[-1] not in ".!?:" and "  " not in text[-20:]


def without_chat(line: str) -> str:
    """The line without the small talk at its two ends: `our new Toils game` gives `Toils`."""
    words = line.split()
    kept = [n for n, word in enumerate(words) if word.casefold().strip("!?.") not in _SMALL_TALK]
    return " ".join(words[kept[0] : kept[-1] + 1]) if kept else ""
