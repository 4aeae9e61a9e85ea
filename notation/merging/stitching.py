"""Joins a mail that holds only the newest moves, or the last rows, to the mails before it."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from notation.merging.copies import begins, copy_of
from notation.merging.shelf import Shelf
from notation.merging.versions import LONGEST_SILENCE, Sighting, Version, are_same_players
from notation.transcript import Transcript

_MOST_CANDIDATES = 20
_Copy = tuple[Sighting, Version]


def stitch(versions: Sequence[Version], shelf: Shelf) -> list[Version]:
    """The versions, with each tail that carries a match on replaced by the match so far."""
    if not any(map(_is_tail, versions)):
        return list(versions)
    sent = {version.shape.steps for version in versions if not version.shape.quoted}
    copies = [
        (sighting, version)
        for version in versions
        if not (version.shape.quoted and version.shape.steps in sent)
        for sighting in version.sightings[: 1 if version.shape.quoted else None]
    ]
    # Within a mail, the deepest quotation is the oldest.
    copies.sort(key=lambda c: (*c[0][:2], not c[1].shape.quoted, -c[0].order * c[1].shape.quoted))
    thread = _Threads()
    stitched: list[Version] = []
    for sighting, version in copies:
        head = thread.head_for(sighting, version) if _is_tail(version) else None
        if head is not None:
            version.sightings.remove(sighting)
            copy = copy_of(_joined(head.load(), version.load()))
            assert copy.shape is not None
            version = Version(copy.shape, shelf.put(copy.body), True, [sighting])
            stitched.append(version)
        thread.add(sighting, version)
    return [version for version in (*versions, *stitched) if version.sightings]


def _is_tail(version: Version) -> bool:
    shape = version.shape
    return shape.is_numbered and (shape.numbers[0] > 1 or (shape.replies and len(shape.steps) == 1))


class _Threads:
    """The latest copies: of all mail, of each thread, and by the id of their mail."""

    def __init__(self) -> None:
        self._latest: dict[int | None, deque[_Copy]] = {}
        self._by_id: dict[int, list[_Copy]] = {}

    def add(self, sighting: Sighting, version: Version) -> None:
        for key in (None, sighting.stamp.thread):
            self._latest.setdefault(key, deque(maxlen=_MOST_CANDIDATES)).append((sighting, version))
        if sighting.stamp.own_id:
            self._by_id.setdefault(sighting.stamp.own_id, []).append((sighting, version))

    def head_for(self, sighting: Sighting, tail: Version) -> Version | None:
        stamp = sighting.stamp
        parents = self._by_id.get(stamp.parent_id, [])
        near: Iterable[_Copy] = (
            *parents,
            *self._latest.get(stamp.thread, ()),
            *self._latest.get(None, ()),
        )
        ranked = []
        for earlier, head in near:
            is_linked = (earlier, head) in parents or earlier.piece == sighting.piece
            in_thread = is_linked or earlier.stamp.thread == stamp.thread
            fit = _fit(head, tail) if sighting.time - earlier.time <= LONGEST_SILENCE else 0
            if fit == _OVERLAPS or (fit and in_thread):
                ranked.append(((fit == _OVERLAPS, is_linked, fit, earlier), head))
        return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


# How a tail meets a head, if it does: after a lost mail, where it stops, or with rows in common.
_AFTER_A_GAP, _CARRIES_ON, _OVERLAPS = 1, 2, 3


def _fit(head: Version, tail: Version) -> int:
    own, other = tail.shape, head.shape
    if not other.is_numbered or not are_same_players(own.players, other.players):
        return 0
    first, last = own.numbers[0], other.numbers[-1]
    if own.numbers[-1] < last or (head.is_finished and own.numbers[-1] > last):
        return 0
    if first > last:
        return _CARRIES_ON if first == last + 1 and not own.replies else _AFTER_A_GAP
    theirs = dict(zip(other.numbers, other.steps, strict=True)).get(first, "")
    if own.replies and first == last:
        return _CARRIES_ON * set(own.steps[0].split()).isdisjoint(theirs.split())
    if theirs and begins(theirs, own.steps[0]):
        return _OVERLAPS
    return _AFTER_A_GAP * (not set(own.steps[0].split()).isdisjoint(theirs.split()))


def _joined(head: Transcript, tail: Transcript) -> Transcript:
    first, *rest = tail.rows
    kept = [row for row in head.rows if (row.label or 0) < (first.label or 0)]
    start = (len(kept), 0)
    if first.reply and head.rows[-1].label == first.label and len(kept) == len(head.rows) - 1:
        start = (len(kept), len(head.rows[-1].words))
        first = head.rows[-1].followed_by(first.reply, first.shown, gap=5)
    files = [place for place in head.source.files or [(0, 0, head.path)] if place[:2] < start]
    has_title = any(title.kind == "heading" for title in tail.titles)
    return replace(
        tail,
        source=replace(tail.source, files=(*files, (*start, tail.path))),
        rows=(*kept, first, *rest),
        labels=tail.labels or head.labels,
        titles=tail.titles if has_title else head.titles,
        diagrams=tuple(
            replace(diagram, after_rows=diagram.after_rows + len(kept))
            if diagram.after_rows
            else diagram
            for diagram in tail.diagrams
        ),
        seams=frozenset(row for row in (*head.seams, len(kept)) if 0 < row <= len(kept)),
        standing="match" if "match" in (head.standing, tail.standing) else "fragment",
        game_number=tail.game_number or head.game_number,
        series=head.series if any(head.series) else tail.series,
        alternatives=(),
    )
