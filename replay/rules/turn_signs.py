"""What a table's rows show of its turn sequence, before the moves are played."""

from notation.parser import Notation
from notation.rows import parse_row
from notation.transcript import Transcript


def moves_by_row(transcript: Transcript, notation: Notation) -> list[int]:
    rows = (parse_row(row, index, notation) for index, row in enumerate(transcript.rows))
    return [sum(bool(slot.written) and not slot.is_blank for slot in row.slots) for row in rows]


def opens_with_a_full_turn(transcript: Transcript, notation: Notation) -> bool:
    """In a game of two moves a turn, a short opening turn leaves the first row odd."""
    counts = moves_by_row(transcript, notation)
    return len(counts) > 1 and counts[0] in (2, 4) and counts[1] == counts[0]


def has_one_move_a_turn(transcript: Transcript, notation: Notation) -> bool:
    """In a table of two columns. With one turn a row, a short opening turn would show."""
    counts = moves_by_row(transcript, notation)
    return len(counts) > 2 and counts[0] == max(counts) == 2
