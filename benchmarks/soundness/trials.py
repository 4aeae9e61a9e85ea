"""One seeded change to one sample, and how the tool took it."""

from random import Random
from typing import NamedTuple

from benchmarks.soundness.editing import own_diagram
from benchmarks.soundness.harmful import HARMFUL
from benchmarks.soundness.harmless import HARMLESS
from benchmarks.soundness.samples import read

SILENT, TOLD, CONSISTENT = "silent", "told", "still a true record"
SAME, DIFFERENT = "same", "different"


class Trial(NamedTuple):
    change: str
    outcome: str
    detail: str
    text: str


def result_of(report):
    standing = sum(finding.follows is None for finding in report.findings)
    winner = report.result.winner
    return report.game_id, report.verdict, report.turns, winner, report.players, standing


def _changed(samples, changes, seed):
    random = Random(seed)
    while True:
        sample, change = random.choice(samples), random.choice(changes)
        if (lines := change(sample, random)) and lines != sample.lines:
            return sample, change.__name__, "\n".join(lines) + "\n"


def harmful_trial(samples, seed):
    verified = [sample for sample in samples if sample.report.verdict == "verified"]
    sample, change, text = _changed(verified, HARMFUL, f"harmful {seed}")
    found, aside = read(text)
    before = sample.report
    quiet = [r for r in found if r.verdict == "verified"]
    quiet = [r for r in quiet if _words_on(r) <= _words_on(before)]
    if (quiet and len(found) == 1 and not aside) or not (found or aside):
        outcome = CONSISTENT if quiet and _is_still_true(sample, quiet[0]) else SILENT
    else:
        outcome = TOLD
    return Trial(change, outcome, f"{seed} {sample.name}", text)


def _words_on(report):
    return len(report.not_checked) + len(report.remarks)


def _is_still_true(sample, report):
    """Other moves were read, and are legal, and reach all that the record shows of its end."""
    before = sample.report
    if report.script.fingerprint == before.script.fingerprint:
        return False
    if own_diagram(sample) is None:
        return report.run.position.outcome is not None
    game = before.run.game
    return game.symbols(before.run.position) == report.run.game.symbols(report.run.position)


def harmless_trial(samples, seed):
    sample, change, text = _changed(samples, HARMLESS, f"harmless {seed}")
    results = [result_of(report) for report in read(text)[0]]
    wanted = result_of(sample.report)
    detail = f"{seed} {sample.name}: {wanted} became {results}"
    return Trial(change, SAME if results == [wanted] else DIFFERENT, detail, text)
