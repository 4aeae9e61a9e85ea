"""Measures each font of a page from its words, since what a PDF declares is often untrue."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from notation.documents.pdf_words import PlacedWord, Typeface

_USUAL_SPACE = 0.278  # of the font's size
_NARROWEST_FIXED_FONT = 0.45
_FIXED_NAME = re.compile(rb"courier|mono|consol|typewriter|fixed|menlo|monaco|cmtt", re.IGNORECASE)
_FEWEST_TO_COMPARE = 4


class Measure(NamedTuple):
    """`space` is the width of a space, which in a fixed font is that of every character."""

    size: float
    space: float
    is_fixed: bool


def measure_fonts(words: Sequence[PlacedWord]) -> dict[Typeface, Measure]:
    widths: dict[Typeface, list[float]] = defaultdict(list)
    pairs: dict[Typeface, list[tuple[PlacedWord, PlacedWord]]] = defaultdict(list)
    for word in words:
        if " " not in word.text:
            widths[word.style].append((word.end - word.x) / len(word.text))
    for word, following in pairwise(words):
        if word.style == following.style and abs(word.y - following.y) < 1:
            pairs[word.style].append((word, following))
    return {style: _measure(style, own, pairs[style]) for style, own in widths.items()}


def _measure(
    style: Typeface, widths: list[float], pairs: list[tuple[PlacedWord, PlacedWord]]
) -> Measure:
    size, width = style.size, max(median(widths), 0.05)
    size = size if 0.15 < width / size < 1.3 else 2 * width  # a bitmap font has no true size
    gaps = [following.x - word.end for word, following in pairs]
    narrow = [gap for gap in gaps if 0.15 * size < gap < 0.42 * size]
    alike = sum(abs(other - width) < 0.08 * width for other in widths)
    is_even = width >= _NARROWEST_FIXED_FONT * size and alike >= 0.85 * len(widths)
    # A title of a word or two is as wide as itself, whatever its font.
    is_title = style.is_bold and len(widths) < _FEWEST_TO_COMPARE
    is_even = is_even and not (is_title and not _FIXED_NAME.search(style.font))
    if is_even and len(narrow) <= 0.05 * len(gaps):
        # Glyphs may be set a little wider or closer than they measure.
        near = [(a, b) for a, b in pairs if 0.5 * width < b.x - a.end < 1.5 * width]
        columns = sum(len(word.text) + 1 for word, _ in near)
        return Measure(size, sum(b.x - a.x for a, b in near) / columns if near else width, True)
    if not narrow:
        return Measure(size, _USUAL_SPACE * size, False)
    ((commonest, _),) = Counter(round(gap, 1) for gap in narrow).most_common(1)
    return Measure(size, fmean(gap for gap in narrow if abs(gap - commonest) < 0.15), False)
