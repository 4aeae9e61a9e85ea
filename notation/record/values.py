"""A record as it is written: tags, and one entry for each turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from notation.errata import Erratum

FORMAT = 1
ANNOTATED_FORMAT = 2  # adds variations and glyphs, and is written only where they are used
UNKNOWN_RESULT = "*"
RESULTS = ("1-0", "0-1", "1/2-1/2", UNKNOWN_RESULT)
# Starts a word that stands for a move which could not be carried out.
UNPLAYED = "?"

_TAG_ORDER = (
    "Format", "Game", "Id", "First", "Second", "Date", "EndDate", "Options", "Setup", "Result",
    "Termination", "Missing", "Turns", "Source", "Verdict", "Grounds", "Symbols", "Rules",
)  # fmt: skip


class RecordedAction(NamedTuple):
    """One action in standard notation, and the cells that it affected."""

    text: str
    placed: tuple[str, ...] = ()
    moved: tuple[tuple[str, str], ...] = ()
    captured: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    glyph: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's turn. `faults` acknowledge what a replay of the record will find there."""

    seat: int
    steps: tuple[RecordedAction, ...]
    comments: tuple[str, ...] = ()
    faults: tuple[Erratum, ...] = ()
    variations: tuple["Sideline", ...] = ()


@dataclass(frozen=True, slots=True)
class Sideline:
    """A variation, whose entries are numbered from `first`. The rest stands before them."""

    first: int
    entries: tuple[Entry, ...]
    comments: tuple[str, ...] = ()
    faults: tuple[Erratum, ...] = ()
    variations: tuple["Sideline", ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """`comments` stand before the first turn. `faults` are those of the set-up and the result."""

    tags: Mapping[str, str]
    entries: tuple[Entry, ...]
    comments: tuple[str, ...] = ()
    faults: tuple[Erratum, ...] = ()
    variations: tuple[Sideline, ...] = ()

    @property
    def format(self) -> int:
        is_annotated = self.variations or any(
            entry.variations or any(step.glyph for step in entry.steps) for entry in self.entries
        )
        return ANNOTATED_FORMAT if is_annotated else FORMAT

    @property
    def ordered_tags(self) -> dict[str, str]:
        """The standard tags in their usual order, then any others by name."""
        tags = {**self.tags, "Format": str(self.format)}
        return {name: tags[name] for name in (*_TAG_ORDER, *sorted(tags)) if name in tags}


Annotated = Record | Sideline | Entry  # whatever has comments, faults and variations
