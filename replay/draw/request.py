"""From what a user asks for to the bytes of a figure."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import PurePath

from notation.errors import InputError
from replay.draw.board import board_picture
from replay.draw.caption import Caption, captioned
from replay.draw.compare import comparison_at, comparison_figure
from replay.draw.cropping import area_in_play
from replay.draw.greys import in_greys
from replay.draw.marks import Marks
from replay.draw.primitives import Picture
from replay.draw.script_calls import BarePosition
from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.draw.text import comparison_text, position_text
from replay.scene.text import text_diagram
from replay.verify.annotated import every_variation
from replay.verify.figures import read_additions, read_span
from replay.verify.report import Report

FORMATS = (".svg", ".png", ".pdf", ".gif", ".txt")
_PNG_SCALE = 2
_WIDEST_PNG = 4000
_WIDEST_GIF = 720
_MOST_NAMED = 20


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
    by_row: bool = False
    crop: bool = False
    black_and_white: bool = False
    variation: str | None = None


def format_of(path: PurePath, request: Request) -> str:
    """The extension, if it is one of ours and can show what is asked for."""
    extension = path.suffix.lower()
    if extension not in FORMATS:
        raise InputError(f"cannot tell a format from {path.name!r}; use {', '.join(FORMATS)}")
    numbered = request.turns is not None or request.numbers or request.by_row
    if extension == ".txt" and (numbered or request.marks or request.labels or request.arrows):
        raise InputError("text has no room for numbers or marks; use .svg, .png, .pdf or .gif")
    if request.by_row and request.numbers is False:
        raise InputError("--by-row numbers the stones; leave out --no-numbers")
    if request.crop and (extension == ".txt" or request.compare):
        raise InputError("--crop works on one drawn board; leave it out for text or --compare")
    if request.compare and request.variation:
        raise InputError("a variation has no printed diagram to compare with")
    if request.compare and extension == ".gif":
        raise InputError("--compare makes one figure; use .svg, .png, .pdf or .txt")
    if request.compare and numbered:
        raise InputError("--compare shows no turn numbers; choose its diagram with --turn")
    if request.width and extension not in (".png", ".gif"):
        raise InputError("--width counts pixels; use it with .png or .gif")
    return extension


def story_of(report: Report, variation: str | None) -> Story:
    """Of the match, or of the variation with this name, as in 2 or 2.1."""
    named = dict(every_variation(report.variations))
    if variation is not None and variation not in named:
        listed = [f"{name} (from turn {line.first})" for name, line in named.items()][:_MOST_NAMED]
        choice = f"choose {', '.join(listed)}" if named else "it has none"
        raise InputError(f"{report.id} has no variation {variation}; {choice}")
    return Story(report, named.get(variation or ""))


def render(story: Story, extension: str, request: Request) -> bytes:
    turns = read_span(request.turns, story.last, story.report.id)
    turn = request.turn
    if turn is None:
        turn = turns[-1] if turns else story.last
    additions = read_additions(
        story.scene(turn).board, request.marks, request.labels, request.arrows
    )
    if turns and turns[-1] > turn:
        raise InputError(f"--turns {request.turns} runs past --turn {turn}")

    figure = partial(
        story.figure,
        numbers=request.numbers,
        additions=additions,
        caption=request.caption,
        by_row=request.by_row,
    )

    if request.compare:
        comparison = comparison_at(story, request.turn)
        if extension == ".txt":
            return comparison_text(story, comparison, request.caption).encode()
        picture = comparison_figure(story, comparison, additions, request.caption)
        return _still(picture, extension, request)
    if extension == ".txt":
        return position_text(story, turn, request.caption).encode()
    if extension != ".gif":
        return _still(figure(turn, turns=turns, crop=request.crop), extension, request)

    from replay.draw.gif import to_gif

    shown = range(turns.start - 1 if turns else min(story.first - 1, turn), turn + 1)
    views = ((story.scene(n), story.marks(n, additions=additions)) for n in shown)
    area = area_in_play(views) if request.crop else None
    frames = [
        figure(n, turns=turns and range(turns.start, min(n + 1, turns.stop)), crop=area)
        for n in shown
    ]
    frames = list(map(in_greys, frames)) if request.black_and_white else frames
    return to_gif(frames, request.width or min(ceil(frames[0].width * 1.25), _WIDEST_GIF))


def render_bare(position: BarePosition, extension: str, request: Request, note: str = "") -> bytes:
    """The `note` is a caption, for a board that could be taken for a replay's."""
    of_play = request.turn, request.turns, request.variation, request.numbers or None
    if any(value is not None for value in of_play) or request.compare or request.by_row:
        raise InputError("a board without a match has no turns to choose, number or compare")
    if extension == ".gif":
        raise InputError("a board without a match has no moves to play; use .svg, .png or .pdf")
    scene, notes = position.scene, (note,) * bool(note and request.caption)
    if extension == ".txt":
        return ("\n\n".join((text_diagram(scene, strokes=True), *notes)) + "\n").encode()
    additions = read_additions(scene.board, request.marks, request.labels, request.arrows)
    marks = Marks(last=position.marked, additions=additions)
    picture = board_picture(scene, marks, area_in_play([(scene, marks)]) if request.crop else None)
    picture = captioned(picture._replace(description="A position"), Caption(notes=notes))
    return _still(picture, extension, request)


def _still(picture: Picture, extension: str, request: Request) -> bytes:
    picture, width = in_greys(picture) if request.black_and_white else picture, request.width
    if extension == ".png":
        from replay.draw.raster import to_png

        return to_png(picture, width or min(ceil(picture.width) * _PNG_SCALE, _WIDEST_PNG))
    if extension == ".pdf":
        from replay.draw.pdf import to_pdf

        return to_pdf(picture)
    return to_svg(picture).encode()
