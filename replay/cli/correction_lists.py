"""Corrections as a table, CSV, JSON or a diff."""

import csv
import io
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from itertools import groupby
from typing import Any

import click

from replay.cli.inventory import inert
from replay.cli.output import printable
from replay.mend.mender import Correction
from replay.mend.needs import OPEN
from replay.mend.source_text import SourceText
from replay.rules.claims import counted

_CSV_COLUMNS = (
    *("match", "path", "line", "column", "printed", "should_read", "confidence", "reason"),
    *("kind", "turn", "cell", "by", "applied"),
)
_COLOURS = {"forced": "green", "likely": "cyan", "open": "yellow"}


def as_data(correction: Correction) -> dict[str, Any]:
    need = correction.need
    return {
        "match": correction.match,
        "path": correction.path,
        "line": correction.line,
        "column": correction.column,
        "printed": need.site.old,
        "should_read": need.site.new,
        "confidence": need.confidence,
        "reason": need.reason,
        "kind": need.kind,
        "turn": need.turn,
        "cell": need.cell or None,
        "rivals": list(need.rivals),
        "by": need.by or None,
        "proposed": need.is_proposed,
        "applied": not correction.hindrance,
        "why_not": correction.hindrance or None,
        "copies": [
            dict(zip(("path", "line", "column"), p, strict=True)) for p in correction.copies
        ],
    }


def csv_text(corrections: Sequence[Correction]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for data in map(as_data, corrections):
        data["applied"] = "yes" if data["applied"] else "no"
        writer.writerow([inert(data[name]) for name in _CSV_COLUMNS])
    return text.getvalue()


def table_lines(corrections: Sequence[Correction]) -> Iterator[str]:
    """A line for each, file by file, in the order in which one would go through the file."""
    header = ("place", "match", "printed", "should read", "confidence")
    ordered = sorted(corrections, key=lambda correction: correction[1:4])
    for path, group in groupby(ordered, key=lambda correction: correction.path):
        own = list(group)
        rows = [tuple(map(printable, _cells(correction))) for correction in own]
        widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
        yield click.style(printable(path), bold=True)
        yield "  " + "  ".join([*map(str.ljust, header, widths), "reason"])
        for row, correction in zip(rows, own, strict=True):
            cells = list(map(str.ljust, row, widths))
            cells[-1] = click.style(cells[-1], fg=_COLOURS[correction.need.confidence])
            yield "  " + "  ".join([*cells, printable(_reason(correction))])
        yield ""


def _cells(correction: Correction) -> tuple[str, ...]:
    need = correction.need
    at = f" at {need.cell}" if need.cell else ""
    place = f"{correction.line}:{correction.column}"
    return place, correction.match, need.site.old + at, need.site.new or "(delete)", need.confidence


def _reason(correction: Correction) -> str:
    need, said = correction.need, [correction.need.reason]
    if correction.hindrance == OPEN and need.rivals:
        said.append(f"Or: {'; '.join(need.rivals)}.")
    elif correction.hindrance not in ("", OPEN):
        said.insert(0, f"To be made by hand, since {correction.hindrance}.")
    if correction.copies:
        said.append(f"It is repeated in {counted(len(correction.copies), 'other place')}.")
    return " ".join(said)


def diff_bytes(path: str, before: bytes, source: SourceText) -> bytes:
    """In the file's own bytes, so that `patch` takes it. UTF-16 is given as UTF-8, to be read."""
    after = source.encoded()
    if b"\0" in before:
        before, after = (text.encode(errors="replace") for text in (source.original, source.text))
    old, new = (io.StringIO(data.decode("latin-1"), "\n").readlines() for data in (before, after))
    name = printable(path).encode(errors="replace").decode("latin-1") + "\t" * (" " in path)
    lines = unified_diff(old, new, name, name, n=1)
    ended = (
        line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines
    )
    return "".join(ended).encode("latin-1")
