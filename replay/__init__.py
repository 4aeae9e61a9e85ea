"""Verify, convert and draw abstract-game matches. What `__all__` lists is the public API.

>>> import replay
>>> (match,) = replay.read("loopy-1")
>>> match.verdict, match.winner, len(match.positions)
('verified', 'second', 11)
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from notation.errors import InputError
    from replay.api.public import Finding, Match, Position, Proposal, read, read_text

__all__ = ["Finding", "InputError", "Match", "Position", "Proposal", "read", "read_text"]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that a command loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from replay.api import public

    return getattr(public, name)


def __dir__() -> list[str]:
    return __all__
