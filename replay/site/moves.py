"""A match's move list, with each note, comment and variation at its turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from notation.record.prose import prose_html
from replay.draw.commentary import AskedFigure, commentary
from replay.draw.story import Story
from replay.explain.notes import Note
from replay.explain.turns import listed_turns, numbering_notes, variation_key
from replay.site.boards import inline
from replay.verify.annotated import every_variation


class Aside(NamedTuple):
    """A paragraph, or a figure and its caption."""

    words: Markup
    figure: Markup | None = None


@dataclass(slots=True)
class MoveRow:
    """`key` names the position that the row leads to; None if the replay does not play it."""

    key: str | None
    label: str
    player: str = ""
    printed: str = ""
    standard: str = ""
    aside: str = ""  # in place of the moves
    numbering: Sequence[str] = ()
    notes: list[Note] = field(default_factory=list)
    echoes: list[Note] = field(default_factory=list)  # of corrections that stand at other turns
    comments: Sequence[Aside] = ()
    lines: Sequence["SideLine"] = ()


class SideLine(NamedTuple):
    """A variation. `lead` is what its annotator says before its first move."""

    name: str
    story: Story
    lead: Sequence[Aside]
    rows: Sequence[MoveRow]


def move_list(story: Story, notes: Sequence[Note]) -> list[MoveRow]:
    """From the start on. Notes on the final position have a last row to themselves."""
    numbering = numbering_notes(story)
    names = {id(variation): name for name, variation in every_variation(story.report.variations)}
    rows = [_annotated(MoveRow("0", "0", aside="The start"), story, 0, names)]
    by_number: dict[int | None, MoveRow] = {0: rows[0]}
    for step, printed, is_played in listed_turns(story):
        if is_played:
            row = _played(str(step), story, step, names)
        else:
            is_deleted = any(n.turn == printed.number for n in notes if printed and n.reading)
            row = MoveRow(None, "–", aside="left out" if is_deleted else "not replayed")
        if printed is None:
            row.numbering = ["The source lacks this turn; an erratum supplies it."]
        else:
            row.printed = " ".join(move.text for move in (*printed.moves, *printed.scores))
            row.numbering = numbering.get(printed.number, ())
            by_number[printed.number] = row
        rows.append(row)
    end = MoveRow(None, "", aside="At the end")
    aside = {row.key: row for row in _in_variations(rows)}
    for note in notes:
        aside.get(note.side_key, by_number.get(note.turn, end)).notes.append(note)
        if note.surfaced is not None:
            by_number.get(note.finding.turn, end).echoes.append(note)
    return [*rows, end] if end.notes or end.echoes else rows


def _in_variations(rows: Sequence[MoveRow]) -> Iterator[MoveRow]:
    for line in (line for row in rows for line in row.lines):
        yield from line.rows
        yield from _in_variations(line.rows)


def _played(key: str, story: Story, turn: int, names: dict[int, str]) -> MoveRow:
    player = story.names[story.run.history[turn - 1].seat]
    row = MoveRow(key, str(turn), player, standard=story.annotated(turn))
    return _annotated(row, story, turn, names)


def _annotated(row: MoveRow, story: Story, turn: int, names: dict[int, str]) -> MoveRow:
    row.comments = _comments(story, turn)
    row.lines = [_side_line(line, names) for line in commentary(story, turn).variations]
    return row


def _side_line(story: Story, names: dict[int, str]) -> SideLine:
    name = names[id(story.variation)]
    turns = range(story.first, story.last + 1)
    rows = [_played(variation_key(name, turn), story, turn, names) for turn in turns]
    return SideLine(name, story, _comments(story, story.first - 1), rows)


def _comments(story: Story, turn: int) -> list[Aside]:
    return [
        Aside(Markup(prose_html(note.caption)), inline(note.picture(caption=False)))
        if isinstance(note, AskedFigure)
        else Aside(Markup(prose_html(note)))
        for note in commentary(story, turn).notes
    ]
