"""A mail's date, as RFC 5322 has it or as mailers print it in English and Portuguese."""

import re
from datetime import UTC, datetime
from email.utils import parsedate_tz

_MONTHS = (
    "jan", "feb|fev", "mar", "apr|abr", "may|mai", "jun",
    "jul", "aug|ago", "sep|set", "oct|out", "nov", "dec|dez",
)  # fmt: skip
_MONTH = rf"({'|'.join(_MONTHS)})[^\W\d]*\.?"
_TIME = r"(?:\D{1,8}(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::\d\d)? ?(?:(?P<half>[ap])\.?m\b)?)?"
_ISO_DATE = re.compile(rf"(\d{{4}})[-./](\d\d)[-./](\d\d){_TIME}", re.IGNORECASE)
_WRITTEN_DATE = re.compile(
    rf"(?:\b(\d\d?)(?:st|nd|rd|th|º)?[ /-](?:de )?{_MONTH}|\b{_MONTH} (\d\d?)(?:st|nd|rd|th)?)"
    rf",?[ /-](?:de )?(\d{{4}})\b{_TIME}",
    re.IGNORECASE,
)


def read_date(text: str) -> tuple[float, str] | None:
    """The moment, which orders mails across time zones, and the day as its sender saw it."""
    try:
        (year, month, day, hour, minute, second), offset = _date_parts(text)
        year += 1900 if year < 1000 else 0  # RFC 5322, 4.3
        moment = datetime(year, month, day, hour, minute, min(second, 59), tzinfo=UTC)
        time = moment.timestamp() - offset
    except (ValueError, OverflowError, IndexError):
        return None
    # The start of the epoch is what software writes for a date that it does not know.
    return (time, f"{year:04}.{month:02}.{day:02}") if year > 1970 else None


def _date_parts(text: str) -> tuple[tuple[int, ...], int]:
    if iso := _ISO_DATE.match(text):
        return (int(iso[1]), int(iso[2]), int(iso[3]), *_time(iso)), 0
    written = _WRITTEN_DATE.search(text)
    if not (written and written["half"]) and (parsed := parsedate_tz(text)):
        return parsed[:6], parsed[9] or 0
    if not written:
        raise ValueError(text)
    name = (written[2] or written[3]).lower()
    month = next((n for n, names in enumerate(_MONTHS, 1) if name in names.split("|")), 0)
    return (int(written[5]), month, int(written[1] or written[4]), *_time(written)), 0


def _time(found: re.Match[str]) -> tuple[int, int, int]:
    hour = int(found["hour"] or 0)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    return hour, int(found["minute"] or 0), 0
