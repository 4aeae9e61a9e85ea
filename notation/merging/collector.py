"""Takes copies as they are read, and gives matches once all have been seen."""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from notation.limits import MAX_COPIES, report_skipped
from notation.merging.assembly import assemble
from notation.merging.copies import Copy, Shape
from notation.merging.growth import gather
from notation.merging.postscripts import give_postscripts
from notation.merging.rivals import settle_rivals
from notation.merging.shelf import Loader, Shelf
from notation.merging.stitching import stitch
from notation.merging.versions import LONGEST_SILENCE, MergedMatch, Postscript, Sighting, Version
from notation.provenance import CopyPlace, Stamp
from notation.set_aside import SetAside, set_aside
from notation.transcript import Transcript

T = TypeVar("T")

_MAIL = "mail"
_MOST_QUOTATIONS_KEPT = 4  # of one version: the first replies are those that tell what followed


class Collector:
    """Holds one small entry for each distinct copy. The transcripts themselves are shelved."""

    def __init__(self) -> None:
        self._shelf = Shelf()
        self._scopes: dict[Hashable, dict[Hashable, Version]] = {}
        self._unmerged: list[tuple[int, Loader]] = []
        self._postscripts: list[Postscript] = []
        self._order = self._piece = 0
        self._time = 0.0
        self._values: dict[Any, Any] = {}

    def add(self, copies: Iterable[Copy], source: int = 0) -> None:
        """The copies of one piece. Mail merges with all mail, other text only within its source."""
        self._piece += 1
        for copy in copies:
            self._order += 1
            if copy.is_postscript:
                self._postscripts.append(
                    Postscript(self._sighting(copy), self._shelf.put(copy.body))
                )
            elif copy.shape is None:
                self._unmerged.append((self._order, self._shelf.put(copy.body)))
            else:
                self._add(copy, copy.shape, _MAIL if copy.stamp else source)

    def _add(self, copy: Copy, shape: Shape, scope: Hashable) -> None:
        versions = self._scopes.setdefault(scope, {})
        shape = shape._replace(
            steps=self._shared(tuple(map(sys.intern, shape.steps))),
            numbers=self._shared(shape.numbers),
            players=self._shared(shape.players),
            heading=sys.intern(shape.heading),
        )
        key: Hashable = shape
        if not copy.stamp:  # outside mail, a match that is printed twice is listed twice
            key = (shape, copy.path) if shape.quoted else self._order
        if key not in versions:
            versions[key] = Version(shape, self._shelf.put(copy.body), scope == _MAIL)
        sightings = versions[key].sightings
        if len(sightings) >= (_MOST_QUOTATIONS_KEPT if shape.quoted else MAX_COPIES):
            return
        sighting = self._sighting(copy)
        stamp = sighting.stamp
        if stamp.own_id and any(
            s.stamp == stamp and s.piece != self._piece for s in sightings[-8:]
        ):
            return  # one mail, filed twice
        sightings.append(sighting)
        if len(sightings) == MAX_COPIES:
            report_skipped(copy.path, copy.line, f"like copies of a match after {MAX_COPIES:,}")

    def _sighting(self, copy: Copy) -> Sighting:
        stamp = copy.stamp or Stamp(0, "", hash(copy.path), 0, 0)
        if copy.stamp and stamp.time is not None:
            self._time = stamp.time  # a mail without a date is taken to follow the one before
        place = CopyPlace(sys.intern(copy.path), copy.line, stamp.date)
        time, piece = (self._time, self._piece) if copy.stamp else (0, self._order)
        return Sighting(time, piece, self._order, place, stamp)

    def _shared(self, value: T) -> T:
        """One object for equal values, as most copies repeat another's."""
        shared: T = self._values.setdefault(value, value)
        return shared

    def matches(self) -> list[Loader]:
        """What loads each match, in the order of their first copies."""
        found = self._unmerged.copy()
        for scope, held in self._scopes.items():
            versions = [version for version in held.values() if version.sightings]
            if scope == _MAIL:
                versions = stitch(versions, self._shelf)
            _trust_headings(versions)
            matches = _without_fragments(settle_rivals(gather(versions)))
            give_postscripts(matches, self._postscripts if scope == _MAIL else ())
            for match in matches:
                first = min(sighting.order for sighting, _ in match.seen)
                found.append((first, partial(assemble, match)))
        return [load for _, load in sorted(found, key=lambda pair: pair[0])]

    def close(self) -> None:
        self._shelf.close()

    def transcripts(self) -> Iterator[Transcript]:
        try:
            for load in self.matches():
                yield load()
        finally:
            self.close()


def _trust_headings(versions: list[Version]) -> None:
    """In mail, a heading that is written only once may be a word of small talk."""
    counts: Counter[str] = Counter()
    for version in versions:
        counts[version.shape.heading] += 0 if version.shape.quoted else len(version.sightings)
    for version in versions:
        if not version.mailed or counts[version.shape.heading] > 1:
            version.title = version.shape.heading


def _without_fragments(found: list[MergedMatch]) -> list[MergedMatch]:
    """Each is set aside. One that would carry on a match of its thread is left over by it too."""
    matches = list(filter(_is_match, found))
    threads: dict[int, list[MergedMatch]] = {}
    for match in matches:
        threads.setdefault(match.ended.stamp.thread, []).append(match)
    for fragment in (match for match in found if not _is_match(match)):
        copy = fragment.lead.load()
        reason = f"{copy.doubt}, and no other mail's match takes it in"
        set_aside(SetAside(copy.path, copy.line, copy.last_line, reason))
        for match in threads.get(fragment.ended.stamp.thread, ()):
            is_later = 0 <= fragment.ended.time - match.ended.time <= LONGEST_SILENCE
            goes_on = fragment.lead.shape.numbers[-1] >= match.lead.shape.numbers[-1] > 1
            if is_later and goes_on and not match.lead.is_finished:
                match.strays.append(fragment.lead)
    return matches


def _is_match(match: MergedMatch) -> bool:
    """Fragments make a match if they start at its first row and grow from mail to mail."""
    lengths = {version.length for _, version in match.seen}
    grows = len(lengths) > 2 and match.lead.shape.numbers[0] <= 1
    return grows or not all(version.shape.fragment for _, version in match.seen)
