"""A game's part of its chapter: the rules, the notation and our rulings."""

from collections.abc import Iterator, Sequence

from notation.record.prose import Prose
from replay.book.blocks import BookBlock, Bullets, Passage, section
from replay.book.gallery import Gallery
from replay.book.words import explained, led_by, literal
from replay.explain.introduction import Example, Introduction
from replay.explain.jargon import PlainWords
from replay.rules.spec import GameSpec


def game_blocks(
    kind: GameSpec, sheet: Introduction, gallery: Gallery, level: int
) -> Iterator[BookBlock]:
    about = kind.about
    yield from section(level, "Rules", _rules(kind, sheet, gallery))
    written: list[BookBlock] = [Passage(explained(said)) for said in sheet.notation]
    written += _example(sheet.example, gallery) if sheet.example else ()
    yield from section(level, "Notation", written)
    rulings = [
        (*explained(f"{ruling.decision} "), *_labelled("Evidence: ", ruling.evidence))
        for ruling in sheet.rulings
    ]
    yield from section(level, "Rulings", [Bullets(rulings)])
    unchecked = PlainWords(kind).remarks(about.unchecked)
    yield from section(level, "Not checked", [Bullets([*map(explained, unchecked)])])


def _labelled(label: str, text: str) -> Prose:
    return (*literal(label, emphasis=True), *explained(text)) if text else ()


def _rules(kind: GameSpec, sheet: Introduction, gallery: Gallery) -> Iterator[BookBlock]:
    about = kind.about
    parts: dict[str, Sequence[str]] = {
        "Its matches cannot be replayed.": [about.unplayable],
        "The goal.": sheet.goal,
        "The start.": [sheet.start, sheet.opener],
        "Play.": sheet.rules,
    }
    for lead, sentences in parts.items():
        if any(sentences):
            yield Passage(led_by(lead, explained(" ".join(filter(None, sentences)))))
    for entry in sheet.terms:
        yield Passage((*literal(f"{entry.term}. ", emphasis=True), *explained(entry.means)))
    source = [f"Source: {about.source.rstrip('.')}."] * bool(about.source)
    source += ["No published match bears these rules out."] * (
        not (about.confirmed or about.unplayable)
    )
    if source:
        yield Passage(explained(" ".join(source)), is_small=True)
    if sheet.start_figure:
        yield gallery.usual_start(sheet.start_figure, literal(f"The start of {about.name}."))


def _example(example: Example, gallery: Gallery) -> Iterator[BookBlock]:
    told = (*literal(f"{example.lead} "), *explained(" ".join(example.moves)))
    yield Passage(led_by("An example.", told), leads=True)
    pictures = [("Before", example.before), ("After", example.after)]
    yield gallery.side_by_side(pictures, literal(f"The example, turn {example.turn}."))
