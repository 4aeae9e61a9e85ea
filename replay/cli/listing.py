"""The matches as JSON or CSV, printed or written to a file: what `scan` and `verify` share."""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import click

from replay.cli.inventory import csv_text, entry_of
from replay.cli.reading import Command, Reader, json_option
from replay.verify.report import Report

_EXCEL_SIGN = "\ufeff"  # without it, Excel takes UTF-8 for the system's code page


def listing_options(command: Command) -> Command:
    output = click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Write CSV that Excel opens, or JSON if asked for or the name ends in .json.",
    )
    as_csv = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
    return json_option(as_csv(output(command)))


class Listing(NamedTuple):
    json_of: Callable[[Report], dict[str, Any]]
    with_findings: bool

    def write(
        self,
        reader: Reader,
        sources: Sequence[str],
        jobs: int | None,
        as_json: bool,
        as_csv: bool,
        output: Path | None,
    ) -> None:
        if as_json and as_csv:
            raise click.UsageError("choose one of --json and --csv")
        if output is not None and str(output) != "-":
            from replay.api.files import check_target, write_file

            check_target(output, sources)
            as_json = as_json or (not as_csv and output.suffix.lower() == ".json")
            with redirect_stdout(io.StringIO()) as printed:
                self._print(reader, sources, jobs, as_json, "\r\n")
            write_file(output, ("" if as_json else _EXCEL_SIGN) + printed.getvalue(), sources)
        else:
            self._print(reader, sources, jobs, as_json, "\n")

    def _print(
        self, reader: Reader, sources: Sequence[str], jobs: int | None, as_json: bool, line_end: str
    ) -> None:
        if as_json:
            reader.print_json(sources, self.json_of, jobs)
            return
        entries = list(reader.rendered(sources, entry_of, jobs))
        click.echo(csv_text(entries, self.with_findings, line_end), nl=False)
        for line in reader.set_aside.lines() if reader.set_aside.in_full else ():
            click.echo(line, err=True)
