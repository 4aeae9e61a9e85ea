"""The files that a match's page offers."""

from collections.abc import Iterator
from typing import NamedTuple

from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.export.formats import EXTENSIONS, export

_RECORDS = {"agn": "Standard record (AGN)", "json": "JSON", "sgf": "SGF", "text": "Text"}


class Download(NamedTuple):
    path: str
    label: str
    text: str


def downloads(story: Story, slug: str) -> Iterator[Download]:
    for name, label in _RECORDS.items():
        yield Download(f"downloads/{slug}{EXTENSIONS[name]}", label, export(story.report, name))
    yield Download(f"downloads/{slug}.svg", "Final diagram (SVG)", to_svg(story.figure(story.last)))
