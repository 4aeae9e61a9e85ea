"""What must not be published, wherever in a match's text it stands."""

import re

# The dot and letters at its end tell an address from a move such as `tree@c3`.
_ADDRESS = re.compile(r"(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")
_QUOTATION = re.compile(r'(?<=, at line )([0-9]+): ".*"$')


def without_quotation(line: str) -> str:
    """A `not checked` line without the source's own words, which may be anything."""
    return _QUOTATION.sub(r"\1", line)


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("(address removed)", text) if "@" in text else text
