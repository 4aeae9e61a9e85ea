"""Replays matches under a proposed declaration, and says how badly it explains them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf, log2
from time import process_time
from typing import Any, NamedTuple

from notation.errors import InputError
from notation.transcript import Transcript
from replay.boards import Board
from replay.declare.sheet import DeclaredSpec, listed
from replay.unruled.carrying_out import Carried, carried_out
from replay.verify.fitting import Fitter
from replay.verify.gathering import Gathered
from replay.verify.report import Report
from replay.verify.run import Run

Data = dict[str, Any]  # a rules file, with each of its parts as `{word: keys}`
PARTS = ("moves", "effects", "limits")
TRAVEL = ("step", "slide", "jump", "hop", "push", "crunch", "shove")

# The unit of cost is a cell in which a diagram differs.
_LOST, _ILLEGAL, _WRONG_MARK = 2.0, 1.5, 0.6
_SECONDS_A_STAGE = 4  # few searches take as long
_MANY_FAULTS, _BY_CHANCE = 20, 0.85
_TWO_SLIPS = 3.0
_FINDINGS_A_DIAGRAM = 3
_PART, _KEY, _UNMOVED_STONE = 0.25, 0.1, 1.05
_BITS_IN_A_UNIT = 25  # a rule that allows twice the moves costs one bit for each that was played
_FORWARD_ONLY = 0.3  # players go forward by choice too, so this never outweighs a move
_FREE_KEYS = ("name", "setup", "board", "size", "columns", "rows", "notation")
_GAME_TAGS = ("Game", "Rules", "Options", "Setup")


class Specimen(NamedTuple):
    """A match to learn from. `carried` is None if its moves say too little by themselves."""

    report: Report
    transcript: Transcript
    carried: Carried | None


def specimen_of(report: Report) -> Specimen:
    """It keeps the diagram that shows its end attached, or wrong rules could ignore it."""
    carried = carried_out(report.script, report.players, report.nearby)
    given = carried.run.script.transcript if carried else report.transcript
    diagrams = given.diagrams if carried else (*report.nearby, *given.diagrams)
    tags = {name: value for name, value in given.tags.items() if name not in _GAME_TAGS}
    return Specimen(report, replace(given, diagrams=diagrams, tags=tags, errata=()), carried)


class DraftTrial(NamedTuple):
    data: Data
    runs: tuple[Run, ...] = ()
    faults: float = inf
    cost: float = inf

    @property
    def illegal(self) -> int:
        kinds = ("syntax", "illegal-move")
        return sum(finding.kind in kinds for run in self.runs for finding in run.findings)

    @property
    def unread(self) -> float:
        found = (finding.kind == "syntax" for run in self.runs for finding in run.findings)
        return sum(found) if self.runs else inf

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
    wrong = [len(each.differences) + each.unread for each in run.comparisons]
    faults = sum(wrong) / max(1, len(wrong))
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
    breadth *= {"hop": 0.4, "step": 1, "slide": 1}.get(word, 2) * (1.5 if keys.get("chain") else 1)
    breadth *= {"any": 1.5, "own": 1.2}.get(keys.get("over", ""), 1) if word == "slide" else 1
    return breadth * {"may": 1.1, "only": 0.4}.get(keys.get("captures", ""), 1)


def _out_of_symmetry(board: Board, cells: set[int]) -> int:
    height, width = len(board.rows) - 1, len(board.column_labels) - 1
    spots = {board.spots[cell][1:] for cell in cells}
    images = (
        {
            (height - row if down else row, width - column if across else column)
            for row, column in spots
        }
        for down, across in ((True, True), (True, False), (False, True))
    )
    return min(len(spots - image) for image in images)


def _complexity(data: Data, runs: Sequence[Run]) -> float:
    parts = [part for family in PARTS for part in parts_in(data, family)]
    keys = sum(len(own) for _, own in parts) + sum(key not in _FREE_KEYS for key in data)
    cost = _PART * (len(parts) + 3 * len(data.get("habits", ()))) + _KEY * keys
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
        odd = _out_of_symmetry(game.board, cells)
        # Or a stone that a slip has left out or misplaced would pass for part of the set-up.
        if odd and not moved:
            cost += _UNMOVED_STONE * min(len(cells), 4)
        cost += (_LOST + _KEY) * odd if 6 * odd < len(cells) else 2 * _KEY
    return cost


class Bench:
    """Tries declarations on a game's matches, for as long as a stage of the search may take."""

    def __init__(self, specimens: Sequence[Specimen]) -> None:
        self.specimens = specimens
        self._tried: dict[str, DraftTrial] = {}
        self.ran_out_of_time = False
        self.begin_stage()

    def begin_stage(self) -> None:
        self._deadline = process_time() + _SECONDS_A_STAGE

    def tried(self, data: Data, to_beat: float = inf) -> DraftTrial:
        key = json.dumps(data, sort_keys=True)
        if key not in self._tried:
            try:
                trial = self._replayed(data, to_beat)
            except InputError:
                trial = DraftTrial(data)
            if trial.cost == inf and to_beat < inf:
                return trial
            self._tried[key] = trial
        return self._tried[key]

    def _replayed(self, data: Data, to_beat: float) -> DraftTrial:
        kind = DeclaredSpec({"name": "the draft", **data}, "draft", "declared", "")
        runs, faults = [], 0.0
        limit = process_time() + _SECONDS_A_STAGE / (1 if to_beat == inf else 4)
        for specimen in self.specimens:
            earlier = _FINDINGS_A_DIAGRAM * (len(specimen.transcript.diagrams) - 1)
            most = None if to_beat == inf else int((to_beat - faults) / _ILLEGAL) + max(0, earlier)
            fitter = Fitter(
                kind, specimen.transcript, self._size(data, specimen), lambda _: Gathered()
            )
            run = fitter.attempt({}, most, lambda _: process_time() > limit).run
            is_hopeless = len(run.findings) > (inf if most is None else most)
            if not run.finished and (is_hopeless or process_time() > limit):
                self.ran_out_of_time |= not is_hopeless
                return DraftTrial(data)
            runs.append(run)
            faults += _faults(run)
        return DraftTrial(data, tuple(runs), faults, faults + _complexity(data, runs))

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

    def best(self, start: DraftTrial, others: Iterator[Data]) -> DraftTrial:
        best = start
        for data in others:
            if process_time() > self._deadline:
                self.ran_out_of_time = True
                break
            trial = self.tried(data, best.faults + _TWO_SLIPS)
            best = trial if trial.cost < best.cost - 1e-6 else best
        # Among many faults, any part explains a few by chance.
        is_chance = _MANY_FAULTS < start.faults < inf and best.faults > _BY_CHANCE * start.faults
        return start if is_chance and len(str(best.data)) > len(str(start.data)) else best
