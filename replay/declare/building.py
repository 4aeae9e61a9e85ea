"""Builds parts from plain data that is already known to be well formed."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from replay.declare.catalogue import FAMILIES, keys_of
from replay.declare.declaration import Declaration
from replay.declare.sheet import PROSE, Data
from replay.parts.declared import DeclaredRules
from replay.parts.endings.ending import Ending
from replay.parts.part import Fields, Part, Path

F = TypeVar("F", bound=Fields)


def build(data: Data, own: Sequence[type] = ()) -> Declaration:
    """`own` holds the parts, and perhaps the rules, that a game brings with it."""
    keys = {key: data[key] for key in data if key not in PROSE}
    declaration = _Builder(own).fields(Declaration, keys, ())
    declaration.engine = next((kind for kind in own if issubclass(kind, DeclaredRules)), None)
    return declaration


def alternatives(hint: Any) -> tuple[Any, ...]:
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return tuple(choice for choice in choices if choice is not type(None))


class _Builder:
    def __init__(self, own: Sequence[type]) -> None:
        self._own = own

    def fields(self, kind: type[F], data: Data, path: Path) -> F:
        keys = keys_of(kind)
        given = ((name, value) for name, value in data.items() if value is not None)
        return kind(
            path=path, **{n: self._value(keys[n].type, value, (*path, n)) for n, value in given}
        )

    def _value(self, hint: Any, value: Any, path: Path) -> Any:
        hint, *others = alternatives(hint)
        if others:
            return value
        if get_origin(hint) is Sequence:
            (item,) = get_args(hint)
            if isinstance(value, list):
                return [self._value(item, each, (*path, index)) for index, each in enumerate(value)]
            return [self._value(item, value, path)]
        if get_origin(hint) is Mapping:
            item = get_args(hint)[1]
            return {key: self._value(item, each, (*path, key)) for key, each in value.items()}
        if hint in FAMILIES:
            return self._part(hint, value, path)
        is_record = isinstance(hint, type) and issubclass(hint, Fields)
        return self.fields(hint, value or {}, path) if is_record else value

    def _part(self, family: type[Part], value: str | Data, path: Path) -> Part:
        """`slide`, or `slide:` and its keys with perhaps `then` beside it; an ending has `when`."""
        own = {part.word: part for part in self._own if issubclass(part, family)}
        parts = {**FAMILIES[family], **own}
        if isinstance(value, str):
            return parts[value](path=path)
        if family is Ending:
            return self.fields(
                parts[value["when"]], {k: v for k, v in value.items() if k != "when"}, path
            )
        word = next(key for key in value if key != "then")
        part = self.fields(parts[word], value[word] or {}, (*path, word))
        if "then" in value:
            vars(part)["then"] = self._part(family, value["then"], (*path, "then"))
        return part
