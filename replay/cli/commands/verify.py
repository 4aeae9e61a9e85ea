import os
from collections import Counter
from functools import partial
from pathlib import Path

import click

from replay.cli.listing import Listing, listing_options
from replay.cli.reading import Reader, jobs_option, sources_argument, with_reader
from replay.cli.report_text import report_lines, totals_line, with_id
from replay.cli.set_aside import set_aside_option
from replay.verify.report import Report


@click.command("verify")
@sources_argument
@with_reader
@click.option("--all", "everything", is_flag=True, help="Show answered and follow-on findings too.")
@set_aside_option
@jobs_option
@listing_options
def command(
    reader: Reader,
    sources: tuple[str, ...],
    everything: bool,
    lists_set_aside: bool,
    jobs: int | None,
    as_json: bool,
    as_csv: bool,
    output: Path | None,
) -> None:
    """Replay matches and report what is wrong with them.

    With no SOURCE, the bundled archive. Exits with 1 if a match is faulty.

    \b
    Examples:
      replay verify page.html
      replay verify loopy-2 --as-printed
      replay verify archive.pdf -o verdicts.csv
    """
    reader.set_aside.in_full = lists_set_aside
    if as_json or as_csv or output:
        Listing(Report.as_json, with_findings=True).write(
            reader, sources, jobs, as_json, as_csv, output
        )
        reader.exit()

    several_files = any(map(os.path.isdir, sources)) or sum(map(os.path.exists, sources)) > 1
    render = partial(report_text, everything=everything, located=several_files)
    verdicts: Counter[str] = Counter()
    answered = False
    for match_id, (verdict, has_errata, text) in reader.rendered(sources, render, jobs):
        verdicts[verdict] += 1
        answered |= has_errata
        reader.progress.make_way()
        click.echo(with_id(match_id, text))
    if verdicts.total() > 1:
        click.echo(f"\n{totals_line(verdicts)}")
    for line in reader.set_aside.lines():
        click.echo(line)
    if answered and not everything:
        click.echo("--all shows the findings that errata answer.")
    reader.exit()


def report_text(report: Report, everything: bool, located: bool) -> tuple[str, bool, str]:
    has_errata = any(finding.erratum for finding in report.findings)
    return report.verdict, has_errata, "\n".join(report_lines(report, everything, located))
