import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from notation.errors import InputError
from notation.transcript import Transcript
from replay import games
from replay.api.files import write_file
from replay.api.sources import files_in
from replay.cli.analysing import analyse_option
from replay.cli.output import printable, warn
from replay.cli.reading import Reader, sources_argument, with_reader
from replay.site.folder import MANIFEST, Folder, digest, manifest_text


@dataclass
class _ReaderRound(Reader):
    """A site that lies within a source folder is not read back as more matches."""

    folder: Folder = field(kw_only=True)

    def transcripts(self, sources: Sequence[str]) -> Iterator[Transcript]:
        return (t for t in super().transcripts(sources) if not self.folder.lists(t.path))


@click.command("site")
@sources_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Where to write. Files that are not the site's own are left alone.",
)
@click.option("--title", default="The Taylor-Neto Games", show_default=True, help="The heading.")
@click.option("--all-games", is_flag=True, help="Give every game a page, even with no match here.")
@with_reader
@analyse_option
def command(
    reader: Reader, sources: tuple[str, ...], output: Path, title: str, all_games: bool
) -> None:
    """Write a static site that replays each match.

    With no SOURCE, the bundled archive. Open FOLDER/index.html in a browser. Written into
    the same FOLDER again, each match keeps its address.

    \b
    Examples:
      replay site -o site
      replay site mail.mbox --title "Club games" -o site
    """
    from replay.site.pages import Site  # here, so that `replay --help` does not load Jinja

    folder = Folder(output)
    _check_sources(folder, sources)
    reader = _ReaderRound(**vars(reader), folder=folder)
    reports = reader.all_published(sources, f"nothing in {output} was changed")
    others = [*games.all_games(), *reader.settings.variants] if all_games else []
    site = Site(reports, title, _warn_of_game, folder.addresses, reader.settings.find_game, others)
    _publish(folder, {name: text.encode(errors="replace") for name, text in site.files().items()})
    count = len(site.matches)
    click.echo(printable(f"{output / 'index.html'}: {count} match{'' if count == 1 else 'es'}"))
    if faulty := sum(match.report.verdict == "faulty" for match in site.matches):
        warn(f"{faulty} published as faulty: see `replay verify`")
    reader.exit()


def _warn_of_game(game_id: str, error: Exception) -> None:
    warn(f"the page of {game_id} has no board: {type(error).__name__}: {error}")


def _check_sources(folder: Folder, sources: Sequence[str]) -> None:
    root = Path(os.path.realpath(folder.path))
    for source in map(Path, sources):
        inside = root in Path(os.path.realpath(source)).parents
        if inside and any(map(folder.lists, files_in(source) if source.is_dir() else [source])):
            raise InputError(f"{source}: is part of the site, and a source is never overwritten")


def _publish(folder: Folder, files: Mapping[str, bytes]) -> None:
    """The manifest first lists old and new alike, so that a run cut short can be run again."""
    folder.check_free(files)
    fresh = {name: {digest(data)} for name, data in files.items()}
    both = {n: fresh.get(n, set()) | folder.listed.get(n, set()) for n in (*fresh, *folder.listed)}
    folder.path.mkdir(parents=True, exist_ok=True)
    write_file(folder.path / MANIFEST, manifest_text(both, folder.addresses))
    for name, data in files.items():
        path = folder.path / name
        path.parent.mkdir(exist_ok=True)
        if not path.exists() or path.read_bytes() != data:
            write_file(path, data)
    stale = folder.stale(files)
    left = [name for name in stale if not _removed(folder, name)]
    if gone := sum(name.startswith("games/") and name not in left for name in stale):
        warn(f"removed {gone} of the games' pages, for want of a match; --all-games keeps them")
    kept = {name: folder.listed[name] for name in left if name in folder.listed}
    write_file(folder.path / MANIFEST, manifest_text(fresh | kept, folder.addresses))


def _removed(folder: Folder, name: str) -> bool:
    path, why = folder.path / name, "it was changed since it was written"
    try:
        if folder.owns(name):
            path.unlink()
            if name.startswith("matches/"):
                warn(f"{path}: removed, since its match is no longer among those published")
            return True
    except OSError as error:
        why = f"it cannot be removed ({error.strerror})"
    warn(f"{path}: is stale, but is left since {why}; remove it yourself")
    return False
