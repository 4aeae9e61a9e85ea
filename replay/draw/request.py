"""From what a user asks for to the bytes of a figure."""

from dataclasses import dataclass
from math import ceil
from pathlib import PurePath

from notation.errors import InputError
from replay.draw.compare import comparison_at, comparison_figure
from replay.draw.primitives import Picture
from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.draw.text import comparison_text, position_text
from replay.verify.figures import read_additions, read_span
from replay.verify.report import Report

FORMATS = (".svg", ".png", ".pdf", ".gif", ".txt")
_PNG_SCALE = 2
_WIDEST_PNG = 4000
_WIDEST_GIF = 720


@dataclass(frozen=True, slots=True)
class Request:
    """The options of `replay diagram`, as typed."""

    turn: int | None = None
    turns: str | None = None
    numbers: bool | None = None
    compare: bool = False
    caption: bool = True
    marks: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    arrows: tuple[str, ...] = ()
    width: int | None = None


def format_of(path: PurePath, request: Request) -> str:
    """The extension, if it is one of ours and can show what is asked for."""
    extension = path.suffix.lower()
    if extension not in FORMATS:
        raise InputError(f"cannot tell a format from {path.name!r}; use {', '.join(FORMATS)}")
    numbered = request.turns is not None or request.numbers
    if extension == ".txt" and (numbered or request.marks or request.labels or request.arrows):
        raise InputError("text has no room for numbers or marks; use .svg, .png, .pdf or .gif")
    if request.compare and extension == ".gif":
        raise InputError("--compare makes one figure; use .svg, .png, .pdf or .txt")
    if request.compare and numbered:
        raise InputError("--compare shows no turn numbers; choose its diagram with --turn")
    if request.width and extension not in (".png", ".gif"):
        raise InputError("--width counts pixels; use it with .png or .gif")
    return extension


def render(report: Report, extension: str, request: Request) -> bytes:
    story = Story(report)
    turns = read_span(request.turns, story.last, report.id)
    turn = request.turn
    if turn is None:
        turn = turns[-1] if turns else story.last
    additions = read_additions(
        story.scene(turn).board, request.marks, request.labels, request.arrows
    )
    if turns and turns[-1] > turn:
        raise InputError(f"--turns {request.turns} runs past --turn {turn}")

    def figure(shown: int, span: range | None) -> Picture:
        return story.figure(
            shown, turns=span, numbers=request.numbers, additions=additions, caption=request.caption
        )

    if request.compare:
        comparison = comparison_at(story, request.turn)
        if extension == ".txt":
            return comparison_text(story, comparison, request.caption).encode()
        picture = comparison_figure(story, comparison, additions, request.caption)
        return _still(picture, extension, request.width)
    if extension == ".txt":
        return position_text(story, turn, request.caption).encode()
    if extension != ".gif":
        return _still(figure(turn, turns), extension, request.width)

    from replay.draw.gif import to_gif

    frames = [
        figure(shown, turns and range(turns.start, min(shown + 1, turns.stop)))
        for shown in range(turns.start - 1 if turns else 0, turn + 1)
    ]
    return to_gif(frames, request.width or min(ceil(frames[0].width * 1.25), _WIDEST_GIF))


def _still(picture: Picture, extension: str, width: int | None) -> bytes:
    if extension == ".png":
        from replay.draw.raster import to_png

        return to_png(picture, width or min(ceil(picture.width) * _PNG_SCALE, _WIDEST_PNG))
    if extension == ".pdf":
        from replay.draw.pdf import to_pdf

        return to_pdf(picture)
    return to_svg(picture).encode()
