from collections.abc import Iterable
from pathlib import Path

import click

from replay.api.files import check_target, write_file
from replay.cli.output import warn
from replay.cli.reading import Reader, complete_source, with_reader
from replay.draft.drafting import draft_rules
from replay.rules.claims import counted, plain
from replay.verify.report import Report

_MOST_NAMED = 10


@click.command("draft")
@click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, shell_complete=complete_source
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="RULES.yaml",
    help="Write the draft here. [default: standard output]",
)
@click.option("--force", is_flag=True, help="Write over a rules file that is there already.")
@with_reader
def command(reader: Reader, sources: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Propose a rules file for a game that nobody has declared.

    It is the simplest under which the matches are legal and reach their diagrams, with the
    evidence for each line. Matches under one title are used together.

    \b
    Examples:
      replay draft page.html --match 2 -o rules.yaml
      replay draft first.txt second.txt
    """
    if output:
        check_target(output, [*sources, *click.get_current_context().params["rules"]])
        if output.is_file() and output.stat().st_size and not force:
            raise click.UsageError(f"{output} exists, and may hold your edits; add --force")
    draft = draft_rules(_of_one_game(reader.reports(sources)))
    if draft.left_out:
        warn(f"not used: {', '.join(draft.left_out[:_MOST_NAMED])}")
    if output:
        write_file(output, draft.text)
        click.echo(f"Wrote {output}: {draft.summary}.")
    else:
        click.echo(draft.text, nl=False)
    raise click.exceptions.Exit(2 if reader.unreadable else 0)


def _of_one_game(reports: Iterable[Report]) -> list[Report]:
    """The unknown game with the most matches, if there is one."""
    numbered = list(enumerate(reports, 1))
    games: dict[str, list[tuple[int, Report]]] = {}
    for number, report in [pair for pair in numbered if pair[1].run is None] or numbered:
        games.setdefault(plain(report.title), []).append((number, report))
    chosen, *others = sorted(games.values(), key=len, reverse=True)
    if others:
        named = [f"{game[0][0]} ({game[0][1].title or 'untitled'})" for game in others]
        warn(
            f"drafting {chosen[0][1].title or 'an untitled game'} from "
            f"{counted(len(chosen), 'match')}; for another game, give --match "
            + ", ".join(named[:_MOST_NAMED])
        )
    return [report for _, report in chosen]
