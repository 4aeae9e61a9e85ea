"""Tells take-backs and mistyped copies from other matches that happen to open alike."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from notation.merging.copies import END, Shape, begins, step_key
from notation.merging.versions import MergedMatch, Rival

_MOST_SHARERS = 50  # a row that more matches have says nothing of any two
_MOST_CANDIDATES = 8
_MOST_ROWS_TAKEN_BACK = 2
_MOST_MOVES_MISTYPED = 2  # in one row

Relation = Literal["excerpt", "conflict", "take-back", "opening"]


class Difference(NamedTuple):
    """A row of one copy, and the same row of another, which is "" if that has none."""

    number: int
    own: str
    other: str

    @property
    def moves(self) -> int:
        return (Counter(self.own.split()) - Counter(self.other.split())).total() or 1


def differences(own: Shape, other: Shape) -> list[Difference]:
    """A copy's last row may stop short without differing."""
    rows = dict(zip(other.numbers, other.steps, strict=True))
    found = []
    for number, step in zip(own.numbers, own.steps, strict=True):
        theirs = rows.get(number, "")
        may_stop = number == own.numbers[-1]
        if not (begins(step, theirs) and (may_stop or begins(theirs, step))):
            found.append(Difference(number, step, theirs))
    return found


def settle_rivals(matches: list[MergedMatch]) -> list[MergedMatch]:
    """The matches that are left once each has taken in the copies that depart from it."""
    if not any(version.mailed or version.shape.quoted for m in matches for _, version in m.seen):
        return matches
    index: dict[Hashable, list[MergedMatch]] = {}
    for match in matches:
        for clue in set(_clues(match)):
            index.setdefault(clue, []).append(match)
    taken: set[MergedMatch] = set()
    for match in sorted(matches, key=lambda match: match.ended):
        sharers = (index[clue] for clue in dict.fromkeys(_clues(match)))
        counts = Counter(other for held in sharers if len(held) <= _MOST_SHARERS for other in held)
        related = [
            (relation, other)
            for other, _ in counts.most_common(_MOST_CANDIDATES)
            if other is not match and other not in taken and (relation := _relation(match, other))
        ]
        if hosts := [pair for pair in related if pair[0] != "opening"]:
            _take_in(*hosts[0], match)
            taken.add(match)
        elif related:
            match.rivals.append(Rival("opening", related[0][1].lead, related[0][1].ended))
    return [match for match in matches if match not in taken]


def _clues(match: MergedMatch) -> Iterator[Hashable]:
    """What two matches that have to do with each other share: a row, or a mail."""
    shape = match.lead.shape
    for number, step in zip(shape.numbers, shape.steps, strict=True):
        yield hash((number, step_key(step.split())))
    yield from (("mail", sighting.piece) for sighting, _ in match.seen)


def _take_in(relation: Relation, host: MergedMatch, match: MergedMatch) -> None:
    for sighting, version in match.seen:
        host.add(sighting, version)
    host.rivals += (rival for rival in match.rivals if rival.kind != "shorter")
    if relation == "conflict" or relation == "take-back":
        host.rivals.append(Rival(relation, match.lead, match.ended))


def _relation(match: MergedMatch, other: MergedMatch) -> Relation | None:
    if _is_scrap_of(match, other):
        return "excerpt"
    if not (
        other.may_hold(match.players, match.title, match.game_number)
        and _are_correspondence(match, other)
    ):
        return None
    own = match.lead.shape
    differing = differences(own, other.lead.shape)
    wrong = {difference.number for difference in differing}
    agreed = [n for n, step in zip(own.numbers, own.steps, strict=True) if n not in wrong]
    if not differing:
        is_part = own.numbers != other.lead.shape.numbers[: len(own.numbers)]
        return "excerpt" if is_part and (len(agreed) > 1 or own.quoted) else None
    played_on = [n for n in agreed if n > min(wrong) and own.steps[own.numbers.index(n)] != END]
    if played_on or _was_answered(match, differing):
        return "conflict" if _is_mistyped(match, other, differing, len(agreed)) else None
    if _is_taken_back(match, other, differing):
        return "take-back"
    return "opening" if len(agreed) >= max(2, len(differing)) else None


