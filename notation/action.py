"""One action in the standard notation."""

import re
from functools import cached_property
from typing import Any

from lark import Token, Transformer

from notation.moves import Standard, Written
from notation.parser import Notation
from notation.quick import Memo

_ANY_PLACE = "a1"


class _Builder(Transformer[Token, Any]):
    def start(self, tokens: list[Token]) -> Standard:
        form = "".join("{}" if token.type == "PLACE" else token for token in tokens)
        return Standard(form, tuple(str(token) for token in tokens if token.type == "PLACE"))


class _BareCellBuilder(_Builder):
    def start(self, tokens: list[Token]) -> Standard:
        written = super().start(tokens)
        return Standard("@{}", written.places) if written.form == "{}" else written


class _ByShape(Notation):
    """Few actions recur but their shapes do, so Lark reads `c3-c5` once, as `a1-a1`."""

    @cached_property
    def _place(self) -> re.Pattern[str]:
        return re.compile(f"({self.pattern('PLACE')})")

    def _build(self, text: str) -> tuple[Written, ...]:
        parts = self._place.split(text)
        shape, places = _ANY_PLACE.join(parts[::2]), tuple(parts[1::2])
        if shape != text and (form := self._forms[shape]):
            return (Standard(form, places),)
        return super()._build(text)

    @cached_property
    def _forms(self) -> Memo[str, str]:
        return Memo(self._form_of)

    def _form_of(self, shape: str) -> str:
        """Nothing, unless the grammar finds in a shape just the places that were put there."""
        (model,) = self.attempt(shape) or (None,)
        places = (_ANY_PLACE,) * shape.count(_ANY_PLACE)
        return model.form if isinstance(model, Standard) and model.places == places else ""


WITH_BARE_CELLS: Notation = _ByShape("action", _BareCellBuilder, examples="c3, c3-c5 or c3-c5:d6")
STANDARD: Notation = _ByShape("action", _Builder, examples="@c3, c3-c5 or c3-c5:d6")


def parse_action(text: str) -> Standard:
    """Raises `NotationError` if the text is not one action."""
    (written,) = STANDARD.parse(text)
    assert isinstance(written, Standard)
    return written
