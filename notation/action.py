"""One action in the standard notation."""

from typing import Any

from lark import Token, Transformer

from notation.moves import Standard
from notation.parser import Notation


class _Builder(Transformer[Token, Any]):
    def start(self, tokens: list[Token]) -> Standard:
        form = "".join("{}" if token.type == "PLACE" else token for token in tokens)
        return Standard(form, tuple(str(token) for token in tokens if token.type == "PLACE"))


class _BareCellBuilder(_Builder):
    def start(self, tokens: list[Token]) -> Standard:
        written = super().start(tokens)
        return Standard("@{}", written.places) if written.form == "{}" else written


WITH_BARE_CELLS = Notation("action", _BareCellBuilder, examples="c3, c3-c5 or c3-c5:d6")
STANDARD = Notation("action", _Builder, examples="@c3, c3-c5 or c3-c5:d6")


def parse_action(text: str) -> Standard:
    """Raises `NotationError` if the text is not one action."""
    (written,) = STANDARD.parse(text)
    assert isinstance(written, Standard)
    return written
