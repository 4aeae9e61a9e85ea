"""Bytes to text. Declared charsets are often wrong, so the bytes themselves decide."""

import codecs
import re
from contextlib import suppress

from notation.errors import SourceError
from notation.sources.formats import refuse_if_known

# UTF-32 first: its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_STRAY_BYTES = re.compile(r"[\udc80-\udcff]+")
_MOST_CONTROLS = 0.03  # random bytes have about 0.1
# Western charsets are so often declared wrongly that the bytes decide. The rest are no charsets.
_DOUBTED = re.compile(r"ascii|iso8859-1|cp1252|utf-(?!7).*|.*escape|idna|punycode|undefined")
_NO_CHARSET = re.compile(r"unknown|default|user", re.IGNORECASE)
_SEVEN_BIT = re.compile(r"iso2022.*|utf-7|hz")


def decode(data: bytes, path: str) -> str:
    """The text that `data` holds. Raises `SourceError` if it is not text."""
    refuse_if_known(data, path)
    wide = wide_encoding(data)
    text = data.decode(wide, "replace") if wide else decode_narrow(data)
    if is_binary(text):
        raise SourceError(f"{path}: a binary file, not text")
    return text


def is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return len(_CONTROL.findall(sample)) > _MOST_CONTROLS * len(sample)


def decode_declared(data: bytes, charset: str) -> str:
    """UTF-8 if the bytes are that, or else the charset that a mail or a page declares."""
    with suppress(LookupError, ValueError):
        name = codecs.lookup(charset.lower().removeprefix("x-")).name if charset else "ascii"
        if _SEVEN_BIT.fullmatch(name):
            return data.decode(name).encode(errors="replace").decode()
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
        if not _DOUBTED.fullmatch(name):
            return data.decode(name, "replace")
    return decode_narrow(data)


def is_guessed(data: bytes, charset: str) -> bool:
    """Whether the bytes need the charset that is declared, and we do not know it."""
    if not charset or _NO_CHARSET.search(charset):
        return False
    with suppress(LookupError, ValueError):
        return not codecs.lookup(charset.lower().removeprefix("x-"))
    return "\ufffd" in data.decode(errors="replace")


def decode_narrow(data: bytes) -> str:
    """UTF-8, with any byte that does not fit read as Windows-1252: old files mix the two."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _STRAY_BYTES.sub(_as_windows_1252, data.decode("utf-8-sig", "surrogateescape"))


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode("ascii", "surrogateescape").decode("cp1252", "replace")


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.9 * len(high) and 0 not in low:
            return encoding
    return None
