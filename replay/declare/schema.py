"""The JSON Schema of a rules file, made from the parts' own keys."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, get_args, get_origin

from replay.declare.building import alternatives
from replay.declare.catalogue import FAMILIES, keys_of
from replay.declare.declaration import Declaration
from replay.parts.endings.ending import Ending
from replay.parts.moves.move import Move
from replay.parts.part import Fields, Part

Schema = dict[str, Any]
TAKES = "x-takes"  # what is expected, in words
_RANGES = {"size": (1, 26), "columns": (2, 26), "first_row": (-99, 99), "year": (0, 9999)}
_USUAL_RANGE = (0, 999)
_OPTION = {"type": "string", "pattern": r"^\$\w+$"}
_NAMES: Mapping[type[Part], str] = {family: family.__name__.lower() for family in FAMILIES}


def either(choices: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def in_words(hint: Any) -> str:
    return either([_one_in_words(choice) for choice in alternatives(hint)])


def _one_in_words(hint: Any) -> str:
    if get_origin(hint) is Literal:
        return either([str(choice) for choice in get_args(hint)])
    if get_origin(hint) is Sequence:
        return f"one or a list of: {in_words(get_args(hint)[0])}"
    if get_origin(hint) is Mapping:
        key = get_args(hint)[0]
        return "names with values" if key is str else f"a value for {in_words(key)}"
    plain = {int: "a whole number", str: "text", bool: "true or false"}
    return plain.get(hint) or (f"a {_NAMES[hint]}" if hint in _NAMES else "keys with values")


def _leaf(hint: Any, name: str) -> Schema:
    if get_origin(hint) is Literal:
        return {"enum": list(get_args(hint))}
    if hint is int:
        low, high = _RANGES.get(name, _USUAL_RANGE)
        return {"type": "integer", "minimum": low, "maximum": high}
    return {"type": "boolean" if hint is bool else "string"}


def _of_type(hint: Any, name: str, takes_options: bool) -> Schema:
    choices = alternatives(hint)
    single, arguments = choices[0], get_args(choices[0])
    if len(choices) > 1:
        options = [_of_type(choice, name, takes_options) for choice in choices]
        return {"anyOf": options, TAKES: in_words(hint)}
    if get_origin(single) is Sequence:
        item = _of_type(arguments[0], name, False)
        return {"if": {"type": "array"}, "then": {"items": item}, "else": item}
    if get_origin(single) is Mapping:
        names, values = (_of_type(each, name, False) for each in arguments)
        keys = {"propertyNames": names, "additionalProperties": values}
        return {"type": "object", **keys, TAKES: in_words(hint)}
    if single in FAMILIES:
        return {"$ref": f"#/$defs/{_NAMES[single]}"}
    if isinstance(single, type) and issubclass(single, Fields):
        return _record(single)
    leaf, takes = _leaf(single, name), in_words(hint)
    takes += " from {minimum} to {maximum}".format(**leaf) if single is int else ""
    return {**({"anyOf": [leaf, _OPTION]} if takes_options else leaf), TAKES: takes}


def needed_keys(kind: type[Fields]) -> list[str]:
    return [name for name in keys_of(kind) if not hasattr(kind, name)]


def _record(kind: type[Fields], also: Schema | None = None) -> Schema:
    properties = {
        name: {**_of_type(key.type, name, issubclass(kind, Part)), "description": key.help}
        for name, key in keys_of(kind).items()
    }
    return {
        "type": "object" if needed_keys(kind) or also else ["object", "null"],
        "description": " ".join((kind.__doc__ or "").split()),
        "properties": {**(also or {}), **properties},
        "required": needed_keys(kind),
        "additionalProperties": False,
        TAKES: "keys with values, as in {key: value}",
    }


def _family(family: type[Part]) -> Schema:
    parts = FAMILIES[family]
    bare = [word for word, part in parts.items() if not needed_keys(part)]
    takes = f"a {_NAMES[family]}: {either(list(parts))}"
    if family is Ending:
        cases = [
            {
                "if": {"properties": {"when": {"const": word}}, "required": ["when"]},
                "then": _record(part, {"when": {}}),
            }
            for word, part in parts.items()
        ]
        named = {"when": {"enum": list(parts), TAKES: either(list(parts))}}
        keyed: Schema = {"properties": named, "required": ["when"], "allOf": cases}
    else:
        named = {word: _record(part) for word, part in parts.items()}
        keyed = {"properties": named, "additionalProperties": False, "minProperties": 1}
        keyed["maxProperties"] = 1
        if family is Move:
            named["then"] = {"$ref": "#/$defs/move"}
            count = {"minProperties": 2, "maxProperties": 2, TAKES: f"{takes}, and its then"}
            limit = {"maxProperties": keyed.pop("maxProperties"), TAKES: f"just one {takes[2:]}"}
            keyed |= {"if": {"required": ["then"]}, "then": count, "else": limit}
    return {
        "if": {"type": "string"},
        "then": {"enum": bare, TAKES: f"{takes}; some need keys"},
        "else": {"type": "object", **keyed, TAKES: takes},
    }


@cache
def rules_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A rules file of replay, format 2",
        **_record(Declaration),
        "$defs": {name: _family(family) for family, name in _NAMES.items()},
    }
