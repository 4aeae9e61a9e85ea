"""Opens compressed files and the files inside archives, within limits. None is written to disk."""

import bz2
import copy
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple, cast

from notation.errors import SourceError
from notation.limits import (
    MAX_PACKED_FILES,
    MAX_PACKING_RATIO,
    MAX_UNPACKED_BYTES,
    SMALL_UNPACKED_BYTES,
)
from notation.sources.formats import Container
from notation.sources.streams import rewound

# What the libraries raise for a file that is cut short or corrupt.
DAMAGE = (
    OSError, EOFError, ValueError, NotImplementedError, MemoryError, OverflowError,
    zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError,
)  # fmt: skip
_BLOCK = 1 << 16
_ENCRYPTED = 1  # a flag of a zip's member


class Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


class Allowance:
    """How much one file may unpack to, with all that is packed inside it."""

    def __init__(self, packed_size: int) -> None:
        self._by_ratio = max(SMALL_UNPACKED_BYTES, MAX_PACKING_RATIO * packed_size)
        self._spent = 0

    def spend(self, size: int, path: str) -> None:
        self._spent += size
        if self._spent > min(self._by_ratio, MAX_UNPACKED_BYTES):
            limit = f"{MAX_PACKING_RATIO} times its size"
            limit = (
                limit if self._by_ratio < MAX_UNPACKED_BYTES else f"{MAX_UNPACKED_BYTES:,} bytes"
            )
            raise SourceError(
                f"{path}: unpacks past the limit of {limit}; if you trust it, unpack it yourself"
            )


def compressed_members(
    file: IO[bytes], kind: Container, path: str, allowance: Allowance
) -> Iterator[Member]:
    """The one file inside, up to any damage, which is raised after it.

    It does not state its size, so it is measured before any of it is read.
    """

    def unpacked() -> io.BufferedIOBase:
        file.seek(0)
        opener = gzip.open if kind == "gzip" else bz2.open if kind == "bzip2" else lzma.open
        return cast(io.BufferedIOBase, opener(file))

    size, stream, damage = 0, unpacked(), None
    try:
        while block := stream.read1(_BLOCK):
            size += len(block)
            allowance.spend(len(block), path)
    except DAMAGE as error:
        damage = error
    if size or not damage:
        yield Member("", size, lambda: rewound(b"", cast(IO[bytes], unpacked()), size))
    if damage:
        raise damage


def zip_members(file: IO[bytes], path: str, allowance: Allowance) -> list[Member]:
    archive = zipfile.ZipFile(file)
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    _check_count(len(entries), path)
    if entries and all(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise _encrypted(path)
    allowance.spend(sum(entry.file_size for entry in entries), path)
    return [
        Member(entry.filename, entry.file_size, partial(_open_entry, archive, entry, path))
        for entry in entries
    ]


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: str) -> IO[bytes]:
    """`zipfile` holds only deflate to the stated size while it unpacks, so we do the others."""
    if entry.flag_bits & _ENCRYPTED:
        raise _encrypted(f"{path}!{entry.filename}")
    if entry.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        return archive.open(entry)
    stored = copy.copy(entry)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, entry.compress_size
    del stored.CRC  # which is of the unpacked bytes
    raw = archive.open(stored)
    if entry.compress_type == zipfile.ZIP_BZIP2:
        return rewound(b"", cast(IO[bytes], bz2.open(raw)), entry.file_size)
    header = raw.read(9)[4:] + b"\xff" * 8  # as a bare .lzma file of unknown length has it
    unpacked = lzma.LZMAFile(rewound(header, raw), format=lzma.FORMAT_ALONE)  # noqa: SIM115
    return rewound(b"", cast(IO[bytes], unpacked), entry.file_size)


def tar_members(file: IO[bytes], path: str, allowance: Allowance) -> Iterator[Member]:
    """Each must be read before the next is asked for."""
    with tarfile.open(fileobj=file, mode="r|") as archive:
        for count, entry in enumerate(archive, 1):
            _check_count(count, path)
            if entry.issparse():
                allowance.spend(entry.size, path)
            if entry.isfile():
                content = archive.extractfile(entry) or io.BytesIO()
                yield Member(entry.name, entry.size, partial(rewound, b"", content))


def _check_count(count: int, path: str) -> None:
    if count > MAX_PACKED_FILES:
        raise SourceError(f"{path}: past the limit of {MAX_PACKED_FILES:,} files; unpack it")


def _encrypted(path: str) -> SourceError:
    return SourceError(f"{path}: encrypted; unpack it with its password, and give the folder")
