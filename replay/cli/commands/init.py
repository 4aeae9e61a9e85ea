from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from notation.set_aside import set_aside_to
from replay.api.parallel import all_cores
from replay.api.settings import make_settings
from replay.cli.commands.scan import inventory_json
from replay.cli.commands.verify import report_text
from replay.cli.inventory import entry_of
from replay.cli.output import printable, warn
from replay.cli.reading import Reader, complete_source, jobs_option, rules_option
from replay.cli.report_text import totals_line
from replay.verify.report import Report

# Made of a new match while it is replayed anyway, so that `scan` and `verify` answer at once.
USUAL_RENDERS = (
    Report.as_json,
    inventory_json,
    entry_of,
    partial(report_text, everything=False, located=True),
)


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, shell_complete=complete_source
)
@rules_option
@click.option(
    "--errata",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Apply these errata too.",
)
@click.option("--by", metavar="NAME", help="The name that signs decisions. [default: your login]")
@jobs_option
def command(
    folder: Path,
    sources: tuple[str, ...],
    rules: tuple[Path, ...],
    errata: tuple[Path, ...],
    by: str | None,
    jobs: int | None,
) -> None:
    """Start an edition of some sources, or add sources to one.

    An edition keeps each match's id and your decisions. Its FOLDER is a SOURCE for every command.

    \b
    Examples:
      replay init edition archive.pdf pages/ --by "Ann Lee"
      replay review edition
    """
    from replay.edition.edition import Edition
    from replay.edition.founding import found_edition
    from replay.edition.renderings import summary_of

    # Bad rules or errata are refused before anything is written.
    reader = Reader(make_settings(None, {}, False, errata, ()), jobs=jobs or all_cores())
    make_settings(None, {}, False, (), (p for p in rules if p.suffix != ".py"), [folder])
    for line in found_edition(folder, sources, rules, errata, by):
        warn(line)
    with closing(Edition(folder)) as edition, set_aside_to(reader.set_aside.add):
        show = reader.progress.show
        try:
            edition.read(reader.jobs, show, USUAL_RENDERS)
            made = edition.renderings.of(
                edition.matches, summary_of, reader.jobs, show, USUAL_RENDERS
            )
            verdicts: Counter[str] = Counter(verdict for verdict, _ in made)
        finally:
            reader.progress.clear()
        edition.tell_of_losses(reader.on_error)
    click.echo(printable(f"{folder}: {totals_line(verdicts).removesuffix(': ')}"))
    if reader.set_aside.items:
        click.echo(reader.set_aside.summary())
    click.echo(printable(f"Next: replay review {folder}"))
    reader.exit()
