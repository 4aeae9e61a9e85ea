"""What can be said of a match without its game's rules."""

from notation.rows import parse_row
from notation.shorthand.cells import CELLS
from notation.transcript import Transcript
from notation.turns import Rhythm, as_turn, cut_turns
from replay.verify.script import Script, assemble


def script_without_rules(transcript: Transcript) -> Script:
    """Turns cut by the spacing alone."""
    rows = [parse_row(row, index, CELLS) for index, row in enumerate(transcript.rows)]
    if transcript.standard:
        turns = [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]
    else:
        widths = sorted(len(row.slots) for row in rows) or [2]
        size = 1 if transcript.flowing else max(1, widths[len(widths) // 2] // 2)
        turns = cut_turns(rows, Rhythm(lambda _: size, per_row=2), transcript.flowing)
    return assemble(transcript, CELLS, rows, turns)
