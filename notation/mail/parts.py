"""A mail's parts as the `email` package parses them, within limits and with their lines."""

from contextlib import suppress
from email.feedparser import BytesFeedParser
from email.message import Message
from email.parser import HeaderParser
from email.policy import Compat32
from email.utils import collapse_rfc2231_value

from notation.limits import MAX_HEADER_CHARACTERS, MAX_MAIL_NESTING, MAX_MAIL_PARTS

ENCODED_MAIL = "application/x-encoded-mail"
TOO_DEEP = "application/x-too-deep"


class _Policy(Compat32):
    """Fields are given as they stand, but cut short, since very long ones are slow to parse."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:MAX_HEADER_CHARACTERS]

    def header_fetch_parse(self, name: str, value: str) -> str:
        if name.lower() == "content-transfer-encoding":
            return value.partition("(")[0].strip(' \t\r\n;"').lower()  # without its comment
        return value


class _TooManyParts(Exception):
    pass


class MailPart(Message):
    """`line` counts from 0 to the line on which a leaf's body starts."""

    _payload: "str | list[MailPart] | None"
    depth = line = 0

    @property
    def parts(self) -> "list[MailPart]":
        return self._payload if isinstance(self._payload, list) else []

    @property
    def body(self) -> bytes:
        """As it stands in the file. The package would give it only decoded."""
        text = self._payload if isinstance(self._payload, str) else ""
        return text.encode("ascii", "surrogateescape")

    @property
    def encoding(self) -> str:
        return self.get("content-transfer-encoding", "")

    def attach(self, payload: "Message | str") -> None:
        if isinstance(payload, MailPart):
            payload.depth = self.depth + 1
        super().attach(payload)

    def get_content_type(self) -> str:
        """The parser opens a part by its type, so those that it must leave shut get another."""
        kind = super().get_content_type().partition("(")[0].strip()
        if self.depth > MAX_MAIL_NESTING:
            return TOO_DEEP
        is_encoded = self.encoding in ("base64", "quoted-printable")
        return ENCODED_MAIL if is_encoded and kind.startswith("message/") else kind

    def parameter(self, name: str, field: str = "content-type") -> str:
        try:
            return collapse_rfc2231_value(self.get_param(name, "", field))
        except (ValueError, TypeError, IndexError):
            return ""

    def get_boundary(self, failobj: None = None) -> str | None:  # type: ignore[override]
        return self.parameter("boundary").rstrip() or failobj


def parse_mail(data: bytes) -> tuple[MailPart, bool]:
    """The mail, and whether it was read to its end and not only to the limit on parts."""
    made: list[MailPart] = []

    def new_part(policy: Compat32) -> MailPart:
        if len(made) > MAX_MAIL_PARTS + 1:
            raise _TooManyParts
        made.append(MailPart(policy))
        return made[-1]

    parser = BytesFeedParser(new_part, policy=_Policy())  # type: ignore[arg-type]
    made.clear()  # the parser tries the factory out
    is_whole = False
    with suppress(_TooManyParts):
        parser.feed(data)
        parser.close()
        is_whole = True
    # The package forgets where a body stood, but gives it as it was, so it can be found again.
    line = position = 0
    for part in made:
        if body := part.body:
            start = (
                data.rfind(body) if part is made[0] else max(data.find(body, position), position)
            )
            part.line = line + data.count(b"\n", position, start)
            line, position = part.line + body.count(b"\n"), start + len(body)
    return made[0], is_whole


def boundary_of(header: str) -> str:
    """The line that opens each part of a mail with this header, or "" if it has none."""
    boundary = HeaderParser(MailPart, policy=_Policy()).parsestr(header).get_boundary()
    return f"--{boundary}" if boundary else ""
