"""What an annotator has put after a turn: paragraphs, figures and variations."""

from contextlib import suppress
from typing import NamedTuple

from notation.errors import InputError
from notation.record.figures import FigureRequest, asks_for_figure, figure_request
from notation.record.prose import Prose, plain_prose, read_paragraphs, read_prose
from replay.draw.primitives import Picture
from replay.draw.story import Story
from replay.verify.figures import read_additions, read_span


class AskedFigure(NamedTuple):
    story: Story
    turn: int
    request: FigureRequest

    @property
    def caption(self) -> Prose:
        """The annotator's own words, which the picture does not hold."""
        return read_prose(self.request.caption) if self.request.caption else ()

    def picture(self, caption: bool = True) -> Picture:
        story, request = self.story, self.request
        board = story.scene(self.turn).board
        return story.figure(
            self.turn,
            turns=read_span(request.turns, self.turn, story.report.id),
            numbers=request.numbers,
            additions=read_additions(board, request.marks, request.labels, request.arrows),
            caption=caption,
            by_row=request.by_row,
            crop=request.crop,
        )


class Commentary(NamedTuple):
    """`notes` are in the order written. Each of `variations` has commentary of its own."""

    notes: tuple[Prose | AskedFigure, ...]
    variations: tuple[Story, ...]


def commentary(story: Story, turn: int) -> Commentary:
    """For the turns from `story.first - 1`, which has what stands before the first move."""
    notes = [note for text in story.comments.get(turn, ()) for note in _notes(story, turn, text)]
    lines = (line for line in story.report.variations if line.host == turn)
    return Commentary(tuple(notes), tuple(Story(story.match, line) for line in lines))


def _notes(story: Story, turn: int, comment: str) -> list[Prose | AskedFigure]:
    """A player's remark is no markup. A request that cannot be drawn is shown as it was written."""
    if not story.match.transcript.standard:
        return [plain_prose(comment)] if comment.strip() else []
    if asks_for_figure(comment):
        with suppress(InputError):
            request = figure_request(comment)
            read_additions(story.run.game.board, request.marks, request.labels, request.arrows)
            read_span(request.turns, turn, "")
            return [AskedFigure(story, turn, request)]
    return [*read_paragraphs(comment)]
