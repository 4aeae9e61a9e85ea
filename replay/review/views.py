"""What the page shows: the queue as data, and the rest as HTML."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from flask import render_template

from notation.errata import Erratum
from replay.draw.story import Story
from replay.edition.deciding import is_read
from replay.edition.edition import ASIDE
from replay.edition.matches import EditedMatch
from replay.explain.glossary import VERDICTS
from replay.games import game_ids
from replay.publish import publishable
from replay.review import points
from replay.review.desk import Desk
from replay.review.excerpts import (
    Excerpt,
    Underline,
    excerpt_of,
    finding_marks,
    match_excerpts,
    move_marks,
)
from replay.review.queue import typed_file
from replay.site.viewer import viewer_html
from replay.verify.decided import DECIDED
from replay.verify.report import Report
from replay.verify.wording import ending, length

_MOST_PLACES = 200
_MOST_FINDINGS = 12


def frame(desk: Desk) -> dict[str, Any]:
    edition = desk.edition
    return {"name": edition.folder.name, "editor": desk.by or edition.editor}


def queue_of(desk: Desk, first: str = "") -> dict[str, Any]:
    return {"rows": desk.queue.rows(first), "stale": desk.queue.stale}


def changed(desk: Desk, message: str, name: str) -> dict[str, Any]:
    exists = name in desk.edition.everything or name in desk.queue.asides()
    item = item_of(desk, name) if exists else None
    return {"message": message, "item": item, **queue_of(desk, name)}


def item_of(desk: Desk, name: str) -> dict[str, Any]:
    if name.startswith(ASIDE) and name in desk.queue.asides():
        return _aside(desk, name)
    edition = desk.edition
    match = edition.find(name)
    report, is_listed = desk.report(match), edition.is_listed(name)
    searched = desk.known_offers(match) if is_listed else ([], [])
    held = publishable(report, edition.settings()).held if is_listed else ()
    others: list[Excerpt] = []
    listed = list(points.fault_points(report, searched[0] if searched else ()))
    listed += _copy_points(desk, match, others) if is_listed else []
    listed += points.held_points(held)
    marks = [*finding_marks(report), *move_marks(report, {m for p in listed for m in p.marks})]
    marks += [Underline(f"h{h.line} {h.text}", h.path, h.line, h.text, kind="latent") for h in held]
    excerpts = [*match_excerpts(edition.printed, report.transcript, marks), *others]
    html = render_template(
        "match.html",
        match=match,
        report=report,
        facts=[length(report), ending(report) if report.run or report.result.winner else ""],
        host=edition.hosts.get(name),
        is_listed=is_listed,
        is_read=is_read(match),
        excerpts=excerpts,
        points=listed if is_listed else [],
        is_searching=searched is None,
        remarks=[*(searched[1] if searched else ()), *_remarks(report)],
        games=sorted({*game_ids(), *(kind.id for kind in edition.settings().variants)}),
        decisions=match.decisions.standing,
        meaning=VERDICTS[report.verdict],
    )
    return {
        "id": name,
        "html": html,
        "points": [asdict(point) for point in listed] if is_listed else [],
        "searching": searched is None,
        "replayed": report.run is not None,
    }


def _remarks(report: Report) -> list[str]:
    own = (remark for remark in report.remarks if not remark.startswith(DECIDED))
    stale = (f"not applied, as it answers nothing: {erratum.change}" for erratum in report.stale)
    done = (f"mended in the source: {erratum.change}" for erratum in report.done)
    return [*(f"not checked: {text}" for text in report.not_checked), *stale, *done, *own]


def _copy_points(
    desk: Desk, match: EditedMatch, excerpts: list[Excerpt]
) -> list[points.DecisionPoint]:
    """The other copies' lines are added to `excerpts`."""
    listed: list[points.DecisionPoint] = []
    report, printed = desk.report(match), desk.edition.printed
    for conflict in match.conflicts:
        copy = desk.copy_report(match, match.found.conflicts.index(conflict))
        errata = points.differences(report, copy, conflict.remark)
        listed += points.conflict_points(conflict, errata if report.run else [])
        turns = {erratum.turn: erratum.replacement or "" for erratum in errata}
        marks = [
            Underline(conflict.name, copy.transcript.path, move.word.line, move.text, x=move.word.x)
            for turn in copy.script.turns
            for move in turn.moves
            if move.text in turns.get(turn.number, "").split()
        ]
        excerpts += match_excerpts(printed, copy.transcript, marks, conflict.name)
    for kin in desk.queue.kin_of(match):
        listed.append(points.kin_point(kin))
        excerpts += match_excerpts(printed, desk.edition.find(kin.id).found.transcript, [], kin.id)
    return listed


def _aside(desk: Desk, name: str) -> dict[str, Any]:
    edition, items = desk.edition, desk.queue.asides()[name]
    item = items[0]
    span = item.line or 0, item.last_line or item.line or 0
    excerpts = [excerpt_of(edition.printed, item.path, span)] if item.line else []
    lines = [line for excerpt in excerpts for line in excerpt.lines if line.is_inside]
    decisions = edition.decisions_on(name)
    typed = edition.ledger.read(typed_file(name))
    settle = ("not a match", {"wishes": {"not_a_match": True}})
    keys = {"accept": settle if item.kind == "table" else ("read", {"wishes": {"read": True}})}
    point = points.DecisionPoint("set aside", item.reason, keys=keys)
    html = render_template(
        "aside.html",
        items=items[:_MOST_PLACES],
        count=len(items),
        excerpts=[excerpt for excerpt in excerpts if excerpt.lines],
        text=typed or "\n".join(line.text for line in lines),
        points=[point],
        decisions=decisions.standing,
        is_read=(said := decisions.on("read")) and said.value,
    )
    return {"id": name, "html": html, "points": [asdict(point)], "searching": False}


def board_of(report: Report, errata: Sequence[Erratum] = ()) -> dict[str, Any]:
    """`steps` gives the viewer's turn for each printed one. `cells` are those that errata write."""
    if report.run is None:
        why = "; ".join([*report.not_checked[:1], *(f.message for f in report.findings)])
        return {"html": "", "why": why, "verdict": report.verdict}
    history, names = report.run.history, report.run.game.board.names
    turns = {erratum.turn: (erratum.replacement or "").split() for erratum in errata}
    cells = [
        names[cell]
        for played in history
        for play in played.plays
        if play.move and play.move.text in turns.get(played.number, ())
        for cell in play.action.cells
    ]
    return {
        "html": str(viewer_html(Story(report), moves=False)),
        "verdict": report.verdict,
        "faults": sum(not (f.erratum or f.follows) for f in report.findings),
        "steps": [played.number for played in history],
        "cells": cells,
    }


def trial_of(report: Report) -> dict[str, Any]:
    standing = [finding for finding in report.findings if not (finding.follows or finding.erratum)]
    told = [(f"turn {f.turn}: " if f.turn else "") + f.message for f in standing[:_MOST_FINDINGS]]
    first = standing[0] if standing else None
    if report.game_id in game_ids():
        told.insert(0, f"These rules would replace the built-in {report.title} in every match.")
    return {
        **board_of(report),
        "findings": [*told, *(f"not checked: {text}" for text in report.not_checked)],
        "turn": first.turn if first else None,
        "cells": first.cells if first else [],
    }
