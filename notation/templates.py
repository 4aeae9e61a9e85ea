"""Notations that are written as templates, such as `{from}[-]{to}{marks}`, and compiled to Lark.

A `{slot}` holds a value, `[...]` may be left out, `(a|b)` is a choice, and `(...)...` repeats. A
space parts two words, and a backslash makes the next sign an ordinary one.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

from lark import Lark, ParseTree, Token, Transformer
from lark.exceptions import LarkError, UnexpectedInput

from notation.errors import NotationError
from notation.moves import Cell, Pair, Point, Written
from notation.parser import Notation
from notation.quick import Memo

Said = Mapping[str, Any]  # each slot's value, for one action
Build = Callable[[Said], Written]

_LONGEST_MOVE = 120
_TEMPLATE_SIGN = re.compile(r"\{(\w*)\}|\\(.)|(\)\.\.\.|[][()|])|(.)", re.DOTALL)
_AS_LARK = {"[": "(", "]": ")?", ")...": ")+"}
_GENERAL = re.compile(r"A-Z|a-z|0-9|\{[0-9,]+\}")


class Slot(NamedTuple):
    """A pattern uses no range of characters but `A-Z`, `a-z` and `0-9`."""

    pattern: str
    read: Callable[[str], Any] = str
    holds: str = ""
    is_optional: bool = False


def read_cell(text: str) -> Cell:
    column = text.rstrip(digits).removesuffix("-") or text[0]
    return Cell(column, int(text[len(column) :]))


def _count_marks(text: str) -> int:
    return int(text[1:]) if text[-1].isdigit() else len(text)


def _cell(holds: str) -> Slot:
    return Slot("[A-Za-z][0-9]{1,3}", read_cell, holds)


def _heading(holds: str) -> Slot:
    return Slot("[NSns][EWew]?|[EWew]", str.lower, holds)


CELL_SLOTS = ("cell", "from", "to", "target", "from2", "to2", "taken")
SLOTS: Mapping[str, Slot] = {
    "cell": _cell("where a piece is placed, or where one lands"),
    "from": _cell("where a piece starts; of a line, its rearmost stone"),
    "to": _cell("where it lands"),
    "target": _cell("the cell of a `then` that shoots, places or removes"),
    "from2": _cell("the start of a `then` that moves; of a `shove`, the line's other end"),
    "to2": _cell("where that lands"),
    "taken": _cell("where a piece is captured"),
    "from_column": Slot(
        "[A-Za-z]", str, "the letter alone of the start; beside `from2`, in its row"
    ),
    "to_column": Slot(
        "[A-Za-z]", str, "the letter of the landing, in the row of `to2` or the start"
    ),
    "to_row": Slot("[0-9]{1,2}", int, "the number of the landing, in the same column"),
    "direction": _heading("a point of the compass, such as `ne`"),
    "direction2": _heading("that of a worm's other end"),
    "distance": Slot("[0-9]{1,2}", int, "how far a piece goes in that direction"),
    "piece": Slot("[A-Za-z]", str, "the symbol of the piece that is placed or moved"),
    "marks": Slot(":[0-9]{1,2}|:+", _count_marks, "a colon for each capture, or `:3`", True),
    "signs": Slot("[-+]+", str, "a `+` or `-` for each point scored or cell filled", True),
}


def point(said: Said) -> Point:
    return Point(said["cell"], said.get("marks", 0))


def pair(said: Said) -> Pair:
    return Pair(said["from"], said["to"], said.get("sign", ""), said.get("marks", 0))


def slots_in(template: str) -> list[str]:
    return [slot for slot, *_ in _TEMPLATE_SIGN.findall(template) if slot]


def _most_words(template: str) -> int:
    return template.count(" ") + 1


@lru_cache(maxsize=128)
def _parser(grammar: str) -> Lark:
    """Many games are written alike."""
    return Lark(grammar, parser="earley")


@lru_cache(maxsize=8192)
def _parsed(parser: Lark, shape: str) -> ParseTree | int:
    """Or else the offset at which it cannot be read."""
    try:
        return parser.parse(shape)
    except UnexpectedInput as error:
        at = error.pos_in_stream
        return len(shape) if at is None or at < 0 else at


class _Layout(NamedTuple):
    """Which template a text fits, and each action's slots with their places in the text."""

    build: Build
    actions: tuple[tuple[tuple[str, Callable[[str], Any], slice], ...], ...]


