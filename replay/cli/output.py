"""Printing: results to standard output, warnings to standard error."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

import click

SCHEMA = 1
_CLEAR_LINE = "\r" + " " * 50 + "\r"


def printable(text: str) -> str:
    """Text from a source or a file's name must not drive the terminal."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def warn(message: str) -> None:
    start = _CLEAR_LINE if sys.stderr.isatty() else ""  # a progress bar may stand there
    click.echo(f"{start}replay: {printable(message)}", err=True)


def print_json(**fields: Any) -> None:
    click.echo(json.dumps({"schema": SCHEMA, **fields}, ensure_ascii=False))


def print_json_list(
    name: str, items: Iterable[Any], more: Callable[[], dict[str, Any]] = dict
) -> None:
    """Like `print_json` with one long list. Each item is kept as text, which takes less memory.

    `more` gives the fields that are known only once the list is done.
    """
    texts = [json.dumps(item, ensure_ascii=False).encode(errors="replace") for item in items]
    click.echo(f'{{"schema": {SCHEMA}, "{name}": [', nl=False)
    for position, text in enumerate(texts):
        click.echo(f"{', ' if position else ''}{text.decode()}", nl=False)
    rest = (f', "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in more().items())
    click.echo(f"]{''.join(rest)}}}")
