"""How much the reader takes in. Each limit is far above anything seen in real records."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

MAX_FILE_BYTES = 256_000_000  # of a page or a stored record; mail and plain text are streamed
MAX_MAIL_BYTES = 50_000_000  # attachments included
MAX_MAIL_LINES = 1_000_000
MAX_MAIL_PARTS = 1_000
MAX_MAIL_NESTING = 20
MAX_HEADER_CHARACTERS = 2_000
MAX_PAGE_CHARACTERS = 25_000_000  # one HTML page or one mail
MAX_PAGE_LINES = 500_000
MAX_PAGE_TAGS = 1_000_000
MAX_LINE_CHARACTERS = 1_000_000
MAX_ROW_CHARACTERS = 2_000  # a longer line is not a row of a table or of a board
MAX_QUOTE_DEPTH = 100
MAX_MOVES = 10_000
MAX_RECORD_CHARACTERS = 1_000_000  # of one .agn record
MAX_BLOCKS_ACROSS = 20
MAX_BOARD_SIDE = 104
MAX_COPIES = 5_000  # of one match

_listeners: list[Callable[[str], None]] = []


def report_skipped(path: str, line: int, item: str) -> None:
    """Name an item that is past a limit, as a warning of the `notation` logger."""
    warn(f"{path}:{line}: skipped {item}")


def warn(message: str) -> None:
    if _listeners:
        _listeners[-1](message)
        return
    import logging  # rarely needed, and slow to import

    logging.getLogger("notation").warning("%s", message)


@contextmanager
def warnings_to(listener: Callable[[str], None]) -> Iterator[None]:
    """For the length of a block, warnings go to `listener` and not to the logger."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
