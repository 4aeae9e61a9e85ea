"""The files behind the sources that a user named: their content, and the names of their copies."""

import io
import os
import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from notation.errors import InputError, SourceError
from replay.api.sources import STDIN_NAME
from replay.edition import is_edition

_BUNDLED = "archive/matches/"


class SourceFiles:
    """Make it before any source is read, since standard input is kept to be read twice."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._stdin = b""
        if "-" in sources and sys.stdin is not None:
            self._stdin = sys.stdin.buffer.read()
            sys.stdin = io.TextIOWrapper(io.BytesIO(self._stdin))
        self._roots = [Path(os.path.realpath(root)) for s in sources for root in _listed(s)]

    def load(self, path: str) -> bytes:
        if path == STDIN_NAME:
            return self._stdin
        if os.path.isfile(path):
            try:
                return Path(path).read_bytes()
            except OSError as error:
                raise SourceError(f"it cannot be read again: {error.strerror}") from None
        if path.startswith(_BUNDLED):
            return files("replay.archive").joinpath("matches", Path(path).name).read_bytes()
        raise SourceError("it is inside another file, or cannot be read twice")

    def check_apart(self, folder: Path) -> None:
        """A copy among the sources would be read as one of them next time."""
        real = Path(os.path.realpath(folder))
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder}: is a file; -o takes a folder")
        if any(root.is_dir() and real.is_relative_to(root) for root in self._roots):
            raise InputError(f"{folder}: is within a source, and a source is never changed")

    def names_of_copies(self, paths: Sequence[str]) -> dict[str, Path]:
        """Each keeps its path within its source. Those that would clash get their folders too."""
        real = {path: Path(os.path.realpath(Path(path).parent), Path(path).name) for path in paths}
        names = {path: self._own_name(path, real[path]) for path in paths}
        while True:
            folded = [str(name).casefold() for name in names.values()]
            clashing = [
                path
                for path, name in names.items()
                if folded.count(str(name).casefold()) > 1
                and len(name.parts) < len(real[path].parts) - 1
            ]
            if not clashing:
                return names
            for path in clashing:
                names[path] = Path(*real[path].parts[-len(names[path].parts) - 1 :])

    def _own_name(self, path: str, real: Path) -> Path:
        if path == STDIN_NAME:
            return Path("stdin.txt")
        roots = (root for root in self._roots if root in real.parents)
        return real.relative_to(next(roots, real.parent))


def _listed(source: str) -> list[str]:
    if not is_edition(source):
        return [source]
    from replay.edition.manifest import read_manifest  # its libraries are slow to import

    return read_manifest(Path(source)).source_paths()
