from pathlib import Path
from typing import Any

import click

from replay.api.files import check_target, write_file
from replay.cli.output import warn
from replay.cli.reading import Reader, source_argument, turn_option, with_reader
from replay.draw.request import Request, format_of, render


@click.command("diagram")
@source_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The figure: .svg, .png, .pdf, .txt, or .gif for the match in motion.",
)
@turn_option
@click.option("--turns", metavar="FIRST-LAST", help="Number and trace only these turns.")
@click.option(
    "--numbers/--no-numbers",
    default=None,
    help="Put turn numbers on the stones. [default: where stones never move]",
)
@click.option("--compare", is_flag=True, help="Set the printed diagram beside the replay.")
@click.option("--mark", "marks", multiple=True, metavar="CELLS", help="Mark cells, as in c3,d4.")
@click.option("--label", "labels", multiple=True, metavar="CELL=TEXT", help="Label a cell.")
@click.option("--arrow", "arrows", multiple=True, metavar="FROM-TO", help="Draw an arrow.")
@click.option("--caption/--no-caption", default=True, help="Write the players, turn and score.")
@click.option(
    "--width", type=click.IntRange(50, 8000), metavar="PIXELS", help="The width of a PNG or GIF."
)
@with_reader
def command(reader: Reader, source: str, output: Path, **options: Any) -> None:
    """Draw an annotated position, or the whole match as an animation.

    \b
    Examples:
      replay diagram loopy-1 -o loopy.svg
      replay diagram loopy-1 --turns 5-9 --label u11=A -o figure.pdf
      replay diagram loopy-2 --as-printed --compare -o slip.png
    """
    request = Request(**options)
    extension = format_of(output, request)
    given = click.get_current_context().params
    check_target(output, [source, *given["errata"], *given["rules"]])
    report = reader.one_published(source)
    write_file(output, render(report, extension, request))
    if report.verdict == "faulty":
        warn(f"{report.id} is faulty, so this may not be what was played: see `replay verify`")
    reader.exit()
