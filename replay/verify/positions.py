"""The positions of a verified match, by turn number."""

from notation.errors import InputError
from replay.rules.game import AnyPosition
from replay.verify.report import Report
from replay.verify.run import Run


def replay_of(report: Report) -> Run:
    """The match's replay, or an error that says why there is none."""
    if report.run is None:
        why = report.findings[0].message if report.findings else report.not_checked[0]
        raise InputError(f"{report.id} cannot be replayed: {why.removeprefix('the moves: ')}")
    return report.run


def position_after(report: Report, turn: int | None) -> AnyPosition:
    """Turn 0 is the start, and None the end."""
    run = replay_of(report)
    if turn is None:
        return run.position
    if not 0 <= turn <= len(run.history):
        raise InputError(
            f"{report.id} has no turn {turn}; choose 0 (the start) to {len(run.history)}"
        )
    return run.history[turn - 1].position if turn else run.checkpoints[0].branches[0].position
