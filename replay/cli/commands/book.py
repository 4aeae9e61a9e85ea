from pathlib import Path
from typing import TYPE_CHECKING

import click

from notation.errors import InputError
from replay.api.files import Sources, check_target, write_file
from replay.cli.analysing import analyse_option
from replay.cli.output import printable, warn
from replay.cli.reading import Reader, sources_argument, with_reader
from replay.edition import editions_among
from replay.verify.report import Report

if TYPE_CHECKING:
    from replay.book.blocks import Volume

_FORMATS = (".pdf", ".html", ".md")
_ARCHIVE_TITLE = "The Taylor-Neto Games"


@click.command("book")
@sources_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .pdf, one self-contained .html page, or .md with a folder of figures beside it.",
)
@click.option("--title", default="", metavar="TEXT", help="The title.")
@click.option("--editor", metavar="NAME", help="For the title page. [default: an edition's own]")
@click.option(
    "--paper",
    type=click.Choice(["b5", "a4", "letter"], case_sensitive=False),
    help="The size of a PDF's pages. [default: b5]",
)
@click.option("--black-and-white", is_flag=True, help="Use no colour, for print.")
@with_reader
@analyse_option
def command(
    reader: Reader,
    sources: tuple[str, ...],
    output: Path,
    title: str,
    editor: str | None,
    paper: str | None,
    black_and_white: bool,
) -> None:
    """Typeset one match as an article, or several as a book.

    With no SOURCE, the bundled archive.

    \b
    Examples:
      replay book -o games.pdf
      replay book my-edition --title "Our games" --black-and-white -o book.pdf
      replay book annotated.agn -o post.html
    """
    from replay.book.compose import BookOptions, compose

    extension = output.suffix.lower()
    if extension not in _FORMATS:
        raise InputError(f"cannot tell a format from {output.name!r}; use {', '.join(_FORMATS)}")
    if paper and extension != ".pdf":
        raise InputError("--paper is the size of a PDF's pages; use it with .pdf")
    given = click.get_current_context().params
    protected = [*sources, *given["errata"], *given["rules"]]
    check_target(output, protected)
    reports = reader.all_published(sources, f"{output} was not written")
    if not reports:
        raise InputError(f"every match is held back, so {output} was not written")
    title = title.strip() or _ARCHIVE_TITLE * (not sources and len(reports) > 1)
    options = BookOptions(title, _editor_of(sources) if editor is None else editor, black_and_white)
    volume = compose(reports, options, reader.settings.find_game)
    write_file(output, _set(volume, output, paper or "b5", protected))
    _tell(output, reports)
    reader.exit()


def _editor_of(sources: tuple[str, ...]) -> str:
    from replay.edition.manifest import read_manifest

    return next((read_manifest(folder).editor for folder in editions_among(sources)), "")


def _set(volume: "Volume", output: Path, paper: str, protected: Sources) -> str | bytes:
    """Each format loads its own library."""
    if output.suffix.lower() == ".pdf":
        from replay.book.pdf import book_pdf

        return book_pdf(volume, paper, warn)
    if output.suffix.lower() == ".html":
        from replay.book.html import book_html

        return book_html(volume)
    from replay.book.markdown import book_markdown

    folder = output.with_name(f"{output.stem}-figures")
    _write_figures(folder, volume.figures, protected)
    return book_markdown(volume, folder.name)


def _write_figures(folder: Path, figures: dict[str, str], protected: Sources) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is in the way of the folder of figures")
    for name, svg in figures.items():
        folder.mkdir(exist_ok=True)
        write_file(folder / name, svg, protected)
    if unused := sorted(path.name for path in folder.glob("*.svg") if path.name not in figures):
        warn(f"{folder}: the book does not use {', '.join(unused)}; remove what you do not want")


def _tell(output: Path, reports: list[Report]) -> None:
    made = "an article" if len(reports) == 1 else f"a book of {len(reports)} matches"
    click.echo(printable(f"{output}: {made}"))
    if faulty := sum(report.verdict == "faulty" for report in reports):
        warn(f"{faulty} published as faulty: see `replay verify`")
