"""Sets a game up for a record, finding the options that the record does not state."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from notation.errors import InputError
from notation.transcript import Transcript
from replay.rules.claims import Sides
from replay.rules.game import AnyGame
from replay.rules.options import Value
from replay.rules.spec import GameSpec
from replay.verify.editing import apply_edits
from replay.verify.gathering import Gathered
from replay.verify.players import name_players
from replay.verify.readings import (
    FEWEST_WITH_ONE_CAUSE,
    MISREADS,
    count_faults,
    other_letterings,
    other_transcripts,
    other_turn_sequence,
)
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script
from replay.verify.script import Script, read_script, scoresheet_of

Pairs = tuple[tuple[str, Value], ...]
Gather = Callable[[Script], Gathered]


class Fit(NamedTuple):
    printed: Script
    run: Run  # of the corrected script
    found: Mapping[str, Value]  # options that the replay chose
    cost: int
    errata: Gathered


@lru_cache(maxsize=256)
def _game(kind: GameSpec, options: Pairs, setup: tuple[tuple[str, str], ...]) -> AnyGame:
    return kind(dict(options), dict(setup))


def make_game(kind: GameSpec, options: Mapping[str, Value], setup: Mapping[str, str]) -> AnyGame:
    """Games are shared between matches, so that a board's tables are built once."""
    return _game(kind, tuple(sorted(options.items())), tuple(sorted(setup.items())))


def read_pairs(text: str, tag: str) -> dict[str, str]:
    """The `key=value` pairs of an Options or Setup tag."""
    pairs = [word.partition("=") for word in text.split()]
    if not all(key and sign for key, sign, _ in pairs):
        raise InputError(f"{tag} must hold key=value pairs, not {text!r}")
    return {key: value for key, _, value in pairs}


