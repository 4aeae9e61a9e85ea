from collections import Counter

import click

from replay.cli.output import print_json
from replay.cli.reading import Reader, json_option, sources_argument, with_reader
from replay.cli.report_text import VERDICT_COLOURS, report_lines


@click.command("verify")
@sources_argument
@with_reader
@click.option("--all", "everything", is_flag=True, help="Show answered and follow-on findings too.")
@json_option
def command(reader: Reader, sources: tuple[str, ...], everything: bool, as_json: bool) -> None:
    """Replay matches and report what is wrong with them.

    With no SOURCE, the bundled archive. Exits with 1 if a match is faulty.

    \b
    Examples:
      replay verify page.html
      replay verify loopy-2 --as-printed
    """
    if as_json:
        print_json(matches=[report.as_json() for report in reader.reports(sources)])
        reader.exit()
    verdicts: Counter[str] = Counter()
    answered = False
    for report in reader.reports(sources):
        verdicts[report.verdict] += 1
        answered |= any(finding.erratum for finding in report.findings)
        click.echo("\n".join(report_lines(report, everything)))
    if verdicts.total() > 1:
        counts = ", ".join(f"{verdicts[v]} {v}" for v in VERDICT_COLOURS if verdicts[v])
        click.echo(f"\n{verdicts.total()} matches: {counts}")
    if answered and not everything:
        click.echo("--all shows the findings that errata answer.")
    reader.exit()
