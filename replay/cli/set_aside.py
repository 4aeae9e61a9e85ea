"""Tells the user what a run set aside."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from notation.set_aside import SetAside
from replay.cli.output import printable, warn
from replay.rules.claims import counted

set_aside_option = click.option(
    "--set-aside",
    "lists_set_aside",
    is_flag=True,
    help="List the tables and files that were not read as matches, with the reasons.",
)


class SetAsideList:
    """What is lost is named at once. Tables and pictures can be many, and are counted."""

    def __init__(self) -> None:
        self.items: list[SetAside] = []
        self.in_full = False
        self.is_told = False

    def add(self, item: SetAside, named: bool = False) -> None:
        """`named` says that the user asked for this very file."""
        self.items.append(item)
        if named or item.kind == "item":
            warn(str(item))
        elif item.kind == "file":
            warn(f"skipped {item}")

    def as_json(self) -> list[dict[str, Any]]:
        self.is_told = True
        fields = ("path", "line", "last_line", "reason")
        return [{name: getattr(item, name) for name in fields} for item in self.items]

    def summary(self) -> str:
        counts = Counter(item.kind for item in self.items)
        return "set aside: " + ", ".join(counted(count, kind) for kind, count in counts.items())

    def lines(self) -> Iterator[str]:
        self.is_told = True
        if self.items and not self.in_full:
            yield f"{self.summary()} (--set-aside lists them)"
        elif self.items:
            yield self.summary()
            listed = (item for item in self.items if item.kind != "picture")
            yield from (f"  {printable(str(item))}" for item in listed)

    def warn_if_untold(self) -> None:
        if not self.is_told and self.in_full:
            for line in self.lines():
                click.echo(line)
        elif not self.is_told and any(item.kind in ("table", "picture") for item in self.items):
            warn(f"{self.summary()} (`replay scan --set-aside` lists them)")
