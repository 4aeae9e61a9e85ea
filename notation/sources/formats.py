"""Tells a file's format from its first bytes, and names those that we know of and do not read."""

import re
from typing import Literal

from notation.errors import PictureError, SourceError

Container = Literal["pdf", "rtf", "zip", "gzip", "bzip2", "xz", "tar"]

_CONTAINERS: dict[Container, bytes] = {
    "pdf": rb"(?:\xef\xbb\xbf)?\s{0,100}%PDF-",
    "rtf": rb"(?:\xef\xbb\xbf)?\s{0,100}\{\\rtf",
    "zip": rb"PK(?:\x03\x04|\x05\x06|\x07\x08)",
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](?:1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\x00",
    "tar": rb".{257}ustar[ \x00]{1,2}[0\x00]",
}
_CONTAINER = re.compile(
    b"|".join(b"(?P<%b>%b)" % (name.encode(), start) for name, start in _CONTAINERS.items()),
    re.DOTALL,
)
_PICTURE = (
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|II\*\x00|MM\x00\*|RIFF....WEBP|BM....\x00{4}|....ftyphei"
)
_UNPACK = "unpack it, and give the folder"
_EXPORT = "export its mail as mbox or .eml"
_COMPOUND = rb"\xd0\xcf\x11\xe0"
_UNREAD = (
    (rb"!BDN", "an Outlook mailbox", "turn it into mbox, as with `readpst`"),
    (rb"\xcf\xad\x12\xfe", "an Outlook Express mailbox", _EXPORT),
    (rb"\x78\x9f\x3e\x22", "Outlook's winmail.dat", "unpack it, as with `tnef`"),
    (rb"7z\xbc\xaf\x27\x1c", "a 7-Zip archive", _UNPACK),
    (rb"Rar!\x1a\x07", "a RAR archive", _UNPACK),
    (rb"\x28\xb5\x2f\xfd", "a Zstandard archive", _UNPACK),
    (rb"\x1f\x9d", "a .Z archive", _UNPACK),
    (rb"\s*\(This file must be converted with BinHex", "a BinHex file", _UNPACK),
    (rb"%!PS", "a PostScript file", "turn it into PDF, as with `ps2pdf`"),
    (rb"\xffWPC", "a WordPerfect document", "save it as .docx or PDF"),
    (rb"\xdb\xa5\x2d\x00|\xfe\x37\x00", "an old Word document (.doc)", "save it as .docx or PDF"),
    (rb"AT&TFORM", "a DjVu document", "turn it into PDF with text"),
    (rb"\xffRenLib", "a RenLib library", "save its games as SGF"),
    (rb"Zillions Save Game File", "a game saved by Zillions", "type its moves as a table"),
    (rb"game=\S+\.lud", "a Ludii trial", "type its moves as a table"),
)
# Microsoft's compound files differ only in the names of their streams.
_STREAMS = (
    ("EncryptedPackage", "an encrypted Office document", "save a copy without its password"),
    ("__substg1.0_", "an Outlook message (.msg)", "save it as .eml or text"),
    ("Workbook", "an Excel workbook", "save it as text or PDF"),
    ("", "an old Word document (.doc) or other Office file", "save it as .docx or PDF"),
)


def container_of(head: bytes) -> Container | None:
    found = _CONTAINER.match(head)
    return next((name for name in _CONTAINERS if found[name]), None) if found else None


def refuse_if_known(head: bytes, path: str) -> None:
    """Raises `SourceError`, with what to do, if the bytes open a format that is not read."""
    if re.match(_PICTURE, head, re.DOTALL):
        raise PictureError(f"{path}: a picture, which is a binary file and not text")
    known = [entry for start, *entry in _UNREAD if re.match(start, head)]
    if re.match(_COMPOUND, head):
        known = [entry for name, *entry in _STREAMS if name.encode("utf-16-le") in head]
    if known:
        raise not_read(path, *known[0])


def not_read(path: str, what: str, advice: str) -> SourceError:
    return SourceError(f"{path}: {what}, which is not read; {advice}")
