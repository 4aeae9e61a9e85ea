"""One line for each match found: as a table, or as CSV."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click

from replay.cli.output import printable
from replay.cli.report_text import VERDICT_COLOURS
from replay.verify.report import Report

_WIDEST_NAME = 40
_FORMULA_SIGNS = ("=", "+", "-", "@")
_DEPARTURES = ("take-back", "possible take-back", "conflicting copy")


class InventoryEntry(NamedTuple):
    """`diagram` is what comparing placements without rules gave: `agrees`, `differs` or ""."""

    date: str
    end_date: str
    first: str
    second: str
    game: str
    turns: int
    winner: str
    verdict: str
    diagram: str
    path: str
    line: int
    last_line: int
    notes: str
    page: int | None
    findings: str


def probable_game(report: Report) -> str:
    """Failing a heading, the nearest name above the match, or its mail's subject."""
    mentions = [title.text for title in report.transcript.titles]
    return report.title or (f"{mentions[0]}?" if mentions else "")


def entry_of(report: Report) -> InventoryEntry:
    transcript, compared = report.transcript, report.placements
    return InventoryEntry(
        transcript.tags.get("Date", ""),
        transcript.tags.get("EndDate", ""),
        *report.players,
        probable_game(report),
        report.turns,
        report.result.winner or "",
        report.verdict,
        "" if compared is None else "agrees" if compared["agrees"] else "differs",
        transcript.path,
        transcript.line,
        transcript.last_line,
        "\n".join(remark for remark in report.remarks if remark.startswith(_DEPARTURES)),
        transcript.source.page_of(transcript.line),
        "\n".join(
            f"line {finding.line}: {finding.message}"
            for finding in report.findings
            if not finding.erratum and finding.follows is None
        ),
    )


def table_lines(entries: Sequence[tuple[str, InventoryEntry]]) -> Iterator[str]:
    header = ("id", "date", "players", "game", "turns", "verdict", "diagram", "source")
    rows = [tuple(map(printable, _cells(match_id, entry))) for match_id, entry in entries]
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    shown = [n for n, name in enumerate(header) if any(row[n] for row in rows)]

    def line(cells: Sequence[str]) -> str:
        padded = [
            c.rjust(w) if n == "turns" else c.ljust(w)
            for c, w, n in zip(cells, widths, header, strict=True)
        ]
        verdict = header.index("verdict")
        padded[verdict] = click.style(padded[verdict], fg=VERDICT_COLOURS.get(cells[verdict]))
        return "  ".join(padded[n] for n in shown).rstrip()

    yield line(header)
    for row, (_, entry) in zip(rows, entries, strict=True):
        yield line(row)
        yield from (f"  {printable(note)}" for note in entry.notes.splitlines())


def _cells(match_id: str, entry: InventoryEntry) -> tuple[str, ...]:
    players = f"{entry.first or '?'} v {entry.second or '?'}" if entry.first or entry.second else ""
    return (
        match_id,
        " to ".join(dict.fromkeys(filter(None, (entry.date, entry.end_date)))),
        players[:_WIDEST_NAME],
        entry.game[:_WIDEST_NAME],
        str(entry.turns),
        entry.verdict,
        entry.diagram,
        f"{entry.path}:{entry.line}-{entry.last_line}{f' (page {entry.page})' * bool(entry.page)}",
    )


def csv_text(
    entries: Sequence[tuple[str, InventoryEntry]], with_findings: bool, line_end: str
) -> str:
    """The column `page` is there only if a match has one."""
    import csv

    wanted = {"page": any(entry.page for _, entry in entries), "findings": with_findings}
    columns = [name for name in InventoryEntry._fields if wanted.get(name, True)]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=line_end)
    writer.writerow(("id", *columns))
    for match_id, entry in entries:
        writer.writerow([inert(match_id), *(inert(getattr(entry, name)) for name in columns)])
    return text.getvalue()


def inert(cell: object) -> object:
    """A spreadsheet would run a cell such as `=1+1`. An apostrophe keeps it text."""
    if not isinstance(cell, str):
        return cell
    cell = printable(cell.replace("\n", ". "))
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
