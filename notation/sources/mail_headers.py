"""Tells where a mail starts in running text: at its raw headers, or those that a mailer prints."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from notation.limits import MAX_HEADER_CHARACTERS
from notation.set_aside import SetAside, set_aside
from notation.sources.document import LEFT_OUT

Fields = dict[str, str]
Peek = Callable[[int], str | None]  # the line so far ahead, or None past the end

FORWARDING = re.compile(
    r"[ _-]*(?:(?:begin )?(?:original|forwarded) message"
    r"|mensagem (?:original|(?:re)?encaminhada))\b",
    re.IGNORECASE,
)
FIELD_NAME = re.compile(r"[!-9;-~]{1,76}:")  # RFC 5322, 3.6.8

_ENGLISH = {"from": "from", "to": "to", "date": "date", "sent": "date", "subject": "subject"}
_PORTUGUESE = {"de": "from", "para": "to", "assunto": "subject"} | dict.fromkeys(
    ("data", "enviado", "enviada", "enviado em", "enviada em"), "date"
)
_LABELS = _ENGLISH | _PORTUGUESE
_PRINTED_FIELD = re.compile(
    rf"\s{{0,40}}\*?({'|'.join(_LABELS)}|b?cc|cco|reply-to|responder (?:a|para)|attachments|anexos"
    r"|import\S{1,2}nc(?:e|ia)|newsgroups)\s?:\*?(.*)",
    re.IGNORECASE,
)
# A header with one of these is the mail itself, and its body may need decoding.
_RAW_FIELDS = frozenset(
    {"content-type", "content-transfer-encoding", "mime-version", "message-id", "in-reply-to"}
)
_DATE = r"(?=.{0,40}[0-9]{4}).{8,50}[0-9]:[0-9]{2}(?:\s?[AaPp]\.?[Mm]\.?)?"
_WEBMAIL_SENDER = re.compile(rf"\s*+([^<>:]{{0,100}}<[^\s<>@]+@[^\s<>]+>)\s*+({_DATE})?\s*$")
_LONE_DATE = re.compile(rf"\s*+({_DATE})\s*$")
_THREAD_LENGTH = re.compile(r"\s*[0-9]+ (?:messages?|mensage(?:m|ns))\s*$")
_NUMERIC_DATE = re.compile(r"(?<![0-9])([0-9]{1,2})([-/.])([0-9]{1,2})\2([0-9]{4}|[0-9]{2})\b")
_MOST_LINES = 1_000
_WIDEST_GAP = 6  # a page's end may fall among the fields


class Header(NamedTuple):
    """The next `length` lines. They open a mail if there are `fields`; `raw` ones are for MIME."""

    length: int
    fields: Fields | None = None
    raw: bool = False


def may_open_mail(line: str) -> bool:
    """A quick test, which spares most lines the full one."""
    return "@" in line or (
        ":" in line and bool(FIELD_NAME.match(line) or _PRINTED_FIELD.match(line))
    )


def is_field(line: str) -> bool:
    return bool(_PRINTED_FIELD.match(line) or _WEBMAIL_SENDER.match(line))


def is_forwarding(above: Iterable[str]) -> bool:
    """Whether a header below these lines, nearest first, is that of a mail quoted in another."""
    return bool(FORWARDING.match(next((line for line in above if line.strip()), "")))


class HeaderReader:
    """Reads one file's headers in order. It keeps a thread's subject, and how dates are written."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._subject = ""
        self._day_first: bool | None = None
        self._has_guessed = False

    def read(self, peek: Peek, above: Iterable[str], number: int) -> Header:
        """The header that starts at line `number`. `above` is the text before it, nearest first."""
        raw = _raw_block(peek)
        names = {(peek(n) or "").partition(":")[0].lower() for n in range(raw)}
        opens_file = number == 1 and not names.isdisjoint(("subject", "content-type"))
        if not names.isdisjoint(_RAW_FIELDS) and (opens_file or _is_mail(names)):
            return Header(raw, {}, raw=True)
        length, fields = self._webmail(peek, above) or _printed_block(peek, 0, {})
        if not (_is_mail(fields) or (opens_file and fields)):
            # Fields that no mailer prints may stand among the others.
            known = (_PRINTED_FIELD.match(peek(n) or "") for n in range(raw))
            length, fields = raw, {field[1].lower(): field[2].strip() for field in known if field}
            if not (_is_mail(fields) or opens_file):
                return Header(max(raw, 1))
        if length < raw and not (peek(raw) or "").strip():
            rest = (_PRINTED_FIELD.match(peek(n) or "") for n in range(length, raw))
            length, fields = raw, {f[1].lower(): f[2].strip() for f in rest if f} | fields
        named = {_LABELS[name]: value for name, value in fields.items() if name in _LABELS}
        is_portuguese = not fields.keys().isdisjoint(_PORTUGUESE)
        named["date"] = self._in_order(named.get("date", ""), is_portuguese, number)
        return Header(length, named)

    def _webmail(self, peek: Peek, above: Iterable[str]) -> tuple[int, Fields] | None:
        """Gmail prints the sender and the date without labels, and the subject once a thread."""
        sender = _WEBMAIL_SENDER.match(peek(0) or "")
        if not sender:
            return None
        date, below = sender[2], _next_filled(peek, 1)
        if not date and (lone := _LONE_DATE.match(peek(below) or "")):
            date, below = lone[1], _next_filled(peek, below + 1)
        if not date or not _PRINTED_FIELD.match(peek(below) or ""):
            return None
        filled = (line for line in above if line.strip(" \f-_="))
        if _THREAD_LENGTH.match(next(filled, "")):
            self._subject = next(filled, "").strip()
        length, fields = _printed_block(peek, below, {"from": sender[1], "date": date})
        return length, {"subject": self._subject} | fields

    def _in_order(self, date: str, is_portuguese: bool, number: int) -> str:
        """The date with its year first, if it is all figures, as in 3/4/09."""
        found = _NUMERIC_DATE.search(date)
        if not found:
            return date
        one, other, year = int(found[1]), int(found[3]), int(found[4])
        day_first = True if is_portuguese else self._day_first
        if max(one, other) > 12:
            day_first = one > 12
            self._day_first = self._day_first if is_portuguese else day_first
        elif day_first is None:
            day_first = not re.search(r"[AP]M\b", date)  # the American way
            if one != other and not self._has_guessed:
                self._has_guessed = True
                why = f"dates such as {found[0]} are taken to give the "
                why += "day first" if day_first else "month first"
                set_aside(SetAside(self._path, number, number, why, "item"))
        day, month = (one, other) if day_first else (other, one)
        year += 0 if year > 99 else 1900 if year >= 70 else 2000
        return f"{year:04}-{month:02}-{day:02}{date[found.end() :]}"


