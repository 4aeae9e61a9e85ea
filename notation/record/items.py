"""The items of record.lark (tags, numbers, words, brackets, comments), read and written."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, cast

from lark import Lark, Token, Transformer, v_args

from notation.errata import Confidence, Erratum, Kind
from notation.quick import build
from notation.record.escapes import escape, unescape
from notation.transcript import Word


class Tag(NamedTuple):
    word: Word  # its name
    value: str


class BadTag(NamedTuple):
    word: Word


class TurnNumber(NamedTuple):
    word: Word
    value: int
    actions: list[Word]  # the plain words that follow it on its line


class ActionWord(NamedTuple):
    word: Word


class Bracket(NamedTuple):
    word: Word  # ( opens a variation, and ) closes it


class Comment(NamedTuple):
    word: Word  # its text, without braces or escapes


class Fault(NamedTuple):
    word: Word  # the token that is at fault
    kind: Kind
    confidence: Confidence
    reason: str


Item = Tag | BadTag | TurnNumber | ActionWord | Bracket | Comment | Fault


def _word(text: str, at: Token) -> Word:
    line, column = at.line or 1, at.column or 1
    return Word(text, line, column, column - 1)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def start(self, *parts: Item | Token) -> tuple[Item | Token, ...]:
        return parts

    def bad_tag(self, text: Token) -> BadTag:
        return BadTag(_word(text.rstrip(), text))

    def word(self, text: Token) -> ActionWord:
        return ActionWord(_word(str(text), text))

    def bracket(self, text: Token) -> Bracket:
        return Bracket(_word(str(text), text))

    def comment(self, text: Token) -> Comment:
        return Comment(_word(unescape(text[1:-1]), text))

    def fault(self, kind: Token, token: Token, confidence: Token, reason: Token) -> Fault:
        return Fault(
            _word(unescape(token[1:-1]), kind),
            cast(Kind, kind.split()[-1]),
            cast(Confidence, confidence.rstrip("] ")),
            unescape(reason[:-1]),
        )


@cache
def _parser() -> Lark:
    return Lark.open_from_package(
        "notation.grammars", "record.lark", parser="lalr", transformer=_Builder()
    )


def parse_items(text: str) -> Iterator[Item]:
    """Any text parses. Its lines must end in a line feed alone."""
    for part in cast(tuple[Item | Token, ...], _parser().parse(text)):
        if not isinstance(part, Token):
            yield part
        else:  # cut up only now, so that a file's words are not all held at once
            yield from _tags(part) if part.type == "TAGS" else _entries(part)


def _tags(token: Token) -> Iterator[Tag]:
    column = token.column or 1
    for line, tag in enumerate(token.split("\n"), token.line or 1):
        name, _, value = tag.partition('"')
        word, column = build(Word, (name.strip("[ \t"), line, column, column - 1)), 1
        yield build(Tag, (word, unescape(value.rstrip("] \t")[:-1])))


def _entries(token: Token) -> Iterator[TurnNumber]:
    x = (token.column or 1) - 1
    for line, entry in enumerate(token.split("\n"), token.line or 1):
        words = []
        for text in entry.split(" "):
            words.append(build(Word, (text, line, x + 1, x)))
            x += len(text) + 1
        number, x = words.pop(0), 0
        yield build(TurnNumber, (number, int(number.text.rstrip(".")), words))


def quoted(text: str) -> str:
    return '"' + escape(text, '"') + '"'


def write_tag(name: str, value: str) -> str:
    return f"[{name} {quoted(value)}]"


def write_comment(text: str) -> str:
    body = escape(text, "{}")
    return f"{{\\{body}}}" if body.startswith("[%fault") else f"{{{body}}}"


def write_fault(fault: Erratum) -> str:
    head = f"[%fault {fault.kind} {quoted(fault.token)} {fault.confidence}]"
    return "{" + f"{head} {escape(fault.reason, '{}')}" + "}"
