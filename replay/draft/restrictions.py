"""The restrictions that matches kept. Legal play can never show one, but only make it likely."""

from collections.abc import Iterator
from itertools import islice
from math import log10
from typing import Any, NamedTuple

from replay.draft.changes import changed
from replay.draft.known import is_square
from replay.draft.trials import TRAVEL, Bench, Data, DraftTrial, parts_in
from replay.rules.values import PLACE

_MOST_ACTIONS, _TRIED_ACTIONS, _TRIED_TURNS = 400, 25, 60
TELLING = 2.0  # chance keeps such a rule less than once in ten to this power


class Kept(NamedTuple):
    key: str  # `restriction` or `limits`
    value: Any
    odds: float  # against keeping it by chance, as a power of ten


def _limited(data: Data, key: str, value: Any) -> Data:
    return changed(data, **{key: [*data.get(key, ()), value] if key == "limits" else value})


def _worth_trying(trial: DraftTrial) -> Iterator[tuple[str, Any]]:
    data = trial.data
    words = {word for family in ("moves", "effects") for word, _ in parts_in(data, family)}
    turns = [played.plays for run in trial.runs for played in run.history]
    limits: list[Data] = []
    if any(sum(play.action.form == PLACE for play in plays) > 1 for plays in turns):
        shares = ("line", "group", *["quadrant"] * is_square(data))
        yield from (("restriction", share) for share in shares if "restriction" not in data)
    if any(play.effects.captured or play.effects.changed for plays in turns for play in plays):
        limits += [{"must capture": {}}, {"must capture": {"if_possible": True}}]
    if words.intersection(TRAVEL) and any(len(plays) > 1 for plays in turns):
        limits.append({"once": {}})
    if "place" in words:
        later = {"moves": "place", "turn": "3-"}
        limits += [{"near": later}, {"near": {"moves": "place", "most": 0}}, {"sight": later}]
        limits.append({"near": {"moves": "place", "piece": "enemy", "most": 0}})
    limits += [{"ko": {}}] * ("liberty" in words)
    yield from (("limits", limit) for limit in limits if limit not in data.get("limits", ()))


def _odds(free: DraftTrial, limited: DraftTrial) -> float:
    """From the share of the legal actions that the restriction allows, before each one played."""
    odds = 0.0
    for loose, strict in zip(free.runs, limited.runs, strict=True):
        game, position = strict.game, strict.game.start()
        for played in strict.history[:_TRIED_TURNS]:
            for play in (play for play in played.plays if play.action.cells):
                actions = list(islice(game.candidates(position), _MOST_ACTIONS))
                sample = actions[:: 1 + len(actions) // _TRIED_ACTIONS]
                legal = [a for a in sample if loose.game.check(position, a) is None]
                allowed = sum(game.check(position, action) is None for action in legal)
                odds += log10((len(legal) + 1) / (allowed + 1))
                position, _ = game.carry_out(position, play.action)
            position = played.position
    return odds


def with_restrictions(bench: Bench, trial: DraftTrial) -> tuple[DraftTrial, list[Kept]]:
    """Those that chance would hardly keep are added, and all are listed."""
    kept: list[Kept] = []
    for key, value in list(_worth_trying(trial)):
        limited = bench.tried(_limited(trial.data, key, value), trial.cost + 2)
        if limited.faults <= trial.faults and (key == "limits" or key not in trial.data):
            kept.append(Kept(key, value, _odds(trial, limited)))
            trial = limited if kept[-1].odds >= TELLING else trial
    if trial.data.get("passing") == "free":
        stricter = bench.tried(changed(trial.data, passing="when stuck"))
        trial = stricter if stricter.faults <= trial.faults else trial
    return trial, kept
