"""Sets a game up for a record, finding the options that the record does not state."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from notation.errors import InputError
from notation.transcript import Transcript
from replay.rules.claims import Sides
from replay.rules.game import AnyGame
from replay.rules.options import Value
from replay.verify.players import name_players
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script
from replay.verify.script import Script, read_script

Pairs = tuple[tuple[str, Value], ...]
Correction = Callable[[Script], Script]

# A board is not resized for a move or two, which are likelier to be slips.
_FEWEST_FAULTS_TO_RESIZE = 3


class Fit(NamedTuple):
    printed: Script
    run: Run  # of the corrected script
    found: Mapping[str, Value]  # options that the replay chose
    cost: int


@lru_cache(maxsize=256)
def _game(kind: type[AnyGame], options: Pairs, setup: tuple[tuple[str, str], ...]) -> AnyGame:
    return kind(dict(options), dict(setup))


def make_game(
    kind: type[AnyGame], options: Mapping[str, Value], setup: Mapping[str, str]
) -> AnyGame:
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
        kind: type[AnyGame],
        transcript: Transcript,
        options: Mapping[str, Value],
        correction: Correction,
    ) -> None:
        self.kind, self.transcript, self.correction = kind, transcript, correction
        shown = {} if transcript.standard else kind.read_options(transcript)
        tagged = read_pairs(transcript.tags.get("Options", ""), "Options")
        self.stated = {**shown, **tagged, **options}
        self.setup = read_pairs(transcript.tags.get("Setup", ""), "Setup")

    def attempt(self, found: Mapping[str, Value], most_findings: int | None = None) -> Fit:
        options = {**found, **self.stated}
        game = make_game(self.kind, options, self.setup)
        printed = read_script(game, self.transcript)
        players, _ = name_players(printed)
        if not self.setup and (setup := game.read_setup(self.transcript, Sides(players))):
            game = make_game(self.kind, options, setup)
        run = replay_script(game, self.correction(printed), players, most_findings=most_findings)
        cost = run.cost + sum(1 for _ in final_findings(run))
        return Fit(printed, run, found, cost)

    def usual_board_fits(self) -> bool:
        game = make_game(self.kind, self.stated, self.setup)
        heights = {len(d.rows) for d in self.transcript.diagrams if d.after_rows}
        return len(game.board.rows) in heights

    def best(self) -> Fit:
        best = self.attempt({})
        if not best.cost or "Format" in self.transcript.tags:
            return best
        for measured in self._measurements():
            best = self._better(best, measured, 1)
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
                    gain = max(_FEWEST_FAULTS_TO_RESIZE, start.cost // 2) if is_size else 1
                    needed = gain if best is start else 1
                    best = self._better(best, {**start.found, option.name: value}, needed)
        best = self._switch_again(best)
        for name in [name for name in best.found if name not in measured_names][:-1]:
            # A value that was found later may have made this one needless.
            best = self._better(best, {k: v for k, v in best.found.items() if k != name}, 0)
        return best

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
            gain = max(_FEWEST_FAULTS_TO_RESIZE, best.cost // 2)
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
        return trial if trial.run.finished and trial.cost <= best.cost - gain else best
