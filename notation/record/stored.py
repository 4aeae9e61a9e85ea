"""Tells a stored record from any other text."""

from collections.abc import Iterator

from notation.record.agn import is_agn, read_agn
from notation.record.json_format import is_json, read_json
from notation.transcript import Transcript


def stored_matches(text: str, path: str) -> Iterator[Transcript] | None:
    """The records of an .agn or JSON text, or None if it is neither."""
    if is_agn(text):
        return read_agn(text, path)
    return read_json(text, path) if is_json(text) else None
