"""`ids.tsv`: every id that was ever given, with the likeness of its match as last seen."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from notation.errors import InputError
from notation.merging.copies import END, heading_of, moves_of
from notation.people import read_headings
from notation.transcript import Transcript

NAME = "ids.tsv"
_HEAD = (
    "# Each match's permanent id, and what it is known again by. Keep this file, and every line.\n"
    "# id\tfile\tdate\tplayers\theading\tmoves\n"
)
# An id names a file and a page, and is never taken for a match's number.
_ID = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d|\d+)$|aside-)[^\W_][\w-]{0,79}", re.IGNORECASE)


class Likeness(NamedTuple):
    """What tells a match from others, without its game's rules. Moves are split by spaces."""

    file: str
    date: str
    players: str
    heading: str
    moves: str


def likeness_of(transcript: Transcript, folder: Path) -> Likeness:
    tags = transcript.tags
    headings = read_headings([label.text for label in transcript.labels]) or ()
    names = [h.name for h in headings] or [tags.get("First", ""), tags.get("Second", "")]
    fields = (
        relative_name(transcript.path, folder),
        tags.get("Date", ""),
        " v ".join(sorted(filter(None, names))),
        tags.get("Game") or heading_of(transcript),
        " ".join(move.text for move in moves_of(transcript) if move.text != END),
    )
    return Likeness(*map(_plain, fields))


def _plain(text: str) -> str:
    """As it reads back from the file."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def relative_name(path: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder) if os.path.isabs(path) else path).as_posix()
    except ValueError:  # it is on another drive
        return path


def read_register(text: str, path: str) -> dict[str, Likeness]:
    register: dict[str, Likeness] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        match_id, *fields = line.split("\t")
        if not _ID.fullmatch(match_id) or not 0 < len(fields) <= len(Likeness._fields):
            raise InputError(f"{path}:{number}: not an id and five fields, split by tabs")
        if match_id in register:
            raise InputError(f"{path}:{number}: the id {match_id} is given twice")
        register[match_id] = Likeness(*fields, *[""] * (len(Likeness._fields) - len(fields)))
    return register


def register_text(register: Mapping[str, Likeness], before: str) -> str:
    """Each line keeps its place, and so does each comment."""
    lines = {match_id: "\t".join((match_id, *fields)) for match_id, fields in register.items()}
    kept = [lines.pop(line.partition("\t")[0], line) for line in (before or _HEAD).splitlines()]
    return "".join(f"{line}\n" for line in (*kept, *lines.values()))


class Mint:
    """Gives ids that were never given before: a record's own, or the next of its game."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {match_id.casefold() for match_id in taken}
        self._counts: dict[str, int] = {}
        for stem, _, count in (match_id.rpartition("-") for match_id in self._taken):
            if count.isdecimal():
                self._counts[stem] = max(self._counts.get(stem, 0), int(count))

    def new_id(self, own_id: str, game_id: str | None) -> str:
        stem = game_id if game_id and _ID.fullmatch(f"{game_id}-99999") else "unknown"
        match_id = own_id if _ID.fullmatch(own_id) else ""
        while not match_id or match_id.casefold() in self._taken:
            self._counts[stem] = self._counts.get(stem, 0) + 1
            match_id = f"{stem}-{self._counts[stem]}"
        self._taken.add(match_id.casefold())
        return match_id
