"""File names that no source can steer."""

import re
import unicodedata

_LONGEST = 60
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # Windows takes these for devices


class Slugs:
    """Gives each name its own run of lower-case letters, digits and hyphens."""

    def __init__(self, fallback: str) -> None:
        self._fallback = fallback
        self._taken: set[str] = set()

    def new(self, name: str) -> str:
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST] or self._fallback
        slug, count = stem, 1
        while slug in self._taken or _RESERVED.fullmatch(slug):
            count += 1
            slug = f"{stem}-{count}"
        self._taken.add(slug)
        return slug
