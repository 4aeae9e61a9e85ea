"""Turns what a user names as a source into transcripts."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from notation.errors import SourceError
from notation.reading import read_bytes, read_path
from notation.transcript import Transcript
from replay.verify.archive import bundled_match, bundled_matches, match_ids

# Told of each file that cannot be read, and whether the user named it or a folder only held it.
OnError = Callable[[SourceError, bool], None]


def raise_if_named(error: SourceError, named: bool) -> None:
    if named:
        raise error


def transcripts(sources: Iterable[str], on_error: OnError = raise_if_named) -> Iterator[Transcript]:
    """Each source is a file, a folder, `-` or a bundled match's id. None means the archive."""
    sources = list(sources)
    if not sources:
        yield from bundled_matches()
    for source in sources:
        try:
            yield from _read_source(source, on_error)
        except SourceError as error:
            on_error(error, True)


def _read_source(source: str, on_error: OnError) -> Iterator[Transcript]:
    if source == "-":
        yield from read_bytes(sys.stdin.buffer.read(), "<stdin>")
    elif os.path.isdir(source):
        for path in files_in(Path(source)):
            try:
                yield from read_path(path)
            except SourceError as error:
                on_error(error, False)
    elif os.path.lexists(source):
        yield from read_path(Path(source))
    elif source in match_ids():
        yield bundled_match(source)
    else:
        near = get_close_matches(source, match_ids(), n=1)
        advice = f"; did you mean the bundled match {near[0]}?" if near else ""
        raise SourceError(f"{source}: no such file, folder or bundled match{advice}")


def files_in(folder: Path) -> Iterator[Path]:
    """Regular files in a fixed order, leaving out hidden ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.is_file())
