"""Says what a publishing command held back: its kind and place, and never the text itself."""

from collections.abc import Iterable, Iterator

from replay.cli.output import warn
from replay.publish import REFUSED, Publication, publishable
from replay.verify.match import Settings
from replay.verify.report import Report


def published(reports: Iterable[Report], settings: Settings) -> Iterator[Report]:
    has_held = False
    for report in reports:
        publication = publishable(report, settings)
        if publication.held:
            has_held |= publication.held[0].what != REFUSED
            warn(f"held back from {publication.id}: {_told(publication)}")
        if publication.report:
            yield publication.report
    if has_held:
        warn("other text from mail is published once you approve it in an edition (`replay init`)")


def _told(publication: Publication) -> str:
    places: dict[tuple[str, str], list[int]] = {}
    for held in publication.held if publication.report else publication.held[:1]:
        places.setdefault((held.what, held.path), []).append(held.line)
    return "; ".join(
        f"{what} ({path}:{', '.join(map(str, dict.fromkeys(lines)))})"
        for (what, path), lines in places.items()
    )
