from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from replay.api.files import check_target, write_file
from replay.cli.output import print_json, printable, warn
from replay.cli.reading import Reader, jobs_option, json_option, sources_argument, with_reader
from replay.cli.source_files import SourceFiles
from replay.rules.claims import counted

if TYPE_CHECKING:
    from replay.mend.mender import Mender


@click.command("corrections")
@sources_argument
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--diff", "as_diff", is_flag=True, help="Print a unified diff of the sources.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Write a corrected copy of each file that changes, under its own name.",
)
@jobs_option
@with_reader
def command(
    reader: Reader,
    sources: tuple[str, ...],
    as_json: bool,
    as_csv: bool,
    as_diff: bool,
    output: Path | None,
    jobs: int | None,
) -> None:
    """List each edit that a source needs, or write corrected copies.

    The edits are the errata, and what `repair` proposes for the other faults. An open reading is
    listed but not applied, and a source is never touched. Exits with 1 if a match is faulty.

    \b
    Examples:
      replay corrections loopy-2
      replay corrections pages/ -o corrected/
    """
    from replay.cli import correction_lists as lists  # so that `replay --help` stays quick
    from replay.mend.mender import Mender
    from replay.mend.needs import needs_of

    if as_json + as_csv + as_diff > 1:
        raise click.UsageError("choose one of --json, --csv and --diff")
    if output == Path("-"):
        raise click.UsageError("-o takes a folder; --diff prints the changes")
    files = SourceFiles(sources)
    if output is not None:
        files.check_apart(output)
    matches = list(reader.rendered(sources, needs_of, jobs))
    mender = Mender(matches, files.load, reader.settings)
    faults = [{"match": name, **f._asdict()} for name, match in matches for f in match.faults]
    written = _write(mender, files, output, sources) if output is not None else []
    if as_json:
        print_json(corrections=list(map(lists.as_data, mender.corrections)), unmended=faults)
    elif as_csv:
        click.echo(lists.csv_text(mender.corrections), nl=False)
    elif as_diff:
        for path, source in mender.corrected():
            click.echo(lists.diff_bytes(path, files.load(path), source), nl=False)
    else:
        for line in written if output else lists.table_lines(mender.corrections):
            click.echo(line)
    if as_diff or output:
        _warn_of_those_left(mender)
    unchecked = sum(match.is_unchecked for _, match in matches)
    summary = _summary(mender, len(faults), unchecked, is_made=as_diff or output is not None)
    if conflicts := [name for name, match in matches if match.has_conflict]:
        warn(f"the copies of {', '.join(conflicts)} disagree: see `replay verify`")
    (warn if as_json or as_csv or as_diff else click.echo)(summary)
    reader.exit()


def _write(mender: "Mender", files: SourceFiles, folder: Path, sources: Sequence[str]) -> list[str]:
    copies = {path: source.encoded() for path, source in mender.corrected()}
    targets = {path: folder / name for path, name in files.names_of_copies(list(copies)).items()}
    for target in filter(Path.exists, targets.values()):
        check_target(target, [*sources, *copies])
    for path, target in targets.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, copies[path])
    return [printable(str(target)) for target in targets.values()]


def _warn_of_those_left(mender: "Mender") -> None:
    for left in mender.corrections:
        if left.hindrance:
            change = f"{left.need.site.old} -> {left.need.site.new or 'nothing'}"
            warn(
                f"{left.path}:{left.line}:{left.column}: {change} is not applied: {left.hindrance}"
            )
    for splice in mender.left_in_copies:
        warn(f"{splice.path}:{splice.line}: this copy of {splice.old} cannot be corrected")


def _summary(mender: "Mender", faults: int, unchecked: int, is_made: bool) -> str:
    from replay.mend.needs import OPEN

    hindrances = [correction.hindrance for correction in mender.corrections]
    made, opened = hindrances.count(""), hindrances.count(OPEN)
    counts = {
        "applied" if is_made else "that -o would apply": made,
        "open": opened,
        "to be made by hand": len(hindrances) - made - opened,
    }
    parts = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    said = [counted(len(hindrances), "correction") + f": {parts}" * bool(parts)]
    if faults:
        said.append(f"{counted(faults, 'fault')} without one (see `replay verify --all`)")
    if unchecked:
        said.append(f"{unchecked} match{'es' * (unchecked > 1)} unchecked")
    return "; ".join(said)
