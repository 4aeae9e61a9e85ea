"""Which files of a folder are the site's own, so that it never harms any other."""

import hashlib
import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from notation.errors import InputError
from replay.site.addresses import AddressBook, PublicLikeness
from replay.site.earlier_pages import likeness_of_page

MANIFEST = ".replay-site.json"
_OUR_STYLE = 'href="../static/site.css"'
_SLUG = re.compile(r"[a-z0-9-]+")
_OWN_NAME = re.compile(r"(?:[a-z]+/)?[a-z0-9-]+\.[a-z]+")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def manifest_text(digests: Mapping[str, Iterable[str]], addresses: AddressBook) -> str:
    files = {name: sorted(digests[name]) for name in sorted(digests)}
    matches = {slug: known and known._asdict() for slug, known in sorted(addresses.known.items())}
    return json.dumps({"schema": 1, "files": files, "matches": matches}, indent=0) + "\n"


def _likeness(data: Mapping[str, object] | None) -> PublicLikeness | None:
    return (
        PublicLikeness(*(str(data.get(name, "")) for name in PublicLikeness._fields))
        if data
        else None
    )


class Folder:
    """A file is the site's own if the manifest lists it and nobody has changed it since."""

    def __init__(self, path: Path) -> None:
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(f"{path}: is not a folder")
        self.path = path
        self.listed: dict[str, set[str]] = {}
        self.addresses = AddressBook()
        if os.path.lexists(path / MANIFEST):
            self._read_manifest()
        for name in self._pages("matches"):
            if (slug := Path(name).stem) not in self.addresses.known:
                self.addresses.known[slug] = likeness_of_page(self._text(name))

    def _read_manifest(self) -> None:
        path = self.path / MANIFEST
        try:
            if not self._is_plain_file(MANIFEST):
                raise ValueError
            data = json.loads(path.read_bytes())
            files, matches = data["files"].items(), data.get("matches", {}).items()
            self.listed = {name: set(sums) for name, sums in files if _OWN_NAME.fullmatch(name)}
            self.addresses.known = {s: _likeness(k) for s, k in matches if _SLUG.fullmatch(s)}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise InputError(f"{path}: is not a site's list of files; use another folder") from None

    def _text(self, name: str) -> str:
        return (self.path / name).read_text("utf-8", errors="replace")

    def _pages(self, subfolder: str) -> Iterator[str]:
        """Those that some run wrote. Release 1 struck off its list any that it had to leave."""
        for path in sorted((self.path / subfolder).glob("*.html")):
            name = f"{subfolder}/{path.name}"
            is_readable = _OWN_NAME.fullmatch(name) and self._is_plain_file(name)
            if is_readable and (name in self.listed or _OUR_STYLE in self._text(name)):
                yield name

    def stale(self, fresh: Collection[str]) -> list[str]:
        """The files of earlier runs that are still there, and that this run has no use for."""
        earlier = {*self.listed, *self._pages("matches"), *self._pages("games")}
        return sorted(n for n in earlier if n not in fresh and os.path.lexists(self.path / n))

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
