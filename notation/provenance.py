"""Where a transcript came from: file, page, lines, mail and dates."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

MAIL_SOURCE = "mail"  # the Source tag of a match from mail

# Each page's first line and its number, in order. A document without pages has none.
Pages = tuple[tuple[int, int | None], ...]


class Stamp(NamedTuple):
    """What a mail's headers say, with digests in place of anything private."""

    time: float | None
    date: str
    thread: int  # its subject and correspondents
    own_id: int
    parent_id: int


class Envelope(NamedTuple):
    """The mail that a text stands in. `people` holds the words of its correspondents' names, and
    `sender` those of its writer's, in lower case."""

    stamp: Stamp
    subject: str = ""
    subject_line: int = 0
    people: frozenset[str] = frozenset()
    sender: tuple[str, ...] = ()


class CopyPlace(NamedTuple):
    """Where one copy of a match stands. `date` is its mail's, or ""."""

    path: str
    line: int
    date: str


@dataclass(frozen=True, slots=True)
class Provenance:
    """`copies` are those that were merged into this one, in the order sent, and `quotations`
    those that only quote one.

    Where the rows were put together from several files, `files` gives the row and word at which
    each file takes over.
    """

    path: str
    line: int
    last_line: int
    pages: Pages = ()
    mail: Envelope | None = None
    quoted: bool = False
    copies: tuple[CopyPlace, ...] = ()
    files: tuple[tuple[int, int, str], ...] = ()
    quotations: tuple[CopyPlace, ...] = ()

    def path_at(self, row: int, word: int) -> str:
        return next((p for *at, p in reversed(self.files) if at <= [row, word]), self.path)

    def with_pages(self, others: Iterable["Provenance"]) -> "Provenance":
        """Knowing also the pages of other copies in the same file, where findings may lie."""
        known = {page for own in (self, *others) if own.path == self.path for page in own.pages}
        if not known:
            return self
        starts = sorted(page for page in known if page[1] is not None)
        return replace(self, pages=(*starts, (max(line for line, _ in known), None)))

    def page_of(self, line: int) -> int | None:
        position = bisect_right(self.pages, line, key=lambda page: page[0])
        return self.pages[position - 1][1] if position else None
