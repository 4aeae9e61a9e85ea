"""Finds the mistakes in a rules file, and the line of each."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from notation.errors import InputError, NotationError
from notation.schedule import parse_schedule
from replay.declare.schema import TAKES, rules_schema
from replay.declare.sheet import Data, DeclaredSpec
from replay.dialects.shorthand import check_templates
from replay.parts.part import Mistake, Path, no_such

_LONGEST_SHOWN = 60


def shown(value: Any) -> str:
    text = " ".join(str(value).split()).replace("'", "")[:_LONGEST_SHOWN]
    return (
        "empty" if value is None or not text else text.lower() if isinstance(value, bool) else text
    )


def _explained(error: ValidationError) -> Iterator[Mistake]:
    path, schema = tuple(error.absolute_path), error.schema
    given: Any = error.instance
    assert isinstance(schema, dict)
    name = next((str(key) for key in reversed(path) if isinstance(key, str)), "a rules file")
    if error.validator == "additionalProperties":
        keys = list(schema["properties"])
        for key in (key for key in given if key not in keys):
            yield Mistake(str(no_such("key", shown(key), keys)), (*path, key))
    elif error.validator == "required":
        for key in (key for key in schema["required"] if key not in given):
            takes = schema["properties"][key].get(TAKES, "a value")
            yield Mistake(f"{key} is missing; it takes {takes}", path)
    else:
        yield Mistake(f"{name} cannot be {shown(given)}; it takes {schema[TAKES]}", path)


def misshapen(data: Any) -> list[Mistake]:
    """What the schema finds."""
    errors = Draft202012Validator(rules_schema()).iter_errors(data)
    found = (mistake for error in errors for mistake in _explained(error))
    return list({(str(mistake), mistake.path): mistake for mistake in found}.values())


def _check_sequences(data: Data) -> None:
    published = (data.get("published") or {}).get("turns")
    for path, turns in ((("turns",), data.get("turns")), (("published", "turns"), published)):
        try:
            parse_schedule(turns if isinstance(turns, str) else "1*")
        except NotationError as error:
            raise Mistake(str(error), path) from None


def unworkable(kind: DeclaredSpec) -> list[Mistake]:
    """What shows only when the game is set up, under each value of its options in words."""
    if kind.about.unplayable:
        return []
    try:
        _check_sequences(kind.declaration or {})
        check_templates(kind.built)
        own = (option for option in kind.options if option.name in kind.built.options)
        for options in ({}, *({o.name: value} for o in own for value in o.choices)):
            game = kind(options)
            try:
                start = game.start()
            except InputError as error:
                raise Mistake(str(error), ("setup",)) from None
            game.scene(start), list(islice(game.actions(start), 50))
    except Mistake as mistake:
        return [mistake]
    except InputError as error:
        return [Mistake(str(error))]
    return []


def line_of(text: str, path: Path) -> int:
    """Where a key stands, or else the nearest one that holds it."""
    node = yaml.compose(text, yaml.SafeLoader)
    line = node.start_mark.line if node else 0
    for key in path:
        if isinstance(node, yaml.MappingNode):
            found = [(name, value) for name, value in node.value if name.value == str(key)]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            found = [(item, item) for item in node.value[key : key + 1]]
        else:
            found = []
        for name, node in found[:1]:  # noqa: B007
            line = name.start_mark.line
    return int(line) + 1
