"""What the review page can ask of an edition. One request at a time has it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from notation.decisions import Decision
from notation.errata import Erratum
from notation.errors import InputError
from notation.reading import read_text
from replay.api.reports import verify_safely
from replay.edition import MANIFEST_NAME
from replay.edition.cache import decode, digest, encode
from replay.edition.deciding import Pen, as_if, offers_of
from replay.edition.decision_files import FOLDER
from replay.edition.edition import ASIDE, Edition
from replay.edition.matches import EditedMatch
from replay.edition.wishes import Wishes, decisions_for
from replay.repair.proposals import Repair
from replay.review.queue import Queue, typed_file
from replay.review.searching import Searched, Searcher
from replay.verify.report import Report

_MOST_REPORTS_KEPT = 16
_OFFERS = "match offers"


@dataclass(frozen=True)
class Order:
    """A decision as the page sends it. `instead` are errata of ours that it rejects besides.

    `other` names a match whose board is wanted in place of this one's.
    """

    id: str
    subject: Literal["accept", "reject", "correct", "played"] = "accept"
    errata: list[dict[str, Any]] = field(default_factory=list)
    instead: list[dict[str, Any]] = field(default_factory=list)
    wishes: Wishes = field(default_factory=Wishes)
    other: str = ""


class Desk:
    def __init__(self, edition: Edition, by: str | None = None) -> None:
        self.edition, self.by = edition, by
        self.queue = Queue(edition, self.report)
        self.searcher = Searcher()
        self._lock = threading.Lock()
        self._reports: dict[str, Report] = {}

    @contextmanager
    def held(self) -> Iterator[None]:
        with self.searcher.resting(), self._lock:
            yield

    def report(self, match: EditedMatch) -> Report:
        key = digest(match.id, match.found.key, self.edition.renderings.stamp_of(match))
        kept = self._reports.pop(key, None)
        self._reports[key] = kept or self.edition.report(match)
        if len(self._reports) > _MOST_REPORTS_KEPT:
            del self._reports[next(iter(self._reports))]
        return self._reports[key]

    def copy_report(self, match: EditedMatch, index: int) -> Report:
        """One of a match's conflicting copies, read as the same game."""
        own = self.report(match)
        copy = match.found.transcript.rivals[index].copy
        tags = {**copy.tags, "Game": own.game_id} if own.game_id else copy.tags
        return verify_safely(replace(copy, tags=tags), self.edition.settings())

    def _stamp(self, match: EditedMatch) -> str:
        """A note or a date changes no proposal."""
        kept = (d for d in match.decisions.standing if _bears_on_the_replay(d))
        decisions = replace(match.decisions, standing=tuple(kept))
        return self.edition.renderings.stamp_of(replace(match, decisions=decisions, copies=()))

    def known_offers(self, match: EditedMatch) -> Searched | None:
        """None if a search is needed first."""
        report = self.report(match)
        if report.verdict != "faulty":
            return offers_of(report, Repair()), []
        data = self.edition.cache.get(_OFFERS, match.found.key, self._stamp(match))
        searched: Searched | None = decode(data, Searched) if data else None
        return searched

    def search(self, match_id: str) -> bool:
        """Whether the match's offers are now known. Call it without holding the desk."""
        with self.held():
            match = self.edition.find(match_id)
            if self.known_offers(match) is not None:
                return True
            report, stamp = self.report(match), self._stamp(match)
        searched = self.searcher.search(report)
        if searched is not None:
            with self.held():
                self.edition.cache.put(_OFFERS, [(match.found.key, stamp, encode(searched))])
        return searched is not None

    def _decisions(self, order: Order, match: EditedMatch) -> list[Decision]:
        pen = Pen(self.edition, self.by)
        return [
            *(pen.sign("reject", erratum) for erratum in order.instead),
            *(pen.sign(order.subject, erratum) for erratum in order.errata),
            *decisions_for(self.edition, match, pen, order.wishes),
        ]

    def preview(self, order: Order) -> tuple[Report, list[Erratum]]:
        """The report that the order would lead to, and its errata. Nothing is written."""
        match = self.edition.find(order.other or order.id)
        decisions = self._decisions(order, match)
        errata = [
            d.value for d in decisions if isinstance(d.value, Erratum) and d.subject != "reject"
        ]
        return self.report(as_if(match, [replace(d, when="") for d in decisions])), errata

    def decide(self, order: Order) -> str:
        edition = self.edition
        if order.id.startswith(ASIDE):
            return self._decide_aside(order)
        edition.refresh(only=order.id)
        match = edition.find(order.id)
        if not (decisions := self._decisions(order, match)):
            raise InputError("nothing was changed")
        before = self.known_offers(match)
        edition.record(match.id, decisions)
        edition.refresh(only=match.id)
        if before:
            self._carry_over(before, decisions, edition.find(match.id))
        return f"{match.id}: {'; '.join(map(str, decisions))}"

    def _carry_over(self, before: Searched, decisions: list[Decision], match: EditedMatch) -> None:
        """Our offers were found together, so to accept one leaves the others as they were."""
        taken = {
            d.value.reading
            for d in decisions
            if d.subject == "accept" and isinstance(d.value, Erratum)
        }
        left = [offer for offer in before[0] if {e.reading for e in offer.errata} != taken]
        if len(taken) == len(decisions) and 0 < len(left) < len(before[0]):
            kept = match.found.key, self._stamp(match), encode((left, before[1]))
            self.edition.cache.put(_OFFERS, [kept])

    def _decide_aside(self, order: Order) -> str:
        self._check_aside(order.id)
        pen, wishes = Pen(self.edition, self.by), order.wishes
        made = [pen.sign("read", wishes.read)] if wishes.read is not None else []
        made += (
            [pen.sign("match", not wishes.not_a_match)] if wishes.not_a_match is not None else []
        )
        made += [pen.sign("note", wishes.note)] if wishes.note is not None else []
        if not made:
            raise InputError("nothing was changed")
        self.edition.record(order.id, made)
        self.edition.refresh(only=order.id)
        return f"set aside: {'; '.join(map(str, made))}"

    def _check_aside(self, name: str) -> None:
        if name not in self.queue.asides():
            raise InputError(f"nothing is set aside as {name} now")

    def type_out(self, name: str, text: str) -> str:
        """Keep, as a source of the edition's own, a match that he has tidied by hand."""
        self._check_aside(name)
        if not text.strip() or not list(read_text(text, "the text")):
            raise InputError("no match is found in this text; give it a heading and numbered rows")
        file = typed_file(name)
        self.edition.ledger.change(file, f"typed out {file}", lambda _: f"{text.rstrip()}\n")
        self.edition.read()
        path = str(self.edition.folder / file)
        return next((m.id for m in self.edition.everything.values() if m.found.path == path), name)

    def undo(self) -> tuple[str, str]:
        """What was undone, and the id that it was about, if any."""
        change = self.edition.ledger.undo()
        folder, _, name = change.file.rpartition("/")
        if folder == FOLDER:
            self.edition.refresh(only=name.removesuffix(".yaml"))
            return change.summary, name.removesuffix(".yaml")
        if change.file == MANIFEST_NAME or name.startswith(ASIDE):
            self.edition.read()
        else:
            self.edition.refresh()
        return change.summary, name.removesuffix(".txt") if name.startswith(ASIDE) else ""


def _bears_on_the_replay(decision: Decision) -> bool:
    return isinstance(decision.value, Erratum) or decision.subject in ("game", "title", "players")