def _is_scrap_of(match: MergedMatch, other: MergedMatch) -> bool:
    """A quotation that a mailer has re-wrapped, or a few moves, all of which the other has too."""
    if not all(version.shape.quoted or version.shape.fragment for _, version in match.seen):
        return False
    if other.lead.shape.quoted and other.lead.length <= match.lead.length:
        return False
    own, theirs = (Counter(" ".join(m.lead.shape.steps).split()) for m in (match, other))
    threads = {sighting.stamp.thread for sighting, _ in other.seen}
    return own <= theirs and match.ended.stamp.thread in threads


def _was_answered(match: MergedMatch, differing: list[Difference]) -> bool:
    """Whether the last row's other move was played on from, in a reply that both copies have."""
    last = differing[-1]
    lengths = {v.length for _, v in match.sent() if v.shape.numbers[-1] == last.number}
    return len(differing) == 1 and len(lengths) > 1 and last.own.split()[-1] in last.other.split()


def _are_correspondence(match: MergedMatch, other: MergedMatch) -> bool:
    """Text without headers shows that it is mail by quoting a copy that it also prints."""
    if match.lead.mailed:
        return True
    path = match.ended.place.path
    kinds = {version.shape.quoted for s, version in match.seen if s.place.path == path}
    return len(kinds) == 2 and other.ended.place.path == path


def _is_mistyped(
    match: MergedMatch, other: MergedMatch, differing: list[Difference], agreed: int
) -> bool:
    """The copy that goes farther stands, or else the later one."""
    reach = [
        (m.lead.shape.numbers[-1], m.lead.length, not m.lead.shape.quoted, m.ended)
        for m in (match, other)
    ]
    are_slips = all(d.moves <= _MOST_MOVES_MISTYPED or not d.other for d in differing)
    if reach[0] > reach[1] or _started_apart(match, other):
        return False
    return are_slips and agreed >= 2 and len(differing) <= max(1, agreed // 3)


def _is_taken_back(match: MergedMatch, other: MergedMatch, differing: list[Difference]) -> bool:
    """A short line that nobody went on with, and after which the other line was sent."""
    lead = match.lead
    if lead.is_finished or _started_apart(match, other):
        return False
    departures = [s for s, v in other.sent() if differences(v.shape, lead.shape)]
    if not departures:
        return False
    turning = departures[0]
    is_answered = any(v.shape.quoted and s.piece == turning.piece for s, v in match.seen)
    if not (is_answered if lead.shape.quoted else turning[:2] > match.ended[:2]):
        return False
    is_answered |= bool(turning.stamp.parent_id) and (
        turning.stamp.parent_id == match.ended.stamp.own_id
    )
    changed = sum(difference.moves for difference in differing)
    shared = lead.length - changed
    rows_shared = len(lead.shape.steps) - len(differing)
    if is_answered:
        has_shared = shared >= changed or rows_shared >= len(differing)
        return has_shared and len(differing) <= 2 * _MOST_ROWS_TAKEN_BACK
    in_thread = turning.stamp.thread == match.ended.stamp.thread
    has_shared = shared >= max(2 * changed, 3) or rows_shared >= 2 * len(differing)
    return in_thread and has_shared and len(differing) <= _MOST_ROWS_TAKEN_BACK


def _started_apart(match: MergedMatch, other: MergedMatch) -> bool:
    """Whether each has a first mail of its own, with the same opening."""
    (_, first), (_, second) = match.sent()[0], other.sent()[0]
    are_sent = not (first.shape.quoted or second.shape.quoted)
    return are_sent and first.length == second.length < min(match.lead.length, other.lead.length)
