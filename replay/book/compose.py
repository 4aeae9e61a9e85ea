"""Puts the parts of an article or a book in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from notation.record.prose import Prose
from replay.book.blocks import BookBlock, Headline, Passage, Volume
from replay.book.gallery import Gallery
from replay.book.guide import guide
from replay.book.index import index_of
from replay.book.matches import BookMatch, match_blocks
from replay.book.rule_sheets import game_blocks
from replay.book.words import fit_to_print, literal
from replay.explain.introduction import introduce, rule_sheet
from replay.publish.provenance import without_provenance
from replay.rules.claims import counted
from replay.rules.spec import GameSpec
from replay.verify.report import Report

_METHOD = (
    "A program read the moves, replayed them wherever it has the rules, and drew the figures from "
    "the replay. The rules are given in its words. The matches remain their players’."
)


@dataclass(frozen=True, slots=True)
class BookOptions:
    """An article that is given no `title` takes its game's name and its players'."""

    title: str = ""
    editor: str = ""
    black_and_white: bool = False


def compose(
    reports: Sequence[Report], options: BookOptions, find_game: Callable[[str], GameSpec]
) -> Volume:
    """`reports` must be fit to publish. One makes an article, and more make a book."""
    chapters = _chapters(reports, find_game)
    matches = [match for chapter in chapters for match in chapter]
    gallery, is_article = Gallery(options.black_and_white), len(matches) == 1
    if is_article:
        (match,) = matches
        name = f"{match.game}: {match.players}"
        title = options.title or name
        subtitle = f"{name} · {match.facts}" if options.title else match.facts
        blocks = list(_article(match, gallery))
    else:
        title = options.title or "Collected Matches"
        subtitle = f"{len(matches)} matches of {counted(len(chapters), 'game')}"
        blocks = list(_book(chapters, gallery))
    credits = sorted({match.tag("Credit").rstrip(".") for match in matches} - {""})
    imprint = [*(literal(f"From {credit}.") for credit in credits), literal(_METHOD)]
    title, subtitle, editor = map(fit_to_print, (title, subtitle, options.editor))
    return Volume(is_article, title, subtitle, editor, imprint, blocks, gallery.files)


def _chapters(
    reports: Sequence[Report], find_game: Callable[[str], GameSpec]
) -> list[list[BookMatch]]:
    """A game to each, in the order in which the sources first have them."""
    by_game: dict[str, list[Report]] = {}
    for report in reports:
        public = without_provenance(report, "")
        by_game.setdefault(public.game_id or public.title.casefold(), []).append(public)

    def kind_of(report: Report) -> GameSpec | None:
        if report.run:
            return report.run.game.spec
        return find_game(report.game_id) if report.game_id else None

    numbers = count(1)
    return [[BookMatch(r, kind_of(r), next(numbers)) for r in own] for own in by_game.values()]


def _byline(kind: GameSpec | None) -> Prose:
    facts = (kind.about.designer, kind.about.year) if kind else ()
    return literal(", ".join(str(fact) for fact in facts if fact))


def _article(match: BookMatch, gallery: Gallery) -> Iterator[BookBlock]:
    yield from match_blocks(match, gallery, 2)
    if match.kind:
        yield Headline(2, fit_to_print(f"About {match.game}"), byline=_byline(match.kind))
        yield from game_blocks(match.kind, rule_sheet(match.kind), gallery, 3)
    if match.story:
        yield Headline(2, "How to read this article")
        yield from guide([match], gallery, 3)


def _book(chapters: Sequence[Sequence[BookMatch]], gallery: Gallery) -> Iterator[BookBlock]:
    yield Headline(1, "How to read this book", "guide")
    yield from guide([match for chapter in chapters for match in chapter], gallery, 2)
    anchored = [(f"game-{number}", matches) for number, matches in enumerate(chapters, 1)]
    for anchor, matches in anchored:
        kind = matches[0].kind
        yield Headline(1, fit_to_print(matches[0].game), anchor, _byline(kind))
        if kind:
            sheet = introduce(kind, filter(None, (match.story for match in matches)), crop=True)
            yield from game_blocks(kind, sheet, gallery, 2)
        else:
            yield Passage(literal("We have no rules for these moves, so they stand as printed."))
        for match in matches:
            name = fit_to_print(f"Match {match.number}. {match.players}")
            yield Headline(2, name, match.anchor, literal(match.facts))
            yield from match_blocks(match, gallery, 3)
    yield Headline(1, "Index", "index")
    yield index_of(anchored)
