"""The counts of `replay stats`, as tables."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import click

from replay.cli.output import printable

Data = dict[str, Any]


def stats_lines(data: Data) -> Iterator[str]:
    reprints = data["found"] - data["matches"]
    also = f" ({data['found']} found, of which {reprints} printed before)" * bool(reprints)
    yield f"{data['matches']} match{'es' * (data['matches'] != 1)}{also}"
    sections = {
        "By game": _games(data),
        "By year": _table(
            ("year", "matches"), ((y["year"] or "undated", y["matches"]) for y in data["by_year"])
        ),
        "By verdict": _table(
            ("verdict", "matches"), (row for row in data["by_verdict"].items() if row[1])
        ),
        "By player": _players(data),
        "By seat": _seats(data),
        "Printed more than once, and counted once": map(_places, data["duplicates"]),
        "Perhaps the same, and counted apart": (
            f"{_places(pair['matches'])}: {pair['reason']}" for pair in data["possible_duplicates"]
        ),
        "Lost, by game numbers and running scores": (
            line for gap in data["lost"] for line in _lost(gap)
        ),
    }
    for title, lines in sections.items():
        yield from ("", click.style(title, bold=True))
        yield from (f"  {printable(line)}" for line in list(lines) or ["none"])


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(header, *cells, strict=True)]
    for name, *figures in [header, *cells] if cells else ():
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} {f'({part / whole:.0%})':>6}" if whole else "-"


def _games(data: Data) -> Iterator[str]:
    def name(game: Data) -> str:
        return f"{game['title'] or 'untitled'}{' (unknown)' * (game['game'] is None)}"

    return _table(
        ("game", "matches", "first won", "second won", "drawn", "no result"),
        (
            (name(g), g["matches"], g["first"], g["second"], g["drawn"], _undecided(g))
            for g in data["by_game"]
        ),
    )


def _undecided(counts: Data) -> int:
    return int(counts["matches"] - counts["decided"])


def _players(data: Data) -> Iterator[str]:
    yield from _table(
        ("player", "matches", "won", "drawn", "lost", "no result", "won as first", "won as second"),
        (
            (
                *(p["player"], p["matches"], _share(p["won"], p["decided"])),
                *(p["drawn"], p["lost"], _undecided(p)),
                *(_share(p[seat]["won"], p[seat]["decided"]) for seat in ("as_first", "as_second")),
            )
            for p in data["by_player"]
        ),
    )
    if data["unnamed"]:
        yield f"matches with an unnamed player: {data['unnamed']}"


def _seats(data: Data) -> Iterator[str]:
    seats = data["by_seat"]
    rows = {"first won": "first", "second won": "second", "drawn": "drawn"}
    yield from _table(
        ("result", "matches"),
        ((name, _share(seats[key], seats["decided"])) for name, key in rows.items()),
    )
    yield f"without a result, and in no share: {_undecided(seats)}"
    if data["won_by_replay"]:
        yield f"decided by the replay, since no result is printed: {len(data['won_by_replay'])}"
    if data["contested"]:
        yield f"counted as printed, though the rules disagree: {', '.join(data['contested'])}"


def _places(matches: Sequence[Data]) -> str:
    return ", ".join(f"{match['id']} ({match['path']}:{match['line']})" for match in matches)


def _lost(gap: Data) -> Iterator[str]:
    players = f", {' and '.join(gap['players'])}" * bool(gap["players"])
    count = f"at least {gap['at_least']} lost" if gap["at_least"] else "perhaps none lost"
    yield f"{gap['title']}{players}: {count}; no game {_ranges(gap['missing'])}"
    for seen in gap["evidence"]:
        said = f"game {seen['number']}" + f" {seen['score']}" * bool(seen["score"])
        yield f"  {_places([seen])} is {said}{', by its score' * (not seen['printed_number'])}"
    if gap["unnumbered"]:
        yield f"  without a number, and perhaps among them: {', '.join(gap['unnumbered'])}"


def _ranges(numbers: Sequence[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
