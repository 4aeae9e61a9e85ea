"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object]) -> str:
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def sentence(text: str) -> str:
    """A cell's name keeps its case, which can tell it from another cell."""
    text = text.strip()
    first = text.partition(" ")[0].rstrip(",:")
    if first.replace("-", "").isalpha() and (len(first) > 1 or first == "a"):
        text = text[0].upper() + text[1:]
    return text if not text or text[-1] in ".!?" else f"{text}."
