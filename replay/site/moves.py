"""A match's move list, with each finding and comment at its turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from notation.transcript import Diagram
from notation.turns import Turn
from replay.draw.story import Story
from replay.verify.findings import Finding
from replay.verify.report import Report
from replay.verify.result import SEATS


@dataclass(slots=True)
class Entry:
    """`step` is the position that the entry leads to; None if the replay stopped before it."""

    step: int | None
    label: str
    player: str = ""
    printed: str = ""
    standard: str = ""
    comments: tuple[str, ...] = ()
    findings: list[Finding] = field(default_factory=list)


def move_list(story: Story) -> tuple[list[Entry], list[Finding]]:
    """The entries from the start on, and the findings that belong to no turn.

    A turn that an erratum adds bears the printed number of the one before it.
    """
    report, history = story.report, story.run.history
    unlisted = {turn.number: turn for turn in report.script.turns}
    start = Entry(0, "Start", comments=report.script.comments.get(0, ()))
    entries, by_number = [start], {0: start}

    def add(entry: Entry, turn: Turn) -> None:
        entries.append(entry)
        if unlisted.pop(turn.number, None):
            entry.printed = " ".join(move.text for move in (*turn.moves, *turn.scores))
            entry.comments = report.script.comments.get(turn.number, ())
            by_number[turn.number] = entry

    printed = dict(unlisted)
    for step, played in enumerate(history, 1):
        for deleted in [turn for number, turn in unlisted.items() if number < played.number]:
            add(Entry(None, "–", standard="deleted by an erratum"), deleted)
        player = report.players[played.seat] or SEATS[played.seat].capitalize()
        entry = Entry(step, str(step), player, standard=story.spelt(step))
        add(entry, printed.get(played.number, played.turn))
    for turn in list(unlisted.values()):
        add(Entry(None, "–", standard="not replayed"), turn)
    general = []
    for finding in report.findings:
        if finding.turn is not None and finding.turn in by_number:
            by_number[finding.turn].findings.append(finding)
        else:
            general.append(finding)
    return entries, general


def printed_rows(report: Report) -> Iterator[str]:
    """The move table without what stood beside it, for a match that cannot be cut into turns."""
    rows = report.transcript.rows
    indent = min((row.words[0].x - row.block_x for row in rows if row.words), default=0)
    for row in rows:
        line = ""
        for word in row.words:
            line = f"{line} ".ljust(word.x - row.block_x - indent + 1) + word.text
        yield f"{'' if row.label is None else f'{row.label}.':>4}{line}"


def printed_diagram(diagram: Diagram) -> str:
    lines = [diagram.ruler] if diagram.ruler else []
    width = max(len(row.text.rstrip()) for row in diagram.rows)
    for row in diagram.rows:
        label = "" if row.label is None else row.label
        lines.append(f"{row.text.rstrip():<{width}}  {label}".rstrip())
        # Strokes between the rows are kept, but no word that may stand beside them.
        lines += ["".join(" " if c.isalnum() else c for c in line[:width]) for line in row.below]
    return dedent("\n".join(lines))
