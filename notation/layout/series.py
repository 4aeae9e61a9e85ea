"""A match's place in its series, as printed above it: `game 5`, or a score such as `[B:3 J:1]`."""

import re
from collections.abc import Sequence

from notation.layout.titles import GAME_NUMBER
from notation.transcript import Series

_WINS = r"[^\W\d_]{1,12}(?: ?[:=] ?| )[0-9]{1,3}"
_SCORE = re.compile(
    rf"\[ ?{_WINS}(?:[,;]? +{_WINS}){{1,2}} ?\]"
    rf"|\( ?(?=\w+ ?:){_WINS}(?:[,;]? +{_WINS}){{1,2}} ?\)"
)
_SENTENCE = re.compile(r"\b(?:in|of|from|our|my|your|than|like|after|see|is|was|won|lost)\b", re.I)
_MOST_WORDS = 8


def series_in(heading: str, lines: Sequence[str] = ()) -> Series:
    """`lines` stand between the heading and the moves. Prose there may speak of any match."""
    texts = [" ".join(text[:200].split()) for text in (heading, *lines)]
    captions = [texts[0], *filter(_is_caption, texts[1:])]
    numbers = (found[1] for text in captions if (found := GAME_NUMBER.search(text)))
    scores = (found[0] for text in captions if (found := _SCORE.search(text)))
    return Series(int(next(numbers, 0)), next(scores, ""))


def _is_caption(text: str) -> bool:
    rest = _SCORE.sub("", text)
    return len(rest.split()) <= _MOST_WORDS and not _SENTENCE.search(rest)
