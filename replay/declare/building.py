"""Builds parts from plain data that is already known to be well formed."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from replay.declare.catalogue import FAMILIES, keys_of
from replay.declare.declaration import Declaration
from replay.declare.sheet import PROSE, Data
from replay.parts.endings.ending import Ending
from replay.parts.part import Fields, Part, Path

F = TypeVar("F", bound=Fields)


def build(data: Data) -> Declaration:
    return _fields(Declaration, {key: data[key] for key in data if key not in PROSE}, ())


def alternatives(hint: Any) -> tuple[Any, ...]:
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return tuple(choice for choice in choices if choice is not type(None))


def _fields(kind: type[F], data: Data, path: Path) -> F:
    keys = keys_of(kind)
    given = ((name, value) for name, value in data.items() if value is not None)
    return kind(path=path, **{n: _value(keys[n].type, value, (*path, n)) for n, value in given})


def _value(hint: Any, value: Any, path: Path) -> Any:
    hint, *others = alternatives(hint)
    if others:
        return value
    if get_origin(hint) is Sequence:
        (item,) = get_args(hint)
        if isinstance(value, list):
            return [_value(item, each, (*path, index)) for index, each in enumerate(value)]
        return [_value(item, value, path)]
    if get_origin(hint) is Mapping:
        item = get_args(hint)[1]
        return {key: _value(item, each, (*path, key)) for key, each in value.items()}
    if hint in FAMILIES:
        return _part(hint, value, path)
    is_record = isinstance(hint, type) and issubclass(hint, Fields)
    return _fields(hint, value or {}, path) if is_record else value


def _part(family: type[Part], value: str | Data, path: Path) -> Part:
    """`slide`, or `slide:` and its keys with perhaps `then` beside it; an ending has `when`."""
    parts = FAMILIES[family]
    if isinstance(value, str):
        return parts[value](path=path)
    if family is Ending:
        return _fields(parts[value["when"]], {k: v for k, v in value.items() if k != "when"}, path)
    word = next(key for key in value if key != "then")
    part = _fields(parts[word], value[word] or {}, (*path, word))
    if "then" in value:
        vars(part)["then"] = _part(family, value["then"], (*path, "then"))
    return part
