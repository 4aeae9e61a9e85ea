"""Finds the matches that are printed more than once, and those that only may be."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from notation.transcript import Series
from replay.stats.facts import Facts

_TELLING_TURNS = 6  # fewer may be an opening that two matches share
_LEAST_SHARE_ALIKE = 0.85
_MOST_SHARERS = 50  # a move that more matches make at the same turn says nothing of any two


class Lookalikes(NamedTuple):
    """Two that are counted apart, though they may be one."""

    one: Facts
    other: Facts
    reason: str


def printings(matches: Sequence[Facts]) -> list[list[Facts]]:
    """One list for each distinct match, in the order found."""
    groups: list[list[Facts]] = []
    by_moves: dict[Hashable, list[list[Facts]]] = {}
    for match in matches:
        forms = (match.printed, (match.game_id, *match.played) if match.played else ())
        keys = [form for form in forms if form and len(match.printed) >= _TELLING_TURNS]
        alike = (group for key in keys for group in by_moves.get(key, ()))
        own = next((g for g in alike if not any(_tell_apart(match, m) for m in g)), None)
        if own is None:
            groups.append(own := [])
        own.append(match)
        for key in keys:
            if not any(group is own for group in by_moves.setdefault(key, [])):
                by_moves[key].append(own)
    return groups


def as_one(group: Sequence[Facts]) -> Facts:
    """The first that has rules, with what only the others tell. A reprint comes later."""
    lead = next((match for match in group if match.game_id), group[0])
    first, second = (next((m.players[n] for m in group if m.players[n]), "") for n in (0, 1))
    told = (match.published_winner for match in (lead, *group))
    return lead._replace(
        year=min((match.year for match in group if match.year), default=""),
        players=(first, second),
        published_winner=next(filter(None, told), ""),
        series=next((match.series for match in group if any(match.series)), Series()),
        apart=tuple(other for match in group for other in match.apart),
    )


def _are_parted(one: Facts, other: Facts) -> bool:
    return one.id in other.apart or other.id in one.apart


def _tell_apart(one: Facts, other: Facts) -> str:
    if _are_parted(one, other):
        return "the editor's word"
    names = zip(one.players, other.players, strict=True)
    pairs: dict[str, Sequence[tuple[object, object]]] = {
        "games": [(one.game_id, other.game_id)],
        "players": [(a, b) for a, b in names if one.people != other.people or a in other.players],
        "game numbers": [(one.series.number, other.series.number)],
    }
    return next(
        (what for what, own in pairs.items() if any(a and b and a != b for a, b in own)), ""
    )


def lookalikes(matches: Sequence[Facts]) -> Iterator[Lookalikes]:
    """Among distinct matches, those that share nearly all the turns of the shorter."""
    sharers: dict[tuple[int, str], list[int]] = {}
    for position, match in enumerate(matches):
        own = [sharers.setdefault(turn, []) for turn in enumerate(match.printed)]
        shared = Counter(n for earlier in own if len(earlier) <= _MOST_SHARERS for n in earlier)
        for earlier in own:
            earlier.append(position)
        for other in (matches[n] for n in sorted(shared) if shared[n] > 1):
            if reason := _likeness(other, match):
                yield Lookalikes(other, match, reason)


def _likeness(one: Facts, other: Facts) -> str:
    shorter, longer = sorted((len(one.printed), len(other.printed)))
    alike = sum(a == b for a, b in zip(one.printed, other.printed, strict=False))
    if _are_parted(one, other):
        return ""
    if alike == longer:
        differing = _tell_apart(one, other)
        return f"the same moves, but other {differing}" if differing else f"only {alike} turns"
    if alike < max(_TELLING_TURNS, _LEAST_SHARE_ALIKE * shorter):
        return ""
    if alike == shorter:
        return f"one is the first {shorter} turns of the other"
    return f"{alike} of {shorter} turns are the same"
