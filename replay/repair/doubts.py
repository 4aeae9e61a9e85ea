"""Signs that our rules are wrong, and the players right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notation.errors import InputError
from replay.repair.trials import TOLERANCE, misfit, open_findings
from replay.verify.consequences import order
from replay.verify.findings import Finding
from replay.verify.fitting import make_game
from replay.verify.run import Run, replay_script

OUR_RULE = "we have the rule wrong"

_MOST_VALUES = 8  # an option with more is a size or a cell, and no reading of a rule


class Doubt(NamedTuple):
    """`rule` is a finding's short name for it, or an option's. `findings` are what it explains."""

    rule: str
    evidence: str
    findings: tuple[Finding, ...]

    @property
    def turns(self) -> list[int]:
        return sorted({finding.turn for finding in self.findings if finding.turn})

    def covers(self, finding: Finding) -> bool:
        return any(own.key == finding.key for own in self.findings)


def _listed(turns: Sequence[int]) -> str:
    *most, last = map(str, turns)
    return f"turns {', '.join(most)} and {last}"


def habits(run: Run, standing: Sequence[Finding], mended: Sequence[Finding]) -> Iterator[Doubt]:
    """A slip seldom breaks one rule twice in a match with neither player objecting. A breach that
    an edit would mend may be a typo after all, and counts for less."""
    seats = {played.number: played.seat for played in run.history}
    breaches = sorted([*standing, *mended], key=order)
    for rule in dict.fromkeys(finding.rule for finding in breaches):
        doubt = Doubt(rule, "", tuple(finding for finding in breaches if finding.rule == rule))
        turns = doubt.turns
        if len(turns) < 3 and len({f.turn for f in standing if f.rule == rule}) < 2:
            continue
        if rule == "game-over":
            evidence = f"Our rules end the game before turn {turns[0]}, but the players went on."
        else:
            by_both = len({seats.get(turn) for turn in turns}) > 1
            evidence = (
                f"{'Both players break' if by_both else 'A player breaks'} one rule, on "
                f"{_listed(turns)}, and play goes on. The first time, {doubt.findings[0].message}."
            )
        yield doubt._replace(evidence=evidence)


def other_options(run: Run) -> Iterator[Doubt]:
    """The game's other readings of its rules, where one leaves less unexplained."""
    game, found = run.game, open_findings(run)
    for option in game.options:
        if option.measure or len(option.values) > _MOST_VALUES:
            continue
        for value in (value for value in option.values if value != game.settings[option.name]):
            try:
                other = make_game(game.spec, {**game.settings, option.name: value}, game.setup)
            except InputError:
                continue
            trial = replay_script(other, run.script, run.players, most_findings=len(found))
            left = open_findings(trial)
            keys = {finding.key for finding in left}
            is_no_worse = trial.finished and keys <= {finding.key for finding in found}
            if is_no_worse and misfit(left) < misfit(found) - TOLERANCE:
                gone = tuple(finding for finding in found if finding.key not in keys)
                share = f"{len(gone)} of the {len(found)} findings" if left else "every finding"
                evidence = f"With --option {option.name}={value} ({option.help}), {share} would go."
                if gone:
                    yield Doubt(option.name, evidence, gone)


def side_effects(
    run: Run, findings: Sequence[Finding], as_printed: Sequence[Finding]
) -> Iterator[Doubt]:
    """Cells in dispute that no move named, and that our rules alone changed. One is enough if the
    players' marks for that turn are against us too."""
    index, last_change = run.game.board.index, {}
    for played in run.history:
        for play in played.plays:
            placed, _, captured, changed = play.effects
            last_change.update(dict.fromkeys((*placed, *captured, *changed), played.number))
            last_change.update(dict.fromkeys(play.action.cells, 0))
    # A capital for a small letter is a matter of drawing, not of rules.
    unlike = {
        cell
        for compared in run.comparisons[-1:]
        for cell in compared.differences
        if compared.printed.get(cell, "").lower() != compared.replayed.get(cell, "").lower()
    }
    blamed: dict[int, list[Finding]] = {}
    for finding in findings:
        if finding.kind == "diagram" and finding.turn is None and finding.cells:
            places = [index[name] for name in finding.cells]
            turns = {last_change.get(cell, 0) if cell in unlike else 0 for cell in places}
            blamed.setdefault(min(turns), []).append(finding)
    for turn, own in sorted(blamed.items()):
        cells = [name for finding in own for name in finding.cells]
        marks = [f for f in as_printed if f.kind == "capture-mark" and f.turn == turn]
        if turn and (len(cells) > 1 or marks):
            evidence = (
                f"The diagram differs at {', '.join(cells)}, which our rules changed from turn "
                f"{turn} on, and which no move names."
            )
            evidence += " The marks on that turn are against us too." if marks else ""
            totals = (f for f in findings if f.kind in ("score", "result") and f.turn is None)
            yield Doubt("effects", evidence, (*marks, *own, *totals))
