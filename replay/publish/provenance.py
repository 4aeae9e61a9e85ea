"""Keeps addresses, paths and the prose round a match out of what is published."""

from dataclasses import replace

from notation.privacy import without_addresses, without_quotation
from replay.verify.report import Report
from replay.verify.script import Script

_PUBLIC_TAGS = (
    "Game", "Options", "Setup", "First", "Second", "Date", "EndDate", "Event", "Result",
    "Termination", "Missing", "Turns", "Verdict", "Grounds", "Credit", "Id", "Symbols",
)  # fmt: skip


def without_provenance(report: Report, title: str) -> Report:
    """The same match, without its path, its notes, or tags that are not known to be harmless.

    Names and comments lose their addresses here, before a writer can wrap or escape them.
    """
    given = report.transcript.tags
    tags = {name: without_addresses(given[name]) for name in _PUBLIC_TAGS if name in given}
    tags["Source"] = title  # or a download would name the file that it came from
    transcript = replace(
        report.transcript,
        source=replace(report.transcript.source, path="", mail=None, copies=(), files=()),
        notes=(),
        sayings=(),
        leftovers=(),
        alternatives=(),
        titles=(),
        tags=tags,
    )
    players = without_addresses(report.players[0]), without_addresses(report.players[1])

    def cleaned(script: Script) -> Script:
        comments = {
            turn: tuple(map(without_addresses, texts)) for turn, texts in script.comments.items()
        }
        return replace(script, transcript=transcript, comments=comments)

    return replace(
        report,
        id=without_addresses(report.id),
        title=without_addresses(report.title),
        transcript=transcript,
        script=cleaned(report.script),
        run=report.run and replace(report.run, script=cleaned(report.run.script), players=players),
        players=players,
        not_checked=tuple(map(without_quotation, report.not_checked)),
        findings=tuple(replace(finding, excerpt="", path="") for finding in report.findings),
    )
