"""What a source holds that was not read as a match, and why. Nothing is dropped without one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from notation.errors import PictureError, SourceError

Kind = Literal["table", "item", "file", "picture"]
Listener = Callable[["SetAside"], None]

_listeners: list[Listener] = []


class SetAside(NamedTuple):
    """A `table` that the finder turned down, an `item` past a limit, a `file` or folder that
    cannot be read, or a `picture`. A whole file has no lines."""

    path: str
    line: int | None
    last_line: int | None
    reason: str
    kind: Kind = "table"

    def __str__(self) -> str:
        if self.line is None:
            return f"{self.path}: {self.reason}"
        span = f"-{self.last_line}" if self.last_line not in (None, self.line) else ""
        return f"{self.path}:{self.line}{span}: {self.reason}"


def unreadable(path: str, error: SourceError) -> SetAside:
    """The error's message opens with the file's name, and perhaps a line."""
    reason = str(error).removeprefix(f"{path}:")
    number, _, rest = reason.partition(": ")
    line = int(number) if number.isdecimal() and rest else None
    kind: Kind = "picture" if isinstance(error, PictureError) else "file"
    return SetAside(path, line, line, reason.strip() if line is None else rest, kind)


def set_aside(item: SetAside) -> None:
    """Without a listener it goes to the `notation` logger, as a warning if something is lost."""
    if _listeners:
        _listeners[-1](item)
        return
    import logging  # rarely needed, and slow to import

    level = logging.WARNING if item.kind in ("item", "file") else logging.INFO
    logging.getLogger("notation").log(level, "%s", item)


@contextmanager
def set_aside_to(listener: Listener) -> Iterator[None]:
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
