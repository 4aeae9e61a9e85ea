"""The ending that a match reaches with its last turn, and with no earlier one."""

from collections.abc import Iterator, Sequence

from replay.draft.changes import changed
from replay.draft.known import Known, is_square
from replay.draft.trials import Bench, Data, DraftTrial
from replay.verify.result import outcome_winner, published_result

_GOALS: Sequence[Data] = (
    {"when": "connect"},
    {"when": "connect", "opener": "east-west"},
    {"when": "connect", "edges": "y"},
    {"when": "connect", "edges": "any opposite"},
    *({"when": "row", "length": length} for length in (5, 4, 6, 7)),
    {"when": "loop"},
    {"when": "reach", "zone": "far"},
    {"when": "wipe out"},
    {"when": "unite"},
    {"when": "connect", "edges": "corners"},
    {"when": "connect", "edges": "any", "count": 3},
    {"when": "row", "length": 5, "overlines": "void"},
)
_MOST_DIFFERENCES = 8  # with more, the last position is not known
_BY_COUNT = ("stones", "largest groups", "area", "captures")


def _endings(trial: DraftTrial, games: Sequence[Known]) -> Iterator[Data]:
    plays = [play for run in trial.runs for played in run.history for play in played.plays]
    converts = any(play.effects.changed for play in plays)
    yield from _GOALS if not converts else ()
    for count in _BY_COUNT if converts or not any(play.effects.moved for play in plays) else ():
        yield {"when": "full", "most": count}
        yield {"when": "stuck", "both": True, "most": count}
    yield from ({"when": "stuck", "mover": fate} for fate in ("loses", "wins"))
    yield from ({"when": "passes", "most": count} for count in _BY_COUNT)
    yield from _GOALS if converts else ()
    run = trial.runs[0]
    taken = [0, 0]
    for played in run.history:
        taken[played.seat] += sum(len(play.effects.captured) for play in played.plays)
    if run.history and run.history[-1].plays and taken[run.history[-1].seat] > 2:
        yield {"when": "total", "of": "captures", "target": taken[run.history[-1].seat]}
    yield from (end for game in games for end in game.end if end["when"] not in ("full", "passes"))
    if any(published_result(run).winner for run in trial.runs):  # or chance would give these
        yield {"when": "row", "length": 3}
        yield from ({"when": "row", "length": n, "outcome": "loss"} for n in (3, 4, 5))


def _ends_so(free: DraftTrial, ended: DraftTrial) -> bool:
    """Some match ends on the board as published, and none goes on after its end."""
    if ended.faults > free.faults:
        return False
    winners = [(outcome_winner(run), published_result(run)) for run in ended.runs]
    over = [(winner, said) for winner, said in winners if winner]
    is_shown = any(said.how != "resignation" for _, said in over)
    return is_shown and all(said.winner in (None, winner) for winner, said in over)


def with_goal(bench: Bench, trial: DraftTrial, near: Sequence[Known]) -> DraftTrial:
    """A resignation shows no goal: the four in a row that it follows was only a threat."""
    if trial.differences > _MOST_DIFFERENCES:
        return trial
    if all(published_result(run).how == "resignation" for run in trial.runs):
        return trial
    for ending in _endings(trial, near):
        may_slant = is_square(trial.data) and ending["when"] in ("connect", "unite")
        for keys in ({}, {"diagonals": True})[: 1 + may_slant]:
            ended = bench.tried(changed(trial.data, end=[ending], **keys), trial.cost + 1)
            if _ends_so(trial, ended):
                return ended
    return trial
