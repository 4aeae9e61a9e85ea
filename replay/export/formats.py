"""From verified matches to the text of a file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from notation.errors import InputError
from notation.record.agn import write_agn
from notation.record.json_format import write_json
from notation.record.origin import respelling
from notation.record.text_writer import write_text
from notation.record.values import Record
from replay.export.records import record_of
from replay.export.sgf import write_sgf
from replay.scene.text import text_diagram
from replay.verify.positions import replay_of
from replay.verify.report import Report

EXTENSIONS = {"agn": ".agn", "json": ".json", "sgf": ".sgf", "text": ".txt"}


class Conversion(NamedTuple):
    text: str
    approximated: frozenset[str] = frozenset()  # what the format could only label or describe


def export(report: Report, to: str) -> str:
    """One match as `agn`, `json`, `sgf` or `text`. Raises `InputError` if it has no replay."""
    return convert([report], to).text


def convert(reports: Iterable[Report], to: str) -> Conversion:
    """Several matches as one file."""
    if to == "agn":
        return Conversion("\n".join(write_agn(record_of(report)) for report in reports))
    if to == "json":
        return Conversion(write_json(map(record_of, reports)))
    if to == "text":
        return Conversion("\n\n".join(_text(report, record_of(report)) for report in reports))
    if to == "sgf":
        trees = [write_sgf(report, replay_of(report), record_of(report)) for report in reports]
        approximated = frozenset(what for tree in trees for what in tree.approximated)
        return Conversion("".join(tree.text for tree in trees), approximated)
    raise InputError(f"there is no format {to!r}; choose one of {', '.join(EXTENSIONS)}")


def _text(report: Report, record: Record) -> str:
    run = replay_of(report)
    scene = run.game.scene(run.position)
    if "." not in scene.symbols().values():
        scene = replace(scene, vacant=".")  # a blank is lost when a mailer squeezes the spaces
    diagram = text_diagram(scene, respelling(record.tags.get("Symbols", "")), strokes=True)
    return write_text(record, report.title, diagram.strip("\n"))
