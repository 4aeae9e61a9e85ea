"""Finds the simplest declaration under which matches are legal and reach their diagrams."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from replay.draft import changes
from replay.draft.beginnings import as_written, borrowed, setups
from replay.draft.known import Known
from replay.draft.trials import Bench, Data, DraftTrial

Family = Callable[[Data], Iterator[Data]]
_MOST_ROUNDS = 3
_MOST_GARBLED = 2


def _settled(bench: Bench, trial: DraftTrial, family: Family) -> DraftTrial:
    while (better := bench.best(trial, family(trial.data))) is not trial:
        trial = better
    return trial


def _improved(bench: Bench, trial: DraftTrial) -> DraftTrial:
    lead = bench.specimens[0]
    script = lead.carried.run.script if lead.carried else lead.report.script
    # Nothing but faults can justify these.
    mending: Sequence[Family] = (
        changes.notations,
        partial(changes.turn_sequences, printed=changes.printed_sequence(script)),
        changes.ways_to_go,
        changes.turn_patterns,
        changes.effects,
        partial(changes.starting_positions, setups=setups(lead)),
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


def _readable(bench: Bench, trial: DraftTrial) -> DraftTrial:
    """With the templates that its moves need, though they may not be legal yet."""
    while trial.runs and trial.unread > _MOST_GARBLED:
        tried = map(bench.tried, changes.notations(trial.data))
        if (better := min(tried, key=lambda each: each.unread)).unread > trial.unread - 2:
            break
        trial = better
    return trial


def simplest(bench: Bench, games: Sequence[Known]) -> DraftTrial:
    """From the moves as written, and if that leaves faults, from the known game that fits best."""
    own, is_pictured = as_written(bench.specimens[0])
    best = _improved(bench, _readable(bench, bench.tried(own)))
    if best.faults:
        bench.begin_stage()
        known = bench.best(DraftTrial({}), borrowed(games, own, is_pictured))
        if known.faults < 2 * best.faults + 5:
            bench.begin_stage()
            known = _improved(bench, known)
        best = min(best, known, key=lambda trial: trial.cost)
    return best
