"""Gives each copy to the match whose beginning it is."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from notation.merging.copies import step_key
from notation.merging.versions import (
    LONGEST_SILENCE,
    MergedMatch,
    Rival,
    Sighting,
    Version,
    cast_of,
)

_MOST_CANDIDATES = 20  # of the matches that share an opening, those nearest in time

# A match, after its earliest copy at the time of the search.
_Candidate = tuple[Sighting, MergedMatch]


class _Index:
    """The matches that begin with each version's moves, by who plays them."""

    def __init__(self, versions: Sequence[Version]) -> None:
        stems = {version: _key(version.shape.steps[:-1]) for version in versions}
        self._keys = {v: _key(v.shape.steps[-1:], stem) for v, stem in stems.items()}
        self._stems = set(stems.values())
        self._through: dict[int, dict[Hashable, list[MergedMatch]]] = {
            k: {} for k in self._keys.values()
        }
        self._longer: dict[Hashable, list[_Candidate]] = {}

    def add(self, match: MergedMatch) -> None:
        shape = match.lead.shape
        cast = cast_of(shape.players)
        for key in set(_beginnings(shape.steps, self._stems)):
            if key in self._through:
                self._through[key].setdefault(cast, []).append(match)

    def fitting(self, version: Version) -> list[_Candidate]:
        """In the order in which they began."""
        if version.mailed or version.shape.quoted:
            return self._search(version)
        # These join only longer matches, which are all known by now. A text may repeat one often.
        shape = version.shape
        likeness = self._keys[version], shape.players, version.title, shape.game_number
        if likeness not in self._longer:
            self._longer[likeness] = self._search(version)
        return self._longer[likeness]

    def _search(self, version: Version) -> list[_Candidate]:
        casts, cast = self._through[self._keys[version]], cast_of(version.shape.players)
        held = (casts.get(cast, []), casts.get((), [])) if cast else casts.values()
        found = (match for matches in held for match in matches if _may_join(version, match))
        return sorted(((match.begun, match) for match in found), key=_start)


def gather(versions: Sequence[Version]) -> list[MergedMatch]:
    """Longest first, so that every copy finds the longer ones already there."""
    index = _Index(versions)
    matches: list[MergedMatch] = []
    for _, alike in groupby(sorted(versions, key=_precedence), key=lambda version: version.length):
        claimed: set[MergedMatch] = set()  # those that have a copy of this length
        for version in alike:
            fitting = index.fitting(version)
            for sighting in sorted(version.sightings):
                after = bisect_left(fitting, sighting, key=_start)
                near = fitting[max(after - _MOST_CANDIDATES, 0) : after + _MOST_CANDIDATES]
                match = _choose([match for _, match in near], version, sighting, claimed)
                if match is None:
                    match = MergedMatch(version, sighting, sighting)
                    matches.append(match)
                    index.add(match)
                    if version.mailed or version.shape.quoted:
                        fitting.insert(after, (sighting, match))
                _add(match, version, sighting)
                claimed.add(match)
    return matches


def _start(candidate: _Candidate) -> Sighting:
    return candidate[0]


def _precedence(version: Version) -> tuple[int, bool, float, int]:
    last = max(version.sightings)
    return -version.length, version.shape.quoted, -last.time, last.order


def _key(steps: Sequence[str], key: int = 0) -> int:
    for step in steps:
        key = hash((key, step_key(step.split())))
    return key


def _beginnings(steps: Sequence[str], stems: set[int]) -> Iterator[int]:
    """The key of every copy that could have come before, even one that stops in mid-row.

    `stems` are the keys of all the copies without their last steps.
    """
    key = 0
    for moves in map(str.split, steps):
        if key in stems:
            for count in range(1, len(moves)):
                yield hash((key, step_key(moves[:count])))
            if len(moves) > 2:
                yield hash((key, step_key(moves[1::-1])))
        key = hash((key, step_key(moves)))
        yield key


def _may_join(version: Version, match: MergedMatch) -> bool:
    shape, lead = version.shape, match.lead.shape
    if version.length == match.lead.length and not shape.quoted:
        is_retitled = shape.heading and lead.heading and shape.heading != lead.heading
        if is_retitled or not version.mailed:
            return False
    is_elsewhere = version.sightings[0].place.path != match.ended.place.path
    if version.length == match.lead.length and is_elsewhere and not version.mailed:
        return False
    return match.may_hold(shape.players, version.title, shape.game_number)


def _choose(
    matches: list[MergedMatch], version: Version, sighting: Sighting, claimed: set[MergedMatch]
) -> MergedMatch | None:
    """Among matches that open alike: by the replies, the title, the thread, and then by time."""
    if version.mailed and not version.shape.quoted:
        matches = [match for match in matches if not _is_long_over(match, version, sighting)]
    if len(matches) < 2:
        return matches[0] if matches else None
    stamp = sighting.stamp

    def misfit(match: MergedMatch) -> tuple[float, ...]:
        if version.shape.quoted:
            is_linked = any(other.piece == sighting.piece for other, _ in match.seen)
        else:
            is_linked = bool(stamp.own_id) and match.begun.stamp.parent_id == stamp.own_id
        return (
            not is_linked,
            match.title != version.title,
            version.mailed and match.ended < sighting,
            match.begun.stamp.thread != stamp.thread,
            version.mailed and match in claimed,
            abs(match.begun.time - sighting.time),
            abs(match.begun.order - sighting.order),
        )

    return min(matches, key=misfit)


def _is_long_over(match: MergedMatch, version: Version, sighting: Sighting) -> bool:
    """An opening that is sent after a match has ended starts a new one."""
    if match.ended.time >= sighting.time or 2 * version.length > match.lead.length:
        return False
    return match.lead.is_finished or sighting.time - match.ended.time > LONGEST_SILENCE


def _add(match: MergedMatch, version: Version, sighting: Sighting) -> None:
    match.add(sighting, version)
    if version.shape.quoted or not version.mailed:
        return
    if version.length == match.lead.length:
        match.ended = max(match.ended, sighting)
    elif sighting.time > match.ended.time and not match.lead.shape.quoted:
        match.rivals.append(Rival("shorter", version, sighting))
