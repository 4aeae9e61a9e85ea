"""Replays matches under a proposed declaration, and says how badly it explains them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf, log2
from typing import Any, NamedTuple

from notation.errors import InputError
from notation.transcript import Transcript
from replay.declare.sheet import DeclaredSpec, listed
from replay.unruled.carrying_out import Carried, carried_out
from replay.verify.fitting import Fitter
from replay.verify.report import Report
from replay.verify.run import Run

Data = dict[str, Any]  # a rules file, with each of its parts as `{word: keys}`
PARTS = ("moves", "effects", "limits")
TRAVEL = ("step", "slide", "jump", "hop", "push", "crunch", "shove")

# The unit of cost is a cell in which a diagram differs.
_LOST, _ILLEGAL, _WRONG_MARK = 2.0, 1.5, 0.6
_PART, _KEY, _UNMOVED_STONE = 0.25, 0.1, 1.05
_BITS_IN_A_UNIT = 25  # a rule that allows twice the moves costs one bit for each that was played
_FORWARD_ONLY = 0.3  # players go forward by choice too, so this never outweighs a move
_FREE_KEYS = ("name", "setup", "board", "size", "columns", "rows", "notation", "pieces")
_GAME_TAGS = ("Game", "Rules", "Options", "Setup")


class Specimen(NamedTuple):
    """A match to learn from. `carried` is None if its moves say too little by themselves."""

    report: Report
    transcript: Transcript
    carried: Carried | None


def specimen_of(report: Report) -> Specimen:
    """A diagram just below the moves is held to be their end, or wrong rules could ignore it."""
    given = report.transcript
    diagrams = sorted((*report.nearby, *given.diagrams), key=lambda diagram: diagram.line)
    last_line = max((word.line for row in given.rows for word in row.words), default=0)
    below = [d for d in diagrams if d.stands in ("next", "below") and d.line > last_line]
    if below and not below[0].script and not any(diagram.after_rows for diagram in diagrams):
        diagrams[diagrams.index(below[0])] = replace(below[0], after_rows=len(given.rows))
    tags = {name: value for name, value in given.tags.items() if name not in _GAME_TAGS}
    transcript = replace(given, diagrams=tuple(diagrams), tags=tags, errata=())
    script = replace(report.script, transcript=transcript)
    return Specimen(
        report, transcript, carried_out(script, report.players) if script.turns else None
    )


class Trial(NamedTuple):
    data: Data
    runs: tuple[Run, ...] = ()
    faults: float = inf
    cost: float = inf

    @property
    def illegal(self) -> int:
        kinds = ("syntax", "illegal-move")
        return sum(finding.kind in kinds for run in self.runs for finding in run.findings)

    @property
    def wrong_marks(self) -> int:
        return sum(finding.kind == "capture-mark" for run in self.runs for finding in run.findings)

    @property
    def differences(self) -> int:
        """In each match's last diagram."""
        return sum(len(c.differences) for run in self.runs for c in run.comparisons[-1:])


def parts_in(data: Mapping[str, Any], family: str) -> Iterator[tuple[str, Data]]:
    for part in data.get(family, ()):
        yield next((word, keys) for word, keys in part.items() if word != "then")


def _faults(run: Run) -> float:
    faults = sum(len(c.differences) for c in run.comparisons) / max(1, len(run.comparisons))
    attached = sum(d.after_rows is not None for d in run.script.transcript.diagrams)
    if attached and not run.comparisons:
        faults += run.script.move_count
    for finding in run.findings:
        if finding.kind in ("syntax", "illegal-move"):
            faults += _LOST if finding.lost else _ILLEGAL
        elif finding.kind != "diagram":
            faults += _WRONG_MARK
    return faults


