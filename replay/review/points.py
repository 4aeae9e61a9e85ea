"""The points that a match puts to the editor, each with what his keys would do to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from notation.errata import Erratum, rival_edits
from notation.errata_file import erratum_data
from replay.edition.deciding import Offer
from replay.edition.harvest import Conflict
from replay.publish import REFUSED, WHOLE_MATCH, Held
from replay.review.excerpts import move_name
from replay.review.queue import Kin
from replay.verify.findings import Finding
from replay.verify.report import Report
from replay.verify.verdict import answer_to

Request = dict[str, Any]


@dataclass(frozen=True)
class DecisionPoint:
    """`keys` gives, for each of its actions, a label and the request that the page sends.

    `marks` name its places in the source, the chief first. `preview` asks for the board as it
    would then be. `fault` is the finding that it answers.
    """

    kind: str
    text: str
    why: str = ""
    keys: dict[str, tuple[str, Request]] = field(default_factory=dict)
    preview: Request | None = None
    marks: tuple[str, ...] = ()
    turn: int | None = None
    token: str = ""
    cells: tuple[str, ...] = ()
    is_rival: bool = False
    fault: str = ""


def _request(subject: str, errata: Sequence[Erratum]) -> Request:
    return {"subject": subject, "errata": [erratum_data(erratum) for erratum in errata]}


def _changes(errata: Sequence[Erratum]) -> str:
    return " and ".join(erratum.change for erratum in errata).replace(" -> ", " → ")


def _edited(errata: Sequence[Erratum]) -> tuple[str, ...]:
    edits = (erratum for erratum in errata if erratum.replacement is not None)
    return tuple(move_name(e.turn, text) for e in edits for text in (e.token, *e.token.split()))


def _finding_of(report: Report, erratum: Erratum) -> int | None:
    """The index of the finding that an erratum is about, or of the likeliest."""

    def nearness(index: int) -> tuple[bool, ...]:
        f = report.findings[index]
        is_named = (bool(f.token) and f.token in erratum.token.split()) or erratum.token in f.cells
        is_named |= f.token == erratum.token
        is_there = f.turn == erratum.turn
        return f.erratum == erratum, is_named and is_there, is_there, f.kind == erratum.kind

    return max(range(len(report.findings)), key=nearness, default=None)


def _at(report: Report, index: int | None) -> DecisionPoint:
    if index is None:
        return DecisionPoint("", "")
    finding = report.findings[index]
    stands = Erratum(finding.kind, finding.turn, finding.token, "forced", _standing(finding))
    label = "really played" if finding.kind == "illegal-move" else "stands as printed"
    token = finding.token if finding.move or not finding.cells else finding.cells[0]
    keys = {"played": (label, _request("played", [stands]))}
    when = (
        "the end" if finding.turn is None else f"turn {finding.turn}" if finding.turn else "set-up"
    )
    text = f"{when}: {finding.message}"
    marks = (f"f{index}",)
    return DecisionPoint(
        "fault", text, finding.hint, keys, None, marks, finding.turn, token, finding.cells
    )


def _standing(finding: Finding) -> str:
    return "Really played." if finding.kind == "illegal-move" else "It stands as printed."


def _offer_points(report: Report, offer: Offer) -> Iterator[DecisionPoint]:
    first = offer.errata[0]
    base = _at(report, _finding_of(report, first))

    def point(
        kind: str, errata: Sequence[Erratum], why: str, is_rival: bool = False
    ) -> DecisionPoint:
        keys = {
            "accept": ("accept", _request("accept", errata)),
            "reject": ("reject", _request("reject", errata)),
        }
        preview = _request("accept", errata) if errata[0].replacement is not None else None
        text = _changes(errata) + ("" if errata[0].corrects else " stands as printed")
        if errata[0].replacement is None and errata[0].corrects:
            text = f"{text} (the {errata[0].kind} is wrong)"
        if is_rival and offer.is_applied:  # or ours would stay in force beside it
            keys["accept"][1]["instead"] = _request("reject", offer.errata)["errata"]
            preview = keys["accept"][1]
        return replace(
            base,
            kind=kind,
            text=text,
            why=why,
            keys=keys | (base.keys if first.corrects else {}),
            preview=preview,
            marks=(*_edited(errata), *base.marks),
            turn=errata[0].turn,
            token=base.token if errata[0].replacement is None else errata[0].token,
            is_rival=is_rival,
            fault="" if is_rival or why.startswith("As printed") else base.text,
        )

    in_words = [rival for rival in first.rivals if not rival_edits(rival)]
    why = first.reason + (f" Or else: {'; '.join(in_words)}." if in_words else "")
    yield point(
        f"{'our erratum' if offer.is_applied else 'proposal'}, {first.confidence}",
        offer.errata,
        why,
    )
    decisions = report.transcript.decisions
    refused = {erratum.reading for erratum in decisions.rejected} if decisions else set()
    for edits in filter(None, map(rival_edits, first.rivals)):
        reason = f"Chosen over {_changes(offer.errata)}."
        errata = [Erratum(first.kind, n, old, "likely", reason, new) for n, old, new in edits]
        if refused.isdisjoint(erratum.reading for erratum in errata):
            yield point("rival", errata, "", is_rival=True)


def fault_points(report: Report, offers: Sequence[Offer]) -> Iterator[DecisionPoint]:
    """Our offers, then the findings that none of them names."""
    named: set[str] = set()
    for offer in offers:
        for point in _offer_points(report, offer):
            named.update(point.marks)
            yield point
    for index, finding in enumerate(report.findings):
        if not (answer_to(finding) or finding.follows or f"f{index}" in named):
            yield _at(report, index)


def differences(report: Report, other: Report, remark: str) -> list[Erratum]:
    """The corrections that would make a match read as another copy does."""
    errata = []
    for own, theirs in zip(report.script.turns, other.script.turns, strict=False):
        old, new = ([move.text for move in turn.moves] for turn in (own, theirs))
        if len(new) < len(old) and theirs is other.script.turns[-1]:
            break  # that copy stops in mid-turn
        if old and sorted(old) != sorted(new):
            pairs = [(a, b) for a, b in zip(old, new, strict=False) if a != b]
            is_one = len(old) == len(new) and len(pairs) == 1 and old.count(pairs[0][0]) == 1
            token, right = pairs[0] if is_one else (" ".join(old), " ".join(new))
            reason = f"As another copy has it ({remark.partition(': ')[0]})."
            errata.append(Erratum("illegal-move", own.number, token, "likely", reason, right))
    return errata


def conflict_points(conflict: Conflict, errata: Sequence[Erratum]) -> Iterator[DecisionPoint]:
    same: Request = {"wishes": {"same": conflict.name}}
    keys = {
        "accept": ("same match, as we read it", same),
        "reject": ("another match", {"wishes": {"different": conflict.name}}),
    }
    turn = errata[0].turn if errata else None
    cells = tuple(errata[0].token.split()) if errata else ()
    marks = (*_edited(errata), conflict.name)
    yield DecisionPoint("conflict", conflict.remark, keys=keys, marks=marks, turn=turn, cells=cells)
    if errata:
        theirs = _request("correct", errata)
        keys = {"accept": ("same match, as that copy has it", same | theirs)}
        text = f"as the other copy: {_changes(errata)}"
        yield DecisionPoint("rival", text, "", keys, theirs, marks[::-1], turn, is_rival=True)


def kin_point(kin: Kin) -> DecisionPoint:
    keys = {
        "accept": (f"a copy of {kin.id}", {"wishes": {"same": kin.id}}),
        "reject": ("another match", {"wishes": {"different": kin.id}}),
    }
    return DecisionPoint("conflict", f"{kin.id} {kin.why}", "", keys, {"other": kin.id}, (kin.id,))


def held_points(held: Sequence[Held]) -> Iterator[DecisionPoint]:
    for item in (item for item in held if item.what != REFUSED):
        is_whole = item.what == WHOLE_MATCH
        wishes = {"publish": True} if is_whole else {"approve": [item.text]}
        text = item.what if is_whole else f"{item.what}: {item.text}"
        keys = {"yes": ("publish it", {"wishes": wishes})}  # one `a` too many must not publish
        yield DecisionPoint("not published", text, keys=keys, marks=(f"h{item.line} {item.text}",))
