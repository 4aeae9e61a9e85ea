"""The few headers that matter: when a mail was sent, by whom, and on what subject."""

import re
import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header

from notation.mail.dates import read_date
from notation.provenance import Envelope, Stamp
from notation.sources.cleaning import clean
from notation.sources.decode import decode_declared, decode_narrow
from notation.sources.document import Line

_REPLY_SIGNS = re.compile(
    r"(?:\s*(?:(?:re|fwd?|res|enc|aw)(?:\[\d+\])? *:|\[[^\]]*\]))*\s*", re.IGNORECASE
)
_NAME = re.compile(r"[^\W\d_]{2,}")
_DOMAIN = re.compile(r"@[\w.-]+|mailto:")
_LONGEST_SUBJECT = 200


def envelope_of(fields: Mapping[str, str], subject_line: int) -> Envelope:
    """`fields` are by their names in lower case. `envelope` is the date on an mbox's first line."""

    def text(name: str) -> str:
        return field_text(fields.get(name, ""))

    subject = _REPLY_SIGNS.sub("", text("subject"), count=1)[:_LONGEST_SUBJECT]
    sender = _names_in(text("from"))
    people = frozenset((*sender, *_names_in(text("to"))))
    dates = (read_date(text(name)) for name in ("date", "sent", "envelope"))
    time, date = next(filter(None, dates), (None, ""))
    thread = _digest(f"{subject.casefold()} {sorted(people)}")
    own, parent = (_digest(text(name)) for name in ("message-id", "in-reply-to"))
    return Envelope(Stamp(time, date, thread, own, parent), subject, subject_line, people, sender)


def field_text(value: str) -> str:
    """With its bytes and encoded words decoded, and nothing that a terminal acts on."""
    if not value.isascii():
        value = decode_narrow(value.encode(errors="surrogateescape"))
    with suppress(HeaderParseError, ValueError):
        value = "".join(_decoded(*word) for word in decode_header(value))
    return unicodedata.normalize("NFC", clean(Line(" ".join(value.split()), 1)).text)


def _decoded(word: bytes | str, charset: str | None) -> str:
    return word if isinstance(word, str) else decode_declared(word, charset or "")


def _names_in(field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_NAME.findall(_DOMAIN.sub("", field).casefold())))


def _digest(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
