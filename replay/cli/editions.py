"""What the commands that work on an edition share."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from notation.decisions import Decision, Subject
from notation.errors import InputError
from replay.cli.commands.scan import inventory_json
from replay.cli.commands.verify import report_text
from replay.cli.inventory import entry_of
from replay.edition.deciding import Offer, Pen, as_if, moves_digest, offers_of
from replay.edition.edition import Edition
from replay.edition.matches import EditedMatch
from replay.edition.renderings import Render
from replay.repair.proposals import propose
from replay.verify.report import Report

# Made of a new match while it is replayed anyway, so that `scan` and `verify` answer at once.
USUAL_RENDERS: tuple[Render, ...] = (
    Report.as_json,
    inventory_json,
    entry_of,
    partial(report_text, everything=False, located=True),
)
_AS_GIVEN: tuple[Subject, ...] = ("title", "date", "publish", "note")
_KINSHIPS: tuple[Subject, ...] = ("same", "different")


def decisions_said(
    edition: Edition, match: EditedMatch, by: str | None, said: Mapping[str, Any]
) -> list[Decision]:
    """From the options of `replay decide`."""
    pen = Pen(edition, by)
    made = [pen.game(said["game"])] if said["game"] is not None else []
    made += [pen.sign(name, said[name]) for name in _AS_GIVEN if said[name] is not None]
    made += [pen.sign("players", list(said["players"]))] if said["players"] else []
    made += [pen.kinship(name, match, said[name]) for name in _KINSHIPS if said[name] is not None]
    made += [pen.sign("approve", text) for text in said["approve"]]
    if said["not_a_match"] is not None:
        made.append(pen.sign("match", not said["not_a_match"]))
    if said["read"] is not None:
        made.append(pen.sign("read", said["read"] and moves_digest(match)))
    if not any(said[name] for name in ("accept", "reject", "correct", "played")):
        return made
    report, turn = edition.report(as_if(match, made)), said["turn"]
    if said["correct"]:
        token, right = said["correct"]
        return [*made, pen.correction(report, turn, token, right, said["reason"])]
    if said["played"]:
        faults = [f for f in report.findings if turn in (None, f.turn) and not f.follows]
        faults = [f for f in faults if turn is not None or not f.erratum]
        return [*made, *pen.played(faults, said["reason"])]
    subject: Subject = "accept" if said["accept"] else "reject"
    return [*made, *pen.on_offers(subject, _offers(report, match, subject, turn))]


def _offers(report: Report, match: EditedMatch, subject: Subject, turn: int | None) -> list[Offer]:
    """With a turn at which nothing stands, he is changing his mind."""
    offers = offers_of(report, propose(report))
    chosen = [o for o in offers if turn is None or any(e.turn == turn for e in o.errata)]
    earlier = match.decisions.rejected if subject == "accept" else match.decisions.errata
    chosen = chosen or [Offer((e,)) for e in earlier if turn is not None and e.turn == turn][-1:]
    if not chosen:
        turns = dict.fromkeys(str(e.turn) for o in offers for e in o.errata if e.turn is not None)
        where = f" at turn {turn}" if turn is not None else ""
        advice = f"; try turn {' or '.join(turns)}" if turns else f"; it is {report.verdict}"
        raise InputError(f"{match.id} has no standing proposal{where}{advice}")
    return chosen
