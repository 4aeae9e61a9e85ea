from collections import Counter
from pathlib import Path
from typing import Any

import click

from replay.cli.inventory import entry_of, probable_game, table_lines
from replay.cli.listing import Listing, listing_options
from replay.cli.output import warn
from replay.cli.reading import Reader, complete_source, jobs_option, with_reader
from replay.cli.report_text import totals_line
from replay.cli.set_aside import set_aside_option
from replay.verify.report import Report


@click.command("scan")
@click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, shell_complete=complete_source
)
@with_reader
@set_aside_option
@jobs_option
@listing_options
def command(
    reader: Reader,
    sources: tuple[str, ...],
    lists_set_aside: bool,
    jobs: int | None,
    as_json: bool,
    as_csv: bool,
    output: Path | None,
) -> None:
    """List every match in documents, mail, pages and text, of known games or not.

    The copies of a match in a thread of mails are listed as one. Exits with 1 if a match is
    faulty. Finding no match is not an error.

    \b
    Examples:
      replay scan archive.mbox
      replay scan archive.pdf Maildir pages/ -o inventory.csv
    """
    reader.set_aside.in_full = lists_set_aside
    reader.may_find_nothing = True
    if as_json or as_csv or output:
        Listing(inventory_json, with_findings=False).write(
            reader, sources, jobs, as_json, as_csv, output
        )
        reader.exit()
    if entries := list(reader.rendered(sources, entry_of, jobs)):
        click.echo("\n".join(table_lines(entries)))
        click.echo(f"\n{totals_line(Counter(entry.verdict for _, entry in entries))}")
    else:
        warn("no match found")
    for line in reader.set_aside.lines():
        click.echo(line)
    reader.exit()


def inventory_json(report: Report) -> dict[str, Any]:
    places = report.transcript.source.copies
    return {
        **report.as_json(),
        "probable_game": probable_game(report) or None,
        "copies": [{**place._asdict(), "date": place.date or None} for place in places],
    }
