"""Undo what editors and mailers did to a text, and remove what a terminal would act on."""

import re
from collections.abc import Iterable, Iterator

from notation.sources.decode import decode_narrow
from notation.sources.document import Line, join

_TAB_WIDTH = 8
_ESCAPE_SEQUENCE = (
    r"(?:\x1b\[|\x9b)[0-?]{0,40}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b]{0,200}(?:\x07|\x1b\\)"
)
_INVISIBLE = (
    r"\x00-\x08\x0a-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb"
)
_SPACES = "\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000"
_AUTOCORRECTED = {
    "…": "...",
    "—": "--",
    "―": "--",
    "–": "-",
    "‐": "-",
    "‑": "-",
    "‒": "-",
    "−": "-",
}
_REPLACEMENTS = _AUTOCORRECTED | dict.fromkeys(_SPACES, " ")
_ODD_CHARACTER = re.compile(
    rf"(?:{_ESCAPE_SEQUENCE}|[{_INVISIBLE}])++|\t++|[{''.join(_REPLACEMENTS)}]"
)

_MISREAD_UTF_8 = re.compile("[ÂÃ][\x80-\xbf]")  # as a mailer that took it for Latin-1 quotes it
_ENTITY = re.compile(r"&(?:amp;){0,9}(?:nbsp|lt|gt|quot|amp|#[0-9]{2,5}|[A-Za-z](?:tilde|acute));")

# A row of a board may end in `=`, so quoted-printable is undone only where it left a sure sign.
_QUOTED_PRINTABLE_SIGN = re.compile(r"=(?:3D|20\r?$|A0[= ]|C[23]=[89AB][0-9A-F])", re.MULTILINE)
_QUOTED_BYTES = re.compile(r"(?:=(?:3D|20|09|2E|[89A-F][0-9A-F]))+")
_SHORTEST_SOFT_BROKEN_LINE = 60


def clean(line: Line) -> Line:
    """The line with entities and autocorrect undone, tabs expanded and control codes removed."""
    if "&" in line.text:
        line = line.substitute(_ENTITY, _unescape)
    if line.text.isascii() and line.text.isprintable():
        return line
    if "Ã" in line.text or "Â" in line.text:
        line = line.substitute(_MISREAD_UTF_8, lambda found, _: found.encode("latin-1").decode())
    line = line._replace(text=line.text.replace("\xa0", " "))
    return line.substitute(_ODD_CHARACTER, _plain_character)


def has_quoted_printable(text: str) -> bool:
    return _QUOTED_PRINTABLE_SIGN.search(text) is not None


def undo_quoted_printable(lines: Iterable[Line]) -> Iterator[Line]:
    """Join the lines that a soft break split, and decode their `=XX` bytes."""
    held: list[Line] = []
    for line in lines:
        text = line.text
        if len(text) >= _SHORTEST_SOFT_BROKEN_LINE and text[-1] == "=" and text[-2] != "=":
            held.append(line.part(0, len(text) - 1))
            continue
        yield unquote(join([*held, line]) if held else line)
        held = []
    if held:
        yield unquote(join(held))


def unquote(line: Line) -> Line:
    """The line with its quoted-printable `=XX` bytes decoded."""
    if "=" not in line.text:
        return line
    return line.substitute(
        _QUOTED_BYTES, lambda found, _: decode_narrow(bytes.fromhex(found.replace("=", "")))
    )


def _unescape(entity: str, _: int) -> str:
    from html import unescape  # its table of names is slow to import

    return unescape("&" + (entity[1:].replace("amp;", "") or "amp;"))


def _plain_character(found: str, x: int) -> str:
    if found[0] == "\t":
        return " " * (_TAB_WIDTH * len(found) - x % _TAB_WIDTH)
    return _REPLACEMENTS.get(found, "")
