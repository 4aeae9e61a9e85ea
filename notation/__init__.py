"""Text to typed values and back. Knows no rules. What `__all__` lists is the public API."""

from notation.action import parse_action
from notation.errors import InputError, NotationError, SourceError
from notation.moves import Standard
from notation.schedule import Schedule, parse_schedule

__all__ = [
    "InputError",
    "NotationError",
    "Schedule",
    "SourceError",
    "Standard",
    "parse_action",
    "parse_schedule",
]
