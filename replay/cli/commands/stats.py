import click

from replay.cli.output import print_json
from replay.cli.reading import Reader, jobs_option, json_option, sources_argument, with_reader


@click.command("stats")
@sources_argument
@json_option
@jobs_option
@with_reader
def command(reader: Reader, sources: tuple[str, ...], as_json: bool, jobs: int | None) -> None:
    """Count matches and wins, and find those printed twice or lost.

    Matches are counted by game, year, player and verdict, and wins by player and seat. A match that
    is printed twice counts once. Game numbers and scores such as [B:3 J:1] show which are lost.

    \b
    Examples:
      replay stats
      replay stats pages/ mail.mbox --json
    """
    from replay.cli.stats_text import stats_lines  # so that `replay --help` stays quick
    from replay.stats.census import census
    from replay.stats.facts import facts_of

    found = reader.rendered(sources, facts_of, jobs)
    data = census([facts._replace(id=match_id) for match_id, facts in found])
    if as_json:
        print_json(**data)
    else:
        click.echo("\n".join(stats_lines(data)))
    reader.exit()