def _is_mail(names: Iterable[str]) -> bool:
    meanings = {_LABELS[name] for name in names if name in _LABELS}
    return "from" in meanings and len(meanings) > 1


def _raw_block(peek: Peek) -> int:
    """How many lines from here are fields as RFC 5322 has them."""
    for count in range(_MOST_LINES):
        line = peek(count) or ""
        is_folded = count and (line == LEFT_OUT or (line[:1] in " \t" and line.strip()))
        if not (FIELD_NAME.match(line) or is_folded):
            return count
    return _MOST_LINES


def _next_filled(peek: Peek, start: int) -> int:
    filled = (n for n in range(start, start + _WIDEST_GAP) if (peek(n) or "").strip())
    return next(filled, start)


def _printed_block(peek: Peek, start: int, fields: Fields) -> tuple[int, Fields]:
    """Printed fields may be indented, spaced out or wrapped, or have their values below them."""

    def new_field(index: int) -> re.Match[str] | None:
        found = _PRINTED_FIELD.match(peek(index) or "")
        if not found:
            return None
        name = found[1].lower()
        seen = (_LABELS.get(other, other) for other in fields)
        return None if _LABELS.get(name, name) in seen else found

    end, index = start, start
    while field := new_field(index):
        name, value = field[1].lower(), field[2].strip()
        fields[name] = value[:MAX_HEADER_CHARACTERS]
        end, index = index + 1, _next_filled(peek, index + 1)
        below = (peek(end) or "").strip()
        if below and not is_field(below) and (not value or new_field(end + 1)):
            fields[name] = f"{value} {below}".strip()[:MAX_HEADER_CHARACTERS]
            end, index = end + 1, _next_filled(peek, end + 1)
    return end, fields
