import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from notation.errors import InputError
from replay.api.boards import SCRIPT_CALL, boards_in, pick_board
from replay.api.files import check_target, write_file
from replay.api.sources import STDIN_NAME
from replay.cli.analysing import analyse_option
from replay.cli.output import warn
from replay.cli.reading import NoMatchFound, Reader, source_argument, turn_option, with_reader
from replay.cli.unruled import diagram_instead, shown_as_written
from replay.draw.ascii_boards import ascii_position
from replay.draw.request import Request, format_of, render, render_bare, story_of
from replay.verify.annotated import has_faulty_play
from replay.verify.wording import without_rules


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
@click.option("--by-row", is_flag=True, help="Number the stones by their row in the move table.")
@click.option("--variation", metavar="NAME", help="Draw a variation, as in 2 or 2.1.")
@click.option(
    "--board",
    type=click.IntRange(min=1),
    metavar="N",
    help="Draw the Nth ASCII board or script call as it stands, without a match.",
)
@click.option("--crop", is_flag=True, help="Show only the area in play.")
@click.option("--black-and-white", is_flag=True, help="Use no colour, for print.")
@click.option("--compare", is_flag=True, help="Set the printed diagram beside the replay.")
@click.option("--mark", "marks", multiple=True, metavar="CELLS", help="Mark cells, as in c3,d4.")
@click.option("--label", "labels", multiple=True, metavar="CELL=TEXT", help="Label a cell.")
@click.option("--arrow", "arrows", multiple=True, metavar="FROM-TO", help="Draw an arrow.")
@click.option("--caption/--no-caption", default=True, help="Write the players, turn and score.")
@click.option(
    "--width", type=click.IntRange(50, 8000), metavar="PIXELS", help="The width of a PNG or GIF."
)
@with_reader
@analyse_option
def command(reader: Reader, source: str, output: Path, board: int | None, **options: Any) -> None:
    """Draw an annotated position, or the whole match as an animation.

    A SOURCE that holds no match may hold a bare position: an ASCII board, or a boardgv2diag or
    hexgv2diag call. It may also be the call itself.

    \b
    Examples:
      replay diagram loopy-1 -o loopy.svg
      replay diagram loopy-1 --turns 5-9 --label u11=A -o figure.pdf
      replay diagram loopy-2 --as-printed --compare -o slip.png
      replay diagram puzzle.txt --crop --black-and-white -o puzzle.pdf
    """
    request = Request(**options)
    extension = format_of(output, request)
    given = click.get_current_context().params
    check_target(output, [source, *given["errata"], *given["rules"]])
    text = _text_given(source)
    report = None
    if board is None and (source == "-" or text is None):
        try:
            report = shown_as_written(reader.one_published(source))
        except NoMatchFound:
            if text is None and not os.path.isfile(source):
                raise
    if report is None:
        picked = reader.match if isinstance(reader.match, int) else None
        write_file(output, _bare_figure(source, text, board or picked, extension, request))
    elif instead := diagram_instead(report, request.turn):
        diagram, said = instead
        write_file(output, render_bare(ascii_position(diagram), extension, request, said))
        warn(f"{report.id}: {said}")
    else:
        write_file(output, render(story_of(report, request.variation), extension, request))
        if report.as_written:
            warn(f"{report.id} is unchecked. {without_rules(report)}")
        elif has_faulty_play(report):
            warn(f"{report.id} is faulty, so this may not be what was played: see `replay verify`")
        elif report.verdict == "faulty":
            warn(f"{report.id} has a faulty annotation: see `replay verify`")
    reader.exit()


def _text_given(source: str) -> bytes | None:
    """A call that stands in place of a file's name, or standard input, which is read twice."""
    if source == "-" and sys.stdin is not None:
        data = sys.stdin.buffer.read()
        sys.stdin = io.TextIOWrapper(io.BytesIO(data))
        return data
    return source.encode(errors="replace") if SCRIPT_CALL.match(source) else None


def _bare_figure(
    source: str, text: bytes | None, number: int | None, extension: str, request: Request
) -> bytes:
    name = STDIN_NAME if source == "-" else source
    if text is None and not os.path.isfile(source):
        raise InputError(f"{source}: no such file; --board draws a board that is printed in a file")
    boards = boards_in(Path(source).read_bytes() if text is None else text, name)
    position = pick_board(boards, number, name).position()
    for remark in position.remarks:
        warn(f"{name}: {remark}")
    return render_bare(position, extension, request)
