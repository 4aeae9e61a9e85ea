"""All the counts, as the data that `replay stats --json` prints."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, get_args

from notation.people import plain
from replay.stats.facts import Facts
from replay.stats.lost import SeriesGap, gaps, number_of
from replay.stats.twins import as_one, lookalikes, printings
from replay.verify.report import Verdict
from replay.verify.result import SEATS

Data = dict[str, Any]


def census(found: Sequence[Facts]) -> Data:
    """A match that is printed twice counts once."""
    groups = printings(found)
    matches = list(map(as_one, groups))
    verdicts = Counter(match.verdict for match in matches)
    years = _grouped(matches, lambda match: match.year)
    games = _grouped(matches, lambda match: match.game).values()
    return {
        "found": len(found),
        "matches": len(matches),
        "by_game": [
            {"game": own[0].game_id or None, "title": own[0].title or None, **_by_seat(own)}
            for own in sorted(games, key=lambda own: (-len(own), own[0].title.casefold()))
        ],
        "by_year": [
            {"year": int(year) if year else None, "matches": len(years[year])}
            for year in sorted(years, key=lambda year: (not year, year))
        ],
        "by_player": _by_player(matches),
        "unnamed": sum(not all(match.players) for match in matches),
        "by_verdict": {name: verdicts[name] for name in get_args(Verdict)},
        "by_seat": _by_seat(matches),
        "won_by_replay": [m.id for m in matches if m.replayed_winner and not m.published_winner],
        "contested": [m.id for m in matches if m.replayed_winner not in ("", m.winner)],
        "duplicates": [list(map(_place, group)) for group in groups if len(group) > 1],
        "possible_duplicates": [
            {"matches": [_place(one), _place(other)], "reason": reason}
            for one, other, reason in lookalikes(matches)
        ],
        "lost": list(map(_lost, gaps(matches))),
    }


def _grouped(matches: Iterable[Facts], key: Callable[[Facts], str]) -> dict[str, list[Facts]]:
    groups: dict[str, list[Facts]] = {}
    for match in matches:
        groups.setdefault(key(match), []).append(match)
    return groups


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _by_seat(matches: Sequence[Facts]) -> Data:
    winners = Counter(match.winner for match in matches)
    decided = len(matches) - winners[""]
    return {
        "matches": len(matches),
        "decided": decided,
        **{seat: winners[seat] for seat in SEATS},
        "drawn": winners["draw"],
        "first_share": _share(winners["first"], decided),
    }


def _by_player(matches: Sequence[Facts]) -> list[Data]:
    seated: dict[str, list[tuple[str, Facts]]] = {}
    names: dict[str, str] = {}
    for match in matches:
        for seat, name in zip(SEATS, match.players, strict=True):
            if name:
                usual = names.setdefault(plain(name), name)
                seated.setdefault(usual, []).append((seat, match))
    return [
        {
            "player": name,
            **_record(own),
            **{f"as_{seat}": _record([each for each in own if each[0] == seat]) for seat in SEATS},
        }
        for name, own in sorted(seated.items(), key=lambda item: (-len(item[1]), item[0]))
    ]


def _record(seated: Sequence[tuple[str, Facts]]) -> Data:
    decided = sum(bool(match.winner) for _, match in seated)
    won = sum(match.winner == seat for seat, match in seated)
    drawn = sum(match.winner == "draw" for _, match in seated)
    counts = {"matches": len(seated), "decided": decided, "won": won, "drawn": drawn}
    return {**counts, "lost": decided - won - drawn, "share": _share(won, decided)}


def _place(match: Facts) -> Data:
    return {"id": match.id, "path": match.path, "line": match.line}


def _lost(gap: SeriesGap) -> Data:
    return {
        "title": gap.title,
        "players": list(gap.players),
        "missing": list(gap.missing),
        "at_least": gap.at_least,
        "unnumbered": [match.id for match in gap.unnumbered],
        "evidence": [
            {
                **_place(match),
                "number": number_of(match),
                "printed_number": match.series.number or None,
                "score": match.series.score or None,
            }
            for match in gap.witnesses
        ],
    }
