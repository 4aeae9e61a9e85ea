"""Each real match as a text of its own, with what the tool says of it unchanged."""

from dataclasses import dataclass
from pathlib import Path

from notation.reading import read_text
from notation.set_aside import set_aside_to
from notation.sources.decode import decode_narrow
from notation.sources.html import html_document, is_html
from notation.sources.text import text_document
from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.verify.admission import admitted
from replay.verify.match import Settings
from replay.verify.report import Report

ARCHIVE = Path(__file__).resolve().parents[2]


@dataclass
class Sample:
    name: str
    lines: list[str]
    report: Report


def read(text):
    """The reports on a text, and what was set aside."""
    aside = []
    with set_aside_to(aside.append):
        return list(reports(admitted(read_text(text, "sample"), None), Settings())), aside


def samples(sources=()):
    """Those of the bundled archive and of the sources. A match that is printed twice comes once."""
    seen = set()
    for group in ((), *([source] for source in sources)):
        with set_aside_to(lambda item: None):
            found = list(reports(transcripts(group, lambda *failure: None), Settings()))
        for report in found:
            if report.script.fingerprint not in seen and (sample := _cut_out(report)):
                seen.add(report.script.fingerprint)
                yield sample


def _cut_out(report):
    match = report.transcript
    if match.standard or match.source.mail:
        return None
    path = Path(match.path) if Path(match.path).exists() else ARCHIVE / match.path
    text = decode_narrow(path.read_bytes())
    document = (html_document if is_html(text, match.path) else text_document)(text, match.path)
    notes = [note.line for note in match.notes if -4 < note.line - match.line < 0]
    first = min([match.line, *notes])
    lines = [line.text for line in document.lines if first <= line.number <= match.last_line]
    body = "\n".join(line.rstrip() for line in lines).strip("\n")
    lines = [report.title or "Zorbit", "", *body.split("\n")]
    found, _ = read("\n".join(lines))
    is_whole = len(found) == 1 and (found[0].turns, found[0].game_id) == (
        report.turns,
        report.game_id,
    )
    return Sample(f"{path.name}:{match.line}", lines, found[0]) if is_whole else None
