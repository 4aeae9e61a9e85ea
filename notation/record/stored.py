"""Tells a stored record from any other text."""

import re
from collections.abc import Iterator

from notation.record.agn import is_agn, read_agn
from notation.record.json_format import is_json, read_json
from notation.transcript import Transcript

_MAY_BE_FOREIGN = re.compile(r"\s*+(?:[(\[]|Piskvorky)")


def stored_matches(text: str, path: str) -> Iterator[Transcript] | None:
    """The records of an .agn or JSON text, or of another program's. None if it is no such text."""
    if _MAY_BE_FOREIGN.match(text):
        from notation.foreign.files import foreign_matches

        if matches := foreign_matches(text, path):
            return matches
    if is_agn(text):
        return read_agn(text, path)
    return read_json(text, path) if is_json(text) else None
