"""Lets a caller keep the lines that the finder saw, decoded and rendered, to show them later."""

from collections.abc import Iterator
from contextlib import contextmanager

from notation.sources.document import Line

Seen = list[tuple[str, list[Line]]]

_watchers: list[Seen] = []


def witness(path: str, lines: list[Line]) -> None:
    if _watchers:
        _watchers[-1].append((path, lines))


@contextmanager
def witnessed() -> Iterator[Seen]:
    _watchers.append([])
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()
