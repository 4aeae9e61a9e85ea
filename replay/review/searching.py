"""Looks for proposals without ever keeping the editor waiting."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from replay.edition.deciding import Offer, offers_of
from replay.repair.proposals import propose
from replay.repair.search import DEFAULT_BUDGET
from replay.repair.trials import Budget
from replay.verify.report import Report

Searched = tuple[list[Offer], list[str]]  # the offers, and what else the search has to say


class _Abandoned(Exception):
    pass


class Searcher:
    """A search rests while any other request is served, and ends when a later one starts."""

    def __init__(self) -> None:
        self._quiet = threading.Condition()
        self._requests = 0
        self._latest: object = None

    @contextmanager
    def resting(self) -> Iterator[None]:
        with self._quiet:
            self._requests += 1
        try:
            yield
        finally:
            with self._quiet:
                self._requests -= 1
                self._quiet.notify_all()

    def search(self, report: Report) -> Searched | None:
        self._latest = budget = _PoliteBudget(self)
        try:
            repair = propose(report, budget)
        except _Abandoned:
            return None
        remarks = [doubt.evidence for doubt in repair.doubts]
        remarks += ["The search ran out of budget; `replay repair --budget` may find more."] * (
            repair.ran_out
        )
        return offers_of(report, repair), remarks

    def abandon(self) -> None:
        self._latest = None

    def make_way(self, budget: Budget) -> None:
        if self._requests:
            with self._quiet:
                self._quiet.wait_for(lambda: not self._requests)
        if self._latest is not budget:
            raise _Abandoned


class _PoliteBudget(Budget):
    def __init__(self, searcher: Searcher) -> None:
        super().__init__(DEFAULT_BUDGET)
        self._searcher = searcher

    @property
    def spent(self) -> bool:
        self._searcher.make_way(self)
        return super().spent
