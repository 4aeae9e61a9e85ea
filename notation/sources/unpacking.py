"""The pieces of a file that holds others, or whose text must be extracted from it."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO
from xml.etree.ElementTree import ParseError

from notation.documents.docx import docx_lines
from notation.documents.flow import pages_of
from notation.documents.odt import odt_lines
from notation.documents.rtf import rtf_lines
from notation.errors import SourceError
from notation.limits import MAX_PACKING_DEPTH
from notation.set_aside import set_aside, unreadable
from notation.sources.archives import (
    DAMAGE,
    Allowance,
    Member,
    compressed_members,
    tar_members,
    zip_members,
)
from notation.sources.cells import LineDraft
from notation.sources.formats import Container, container_of, not_read
from notation.sources.pieces import HEAD_BYTES, Chunk, plain_pieces, text_pieces
from notation.sources.streams import read_whole, rewound

_SHORT_PDF_PAGES, _SHORT_PDF_BYTES = 30, 5_000_000
_WORD_PART = re.compile(r"word/document[0-9]*\.xml")
_PICTURE_FOLDERS = ("word/media/", "Pictures/")
_ENCLOSED_PART = re.compile(r"word/(?:embeddings/.*|.*\.(?:html?|mht|rtf|txt|docx|dat))")
_OTHER_PACKAGES = {
    "xl/workbook.xml": "an Excel workbook",
    "ppt/presentation.xml": "a PowerPoint file",
    "Index/Document.iwa": "an Apple Pages document",
    "FixedDocSeq.fdseq": "an XPS document",
}


class Unpacker:
    """Reads one file, `depth` containers down. With one job, it does all the work itself."""

    def __init__(self, jobs: int, depth: int, allowance: Allowance | None = None) -> None:
        self._jobs, self._depth, self._allowance = jobs, depth, allowance

    def pieces(self, head: bytes, file: IO[bytes], path: str) -> Iterator[Chunk]:
        """`head` has been read from the file already."""
        kind = container_of(head)
        if kind is None:
            yield from (p._replace(depth=self._depth) for p in plain_pieces(head, file, path))
            return
        if self._depth >= MAX_PACKING_DEPTH:
            raise SourceError(f"{path}: packed past the limit of {MAX_PACKING_DEPTH} deep")
        try:
            for piece in self._pieces(kind, head, file, path):
                is_placed = piece.depth or piece.kind == "packed"
                yield piece if is_placed else piece._replace(depth=self._depth + 1)
        except (*DAMAGE, ParseError) as error:
            why = f"a damaged {kind} file ({str(error)[:80] or type(error).__name__})"
            raise SourceError(f"{path}: {why}; get a new copy, or open and save it") from None

    def _pieces(self, kind: Container, head: bytes, file: IO[bytes], path: str) -> Iterator[Chunk]:
        name = _name_on_disk(file) if not self._depth else None
        if kind in ("tar", "rtf") and not name:
            size, file = 0, rewound(head, file)
        else:
            file = file if name else io.BytesIO(read_whole(head, file, path))
            size = file.seek(0, io.SEEK_END)
            file.seek(0)
        allowance = self._allowance or Allowance(size)
        inner = Unpacker(self._jobs, self._depth + 1, allowance)
        if kind == "pdf":
            yield from inner._pdf(name or file.read(), path, size, allowance)
        elif kind == "rtf":
            yield from _flowed(rtf_lines(file, path), file.tell if size else int, path, [])
        elif kind == "tar":
            yield from inner._members(tar_members(file, path, allowance), path)
        elif kind == "zip":
            members = zip_members(file, path, allowance)
            unpacked = sum(member.size for member in members)
            yield from _scaled(inner._zip(members, path), size, unpacked)
        else:
            for member in compressed_members(file, kind, path, allowance):
                yield from _scaled(inner._member(member, path), size, member.size)

    def _member(self, member: Member, path: str) -> Iterator[Chunk]:
        file = member.open()
        return self.pieces(file.read(HEAD_BYTES), file, path)

    def _members(self, members: Iterable[Member], path: str) -> Iterator[Chunk]:
        """As in a folder, hidden files are left out, and one that cannot be read stops no other."""
        for member in members:
            *folders, name = member.name.split("/")
            if name.startswith(".") or "__MACOSX" in folders or ".git" in folders:
                continue
            inner = f"{path}!{member.name.encode(errors='replace').decode()}"
            try:
                yield from self._member(member, inner)
            except SourceError as error:
                set_aside(unreadable(inner, error))
            except DAMAGE as error:
                set_aside(unreadable(inner, SourceError(f"cannot be unpacked: {str(error)[:80]}")))

    def _zip(self, members: list[Member], path: str) -> Iterator[Chunk]:
        parts = {member.name: member for member in members}
        opened: list[IO[bytes]] = []

        def open_part(name: str) -> IO[bytes] | None:
            opened.extend([parts[name].open()] if name in parts else [])
            return opened[-1] if name in parts else None

        def position() -> int:
            return sum(file.tell() for file in opened if file.seekable())

        media_type = parts["mimetype"].open().read(100) if "mimetype" in parts else b""
        main = next(filter(_WORD_PART.fullmatch, parts), None)
        if main:
            enclosed = [member for member in members if _ENCLOSED_PART.fullmatch(member.name)]
            lines = docx_lines(open_part, main, path)
            yield from _flowed(lines, position, path, None if enclosed else members)
            yield from self._members(enclosed, path)
        elif b"opendocument.text" in media_type:
            manifest = open_part("META-INF/manifest.xml")
            if manifest and b"encryption-data" in manifest.read(1 << 20):
                raise SourceError(f"{path}: encrypted; save a copy without its password")
            files = filter(None, map(open_part, ("styles.xml", "content.xml")))
            yield from _flowed(odt_lines(files, path), position, path, members)
        elif b"opendocument" in media_type:
            raise not_read(path, "an OpenDocument sheet or drawing", "save it as text or PDF")
        elif other := next((what for name, what in _OTHER_PACKAGES.items() if name in parts), ""):
            raise not_read(path, other, "save it as text or PDF")
        elif not members:
            raise SourceError(f"{path}: the archive is empty")
        else:
            yield from self._members(sorted(members, key=lambda member: member.name), path)

    def _pdf(
        self, source: str | bytes, path: str, size: int, allowance: Allowance
    ) -> Iterator[Chunk]:
        from notation.documents.pdf import Pdf  # the library is slow to load

        pdf = Pdf(source, path, size)
        is_short = pdf.page_count <= _SHORT_PDF_PAGES and size <= _SHORT_PDF_BYTES
        if self._jobs > 1 and is_short and not pdf.attachment_count:
            # A folder of short files is shared among the cores file by file.
            with io.BytesIO(source) if isinstance(source, bytes) else open(source, "rb") as file:
                yield Chunk("packed", file.read(), path, size=size, depth=self._depth - 1)
            return
        yield from text_pieces(pdf.pages(self._jobs), path)
        for name, data in pdf.attachments():
            allowance.spend(len(data), path)
            member = Member(name, 0, partial(io.BytesIO, data))
            yield from _scaled(self._members([member], path), 0, 1)


def _name_on_disk(file: IO[bytes]) -> str | None:
    name = getattr(file, "name", None)
    return name if isinstance(name, str) and name != "<stdin>" and file.seekable() else None


def _flowed(
    lines: Iterable[LineDraft], position: Callable[[], int], path: str, parts: list[Member] | None
) -> Iterator[Chunk]:
    """Unless `parts` is None, a document without any text is refused."""
    has_text = False
    for piece in text_pieces(pages_of(lines, position), path):
        has_text = has_text or bool(piece.data.strip())
        yield piece
    if not has_text and parts is not None:
        has_pictures = any(part.name.startswith(_PICTURE_FOLDERS) for part in parts)
        advice = "; print its pictures to PDF, and run that through OCR" if has_pictures else ""
        raise SourceError(f"{path}: a document without text{advice}")


def _scaled(pieces: Iterable[Chunk], packed: int, unpacked: int) -> Iterator[Chunk]:
    """Progress is counted in the bytes of the outer file."""
    return (piece._replace(size=piece.size * packed // max(unpacked, 1)) for piece in pieces)
