"""Gives each copy to the match whose beginning it is."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from notation.merging.copies import step_key
from notation.merging.versions import Match, Rival, Sighting, Version

_MOST_CANDIDATES = 20  # of the matches that share an opening, those nearest in time
_LONGEST_SILENCE = 90 * 86_400  # seconds, after which an opening starts another match


def gather(versions: Sequence[Version]) -> list[Match]:
    """Longest first, so that every copy finds the longer ones already there."""
    stems = {version: _key(version.shape.steps[:-1]) for version in versions}
    keys = {version: _key(version.shape.steps[-1:], stem) for version, stem in stems.items()}
    stem_keys = set(stems.values())
    through: dict[int, list[Match]] = {key: [] for key in keys.values()}
    matches: list[Match] = []
    claimed: set[Match] = set()  # those that have a copy of the length in hand
    length = 0
    for version in sorted(versions, key=_precedence):
        if version.length != length:
            length, claimed = version.length, set()
        fitting = [match for match in through[keys[version]] if _may_join(version, match)]
        fitting.sort(key=lambda match: match.begun)
        starts = [match.begun for match in fitting]
        for sighting in sorted(version.sightings):
            after = bisect_left(starts, sighting)
            near = fitting[max(after - _MOST_CANDIDATES, 0) : after + _MOST_CANDIDATES]
            match = _choose(near, version, sighting, claimed)
            if match is None:
                match = Match(version, sighting, sighting)
                matches.append(match)
                fitting.insert(after, match)
                starts.insert(after, sighting)
                for key in through.keys() & set(_beginnings(version.shape.steps, stem_keys)):
                    through[key].append(match)
            _add(match, version, sighting)
            claimed.add(match)
    return matches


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


def _may_join(version: Version, match: Match) -> bool:
    shape, lead = version.shape, match.lead.shape
    if version.length == match.lead.length and not shape.quoted:
        is_retitled = shape.heading and lead.heading and shape.heading != lead.heading
        if is_retitled or not version.mailed:
            return False
    return match.may_hold(shape.players, version.title)


def _choose(
    matches: list[Match], version: Version, sighting: Sighting, claimed: set[Match]
) -> Match | None:
    """Among matches that open alike: by the replies, by the thread, and then by time."""
    if version.mailed and not version.shape.quoted:
        matches = [match for match in matches if not _is_long_over(match, version, sighting)]
    if len(matches) < 2:
        return matches[0] if matches else None
    stamp = sighting.stamp

    def misfit(match: Match) -> tuple[bool, bool, bool, bool, float, int]:
        if version.shape.quoted:
            is_linked = any(other.piece == sighting.piece for other, _ in match.seen)
        else:
            is_linked = bool(stamp.own_id) and match.begun.stamp.parent_id == stamp.own_id
        return (
            not is_linked,
            version.mailed and match.ended < sighting,
            match.begun.stamp.thread != stamp.thread,
            version.mailed and match in claimed,
            abs(match.begun.time - sighting.time),
            abs(match.begun.order - sighting.order),
        )

    return min(matches, key=misfit)


def _is_long_over(match: Match, version: Version, sighting: Sighting) -> bool:
    """An opening that is sent after a match has ended starts a new one."""
    if match.ended.time >= sighting.time or 2 * version.length > match.lead.length:
        return False
    return match.lead.is_finished or sighting.time - match.ended.time > _LONGEST_SILENCE


def _add(match: Match, version: Version, sighting: Sighting) -> None:
    match.add(sighting, version)
    if version.shape.quoted or not version.mailed:
        return
    if version.length == match.lead.length:
        match.ended = max(match.ended, sighting)
    elif sighting.time > match.ended.time and not match.lead.shape.quoted:
        match.rivals.append(Rival("shorter", version, sighting))
