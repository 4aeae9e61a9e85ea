import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from notation.errors import InputError
from replay.api.files import check_target, write_file
from replay.cli.analysing import analyse_option
from replay.cli.output import warn
from replay.cli.reading import Reader, sources_argument, with_reader
from replay.cli.unruled import shown_as_written
from replay.export.formats import EXTENSIONS, convert
from replay.verify.positions import replay_of
from replay.verify.report import Report

_LONGEST_STEM = 80


@click.command("convert")
@sources_argument
@click.option("--to", required=True, type=click.Choice(list(EXTENSIONS)), help="The format.")
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    metavar="PATH",
    help="A file for all the matches, or a folder/ for one file each. [default: standard output]",
)
@with_reader
@analyse_option
def command(reader: Reader, sources: tuple[str, ...], to: str, output: str | None) -> None:
    """Write matches in a standard format.

    All but sgf read back as a SOURCE. With no SOURCE, the bundled archive. A faulty match is
    written with its findings as comments, and the exit status is 1.

    \b
    Examples:
      replay convert loopy-1 --to agn
      replay convert page.html --to sgf -o matches/
    """
    reports = list(_replayable(reader.published(sources)))
    if not reports:
        raise click.exceptions.Exit(1 if reader.faulty else 2)
    if output in (None, "-"):
        conversions = [convert(reports, to)]
        click.echo(conversions[0].text, nl=False)
    else:
        files = _files(str(output), reports, EXTENSIONS[to])
        given = click.get_current_context().params
        inputs = [*sources, *given["errata"], *given["rules"]]
        for path in files:
            check_target(path, inputs)
        conversions = [convert(held, to) for held in files.values()]
        for path, conversion in zip(files, conversions, strict=True):
            write_file(path, conversion.text)
    if approximated := sorted({what for done in conversions for what in done.approximated}):
        warn(f"SGF cannot carry {', '.join(approximated)}; labels and comments stand in")
    reader.exit()


def _replayable(reports: Iterable[Report]) -> Iterator[Report]:
    for report in map(shown_as_written, reports):
        try:
            replay_of(report)
        except InputError as error:
            warn(f"not converted: {error}")
            continue
        if report.verdict == "faulty":
            warn(f"{report.id} is faulty; its findings are written as comments")
        elif report.as_written:
            warn(f"{report.id} is unchecked; no rules were applied, and it is converted as written")
        yield report


def _files(output: str, reports: Sequence[Report], extension: str) -> dict[Path, list[Report]]:
    if not (output.endswith(("/", os.sep)) or os.path.isdir(output)):
        return {Path(output): list(reports)}
    Path(output).mkdir(parents=True, exist_ok=True)
    files: dict[Path, list[Report]] = {}
    for report in reports:
        # An id comes from the source, so it must not choose the folder. Like names share a file.
        stem = re.sub(r"[^a-z0-9_]+", "-", report.id.lower()).strip("-")[:_LONGEST_STEM]
        files.setdefault(Path(output, (stem or "match") + extension), []).append(report)
    return files
