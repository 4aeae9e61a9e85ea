"""The copies of matches in one mail, through its MIME parts and the mails that it encloses."""

import binascii
import re
from collections.abc import Iterator
from email.errors import InvalidBase64LengthDefect

from notation.contents import ReadFile, copies_in_lines
from notation.errors import SourceError
from notation.limits import (
    MAX_MAIL_NESTING,
    MAX_MAIL_PARTS,
    MAX_PAGE_CHARACTERS,
    MAX_PAGE_LINES,
    report_skipped,
)
from notation.mail.bodies import decoded_lines, quoted_printable_lines, unflowed
from notation.mail.headers import envelope_of, field_text
from notation.mail.parts import ENCODED_MAIL, TOO_DEEP, MailPart, parse_mail
from notation.merging.copies import Copy
from notation.provenance import Envelope
from notation.sources.decode import decode, decode_declared, is_guessed
from notation.sources.document import Line, placed
from notation.sources.formats import container_of
from notation.sources.markup import declared_charset
from notation.sources.pieces import HEAD_BYTES, Chunk
from notation.sources.text import numbered_lines

_AS_IT_STANDS = ("", "7bit", "8bit", "binary", "7-bit", "8-bit", "8bits", "none", "plain")
_ENCODINGS = (
    *_AS_IT_STANDS,
    "quoted-printable",
    "base64",
    "x-uuencode",
    "uuencode",
    "uue",
    "x-uue",
)
_SIGNATURE = re.compile(
    r"application/(?:x-)?(?:pgp|pkcs7)-(?:signature|keys)|application/applefile"
)
_UNREAD = dict.fromkeys(
    ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"),
    "an encrypted mail; save it decrypted from your mail program",
) | {"message/partial": "one piece of a mail that was sent in several; join them first"}
_MAIL_FILES = (".eml", ".mbox", ".mbx", ".mht")
_SAVED_MAIL = re.compile(rb"From .*\n[!-9;-~]+:|(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+){3}")
_SUBJECT = re.compile(rb"^subject:", re.IGNORECASE | re.MULTILINE)


def mail_copies(piece: Chunk, read_file: ReadFile) -> list[Copy]:
    return _Walk(piece, read_file, None, 0).copies(piece.data)


class _Walk:
    """`source` holds the mail's lines if it was itself encoded, and so is not in the file as is."""

    def __init__(
        self, piece: Chunk, read_file: ReadFile, source: list[Line] | None, depth: int
    ) -> None:
        self._piece, self._read_file, self._source, self._depth = piece, read_file, source, depth
        self._first = 1 if source else piece.line

    def copies(self, data: bytes) -> list[Copy]:
        mail, is_whole = parse_mail(data)
        subject = _SUBJECT.search(data, 0, HEAD_BYTES)
        copies = self._mail(mail, data.count(b"\n", 0, subject.start()) if subject else 0)
        if not is_whole:
            self._skip(mail, f"the parts of a mail after {MAX_MAIL_PARTS:,}")
        return copies

    def _line(self, offset: int) -> int:
        if self._source:
            return self._source[min(offset, len(self._source) - 1)].number
        return self._first + offset

    def _skip(self, part: MailPart, item: str) -> None:
        report_skipped(self._piece.path, self._line(part.line), item)

    def _mail(self, mail: MailPart, subject_offset: int) -> list[Copy]:
        fields = {name.lower(): value for name, value in reversed(mail.items())}
        fields["envelope"] = (mail.get_unixfrom() or "")[5:200].partition(" ")[2]
        return self._part(mail, envelope_of(fields, self._line(subject_offset)))

    def _part(self, part: MailPart, mail: Envelope) -> list[Copy]:
        kind = part.get_content_type()
        if kind == TOO_DEEP or self._depth > MAX_MAIL_NESTING:
            self._skip(part, f"a part nested more than {MAX_MAIL_NESTING} deep")
            return []
        if kind in _UNREAD:
            self._skip(part, _UNREAD[kind])
            return []
        copies: list[Copy] = []
        if part.body and not _SIGNATURE.fullmatch(kind):
            try:
                copies.extend(self._leaf(part, mail))
            except SourceError as error:
                self._skip(part, f"part of a mail: {error}")
        for inner in part.parts:
            if kind.startswith("message/"):
                copies += self._mail(inner, max(inner.line - 2, 0))
            elif not (copies and kind == "multipart/alternative"):
                copies += self._part(inner, mail)
        return copies

    def _leaf(self, part: MailPart, mail: Envelope) -> Iterator[Copy]:
        kind, data = part.get_content_type(), self._decoded(part)
        name = part.parameter("filename", "content-disposition") or part.parameter("name")
        name = field_text(name)[:100]
        is_mail = name.lower().endswith(_MAIL_FILES) or (name and _SAVED_MAIL.match(data))
        if is_mail or _is_file(part, data[:HEAD_BYTES]):
            path = f"{self._piece.path}:{self._line(part.line)}!{name or 'attachment'}"
            yield from self._read_file(data, path, mail)
            return
        lines = self._lines(part, data) if data.count(b"\n") <= MAX_PAGE_LINES else None
        if lines is None or len(lines) > MAX_PAGE_LINES or len(data) > MAX_PAGE_CHARACTERS:
            limits = f"{MAX_PAGE_CHARACTERS:,} characters or {MAX_PAGE_LINES:,} lines"
            self._skip(part, f"a mail's text of more than {limits}")
        elif kind == ENCODED_MAIL:
            walk = _Walk(self._piece, self._read_file, lines, self._depth + part.depth + 1)
            yield from walk.copies(b"\n".join(data.splitlines()))
        else:
            if part.parameter("format").lower() == "flowed":
                lines = list(unflowed(lines, part.parameter("delsp").lower() == "yes"))
            is_page = kind in ("text/html", "application/xhtml+xml")
            yield from copies_in_lines(lines, self._piece, mail, self._read_file, is_page)

    def _decoded(self, part: MailPart) -> bytes:
        data = part.get_payload(decode=True)
        data = data if isinstance(data, bytes) else b""
        if part.encoding not in _ENCODINGS:
            self._skip(
                part, f"the decoding of a part, as {field_text(part.encoding)[:40]} is unknown"
            )
        elif any(isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects):
            self._skip(part, "the end of a part whose base64 is damaged or cut short")
            letters = re.sub(rb"[^A-Za-z0-9+/]", b"", part.body)
            return binascii.a2b_base64(letters[: len(letters) // 4 * 4])
        elif "uue" in part.encoding and data == part.body:
            self._skip(part, "the decoding of a part whose uuencoding is damaged")
        return data

    def _lines(self, part: MailPart, data: bytes) -> list[Line]:
        charset, first = part.parameter("charset"), self._first + part.line
        if not charset and part.get_content_subtype() == "html":
            charset = declared_charset(data)
        if is_guessed(data, charset):
            self._skip(
                part, f"a part's accents, as the charset {field_text(charset)[:40]} is unknown"
            )
        if part.encoding == "quoted-printable":
            lines = list(quoted_printable_lines(part.body, first, charset))
        elif data == part.body:
            lines = numbered_lines(decode_declared(data, charset), first)
        else:
            lines = decoded_lines(data, part.body, first, charset)
        return [placed(line, self._source) for line in lines] if self._source else lines


def _is_file(part: MailPart, head: bytes) -> bool:
    """Whether a part is no text. Mailers often give the wrong type, so its content decides."""
    if container_of(head):
        return True
    try:
        decode(head, "")
    except SourceError:
        return part.get_content_type() != ENCODED_MAIL
    return False
