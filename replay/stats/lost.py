"""Matches that game numbers and running scores show to have been played, and that are not here."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.stats.facts import Facts


class SeriesGap(NamedTuple):
    """In one pair's series of one game. Each `unnumbered` match may be one of the `missing`."""

    title: str
    players: tuple[str, ...]
    missing: tuple[int, ...]
    witnesses: tuple[Facts, ...]
    unnumbered: tuple[Facts, ...]

    @property
    def at_least(self) -> int:
        return max(len(self.missing) - len(self.unnumbered), 0)


def number_of(match: Facts) -> int:
    """A score counts the matches before its own. 0 if nothing numbers the match."""
    number, score = match.series
    return number or (sum(map(int, re.findall(r"[0-9]+", score))) + 1 if score else 0)


def gaps(matches: Sequence[Facts]) -> Iterator[SeriesGap]:
    by_game: dict[str, list[Facts]] = {}
    for match in matches:
        if match.title:
            by_game.setdefault(match.game, []).append(match)
    for own in by_game.values():
        for series in _series_among(own):
            witnesses = sorted(filter(number_of, series), key=number_of)
            numbers = set(map(number_of, witnesses))
            if missing := tuple(n for n in range(1, max(numbers)) if n not in numbers):
                players = max((match.players for match in series), key=all)
                unnumbered = tuple(match for match in series if not number_of(match))
                names = tuple(sorted(filter(None, players)))
                yield SeriesGap(series[0].title, names, missing, tuple(witnesses), unnumbered)


def _series_among(matches: Sequence[Facts]) -> Iterator[list[Facts]]:
    """One for each pair that numbers its matches. A match without names may belong to any."""
    pairs = list(dict.fromkeys(match.people for match in matches if number_of(match)))
    for pair in pairs:
        if not any(pair < other for other in pairs):
            yield [m for m in matches if m.people <= pair or (pair < m.people and not number_of(m))]
