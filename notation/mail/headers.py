"""The few headers that matter: when a mail was sent, by whom, on what subject, in what form."""

import re
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parsedate_tz
from typing import NamedTuple

from notation.limits import MAX_HEADER_CHARACTERS
from notation.mail.bodies import decode_declared
from notation.provenance import Envelope, Stamp
from notation.sources.cleaning import clean
from notation.sources.document import Line
from notation.sources.pieces import HEADER

_WANTED = frozenset(
    {"from", "to", "date", "sent", "subject", "message-id", "in-reply-to", "content-type"}
    | {"content-transfer-encoding"}
)
_REPLY_SIGNS = re.compile(r"(?:\s*(?:(?:re|fwd?|res|aw)(?:\[\d+\])? *:|\[[^\]]*\]))*\s*", re.I)
_NAME = re.compile(r"[^\W\d_]{2,}")
_DOMAIN = re.compile(r"@[\w.-]+")
_ISO_DATE = re.compile(r"(\d{4})[-./](\d\d)[-./](\d\d)(?:[T ]+(\d\d?):(\d\d))?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_WRITTEN_DATE = re.compile(
    rf"(?:\b(\d\d?) {_MONTH}|\b{_MONTH} (\d\d?)),? (\d{{4}})"
    r"(?:\D{1,5}(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?)?",
    re.IGNORECASE,
)
_LONGEST_SUBJECT = 200


class Headers(NamedTuple):
    """`lines` gives the index of each field's line. The body starts at index `end`."""

    fields: Message
    lines: dict[str, int]
    end: int

    def text(self, name: str) -> str:
        """A field with its encoded words decoded, and nothing that a terminal acts on."""
        raw = str(self.fields.get(name, ""))
        with suppress(HeaderParseError, ValueError):
            raw = "".join(_decoded(*word) for word in decode_header(raw))
        return clean(Line(" ".join(raw.split()), 1)).text


def _decoded(word: bytes | str, charset: str | None) -> str:
    return word if isinstance(word, str) else decode_declared(word, charset or "")


def read_headers(lines: list[bytes]) -> Headers:
    """Fields are cut short, since the library's parsers slow down on very long ones."""
    values: dict[str, str] = {}
    places: dict[str, int] = {}
    name, end = "", len(lines)
    for index, raw in enumerate(lines):
        line = decode_declared(raw[:MAX_HEADER_CHARACTERS], "")
        if HEADER.match(line):
            name, _, line = line.partition(":")
            name = name.lower() if name.lower() in _WANTED - places.keys() else ""
            places.setdefault(name, index)
        elif index == 0 and line.startswith("From "):
            name, line = "envelope", line[5:].partition(" ")[2]
        elif not (index and line[:1] in " \t" and line.strip()):
            end = index + (not line.strip())
            break
        if name:
            values[name] = f"{values.get(name, '')} {line.strip()}"[:MAX_HEADER_CHARACTERS]
    fields = Message()
    for name, value in values.items():
        fields[name] = value.strip()
    return Headers(fields, places, end)


def envelope_of(headers: Headers, first_line: int) -> Envelope:
    subject = _REPLY_SIGNS.sub("", headers.text("subject"), count=1)[:_LONGEST_SUBJECT]
    sender = _names_in(headers.text("from"))
    people = frozenset((*sender, *_names_in(headers.text("to"))))
    dates = (_read_date(headers.text(name)) for name in ("date", "sent", "envelope"))
    time, date = next(filter(None, dates), (None, ""))
    thread = _digest(f"{subject.casefold()} {sorted(people)}")
    own, parent = (_digest(headers.text(name)) for name in ("message-id", "in-reply-to"))
    subject_line = first_line + headers.lines.get("subject", 0)
    return Envelope(Stamp(time, date, thread, own, parent), subject, subject_line, people, sender)


def _names_in(field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_NAME.findall(_DOMAIN.sub("", field).casefold())))


def _digest(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _read_date(text: str) -> tuple[float, str] | None:
    """The moment, which orders mails across time zones, and the day as its sender saw it."""
    try:
        parts, offset = _date_parts(text)
        year, month, day, hour, minute, second = (*parts, 0, 0, 0)[:6]
        moment = datetime(year, month, day, hour, minute, min(second, 59), tzinfo=UTC)
        time = moment.timestamp() - offset
    except (ValueError, OverflowError, IndexError):
        return None
    # The start of the epoch is what software writes for a date that it does not know.
    return (time, f"{year:04}.{month:02}.{day:02}") if year > 1970 else None


def _date_parts(text: str) -> tuple[tuple[int, ...], int]:
    if iso := _ISO_DATE.match(text):
        return tuple(int(part or 0) for part in iso.groups()), 0
    written = _WRITTEN_DATE.search(text)
    if not (written and written[8]) and (parsed := parsedate_tz(text)):
        return parsed[:6], parsed[9] or 0
    if not written:
        raise ValueError(text)
    hour = int(written[6] or 0)
    if written[8]:
        hour = hour % 12 + 12 * (written[8].lower() == "pm")
    month = _MONTHS.index((written[2] or written[3]).lower()) + 1
    return (int(written[5]), month, int(written[1] or written[4]), hour, int(written[7] or 0)), 0
