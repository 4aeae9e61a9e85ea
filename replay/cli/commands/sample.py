from pathlib import Path

import click

from notation.record.agn import write_agn
from replay.api.settings import read_variants
from replay.cli.reading import complete_game, game_options, read_options, rules_option
from replay.export.samples import sample_record
from replay.games import playable
from replay.verify.match import Settings


@click.command("sample")
@click.argument("game_id", metavar="GAME", shell_complete=complete_game)
@click.option(
    "--seed", default=1, metavar="N", show_default=True, help="The same seed, the same matches."
)
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    show_default=True,
    help="How many matches.",
)
@game_options
@rules_option
def command(
    game_id: str, seed: int, count: int, options: tuple[str, ...], rules: tuple[Path, ...]
) -> None:
    """Print random legal matches as .agn records.

    A match that runs on is cut short, with the result *.

    \b
    Example:
      replay sample loopy --seed 7 --count 3 --option side=5
    """
    kind = playable(Settings(variants=read_variants(rules)).find_game(game_id))
    settings = read_options(options)
    for number in range(1, count + 1):
        record = write_agn(sample_record(kind, seed, number, settings))
        click.echo(record if number == 1 else f"\n{record}", nl=False)
