"""File names that no source can steer."""

import re
import unicodedata
from collections.abc import Iterable

_LONGEST = 60
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # Windows takes these for devices


def slug_of(name: str) -> str:
    """A run of lower-case letters, digits and hyphens, which may be empty."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST]


class Slugs:
    """Gives each name a slug of its own."""

    def __init__(self, fallback: str, taken: Iterable[str] = ()) -> None:
        self._fallback = fallback
        self._taken = set(taken)

    def is_free(self, slug: str) -> bool:
        return bool(slug) and slug not in self._taken and not _RESERVED.fullmatch(slug)

    def new(self, name: str) -> str:
        """Where `loopy-1` is taken, the next is `loopy-2`."""
        slug = slug_of(name) or self._fallback
        stem, count = re.sub(r"-\d+$", "", slug), 1
        while not self.is_free(slug):
            count += 1
            slug = f"{stem}-{count}"
        self._taken.add(slug)
        return slug
