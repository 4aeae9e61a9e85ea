from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import click

from notation.set_aside import set_aside_to
from replay.api.parallel import all_cores
from replay.cli.output import warn
from replay.cli.progress import Progress
from replay.cli.reading import jobs_option


@click.command("review")
@click.argument("folder", metavar="EDITION", type=click.Path(path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any]"
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option("--by", metavar="NAME", help="Who decides. [default: the edition's editor]")
@jobs_option
def command(folder: Path, port: int, no_browser: bool, by: str | None, jobs: int | None) -> None:
    """Review an edition in your browser, until Ctrl-C.

    The page is served to this computer alone, at an address that holds a secret token.

    \b
    Examples:
      replay review edition
      replay review edition --port 8123 --no-browser
    """
    import webbrowser

    from replay.cli.commands.init import USUAL_RENDERS
    from replay.edition.edition import Edition
    from replay.review.desk import Desk
    from replay.review.server import serve

    def announce(address: str) -> None:
        click.echo(address)
        warn("the review page is at that address; each decision is saved at once; Ctrl-C ends it")
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    progress, jobs = Progress(), jobs or all_cores()
    with closing(Edition(folder)) as edition, set_aside_to(lambda item: warn(str(item))):
        desk = Desk(edition, by)
        try:
            edition.read(jobs, progress.show, USUAL_RENDERS)
            edition.settings()  # a fault in a rules file is told here, and not in the page
            desk.queue.catch_up(jobs, progress.show)
        finally:
            progress.clear()
        for failure in (failure for failure in edition.harvest.failures if failure.named):
            warn(failure.message)
        with suppress(KeyboardInterrupt):
            serve(desk, port, announce)
