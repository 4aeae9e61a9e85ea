"""Finds the simplest declaration under which matches are legal and reach their diagrams."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from replay.draft import changes
from replay.draft.beginnings import as_written, borrowed, setups
from replay.draft.known import Known
from replay.draft.trials import Bench, Data, Trial

Family = Callable[[Data], Iterator[Data]]
_MOST_ROUNDS = 3


def _settled(bench: Bench, trial: Trial, family: Family) -> Trial:
    while (better := bench.best(trial, family(trial.data))) is not trial:
        trial = better
    return trial


def _improved(bench: Bench, trial: Trial) -> Trial:
    lead = bench.specimens[0]
    script = lead.carried.run.script if lead.carried else lead.report.script
    # Nothing but faults can justify these.
    mending: Sequence[Family] = (
        changes.notations,
        partial(changes.turn_sequences, printed=changes.printed_sequence(script)),
        changes.ways_to_go,
        changes.effects,
        partial(changes.starting_positions, setups=setups(lead)),
        changes.turn_patterns,
        changes.switches,
    )
    narrowing = (changes.ways_to_go, changes.key_changes, changes.further_ways)
    for _ in range(_MOST_ROUNDS):
        before = trial
        for family in mending:
            trial = bench.best(trial, family(trial.data)) if trial.faults else trial
        for family in (*narrowing, changes.without_one):
            trial = _settled(bench, trial, family)
        if trial is before:
            break
    return trial


def simplest(bench: Bench, games: Sequence[Known]) -> Trial:
    """From the moves as written, and if that leaves faults, from the known game that fits best."""
    carried, budget = bench.specimens[0].carried, bench.budget
    own = as_written(carried) if carried else None
    best = _improved(bench, bench.tried(own)) if own else Trial({})
    if best.faults:
        bench.budget = budget
        is_pictured = bool(carried and carried.ground.diagram)
        known = bench.best(Trial({}), borrowed(games, own, is_pictured))
        if known.faults < 2 * best.faults + 5:
            bench.budget = budget
            known = _improved(bench, known)
        best = min(best, known, key=lambda trial: trial.cost)
    return best
