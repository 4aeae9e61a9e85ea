"""Writes a draft as a rules file, with the evidence for each line beside it."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import yaml

from replay.draft.changes import changed
from replay.draft.known import BOARD_KEYS, Known
from replay.draft.restrictions import TELLING, Kept
from replay.draft.trials import PARTS, Bench, Data, DraftTrial
from replay.rules.claims import counted

_ORDER = (*BOARD_KEYS, "pieces", "setup", "turns", "turn", "order", *PARTS, "restriction", "end")
_ITEM_A_LINE = (*PARTS, "end")
_COMMENT_COLUMN = 34
_MOST_SLIPS_LISTED = 5
HURRIED = "the search ran out of time, so better rules may exist"
KEY = (
    "shown: the record needs it. consistent: the record allows it, and no more. "
    "unknown: left for you."
)


def _flow(value: Any) -> str:
    text = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, width=inf, allow_unicode=True
    )
    return text.strip()[1:-1]


def _item(part: Data) -> str:
    """A part without keys is just its word."""
    word, keys = next(iter(part.items()))
    if len(part) > 1 or word == "when":
        return _flow(part)
    return f"{word}: {_flow(keys)}" if keys else word


def _line(text: str, comment: str) -> str:
    return f"{text:<{_COMMENT_COLUMN}}  # {comment}"


def _worse(trial: DraftTrial, other: DraftTrial) -> str:
    """What goes wrong under other rules, if anything."""
    if other.faults == inf:
        return "the other lines need it"
    if other.faults <= trial.faults:
        return ""
    more = [
        (other.illegal - trial.illegal, "move", "illegal or unread"),
        (other.differences - trial.differences, "cell", "unlike the diagram"),
        (other.wrong_marks - trial.wrong_marks, "capture mark", "wrong"),
    ]
    said = " and ".join(f"{counted(n, noun)} {what}" for n, noun, what in more if n > 0)
    return f"without it, {said}" if said else "without it, the record fits worse"


class Sheet:
    def __init__(self, bench: Bench, trial: DraftTrial, kept: Sequence[Kept]) -> None:
        self.bench, self.trial, self.data, self.kept = bench, trial, trial.data, kept
        self.actions = sum(len(played.plays) for run in trial.runs for played in run.history)

    def _by_removal(self, **keys: Any) -> str:
        worse = _worse(self.trial, self.bench.tried(changed(self.data, **keys)))
        return f"shown: {worse}" if worse else "consistent: nothing in the record tests it"

    def _of_board(self, key: str) -> str:
        compared = [c for run in self.trial.runs for c in run.comparisons]
        if key not in ("board", "size", "columns", "rows", "holes", "hole"):
            return self._by_removal(**{key: None})
        if self.data["board"] == "unbounded" or not compared:
            return "consistent: it holds the moves, but no diagram shows its edges"
        return f"shown: by the diagram at line {compared[-1].diagram.line}"

    def _of_restriction(self, key: str, value: Any) -> str | None:
        for odds in (kept.odds for kept in self.kept if kept[:2] == (key, value)):
            chance = f"1 time in 10^{odds:.0f}" if odds >= TELLING else "often"
            return f"consistent: every move keeps it, as random play would {chance}"
        return None

    def _of_part(self, key: str, index: int) -> str:
        parts = self.data[key]
        if key == "end":
            outcomes = (run.position.outcome for run in self.trial.runs)
            reason = next(outcome.reason for outcome in outcomes if outcome)
            return f"shown: the last turn, and no earlier one, ends it so ({reason})"
        if key == "moves" and len(parts) == 1:
            legal = max(0, self.actions - self.trial.illegal)
            return f"shown: {legal} of {counted(self.actions, 'move')} are such; others may exist"
        others = [*parts[:index], *parts[index + 1 :]]
        return self._of_restriction(key, parts[index]) or self._by_removal(**{key: others})

    def _declared(self) -> Iterator[str]:
        for key in sorted(
            self.data, key=lambda k: _ORDER.index(k) if k in _ORDER else len(PARTS) + 99
        ):
            value = self.data[key]
            if key in _ITEM_A_LINE:
                said = [self._of_part(key, index) for index in range(len(value))]
                yield _line(f"{key}:", f"{max(each.split(':')[0] for each in said)}: as below")
                yield from map(_line, (f"  - {_item(part)}" for part in value), said)
            else:
                evidence = self._of_board(key) if key in BOARD_KEYS else None
                evidence = evidence or self._of_restriction(key, value)
                yield _line(f"{key}: {_flow(value)}", evidence or self._by_removal(**{key: None}))

    def _left_open(self, near: Known | None) -> Iterator[str]:
        if "turns" not in self.data and "turn" not in self.data:
            yield _line("turns: 1*", "shown: each turn is one move")
        for key, value, odds in self.kept:
            if odds < TELLING:
                text = f"[{_item(value)}]" if key == "limits" else value
                yield _line(f"# {key}: {text}", self._of_restriction(key, value) or "")
        if "end" not in self.data:
            goal = _flow(near.end[0]) if near and near.end else "{when: row, length: 5}"
            whose = f"; this is the goal of {near.name}" if near and near.end else ""
            yield _line(f"# end: {goal}", f"unknown: no ending on the board was found{whose}")

    def summary(self) -> str:
        trial = self.trial
        pictured = any(c.turns for run in trial.runs for c in run.comparisons)
        moves = f"{counted(trial.illegal, 'move')} of {self.actions} not explained"
        diagram = f"the last diagram differs in {counted(trial.differences, 'cell')}"
        if not (pictured and trial.differences):
            diagram = "the last diagram is reached" if pictured else "no diagram confirms the moves"
        said = f"{moves if trial.illegal else 'every move is legal'}, and {diagram}"
        return said + f"; {HURRIED}" * self.bench.ran_out_of_time

    def _slips(self) -> Iterator[str]:
        findings = [finding for run in self.trial.runs for finding in run.findings]
        for finding in findings[:_MOST_SLIPS_LISTED]:
            yield f"# A slip, or a rule that is missing: line {finding.line}: {finding.message}"
        if more := findings[_MOST_SLIPS_LISTED:]:
            yield f"# And {len(more)} more, which `replay verify` lists."

    def text(self, name: str, is_titled: bool, near: tuple[Known, str] | None) -> str:
        count = counted(len(self.trial.runs), "match")
        naming = "shown: by the heading" if is_titled else "unknown: the record names no game"
        declared = [*self._declared()]  # first, since its trials may run out of time too
        lines = [
            f"# Drafted from {count}: {self.summary()}.",
            *([f"# The nearest known game: {near[1]}."] if near else []),
            f"# {KEY}",
            _line(f"name: {_flow(name)}", naming),
            _line("draft: true", "unknown: until you remove this line, a match is partial at best"),
            *declared,
            *self._left_open(near[0] if near else None),
            *self._slips(),
        ]
        return "".join("".join(filter(str.isprintable, line)) + "\n" for line in lines)
