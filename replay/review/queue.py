"""What needs the editor: a row for each match, and for each thing that was set aside."""

import os
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from notation.set_aside import SetAside, unreadable
from replay.api.sources import OnProgress
from replay.edition.cache import digest
from replay.edition.deciding import is_read
from replay.edition.edition import ASIDE, Edition
from replay.edition.manifest import TYPED_FOLDER
from replay.edition.matches import EditedMatch
from replay.edition.renderings import Summary, summary_of
from replay.rules.claims import counted
from replay.verify.report import Report

_SECONDS_A_ROUND = 0.06  # of replaying, after which the page gets its answer and asks again
_FEWEST_MOVES_OF_TWINS = 4
_MOST_KIN = 20


class QueueRow(NamedTuple):
    """`kinds` are the filters that show it. `state` is `open`, `done`, or "" if it never needed
    him."""

    id: str
    title: str
    facts: str
    verdict: str
    kinds: list[str]
    state: str


class Kin(NamedTuple):
    """Another match that may be the same one."""

    id: str
    why: str


def typed_file(aside_id: str) -> str:
    return f"{TYPED_FOLDER}/{aside_id}.txt"


class Queue:
    def __init__(self, edition: Edition, report_of: Callable[[EditedMatch], Report]) -> None:
        self._edition, self._report_of = edition, report_of
        self._summaries: dict[str, tuple[object, Summary]] = {}
        self._harvest: object = None
        self._asides: dict[str, list[SetAside]] = {}
        self._by_moves: dict[str, list[str]] = {}
        self._paired: tuple[object, int] = None, 0
        self._openings: dict[str, list[Kin]] = {}
        self._related: set[str] = set()
        self._rows: dict[str, tuple[Summary, QueueRow]] = {}
        self.stale = 0  # rows that still show an earlier replay

    def asides(self) -> dict[str, list[SetAside]]:
        """By an id made from their text, so that it lasts. What is quoted again comes once."""
        edition = self._edition
        if self._harvest is not edition.harvest:
            failures = (unreadable(f.path, f.error) for f in edition.harvest.failures)
            self._harvest, self._asides = edition.harvest, {}
            for item in (*edition.harvest.aside, *failures):
                self._asides.setdefault(self._name_of(item), []).append(item)
        return {**self._asides, **{self._name_of(item): [item] for item in edition.orphans()}}

    def _name_of(self, item: SetAside) -> str:
        first = item.line or 0
        lines = (
            self._edition.printed.lines(item.path, first, item.last_line or first) if first else []
        )
        text = [" ".join(line.lstrip("> ").split()) for _, line in lines]
        named = "pictures" if item.kind == "picture" else (os.path.basename(item.path), item.reason)
        return ASIDE + digest(text if any(text) and item.kind == "table" else named)[:10]

    def kin_of(self, match: EditedMatch) -> list[Kin]:
        """Those of which he has not yet said whether they are this match."""
        edition = self._edition
        self._pair()
        twins = self._by_moves.get(match.found.likeness.moves, ())
        kin = [Kin(other, "has the same moves") for other in twins[:_MOST_KIN] if other != match.id]
        kin += self._openings.get(match.id, ())
        return [
            other
            for other in kin
            if edition.is_listed(other.id)
            and edition.is_listed(match.id)
            and other.id not in match.decisions.texts("different")
            and match.id not in edition.decisions_on(other.id).texts("different")
        ]

    def _pair(self) -> None:
        edition = self._edition
        if self._paired[0] is edition.harvest and self._paired[1] == len(edition.everything):
            return
        self._paired = edition.harvest, len(edition.everything)
        self._by_moves, self._openings, self._rows = {}, {}, {}
        for match in edition.everything.values():
            if len((moves := match.found.likeness.moves).split()) >= _FEWEST_MOVES_OF_TWINS:
                self._by_moves.setdefault(moves, []).append(match.id)
        for match in edition.everything.values():
            for conflict in match.found.conflicts:
                others = (
                    self._by_moves.get(conflict.moves, []) if conflict.kind == "opening" else []
                )
                self._openings.setdefault(match.id, []).extend(
                    Kin(other, "opens alike, and then differs") for other in others[:1]
                )
        twins = (name for names in self._by_moves.values() if names[1:] for name in names)
        self._related = {*twins, *self._openings}

    def catch_up(self, jobs: int, on_progress: OnProgress) -> None:
        matches = list(self._edition.everything.values())
        made = self._edition.renderings.of(matches, summary_of, jobs, on_progress)
        for (_, summary), match in zip(made, matches, strict=True):
            self._summaries[match.id] = self._grounds(match), summary

    def _grounds(self, match: EditedMatch) -> object:
        return match.found.key, match.decisions, match.copies, self._edition.renderings.stamp

    def rows(self, first: str = "") -> list[QueueRow]:
        """New rules may change any verdict. That of `first` is made at once, the rest in rounds."""
        matches = self._edition.everything.values()
        behind = [m for m in matches if self._summaries.get(m.id, [0])[0] != self._grounds(m)]
        deadline, self.stale = time.monotonic() + _SECONDS_A_ROUND, 0
        for match in sorted(behind, key=lambda match: match.id != first):
            if match.id != first and match.id in self._summaries and time.monotonic() > deadline:
                self.stale += 1
            elif match.id == first:  # the page needs its report anyway
                self._summaries[match.id] = self._grounds(match), summary_of(self._report_of(match))
            else:
                ((_, summary),) = self._edition.renderings.of([match], summary_of)
                self._summaries[match.id] = self._grounds(match), summary
        self._pair()
        return [*map(self._row_of, matches), *self._aside_rows()]

    def _row_of(self, match: EditedMatch) -> QueueRow:
        """Most matches have no decision and no kin, and then a row lasts as long as its summary."""
        summary = self._summaries[match.id][1]
        if match.decisions.standing or match.id in self._related:
            return self._new_row(match, summary)
        if (kept := self._rows.get(match.id)) is None or kept[0] is not summary:
            kept = self._rows[match.id] = summary, self._new_row(match, summary)
        return kept[1]

    def _new_row(self, match: EditedMatch, summary: Summary) -> QueueRow:
        edition = self._edition
        players = " v ".join(name or "?" for name in summary.players) * any(summary.players)
        facts = ", ".join(filter(None, (players, summary.date, counted(summary.turns, "turn"))))
        title = summary.title or "unknown game"
        if not edition.is_listed(match.id):
            fate = "a copy" if match.id in edition.hosts else "not a match"
            return QueueRow(match.id, title, facts, fate, [], "done")
        tests = {
            "faulty": summary.verdict == "faulty",
            "unknown": summary.verdict == "unchecked",
            "conflict": match.conflicts or self.kin_of(match),
        }
        needs = [kind for kind, holds in tests.items() if holds]
        state = "open" if needs and not is_read(match) else "done" * bool(match.decisions.standing)
        kinds = [*needs, *["ours"] * bool(summary.ours), *["held"] * bool(summary.held)]
        return QueueRow(match.id, title, facts, summary.verdict, kinds, state)

    def _aside_rows(self) -> Iterator[QueueRow]:
        folder = self._edition.folder / TYPED_FOLDER
        typed = {file.stem for file in folder.glob("*.txt")}
        for name, items in self.asides().items():
            item, decisions = items[0], self._edition.decisions_on(name)
            said = decisions.on("read"), decisions.on("match")
            is_done = (
                name in typed or (said[0] and said[0].value) or (said[1] and not said[1].value)
            )
            place = os.path.basename(item.path) + (f":{item.line}" if item.line else "")
            place += f" and {len(items) - 1} more" * (len(items) > 1)
            state = "done" if is_done else "open"
            yield QueueRow(name, place, item.reason, "set aside", ["aside"], state)
