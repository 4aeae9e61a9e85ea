"""Which of the seven verdicts a replayed match gets."""

from collections.abc import Sequence

from notation.errata import Erratum
from replay.verify.findings import Finding
from replay.verify.report import Verdict
from replay.verify.result import outcome_winner, published_result
from replay.verify.run import Run


def answer_to(finding: Finding) -> Erratum | None:
    """A consequence needs no erratum of its own while its cause is acknowledged and stands."""
    inherited = finding.follows.erratum if finding.follows else None
    return finding.erratum or (inherited if inherited and not inherited.corrects else None)


def is_pictured_by_the_players(run: Run) -> bool:
    """A record's diagram is of our own drawing. It can show damage, but it confirms nothing."""
    return not run.script.transcript.standard and any(c.turns for c in run.comparisons)


def verdict_of(run: Run, findings: Sequence[Finding], has_gaps: bool) -> Verdict:
    if not all(map(answer_to, findings)):
        return "faulty"
    if findings:
        corrected = all(finding.erratum and finding.erratum.corrects for finding in findings)
        return "corrected" if corrected else "disputed"
    if has_gaps:
        return "partial"
    won = outcome_winner(run) is not None and published_result(run).winner is not None
    return "verified" if won or is_pictured_by_the_players(run) else "legal"