class Templates(Notation):
    """Each template comes with what builds its written move. The first that fits is taken.

    A slot that is filled again starts another action, as in `{cell}{cell}`. If that slot is `to`,
    the piece goes on from where it landed.
    """

    def __init__(
        self,
        templates: Mapping[str, Build],
        examples: str,
        slots: Mapping[str, Slot] | None = None,
        widest_gap: int | None = None,
    ) -> None:
        super().__init__("templates", Transformer, examples, max(map(_most_words, templates)))
        self.templates, self.widest_gap = templates, widest_gap
        self._slots = {**SLOTS, **(slots or {})}
        self._layouts = Memo(self._lay_out)

    def _used(self) -> dict[str, Slot]:
        names = dict.fromkeys(name for template in self.templates for name in slots_in(template))
        for name in names.keys() - self._slots.keys():
            raise NotationError(f"there is no slot {{{name}}}; they are {', '.join(self._slots)}")
        return {name: self._slots[name] for name in names}

    def _rule(self, template: str) -> Iterator[str]:
        for slot, escaped, sign, plain in _TEMPLATE_SIGN.findall(template):
            if slot:
                yield slot.upper() + "?" * self._slots[slot].is_optional
            elif sign:
                yield _AS_LARK.get(sign, sign)
            elif (literal := escaped or plain) and literal.isprintable():
                yield '"{}"'.format("\\" + literal if literal in '"\\' else literal)

    @cached_property
    def source(self) -> str:
        """The Lark grammar."""
        slots, count = self._used(), len(self.templates)
        lines = ["?start: " + " | ".join(f"t{n}" for n in range(count))]
        for n, template in enumerate(self.templates):
            lines.append(f"t{n}.{count - n}: {' '.join(self._rule(template))}")
        for name, slot in slots.items():
            lines.append("{}: /{}/".format(name.upper(), slot.pattern.replace("/", "\\/")))
        return "\n".join(lines)

    @cached_property
    def _lark(self) -> Lark:
        try:
            return _parser(self.source)
        except LarkError:
            raise NotationError("a template's brackets must pair up, round something") from None

    def compile(self) -> None:
        """Raises `NotationError` now, and not at the first move, if a template is wrong."""
        self._lark  # noqa: B018

    @cached_property
    def _to_shape(self) -> dict[int, str]:
        """Letters and digits that no template tells apart become one, so few shapes are parsed."""
        literals = [re.sub(r"\{\w*\}", "", template) for template in self.templates]
        patterns = [_GENERAL.sub("", slot.pattern) for slot in self._used().values()]
        special = set("".join((*literals, *patterns)))
        table: dict[int, str] = {}
        for alphabet in (ascii_lowercase, ascii_uppercase, digits):
            ordinary = [sign for sign in alphabet if sign not in special]
            table |= {ord(sign): ordinary[0] for sign in ordinary}
        return table

    def _lay_out(self, shape: str) -> _Layout | int:
        if isinstance(tree := _parsed(self._lark, shape), int):
            return tree
        actions: list[dict[str, slice]] = [{}]
        for token in tree.children:
            assert isinstance(token, Token) and token.start_pos is not None
            name, last = token.type.lower(), actions[-1]
            if name in last:
                actions.append({"from": last["to"]} if name == "to" else {})
            actions[-1][name] = slice(token.start_pos, token.start_pos + len(token))
        places = (tuple((n, self._slots[n].read, at) for n, at in a.items()) for a in actions)
        return _Layout(list(self.templates.values())[int(tree.data[1:])], tuple(places))

    def _read(self, text: str) -> tuple[Written, ...] | int:
        if not 0 < len(text) <= _LONGEST_MOVE:
            return min(len(text), _LONGEST_MOVE)
        layout = self._layouts[text.translate(self._to_shape)]
        if isinstance(layout, int):
            return layout
        build, actions = layout
        return tuple([build({n: read(text[at]) for n, read, at in slots}) for slots in actions])
