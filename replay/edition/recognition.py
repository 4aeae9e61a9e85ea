"""Knows registered matches again after their sources have moved, grown or been corrected."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from replay.edition.register import Likeness

_MOST_CANDIDATES = 12
_MOST_SHARERS = 200  # moves that more matches have say nothing of any two
_TELLING = 6  # moves in common, from which chance no longer explains them


def recognise(found: Sequence[Likeness], register: Mapping[str, Likeness]) -> list[str | None]:
    """Each match's id, or None if it is new. The likest are paired first, and twins in order."""
    unchanged: dict[Likeness, list[str]] = {}
    for match_id, likeness in reversed(list(register.items())):
        unchanged.setdefault(likeness, []).append(match_id)
    ids = [unchanged[new].pop() if unchanged.get(new) else None for new in found]
    if None not in ids:
        return ids
    taken = set(ids)
    free = [match_id for match_id in register if match_id not in taken]
    index: dict[Hashable, list[int]] = {}
    for rank, match_id in enumerate(free):
        for clue in set(_clues(register[match_id])):
            index.setdefault(clue, []).append(rank)
    pairs = []
    for position, new in enumerate(found if free else ()):
        if ids[position] is None:
            sharers = (index.get(clue, ()) for clue in dict.fromkeys(_clues(new)))
            counts = Counter(r for ranks in sharers if len(ranks) <= _MOST_SHARERS for r in ranks)
            twins = index.get(new.moves, [])
            for rank in {*twins, *(rank for rank, _ in counts.most_common(_MOST_CANDIDATES))}:
                if (weight := _kinship(register[free[rank]], new)) is not None:
                    pairs.append((-weight, position, rank))
    for _, position, rank in sorted(pairs):
        if ids[position] is None and free[rank] not in taken:
            ids[position] = free[rank]
            taken.add(free[rank])
    return ids


def _clues(likeness: Likeness) -> Iterator[Hashable]:
    moves = likeness.moves.casefold().split()
    yield likeness.moves
    yield from pairwise(moves)
    yield from ((likeness.date or likeness.file, n, move) for n, move in enumerate(moves[:4]))


def _kinship(old: Likeness, new: Likeness) -> float | None:
    """How alike two are, or None if they are different matches."""
    before, after = old.moves.casefold().split(), new.moves.casefold().split()
    date, players, heading = (
        0 if not (a and b) else 1 if a == b else -1 for a, b in zip(old[1:4], new[1:4], strict=True)
    )
    has_stayed = old.file == new.file
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    shared, shorter = sum(block.size for block in blocks), min(len(before), len(after))
    changed, doubts = shorter - shared, [date, players, heading].count(-1)
    # Slips are scattered. A match that only opens alike parts from the other for good.
    last = blocks[-2] if shared else blocks[-1]
    parted = min(len(before) - last.a, len(after) - last.b) - last.size
    if before == after:
        fits = shared >= _TELLING or doubts <= has_stayed
    elif shared >= _TELLING and not doubts:
        fits = 2 * changed <= shared and parted <= max(2, shared // 4)
    elif shared >= _TELLING:
        fits = 5 * changed <= shared and parted <= 1 and (doubts == 1 or shared >= 2 * _TELLING)
    else:
        is_placed = date > 0 or has_stayed or players > 0 < heading
        fits = is_placed and not doubts and 0 < shared >= 2 * changed and parted <= 1
    if not fits:
        return None
    likeness = (shared + 1) / (shorter + 1) + (shared + 1) / (max(len(before), len(after)) + 1)
    return likeness + 1.5 * date + 0.3 * (players + heading + has_stayed)
