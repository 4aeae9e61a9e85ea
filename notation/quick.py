"""Two tools for the loops that run once for every move."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T", bound=tuple[Any, ...])

MEMO_SIZE = 100_000


class _Build(Protocol):
    def __call__(self, kind: type[T], fields: tuple[Any, ...], /) -> T: ...


# `build(Word, (text, line, column, x))` is `Word(text, line, column, x)` in half the time.
# It fills in no defaults and checks nothing, so give every field, in order.
build = cast(_Build, tuple.__new__)


class Memo(dict[K, V]):
    """`memo[key]` is `compute(key)`, remembered. When it is full it starts afresh."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MEMO_SIZE:
            self.clear()
        value = self[key] = self._compute(key)
        return value
