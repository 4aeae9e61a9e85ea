"""Whether a replayed position is the one that the players had, and what a proof of it rests on."""

from collections.abc import Iterator

from replay.verify.report import Report
from replay.verify.run import Run


def obstacle(run: Run, turn: int) -> str:
    """Why the position after a turn is not known, if it is not."""
    pictured = max((c.turns for c in run.comparisons if not c.differences), default=0)
    for finding in run.findings:
        was_so_played = finding.rule == "short-turn" and (finding.turn or 0) <= pictured
        if finding.lost and (finding.turn or 0) <= turn and not was_so_played:
            return f"turn {finding.turn} cannot be replayed, so the position is not the players'"
    if turn and len({branch.trail.shared[turn - 1].position for branch in run.branches}) > 1:
        return f"the moves up to turn {turn} can be read in more than one way"
    return ""


def caveats(report: Report, run: Run, turn: int) -> Iterator[str]:
    if any(finding.kind == "diagram" for finding in run.findings):
        yield "a printed diagram differs from the replay, and it is the replay that was analysed"
    broken = {play.broken.rule for played in run.history for play in played.plays if play.broken}
    if broken:
        yield f"the search keeps to rules that the players broke: {', '.join(sorted(broken))}"
    errata = (found.erratum for found in report.findings if (found.turn or 0) <= turn)
    if any(erratum and erratum.confidence == "open" for erratum in errata):
        yield "the position rests on a correction that is open to doubt"
    if "area" in run.game.spec.setup_keys:
        yield "the grid has no edges, but the search keeps to the part that figures show"
    if run.overflowed:
        yield "the moves have more readings than the replay could follow"
    for what in run.game.unchecked():
        yield f"not known of the rules: {what}"
