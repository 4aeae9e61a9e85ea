"""Keeps each published match at its address, and never gives that address to another match.

A match is known again by its moves, whatever its place among the sources, and even after a few
were mended or more were played.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from replay.site.names import Slugs, slug_of
from replay.verify.report import Report

_WORD = re.compile(r"[^\W\d_]*\d+|[^\W\d_]+")
_RUN = 3  # words in a row that two copies must share to be compared at all
_WORDS_TO_A_CHANGE = 5
_MOST_COMPARED = 8


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


class PublicLikeness(NamedTuple):
    """What tells a match from others. It is all digests, since the list outlives the pages."""

    words: str  # of the moves as printed, a short digest each
    played: str  # the moves in the standard notation, or ""
    players: str
    game: str  # "" for a game without rules
    date: str = ""
    edition_id: str = ""

    @classmethod
    def of_text(cls, printed: str, played: str, players: str, game: str) -> "PublicLikeness":
        words = " ".join(_digest(word, 3) for word in _WORD.findall(printed.lower()))
        spelt = "".join(played.split())
        return cls(words, spelt and _digest(spelt, 12), players and _digest(players, 8), game)

    @classmethod
    def of(cls, report: Report) -> "PublicLikeness":
        printed = (
            move.text for turn in report.script.turns for move in (*turn.moves, *turn.scores)
        )
        run, names = report.run, report.players
        plays = (play for played in run.history for play in played.plays) if run else ()
        played = "".join(run.game.spell(p.action, p.effects) for p in plays) if run else ""
        players = " v ".join(name or "?" for name in names) if any(names) else ""
        game = slug_of(report.game_id or "")
        date = report.transcript.tags.get("Date", "")
        is_permanent = report.transcript.decisions is not None
        return cls.of_text(" ".join(printed), played, players, game)._replace(
            date=date and _digest(date, 8), edition_id=_digest(report.id, 8) * is_permanent
        )


class AddressBook:
    """`known` has every address ever given, with None where its match cannot be told."""

    def __init__(self, known: Mapping[str, PublicLikeness | None] | None = None) -> None:
        self.known = dict(known or {})

    def assign(self, reports: Sequence[Report]) -> list[str]:
        found = list(map(PublicLikeness.of, reports))
        own = [slug_of(report.id) for report in reports]
        given: dict[int, str] = {}
        kept: set[str] = set()
        for _, index, slug in sorted(self._pairs(found, own)):
            if index not in given and slug not in kept:
                given[index] = slug
                kept.add(slug)
        slugs = Slugs("match", self.known)
        new = [index for index in range(len(reports)) if index not in given]
        for index in sorted(new, key=lambda index: not slugs.is_free(own[index])):
            given[index] = slugs.new(reports[index].id)
        self.known.update({slug: found[index] for index, slug in given.items()})
        return [given[index] for index in range(len(reports))]

    def _pairs(
        self, found: Sequence[PublicLikeness], own: Sequence[str]
    ) -> Iterator[tuple[tuple[float, ...], int, str]]:
        """Each match with each address that may be its own, and how far apart they are."""
        by_key: defaultdict[str, list[str]] = defaultdict(list)
        for slug, old in self.known.items():
            for key in _keys(old) if old else ():
                by_key[key].append(slug)
        for index, new in enumerate(found):
            shared = Counter(slug for key in _keys(new) for slug in by_key.get(key, ()))
            wholes = {slug for key in _whole_keys(new) for slug in by_key.get(key, ())}
            for slug in wholes.union(slug for slug, _ in shared.most_common(_MOST_COMPARED)):
                if (old := self.known[slug]) and (apart := _distance(old, new)):
                    yield (*apart, slug != own[index]), index, slug


def _whole_keys(likeness: PublicLikeness) -> Iterable[str]:
    return filter(None, (likeness.words, likeness.played, likeness.edition_id))


def _keys(likeness: PublicLikeness) -> list[str]:
    words = likeness.words.split()
    runs = (" ".join(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1))
    return list(dict.fromkeys((*_whole_keys(likeness), *runs)))


def _distance(old: PublicLikeness, new: PublicLikeness) -> tuple[float, ...] | None:
    """None for different matches. Two that open alike are told apart by how they go on."""
    others = sum(bool(a and b and a != b) for a, b in zip(old[2:5], new[2:5], strict=True))
    is_same = old.words == new.words or bool(old.played and old.played == new.played)
    if old.edition_id and old.edition_id == new.edition_id and (is_same or others < 2):
        return (0, 0, 0)
    before, after = old.words.split(), new.words.split()
    if is_same:
        is_telling = len(after) > 2 * _WORDS_TO_A_CHANGE or others < 2
        return (1, others, 0) if is_telling else None
    shared, changed = _compared(before, after)
    allowed = shared // _WORDS_TO_A_CHANGE // (1 + others)
    if changed > allowed or (others and shared < 2 * _WORDS_TO_A_CHANGE):
        return None
    return (2, others, changed - shared)


def _compared(before: Sequence[str], after: Sequence[str]) -> tuple[int, int]:
    """The words shared, and those changed. What one has beyond the other's end is no change."""
    shared = changed = 0
    for tag, a, a_end, b, b_end in SequenceMatcher(None, before, after, False).get_opcodes():
        lengths = a_end - a, b_end - b
        if tag == "equal":
            shared += lengths[0]
        else:
            changed += min(lengths) if (a_end, b_end) == (len(before), len(after)) else max(lengths)
    return shared, changed
