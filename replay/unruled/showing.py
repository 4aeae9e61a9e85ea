"""An unchecked match's report, with a replay as written for figures, records and pages."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from notation.errors import InputError
from notation.record.origin import AS_WRITTEN
from replay.declare.sheet import id_for
from replay.games import find_game, is_known
from replay.rules.claims import counted
from replay.rules.values import LOST
from replay.unruled.carrying_out import Carried, Start, carried_out
from replay.unruled.outlines import Ground, board_of
from replay.verify.report import Report
from replay.verify.run import Run

_MOST_LISTED = 8


def as_written(report: Report) -> Report:
    """The same report if the match has a true replay, or if its moves cannot be carried out."""
    if report.run or report.verdict != "unchecked" or not report.script.turns:
        return report
    named = _game_id(report), report.title
    carried = carried_out(report.script, report.players, report.nearby, _told(report), named)
    if carried is None:
        return report
    run, ground, start = carried
    by_sign: dict[str, list[str]] = {}
    for cell, sign in sorted(start.signs.items()):
        by_sign.setdefault(sign, []).append(cell)
    told = {**ground.keys, "start": {sign: " ".join(cells) for sign, cells in by_sign.items()}}
    tags = {**report.transcript.tags, AS_WRITTEN: json.dumps(told, separators=(",", ":"))}
    return replace(
        report,
        title=report.title or "Unknown game",
        transcript=replace(report.transcript, tags=tags),
        run=replace(run, findings=[]),  # without rules, no difference is a fault
        as_written=tuple(_account(carried)),
    )


def _game_id(report: Report) -> str:
    """The one that its game will have once it is declared. Rules that did not fit get no claim."""
    game_id = report.game_id or id_for(report.title)
    has_rules = is_known(game_id) and not find_game(game_id).about.unplayable
    return "unknown" if has_rules or not game_id else game_id


def _told(report: Report) -> tuple[Ground, Start] | None:
    """The board and start that a record of ours states, if they are sound."""
    from replay.declare.mistakes import misshapen  # its library is slow to import

    with suppress(KeyError, ValueError, AttributeError, TypeError, RecursionError, InputError):
        keys = json.loads(report.transcript.tags[AS_WRITTEN])
        start = {
            c: s for s, cells in keys.pop("start").items() for c in cells.split() if len(s) == 1
        }
        if not misshapen({**keys, "name": "-"}):
            return Ground(keys, board_of(keys)), Start(start, "the record" * bool(start))
    return None


def _account(carried: Carried) -> Iterator[str]:
    run, ground, start = carried
    if ground.diagram is None and AS_WRITTEN not in run.script.transcript.tags:
        yield "the board is the smallest that holds the moves"
    if start.source:
        yield f"the start is taken from {start.source}"
    if lost := [t.number for t in run.history if any(play.action == LOST for play in t.plays)]:
        turns = ", ".join(map(str, lost[:_MOST_LISTED])) + " and more" * (len(lost) > _MOST_LISTED)
        yield f"{counted(carried.lost, 'move')} could not be carried out, in turn {turns}"
    yield from _compared(run)


def _compared(run: Run) -> Iterator[str]:
    compared = [comparison for comparison in run.comparisons if comparison.turns]
    for comparison in compared[-1:]:
        cells, diagram = comparison.differences, f"the diagram at line {comparison.diagram.line}"
        if not cells:
            yield f"the result agrees with {diagram}"
        else:
            listed = run.game.board.spell(cells[:_MOST_LISTED]) + "…" * (len(cells) > _MOST_LISTED)
            yield (
                f"the result differs from {diagram} in {counted(len(cells), 'cell')} ({listed}), "
                "which the rules may explain"
            )
    if len(compared) > 1:
        yield f"{sum(not c.differences for c in compared)} of {len(compared)} diagrams agree"
    if not compared:
        yield "no diagram could be compared with the result"
