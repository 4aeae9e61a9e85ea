"""A report as a person reads it: a summary line, then findings in a compiler's style."""

from collections import Counter
from collections.abc import Iterator

import click

from notation.errata import Erratum
from notation.record.origin import RESTS_ON_OPEN
from replay.cli.output import printable
from replay.rules.claims import counted
from replay.verify.evidence import rests_on_open_correction
from replay.verify.findings import Finding
from replay.verify.report import Report
from replay.verify.wording import ending, length

VERDICT_COLOURS = {
    "verified": "green",
    "legal": "green",
    "partial": "yellow",
    "corrected": "cyan",
    "disputed": "yellow",
    "faulty": "red",
    "unchecked": "magenta",
}
_WIDEST_EXCERPT = 110
_ID_WIDTH = 16


def _summary_line(report: Report, located: bool) -> str:
    standing = [finding for finding in report.findings if finding.follows is None]
    place = f"at {report.transcript.path}:{report.transcript.line}"
    place += _page(report, report.transcript.line)
    parts = [
        report.title or "unknown game",
        " v ".join(name or "?" for name in report.players) if any(report.players) else "",
        length(report),
        ending(report) if report.run or report.result.winner else "",
        counted(len(standing), "finding") if standing else "",
        RESTS_ON_OPEN if rests_on_open_correction(report) else "",
        place if located or not report.run else "",
    ]
    verdict = click.style(f"{report.verdict:<9}", fg=VERDICT_COLOURS[report.verdict], bold=True)
    said = printable(", ".join(filter(None, parts)))
    return f"{printable(report.id):<{_ID_WIDTH}} {verdict}  {said}"


def with_id(match_id: str, text: str) -> str:
    """Put the id into the lines of a report that was written before it had one."""
    return f"{printable(match_id):<{_ID_WIDTH}}{text[_ID_WIDTH:]}"


def totals_line(verdicts: Counter[str]) -> str:
    counts = ", ".join(f"{verdicts[v]} {v}" for v in VERDICT_COLOURS if verdicts[v])
    return f"{verdicts.total()} match{'' if verdicts.total() == 1 else 'es'}: {counts}"


def _where(report: Report, finding: Finding) -> str:
    if finding.turn is None:
        return report.title
    if finding.turn == 0:
        return f"{report.title}, set-up"
    history = report.run.history if report.run else ()
    seat = next((played.seat for played in history if played.number == finding.turn), None)
    name = report.players[seat] if seat is not None else ""
    return f"{report.title}, turn {finding.turn}" + (f" ({name})" if name else "")


def _describe_erratum(erratum: Erratum, shown_at: int | None = None) -> str:
    right = erratum.should_read if erratum.replacement is None else erratum.replacement
    action = "acknowledged" if right is None else f"{erratum.token} -> {right or 'nothing'}"
    if erratum.replacement is not None and erratum.turn != shown_at:
        action = erratum.change  # a slip often shows only on a later turn, or in the diagram
    return f"erratum ({erratum.confidence}): {action}. {erratum.signed_reason}"


def _finding_lines(report: Report, finding: Finding, followers: int) -> Iterator[str]:
    place = f"{finding.path or report.transcript.path}:{finding.line}:{finding.column}:"
    place += "" if finding.path else _page(report, finding.line)
    message = f"{_where(report, finding)}: {finding.message} [{finding.kind}]"
    yield f"{click.style(printable(place), bold=True)} {printable(message)}"
    if finding.excerpt:
        indent = len(finding.excerpt) - len(finding.excerpt.lstrip())
        start = max(indent, finding.x - _WIDEST_EXCERPT + 30)
        excerpt = finding.excerpt[start : start + _WIDEST_EXCERPT].rstrip()
        on_cell = finding.kind == "diagram" and finding.move is None
        carets = "^" * (1 if on_cell else min(len(finding.token), 30))
        colour = "yellow" if finding.erratum else "red"
        yield f"    {printable(excerpt)}"
        yield f"    {' ' * (finding.x - start)}{click.style(carets, fg=colour)}"
    if finding.erratum:
        yield f"    {printable(_describe_erratum(finding.erratum, finding.turn))}"
        yield from (f"    rival: {printable(rival)}" for rival in finding.erratum.rivals)
    elif finding.hint:
        yield f"    {printable(finding.hint)}"
    if followers:
        more = counted(followers, "more finding")
        yield f"    {more} only following from this (--all shows them)"


def report_lines(report: Report, everything: bool, located: bool) -> Iterator[str]:
    """Findings that errata answer, or that follow from another, show only with `everything`.

    With `located`, the summary says where the match stands.
    """
    yield _summary_line(report, located)
    followers = Counter(finding.follows.key for finding in report.findings if finding.follows)
    for finding in report.findings:
        if everything or not (finding.follows or finding.erratum):
            yield from _finding_lines(report, finding, 0 if everything else followers[finding.key])
    notes = [
        *(f"erratum done in the source: {erratum.change}" for erratum in report.done),
        *(f"stale {_describe_erratum(erratum)}" for erratum in report.stale),
        *(f"not checked: {text}" for text in report.not_checked),
        *(f"note: {text}" for text in report.remarks),
    ]
    yield from (click.style(f"  {printable(note)}", dim=True) for note in notes)


def _page(report: Report, line: int) -> str:
    page = report.transcript.source.page_of(line)
    return f" (page {page})" if page else ""
