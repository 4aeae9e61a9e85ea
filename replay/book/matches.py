"""One match: who played, how far it can be trusted, its moves and its apparatus."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from replay.book.apparatus import apparatus
from replay.book.blocks import BookBlock, Bullets, Passage, Verbatim, section
from replay.book.gallery import Gallery
from replay.book.plates import PlateSetter
from replay.book.words import explained, fit_to_print, led_by, literal
from replay.draw.story import Story
from replay.explain.jargon import PlainWords
from replay.explain.notes import Note, notes_of
from replay.explain.phrases import listed, sentence
from replay.explain.printed import printed_diagram, printed_rows
from replay.explain.summary import why
from replay.rules.spec import GameSpec
from replay.verify.positions import position_after
from replay.verify.report import Report
from replay.verify.wording import ending, length

_LINE = re.compile(r"\bat line [0-9]+\b")


@dataclass
class BookMatch:
    """`number` counts through the whole book."""

    report: Report
    kind: GameSpec | None
    number: int

    @cached_property
    def story(self) -> Story | None:
        return Story(self.report) if self.report.run else None

    @cached_property
    def notes(self) -> list[Note]:
        return notes_of(self.story) if self.story else []

    @property
    def anchor(self) -> str:
        return f"match-{self.number}"

    @property
    def game(self) -> str:
        return self.kind.about.name if self.kind else self.report.title or "Unknown game"

    @property
    def players(self) -> str:
        names = self.report.players
        return " v ".join(name or "?" for name in names) if any(names) else "Players unnamed"

    def tag(self, name: str) -> str:
        return self.report.transcript.tags.get(name, "")

    @property
    def facts(self) -> str:
        days = (self.tag(name).split("?")[0].strip(".") for name in ("Date", "EndDate"))
        date = " to ".join(dict.fromkeys(day.replace(".", "-") for day in days if day))
        facts = (self.tag("Event"), date, length(self.report), ending(self.report))
        return " · ".join(filter(None, facts))


def match_blocks(match: BookMatch, gallery: Gallery, level: int) -> Iterator[BookBlock]:
    """`level` is that of its own subheadings."""
    report, story = match.report, match.story

    def plain(texts: Iterable[str]) -> list[str]:
        placed = (_LINE.sub(r"\g<0> of the source", text) for text in texts)
        return PlainWords(match.kind).remarks(placed) if match.kind else [*map(sentence, placed)]

    summary = [why(report, match.notes), _still_open(match.notes), _colours(story) if story else ""]
    verdict = led_by(sentence(report.verdict), literal(" ".join(filter(None, summary))))
    yield Passage(verdict, leads=True)
    if report.not_checked:
        yield Passage(
            led_by("Not checked.", explained(" ".join(plain(report.not_checked)))), leads=True
        )
    if story:
        yield from PlateSetter(story, gallery, match.notes).blocks()
    else:
        yield from _as_printed(report)
    remarks = Bullets([*map(explained, plain(report.remarks))], is_small=True)
    entries = apparatus(story, match.notes, gallery) if story else ()
    yield from section(level, "Apparatus", [remarks, *entries])


def _still_open(notes: Iterable[Note]) -> str:
    numbers = [note.number for note in notes if note.fate == "open" and not note.follows]
    return f"Still open: note{'s' * (len(numbers) > 1)} {listed(numbers)}." if numbers else ""


def _colours(story: Story) -> str:
    """Those held at the end, since a swap may exchange them."""
    scene, end = story.scene(story.last), position_after(story.report, story.last)
    if not scene.coloured_sides:
        return ""
    first, second = (f"{story.names[s]} has {scene.colours[end.seat(s)]}" for s in (0, 1))
    is_swapped = end.seat(0) != position_after(story.report, 0).seat(0)
    return f"{'Once the sides are chosen, ' * is_swapped}{first}, and {second}."


def _as_printed(report: Report) -> Iterator[BookBlock]:
    for finding in report.findings:
        yield Passage(literal(sentence(finding.message)))
    rows = "\n".join(printed_rows(report))
    for text in filter(None, (rows, *map(printed_diagram, report.transcript.diagrams))):
        yield Verbatim("\n".join(map(fit_to_print, text.split("\n"))))
