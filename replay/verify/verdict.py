"""Which of the seven verdicts a replayed match gets."""

from collections.abc import Sequence

from replay.verify.findings import Finding
from replay.verify.report import Verdict
from replay.verify.result import outcome_winner, published_result
from replay.verify.run import Run


def _is_answered(finding: Finding) -> bool:
    """A consequence needs no erratum of its own while its cause is acknowledged and stands."""
    cause = finding.follows
    return finding.erratum is not None or bool(
        cause and cause.erratum and not cause.erratum.corrects
    )


def verdict_of(run: Run, findings: Sequence[Finding], has_gaps: bool) -> Verdict:
    if not all(map(_is_answered, findings)):
        return "faulty"
    if findings:
        corrected = all(finding.erratum and finding.erratum.corrects for finding in findings)
        return "corrected" if corrected else "disputed"
    if has_gaps:
        return "partial"
    won = outcome_winner(run) is not None and published_result(run).winner is not None
    return "verified" if won or any(c.turns for c in run.comparisons) else "legal"
