"""Printing: results to standard output, warnings to standard error."""

import json
from typing import Any

import click

SCHEMA = 1


def printable(text: str) -> str:
    """Text from a source or a file's name must not drive the terminal."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def warn(message: str) -> None:
    click.echo(f"replay: {printable(message)}", err=True)


def print_json(**fields: Any) -> None:
    click.echo(json.dumps({"schema": SCHEMA, **fields}, ensure_ascii=False))
