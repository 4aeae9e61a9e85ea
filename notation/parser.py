"""Lark parsers that are built on first use and remember what they have parsed."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from notation.errors import NotationError
from notation.moves import Cell, Point, Written
from notation.quick import Memo

T = TypeVar("T")

LONGEST_TEXT = 2_000


class Grammar(Generic[T]):
    """A file of `grammars/` with the transformer that builds its values."""

    def __init__(
        self,
        name: str,
        builder: type[Transformer[Token, Any]],
        start: str = "start",
        lexer: str = "contextual",
    ) -> None:
        self.name = name
        self._builder = builder
        self._start, self._lexer = start, lexer
        # An integer is the offset at which the text stopped making sense.
        self._memo: Memo[str, T | int] = Memo(self._read)

    @cached_property
    def _lark(self) -> Lark:
        return Lark.open_from_package(
            "notation.grammars",
            f"{self.name}.lark",
            parser="lalr",
            lexer=self._lexer,
            start=self._start,
            transformer=self._builder(),
        )

    def pattern(self, terminal: str) -> str:
        return self._lark.get_terminal(terminal).pattern.to_regexp()

    def _build(self, text: str) -> T:
        value: T = self._lark.parse(text)  # type: ignore[assignment]
        return value

    def _read(self, text: str) -> T | int:
        if len(text) > LONGEST_TEXT:
            return LONGEST_TEXT
        try:
            return self._build(text)
        except UnexpectedInput as error:
            at_end = getattr(error, "token", None) == ""
            return len(text) if at_end else error.pos_in_stream or 0

    def attempt(self, text: str) -> T | None:
        return None if isinstance(found := self._memo[text], int) else found

    def parse(self, text: str) -> T:
        found = self._memo[text]
        if isinstance(found, int):
            where = ", which stops short" if found >= len(text) else f" from {text[found:][:20]} on"
            shown = text[:60] or "an empty text"
            raise NotationError(f"cannot read {shown}{where if found else ''}")
        return found


class Notation(Grammar[tuple[Written, ...]]):
    """A grammar of moves. Its start rule builds one written move or a tuple of them.

    `examples` show users what a move looks like, and `words` is the most space-separated words
    that one move can take. `widest_gap` is the most spaces between two of them, if that is limited.
    """

    widest_gap: int | None = None

    def __init__(
        self, name: str, builder: type[Transformer[Token, Any]], examples: str, words: int = 1
    ) -> None:
        super().__init__(name, builder)
        self.examples = examples
        self.words = words

    def _build(self, text: str) -> tuple[Written, ...]:
        value: Written | tuple[Written, ...] = super()._build(text)
        return (value,) if isinstance(value, Written) else value


@v_args(inline=True)
class MoveBuilder(Transformer[Token, Any]):
    """Builds what `common.lark` defines. Subclasses need their own `v_args(inline=True)`."""

    def CELL(self, token: Token) -> Cell:
        return Cell(token[0], int(token[1:]))

    def COLUMN(self, token: Token) -> str:
        return str(token)

    def MARKS(self, token: Token) -> int:
        return int(token[1:]) if token[-1].isdigit() else len(token)

    def point(self, cell: Cell, marks: int | None = None) -> Point:
        return Point(cell, marks or 0)
