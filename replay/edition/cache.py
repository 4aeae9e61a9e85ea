"""`.cache`: what reading and replaying gave. It may be deleted, and holds data, never code.

The file is named after this very copy of the tool and this very folder. One that another version
wrote, or that came with somebody else's edition, is therefore never opened.
"""

import hashlib
import json
import os
import platform
import sqlite3
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

FOLDER = ".cache"
_PACKAGES = ("notation", "notation.grammars", "replay", "replay.archive")
_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS kept (
    shelf BLOB, name BLOB, stamp TEXT, data BLOB, PRIMARY KEY (shelf, name)
);
"""

Kept = tuple[str, str, bytes]  # a name, the stamp of what it was made from, and its data


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:32]


def encode(value: object) -> bytes:
    try:
        return zlib.compress(b"m" + msgspec.msgpack.encode(value, enc_hook=_plain), 1)
    except (UnicodeEncodeError, OverflowError):  # as for a file's name that is not Unicode
        data = msgspec.to_builtins(value, enc_hook=_plain)
        return zlib.compress(b"j" + json.dumps(data).encode(), 1)


def _plain(value: object) -> str:
    """A reader may leave its own kind of string in a transcript."""
    if not isinstance(value, str):
        raise TypeError(f"a {type(value).__name__} cannot be cached")
    return str(value)


def decode(data: bytes, kind: Any) -> Any:
    """A value of that type, or None if the data is damaged."""
    try:
        plain = zlib.decompress(data)
        if plain[:1] == b"j":
            return msgspec.convert(json.loads(plain[1:]), kind)
        return _decoder(kind).decode(plain[1:])
    except (zlib.error, msgspec.MsgspecError):
        return None


@cache
def _decoder(kind: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(kind)


@cache
def tool_stamp() -> str:
    """Changes with any file of the tool: its code, grammars, games and errata."""
    files = []
    for package in _PACKAGES:
        for parent, folders, names in os.walk(import_module(package).__path__[0]):
            folders[:] = [name for name in folders if name != "__pycache__"]
            for name in names:
                status = os.stat(os.path.join(parent, name))
                files.append((parent, name, status.st_size, status.st_mtime_ns))
    return digest(sys.version, sorted(files))


class Cache:
    """Named data on named shelves. If the disk refuses it, it lasts only for this run."""

    def __init__(self, edition: Path) -> None:
        self._path: Path | None = None
        try:
            self._path = _own_file(edition / FOLDER)
            try:
                self._database = _connect(self._path)
            except sqlite3.DatabaseError:
                self._path.unlink()
                self._database = _connect(self._path)
        except (OSError, sqlite3.Error):
            self._database = _connect(":memory:")

    def get(self, shelf: str, name: str, stamp: str) -> bytes | None:
        rows = self._rows("SELECT stamp, data FROM kept WHERE shelf = ? AND name = ?", shelf, name)
        return rows[0][1] if rows and rows[0][0] == stamp else None

    def shelf(self, shelf: str) -> dict[str, tuple[str, bytes]]:
        rows = self._rows("SELECT name, stamp, data FROM kept WHERE shelf = ?", shelf)
        return {name.decode(errors="surrogatepass"): (stamp, data) for name, stamp, data in rows}

    def put(self, shelf: str, items: Iterable[Kept]) -> None:
        rows = [(_key(shelf), _key(name), stamp, data) for name, stamp, data in items]
        self._write("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", rows)

    def keep_only(self, names: Iterable[str], shelves: str) -> None:
        """Drop all other names from the shelves whose own names start with `shelves`."""
        wanted = set(map(_key, names))
        query = "SELECT shelf, name FROM kept WHERE shelf >= ? AND shelf < ?"
        rows = [row for row in self._rows(query, shelves, f"{shelves}~") if row[1] not in wanted]
        self._write("DELETE FROM kept WHERE shelf = ? AND name = ?", rows)

    def close(self) -> None:
        self._database.close()

    def _rows(self, query: str, *values: str) -> list[Any]:
        try:
            return self._database.execute(query, tuple(map(_key, values))).fetchall()
        except sqlite3.Error as error:
            self._give_up(error)
            return []

    def _write(self, statement: str, rows: list[Any]) -> None:
        try:
            with self._database:
                self._database.executemany(statement, rows)
        except sqlite3.Error as error:
            self._give_up(error)

    def _give_up(self, error: sqlite3.Error) -> None:
        """A full disk or a busy file passes. A damaged file must go, or it would never mend."""
        self._database.close()
        self._database = _connect(":memory:")
        if self._path and not isinstance(error, sqlite3.OperationalError):
            with suppress(OSError):
                self._path.unlink()


def _key(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _own_file(folder: Path) -> Path:
    if folder.is_symlink():
        raise OSError("the cache's folder is a link")
    folder.mkdir(mode=0o700, exist_ok=True)
    name = digest(tool_stamp(), platform.node(), str(folder), folder.stat().st_ino) + ".sqlite"
    for other in folder.glob("*.sqlite*"):
        if not other.name.startswith(name) or other.is_symlink():
            with suppress(OSError):
                other.unlink()
    return folder / name


def _connect(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=30, check_same_thread=False)
    try:
        database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database
