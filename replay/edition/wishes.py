"""What the editor asks for at one go, on the command line or in the review page."""

from dataclasses import dataclass

from notation.decisions import Decision, Subject
from notation.errors import InputError
from replay.edition.deciding import Offer, Pen, as_if, moves_digest, offers_of
from replay.edition.edition import Edition
from replay.edition.matches import EditedMatch
from replay.repair.proposals import propose
from replay.verify.report import Report


@dataclass(frozen=True)
class Wishes:
    """The options of `replay decide`. None leaves a thing as it is."""

    accept: bool = False
    reject: bool = False
    played: bool = False
    correct: tuple[str, str] | None = None
    turn: int | None = None
    reason: str = ""
    game: str | None = None
    title: str | None = None
    players: tuple[str, str] | None = None
    date: str | None = None
    same: str | None = None
    different: str | None = None
    not_a_match: bool | None = None
    read: bool | None = None
    publish: bool | None = None
    approve: tuple[str, ...] = ()
    note: str | None = None


_AS_GIVEN: tuple[Subject, ...] = ("title", "date", "publish", "note")
_KINSHIPS: tuple[Subject, ...] = ("same", "different")


def decisions_for(edition: Edition, match: EditedMatch, pen: Pen, wishes: Wishes) -> list[Decision]:
    given = {name: value for name, value in vars(wishes).items() if value is not None}
    made = [pen.game(wishes.game)] if wishes.game is not None else []
    made += [pen.sign(name, given[name]) for name in _AS_GIVEN if name in given]
    made += [pen.sign("players", list(wishes.players))] if wishes.players else []
    made += [pen.kinship(name, match, given[name]) for name in _KINSHIPS if name in given]
    made += [pen.sign("approve", text) for text in wishes.approve]
    if wishes.not_a_match is not None:
        made.append(pen.sign("match", not wishes.not_a_match))
    if wishes.read is not None:
        made.append(pen.sign("read", wishes.read and moves_digest(match)))
    if not (wishes.accept or wishes.reject or wishes.correct or wishes.played):
        return made
    report, turn = edition.report(as_if(match, made)), wishes.turn
    if wishes.correct:
        return [*made, pen.correction(report, turn, *wishes.correct, wishes.reason)]
    if wishes.played:
        faults = [f for f in report.findings if turn in (None, f.turn) and not f.follows]
        faults = [f for f in faults if turn is not None or not f.erratum]
        return [*made, *pen.played(faults, wishes.reason)]
    subject: Subject = "accept" if wishes.accept else "reject"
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