def _breadth(word: str, keys: Data) -> float:
    """About how many moves of this kind a piece has."""
    ways = " ".join(listed(keys.get("directions", "all")))
    breadth = 4.0 if "orthogonal" in ways or "diagonal" in ways else 8.0
    if word == "slide" and keys.get("distance", "any") == "any":
        breadth *= min(3, 0.8 * keys.get("most", 9))
    breadth *= {"hop": 0.4, "jump": 2}.get(word, 1) * (1.5 if keys.get("chain") else 1)
    breadth *= {"any": 1.5, "own": 1.2}.get(keys.get("over", ""), 1) if word == "slide" else 1
    return breadth * {"may": 1.1, "only": 0.4}.get(keys.get("captures", ""), 1)


def _complexity(data: Data, runs: Sequence[Run]) -> float:
    parts = [part for family in PARTS for part in parts_in(data, family)]
    keys = sum(len(own) for _, own in parts) + sum(key not in _FREE_KEYS for key in data)
    cost = _PART * (len(parts) + len(data.get("habits", ()))) + _KEY * keys
    cost += _KEY * (len(data.get("notation", ())) + len(data.get("turn", ())))
    plays = [play for run in runs for played in run.history for play in played.plays]
    moved = sum(bool(play.effects.moved) for play in plays)
    if travel := [(word, own) for word, own in parts if word in TRAVEL]:
        cost += moved * log2(1 + sum(_breadth(*part) for part in travel)) / _BITS_IN_A_UNIT
        forward = sum("forward" in str(own.get("directions")) for _, own in travel)
        cost -= _FORWARD_ONLY * forward * (moved >= 12)
    if "setup" in data and runs:
        game = runs[0].game
        cells = {piece.cell for piece in game.scene(game.start()).pieces}
        is_even = {len(game.board.cells) - 1 - cell for cell in cells} == cells
        # Or a stone that a slip has left out would pass for the set-up.
        cost += _KEY * (2 - is_even) if moved or is_even else _UNMOVED_STONE * len(cells)
    return cost


class Bench:
    """Tries declarations on a game's matches, until its budget of moves to replay is spent."""

    def __init__(self, specimens: Sequence[Specimen], budget: int) -> None:
        self.specimens, self.budget = specimens, budget
        self._tried: dict[str, Trial] = {}

    def tried(self, data: Data, to_beat: float = inf) -> Trial:
        key = json.dumps(data, sort_keys=True)
        if key not in self._tried:
            try:
                trial = self._replayed(data, to_beat)
            except InputError:
                trial = Trial(data)
            if trial.cost == inf and to_beat < inf:
                return trial
            self._tried[key] = trial
        return self._tried[key]

    def _replayed(self, data: Data, to_beat: float) -> Trial:
        kind = DeclaredSpec({"name": "the draft", **data}, "draft", "declared", "")
        runs, faults = [], 0.0
        for specimen in self.specimens:
            most = None if to_beat == inf else int((to_beat - faults) / _ILLEGAL) + 12
            fitter = Fitter(kind, specimen.transcript, self._size(data, specimen), lambda s: s)
            run = fitter.attempt({}, most).run
            self.budget -= 100 + sum(len(played.plays) for played in run.history)
            if not run.finished and most is not None and len(run.findings) > most:
                return Trial(data)
            runs.append(run)
            faults += _faults(run)
        return Trial(data, tuple(runs), faults, faults + _complexity(data, runs))

    def _size(self, data: Data, specimen: Specimen) -> dict[str, Any]:
        """A later match may be on a board of another size."""
        ground = specimen.carried and specimen.carried.ground
        if specimen is self.specimens[0] or not ground or not ground.diagram:
            return {}
        is_alike = (
            "size" in data and "size" in ground.keys and ground.keys["board"] == data["board"]
        )
        name = "side" if data["board"] in ("hexagon", "triangle") else "size"
        return {name: ground.keys["size"]} if is_alike else {}

    def best(self, start: Trial, others: Iterator[Data]) -> Trial:
        for data in others:
            if self.budget > 0 and (trial := self.tried(data, start.cost)).cost < start.cost - 1e-6:
                start = trial
        return start
