from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from notation.errors import InputError
from replay.api.settings import read_variants
from replay.cli.output import print_json
from replay.cli.reading import complete_game, json_option, rules_option
from replay.games import game_ids
from replay.rules.spec import GameSpec
from replay.verify.match import Settings

_WIDTH = 88


def _as_json(kind: GameSpec) -> dict[str, Any]:
    about = kind.about
    options = () if about.unplayable else kind.all_options()
    return {
        "id": kind.id,
        "name": about.name,
        "playable": not about.unplayable,
        "declared": kind.declaration is not None,
        "reason": about.unplayable or None,
        "family": about.family,
        "designer": about.designer or None,
        "year": about.year,
        "board": about.board,
        "turns": None if about.unplayable else kind.turns,
        "confirmed": about.confirmed,
        "source": about.source,
        "rules": about.rules,
        "notation": about.notation,
        "rulings": [ruling._asdict() for ruling in about.rulings],
        "not_checked": about.unchecked,
        "options": [
            {"name": o.name, "default": o.default, "help": o.help, "values": o.allowed or None}
            for o in options
        ],
    }


def _section(heading: str, items: Iterable[str]) -> Iterator[str]:
    if listed := [
        fill(item, _WIDTH, initial_indent="  - ", subsequent_indent="    ") for item in items
    ]:
        yield from ("", click.style(heading, bold=True), *listed)


def _rule_sheet(kind: GameSpec) -> Iterator[str]:
    about = kind.about
    yield click.style(f"{about.name} ({kind.id})", bold=True)
    yield from filter(None, [", ".join(str(part) for part in (about.designer, about.year) if part)])
    yield from filter(None, [about.source and f"Source: {about.source}"])
    if about.unplayable:
        yield f"Not playable: {about.unplayable}"
        yield from _section("What is known of its rules", about.rules)
        return
    yield f"Board: {about.board}"
    yield from _section("Rules", about.rules)
    yield from _section("Notation", about.notation)
    yield from _section("Rulings", (f"{r.decision} Evidence: {r.evidence}" for r in about.rulings))
    yield from _section("Not checked", about.unchecked)
    yield from _section(
        "Options",
        (
            f"{option.name}={option.default}: {option.help}"
            + (f" ({option.allowed})" if option.allowed else "")
            for option in kind.all_options()
        ),
    )


def _source(kind: GameSpec | None) -> str:
    if kind is None:
        raise InputError("--source needs a game's id, as in `replay games hex --source`")
    if kind.declaration is None:
        raise InputError(f"{kind.about.name} is written in Python, and has no YAML")
    return kind.source


@click.command("games")
@click.argument("game_id", metavar="[ID]", required=False, shell_complete=complete_game)
@rules_option
@click.option("--source", is_flag=True, help="Print a declared game's YAML, to copy and change.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of rules files, for an editor.")
@json_option
def command(
    game_id: str | None, rules: tuple[Path, ...], source: bool, schema: bool, as_json: bool
) -> None:
    """List the games, or show one game's rules, notation and rulings.

    \b
    Examples:
      replay games loopy
      replay games hex --source > my-hex.yaml
    """
    known = Settings(variants=read_variants(rules))
    ids = [game_id] if game_id else dict.fromkeys([*(v.id for v in known.variants), *game_ids()])
    kinds = [known.find_game(name) for name in ids]
    if schema:
        click.echo(
            files("replay.declare").joinpath("rules.schema.json").read_text("utf-8"), nl=False
        )
    elif source:
        click.echo(_source(kinds[0] if game_id else None), nl=False)
    elif as_json:
        print_json(games=[_as_json(kind) for kind in kinds])
    elif game_id:
        click.echo("\n".join(_rule_sheet(kinds[0])))
    else:
        for kind in kinds:
            about = kind.about
            detail = f"not playable: {about.unplayable}" if about.unplayable else about.board
            click.echo(f"{kind.id:<21}{about.name:<22}{about.family:<12}{detail}")
