"""Which files of a folder are the site's own, so that it never harms any other."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from notation.errors import InputError

MANIFEST = ".replay-site.json"
_OWN_NAME = re.compile(r"(?:[a-z]+/)?[a-z0-9-]+\.[a-z]+")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def manifest_text(digests: Mapping[str, Iterable[str]]) -> str:
    files = {name: sorted(digests[name]) for name in sorted(digests)}
    return json.dumps({"schema": 1, "files": files}, indent=0) + "\n"


class Folder:
    """A file is the site's own if the manifest lists it and nobody has changed it since."""

    def __init__(self, path: Path) -> None:
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(f"{path}: is not a folder")
        self.path = path
        self.listed = self._read_manifest()

    def _read_manifest(self) -> dict[str, set[str]]:
        path = self.path / MANIFEST
        if not os.path.lexists(path):
            return {}
        try:
            if not self._is_plain_file(MANIFEST):
                raise ValueError
            files = json.loads(path.read_bytes())["files"]
            return {name: set(sums) for name, sums in files.items() if _OWN_NAME.fullmatch(name)}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise InputError(f"{path}: is not a site's list of files; use another folder") from None

    def _is_plain_file(self, name: str) -> bool:
        path = self.path / name
        return path.is_file() and not path.is_symlink() and not self._is_diverted(name)

    def _is_diverted(self, name: str) -> bool:
        """Whether something other than a real folder stands where its subfolder should."""
        parent = (self.path / name).parent
        return "/" in name and (parent.is_symlink() or (parent.exists() and not parent.is_dir()))

    def owns(self, name: str) -> bool:
        return (
            name in self.listed
            and self._is_plain_file(name)
            and digest((self.path / name).read_bytes()) in self.listed[name]
        )

    def lists(self, path: str | Path) -> bool:
        """Whether a path leads to a file that the site wrote."""
        real, root = Path(os.path.realpath(path)), os.path.realpath(self.path)
        return real.is_relative_to(root) and real.relative_to(root).as_posix() in self.listed

    def check_free(self, names: Iterable[str]) -> None:
        for name in names:
            path = self.path / name
            if self._is_diverted(name):
                raise InputError(
                    f"{path.parent}: is in the site's way; move it or use another folder"
                )
            if os.path.lexists(path) and not self.owns(name):
                why = (
                    "was changed since it was written"
                    if name in self.listed
                    else "is not the site's"
                )
                raise InputError(
                    f"{path}: {why}, so nothing was written; move it or use another folder"
                )