class Fitter:
    def __init__(
        self,
        kind: GameSpec,
        transcript: Transcript,
        options: Mapping[str, Value],
        gather: Gather,
    ) -> None:
        self.kind, self.transcript, self.gather = kind, transcript, gather
        self.options = options
        self.sheet = scoresheet_of(kind, transcript)
        shown = {} if transcript.standard else kind.read_options(self.sheet)
        tagged = read_pairs(transcript.tags.get("Options", ""), "Options")
        self.stated = {**shown, **tagged, **options}
        self.setup = read_pairs(transcript.tags.get("Setup", ""), "Setup")

    @cached_property
    def _defaults(self) -> dict[str, Value]:
        return {option.name: option.default for option in self.kind.all_options()}

    def best(self) -> Fit:
        """The likeliest reading if it is clean, or else whichever the replay bears out best."""
        best = self._fitted()
        if self.transcript.standard:
            return best
        for other, gain in other_transcripts(best.run) if best.cost else ():
            with suppress(InputError):
                trial = Fitter(self.kind, other, self.options, self.gather)._fitted()
                if trial.cost <= best.cost - (gain or _gain_of_one_cause(best)):
                    best = trial
            if not best.cost:
                break
        return self._unless_begun_late(best)

    def _unless_begun_late(self, fit: Fit) -> Fit:
        """A table that starts after row 1 has lost rows, unless a diagram shows it whole."""
        run, transcript = fit.run, fit.printed.transcript
        if not transcript.rows or (transcript.rows[0].label or 0) <= 1:
            return fit
        is_whole = any(c.turns and not (c.differences or c.damage) for c in run.comparisons)
        is_whole &= not run.game.setup  # which may have been read from that same diagram
        if is_whole or 2 * count_faults(run, MISREADS) > run.script.move_count:
            return fit
        begun_late = replace(transcript, seams=transcript.seams | {0})
        return Fitter(self.kind, begun_late, self.options, self.gather).attempt(fit.found)

    def attempt(
        self,
        found: Mapping[str, Value],
        most_findings: int | None = None,
        give_up: Callable[[Run], bool] | None = None,
    ) -> Fit:
        options = {**found, **self.stated}
        game = make_game(self.kind, options, self.setup)
        printed = read_script(game, self.transcript)
        players, _ = name_players(printed)
        if not self.setup and (setup := game.dialect.read_setup(self.sheet, Sides(players))):
            game = make_game(self.kind, options, setup)
        errata = self.gather(printed)
        script, _ = apply_edits(printed, errata.pending)
        run = replay_script(game, script, players, most_findings=most_findings, give_up=give_up)
        cost = run.cost + sum(1 for _ in final_findings(run))
        return Fit(printed, run, found, cost, errata)

    def usual_board_fits(self) -> bool:
        game = make_game(self.kind, self.stated, self.setup)
        heights = {len(d.rows) for d in self.transcript.diagrams if d.after_rows}
        return len(game.board.rows) in heights

    def _fitted(self) -> Fit:
        best = self.attempt({})
        if not best.cost or "Format" in self.transcript.tags:
            return best
        for measured in self._measurements():
            best = self._better(best, measured, 1)
        best = self._laid_out_otherwise(best)
        measured_names = set(best.found)
        for option in self.kind.all_options():
            if not option.fitted or option.name in self.stated or option.name in measured_names:
                continue
            is_size = option.measure is not None and isinstance(option.default, int)
            if is_size and best.run.comparisons:
                continue
            start = best
            for value in option.values:
                if value != option.default and best.cost:
                    gain = _gain_of_one_cause(start) if is_size else 1
                    needed = gain if best is start else 1
                    best = self._better(best, {**start.found, option.name: value}, needed)
        best = self._switch_again(best)
        for name in [name for name in best.found if name not in measured_names][:-1]:
            # A value that was found later may have made this one needless.
            best = self._better(best, {k: v for k, v in best.found.items() if k != name}, 0)
        return best

    def _laid_out_otherwise(self, best: Fit) -> Fit:
        """Size, lettering and turn sequence, tried together, since each hides the others' fit."""
        if self.transcript.standard or best.cost < FEWEST_WITH_ONE_CAUSE:
            return best
        start, gain = best, _gain_of_one_cause(best)
        boards = [start.found, *self._measurements(), *self._larger_boards()]
        sequences = [{}, *other_turn_sequence(start.run)]
        letterings = [{}, *other_letterings(start.run)]
        tried = [start.found]
        for board, lettering, sequence in product(boards, letterings, sequences):
            found = {**board, **lettering, **sequence}
            found = {
                k: v for k, v in found.items() if k not in self.stated and v != self._defaults[k]
            }
            if found not in tried and best.cost:
                tried.append(found)
                best = self._better(best, found, gain if best is start else 1)
        return best

    def _larger_boards(self) -> Iterator[dict[str, Value]]:
        """A diagram that has lost a row gives a size that is one too small."""
        sizes = [o.name for o in self.kind.all_options() if o.measure and o.fitted]
        for found in list(self._measurements())[:1]:
            yield {k: v + 1 if k in sizes and isinstance(v, int) else v for k, v in found.items()}

    def _switch_again(self, best: Fit) -> Fit:
        """An either-or option may have gained nothing while another was still wrong."""
        switches = [
            (option.name, value)
            for option in self.kind.all_options()
            if option.fitted and len(option.values) == 2
            if option.name not in self.stated and option.name not in best.found
            for value in option.values
            if value != option.default
        ]
        for chosen in (*combinations(switches, 1), *combinations(switches, 2)):
            gain = _gain_of_one_cause(best)
            best = self._better(best, {**best.found, **dict(chosen)}, gain)
        return best

    def _measurements(self) -> Iterator[dict[str, Value]]:
        """What each diagram says: all of it, and then the board's size alone."""
        options = [o for o in self.kind.all_options() if o.measure and o.name not in self.stated]
        seen: list[dict[str, Value]] = [{}]
        for diagram in sorted(self.transcript.diagrams, key=lambda d: d.after_rows is None)[:4]:
            values = {o: o.measure(diagram) for o in options if o.measure}
            changed = {o: v for o, v in values.items() if v is not None and v != o.default}
            for chosen in (
                {o.name: v for o, v in changed.items() if o.fitted},
                {o.name: v for o, v in changed.items()},
            ):
                if chosen not in seen:
                    seen.append(chosen)
                    yield chosen

    def _better(self, best: Fit, found: Mapping[str, Value], gain: int) -> Fit:
        if best.cost < gain:
            return best
        try:
            trial = self.attempt(found, most_findings=best.cost - gain)
        except InputError:
            return best
        # To fit a diagram's shape is worth nothing if the moves then fall off the board.
        unplayable = count_faults(trial.run, MISREADS) - count_faults(best.run, MISREADS)
        is_sound = unplayable < max(FEWEST_WITH_ONE_CAUSE, trial.printed.move_count // 4)
        return trial if trial.run.finished and is_sound and trial.cost <= best.cost - gain else best


def _gain_of_one_cause(fit: Fit) -> int:
    """What a reading must save, which the record does not itself suggest."""
    return max(FEWEST_WITH_ONE_CAUSE, fit.cost // 2)
