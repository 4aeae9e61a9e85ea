"""The index: games, people, events, verdicts and kinds of fault."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from replay.book.blocks import IndexTerms, Locator
from replay.book.matches import BookMatch
from replay.book.words import fit_to_print
from replay.explain.glossary import FAULTS


def index_of(chapters: Iterable[tuple[str, Sequence[BookMatch]]]) -> IndexTerms:
    """Each chapter is its anchor and its matches."""
    entries: dict[str, dict[Locator, None]] = {}
    for anchor, matches in chapters:
        for term, text, place in _mentions(anchor, matches):
            entries.setdefault(fit_to_print(term), {})[Locator(fit_to_print(text), place)] = None
    return IndexTerms([(term, list(entries[term])) for term in sorted(entries, key=_filed_under)])


def _mentions(anchor: str, matches: Sequence[BookMatch]) -> Iterator[tuple[str, str, str]]:
    game, kind = matches[0].game, matches[0].kind
    if kind:
        yield game, "rules", anchor
        if kind.about.designer not in ("", "traditional"):
            yield kind.about.designer, f"design of {game}", anchor
    for match in matches:
        yield game, f"match {match.number}", match.anchor
        for term in filter(None, _terms(match)):
            yield term, f"match {match.number} ({game})", match.anchor


def _terms(match: BookMatch) -> Iterator[str]:
    report = match.report
    yield from (*report.players, match.tag("Event"), f"{report.verdict.capitalize()} matches")
    yield "Variations" * bool(report.variations)
    for note in match.notes:
        if note.is_of_play and not note.follows:
            is_misprint = note.erratum and note.erratum.replacement is not None
            yield FAULTS["syntax" if is_misprint and note.kind != "capture-mark" else note.kind]
            yield "Open questions" * (note.fate == "open")
            yield note.erratum.by if note.erratum else ""


def _filed_under(term: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFKD", term.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), term
