from contextlib import closing
from pathlib import Path
from typing import Any

import click

from notation.set_aside import set_aside_to
from replay.api.parallel import all_cores
from replay.cli.output import printable, warn
from replay.cli.progress import Progress
from replay.cli.reading import complete_game, match_name


@click.command("decide")
@click.argument("folder", metavar="EDITION", type=click.Path(path_type=Path))
@click.argument("wanted", metavar="MATCH", callback=match_name, required=False)
@click.option("--accept", is_flag=True, help="Accept our proposals and errata.")
@click.option("--reject", is_flag=True, help="Reject them. They will not come back.")
@click.option("--turn", type=click.IntRange(0), metavar="N", help="Only at this printed turn.")
@click.option("--correct", nargs=2, metavar="PRINTED RIGHT", help="Write your own correction.")
@click.option("--played", is_flag=True, help="The faults were really played, and stand as printed.")
@click.option("--reason", default="", metavar="TEXT", help="Why, for --correct or --played.")
@click.option("--game", metavar="ID", shell_complete=complete_game, help="Name its game.")
@click.option("--title", metavar="TEXT", help="Give its title, or name a game that has no rules.")
@click.option("--players", nargs=2, metavar="FIRST SECOND", help="Name its players.")
@click.option("--date", metavar="YYYY.MM.DD", help="Date it. A year or a month is enough.")
@click.option("--same", metavar="ID", help="It is a copy of that match, and is listed under it.")
@click.option(
    "--different", metavar="ID", help="It is not that match; `copy` parts a merged copy from it."
)
@click.option("--not-a-match/--is-a-match", default=None, help="Leave it out, or take it back in.")
@click.option("--read/--unread", default=None, help="Take it off the review queue, or put it back.")
@click.option("--publish/--no-publish", default=None, help="Publish all of it, or none of it.")
@click.option("--approve", multiple=True, metavar="TEXT", help="Let this text of it be published.")
@click.option("--note", metavar="TEXT", help="Keep a private note.")
@click.option("--by", metavar="NAME", help="Who decides. [default: the edition's editor]")
@click.option("--undo", is_flag=True, help="Take back the last change, or the last to MATCH.")
def command(
    folder: Path, wanted: int | str | None, by: str | None, undo: bool, **said: Any
) -> None:
    """Record your decision on a match of an edition.

    MATCH is an id or a number. Without --turn, --accept and --reject cover all of the match's
    standing proposals, which `replay repair EDITION --match MATCH` lists.

    \b
    Examples:
      replay decide edition loopy-2 --accept
      replay decide edition loopy-2 --turn 5 --correct f55 f5
      replay decide edition --undo
    """
    from replay.edition.deciding import Pen
    from replay.edition.decision_files import file_of
    from replay.edition.edition import Edition
    from replay.edition.renderings import summary_of
    from replay.edition.wishes import Wishes, decisions_for

    _check(wanted, undo, said)
    progress = Progress()
    with closing(Edition(folder)) as edition, set_aside_to(lambda item: warn(str(item))):
        if undo and not isinstance(wanted, int):
            undone = edition.ledger.undo(file_of(wanted) if wanted else None)
            click.echo(printable(f"undone: {undone.summary}"))
            return
        edition.read(all_cores(), progress.show)
        progress.clear()
        for failure in (failure for failure in edition.harvest.failures if failure.named):
            warn(failure.message)
        match = edition.find(wanted or 0)
        if undo:
            click.echo(printable(f"undone: {edition.ledger.undo(file_of(match.id)).summary}"))
            return
        decisions = decisions_for(edition, match, Pen(edition, by), Wishes(**said))
        edition.record(match.id, decisions)
        for decision in decisions:
            click.echo(printable(f"{match.id}: {decision} ({decision.signature})"))
        edition.refresh()
        if (match := edition.everything[match.id]) in edition.matches:
            ((verdict, _),) = edition.renderings.of([match], summary_of)
            click.echo(printable(f"{match.id} is {verdict}"))


def _check(wanted: int | str | None, undo: bool, said: dict[str, Any]) -> None:
    on_errata = [name for name in ("accept", "reject", "correct", "played") if said[name]]
    flags = ("accept", "reject", "played", "turn", "reason")
    has_more = any(value not in (None, ()) for name, value in said.items() if name not in flags)
    if undo and (on_errata or has_more or said["turn"] is not None):
        raise click.UsageError("--undo takes back one whole change, and goes with nothing else")
    if not undo and wanted is None:
        raise click.UsageError("name the MATCH, by its id or number")
    if len(on_errata) > 1:
        raise click.UsageError(f"choose one of --{' and --'.join(on_errata)}")
    if not (undo or on_errata or has_more):
        raise click.UsageError("say what you decide, such as --accept or --reject")
    if said["turn"] is not None and not on_errata:
        raise click.UsageError("--turn goes with --accept, --reject, --correct or --played")
    if said["reason"] and not (said["correct"] or said["played"]):
        raise click.UsageError("--reason goes with --correct or --played; --note keeps a note")
