"""Compares plain placements with their diagrams, without any rules.

A difference is no fault: the game may have captures, or stones that are there from the start.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_letters
from typing import Any, NamedTuple

from notation.moves import Pass, Point, Swap
from notation.transcript import Diagram
from replay.rules.claims import counted
from replay.rules.diagrams import VACANT
from replay.verify.script import Script
from replay.verify.seating import seat_of

_MOST_LISTED = 8
# The share of stones that may differ before a diagram is taken to be of something else.
_MOST_DIFFERENT, _MOST_DIFFERENT_IF_GUESSED = 0.6, 0.2


class PlacementTally(NamedTuple):
    """One diagram against the moves before it. `recoloured` is None if colours fit no pattern."""

    line: int
    turns: int
    stones: int
    missing: list[str]
    extra: list[str]
    recoloured: list[str] | None

    @property
    def differences(self) -> int:
        return len(self.missing) + len(self.extra) + len(self.recoloured or ())


def compare_placements(script: Script) -> tuple[dict[str, Any] | None, list[str]]:
    """The comparison as JSON and in words. There is none unless every move is a placement."""
    written = [move.written for turn in script.turns for move in turn.moves]
    if not written or not all(
        len(w) == 1 and isinstance(w[0], Point | Pass | Swap) for w in written
    ):
        return None, []
    diagrams = script.transcript.diagrams
    placed = [diagram for diagram in diagrams if diagram.after_rows]
    tallies = [tally for diagram in placed or diagrams if (tally := _tally(script, diagram))]
    if not placed:
        tallies = sorted(tallies, key=lambda tally: tally.differences)[:1]
    if not tallies:
        why = "the moves and the diagram at line {} have too little in common to be compared"
        return None, [why.format(placed[-1].line)] if placed else []
    differing = [tally for tally in tallies if tally.differences]
    data = {"agrees": not differing, "diagrams": [tally._asdict() for tally in tallies]}
    remarks = [_in_words(tally) for tally in (*differing[:1], tallies[-1])]
    if len(tallies) > 1:
        remarks.append(f"{len(tallies) - len(differing)} of {len(tallies)} diagrams agree")
    return data, list(dict.fromkeys(remarks))


def _tally(script: Script, diagram: Diagram) -> PlacementTally | None:
    turns = script.turns_before(diagram) if diagram.after_rows else len(script.turns)
    played = {
        move.written[0].cell.name: seat_of(turn, script)
        for turn in script.turns[:turns]
        for move in turn.moves
        if isinstance(move.written[0], Point)
    }
    best = None
    for shown, is_stated in _readings(diagram):
        missing = [cell for cell in played if cell not in shown]
        extra = [cell for cell in shown if cell not in played]
        most = _MOST_DIFFERENT if is_stated and diagram.after_rows else _MOST_DIFFERENT_IF_GUESSED
        count = len(missing) + len(extra)
        if played and count <= most * len(played.keys() | shown.keys()):
            tally = PlacementTally(
                diagram.line, turns, len(shown), missing, extra, _recoloured(played, shown)
            )
            best = min(best or tally, tally, key=lambda t: len(t.missing) + len(t.extra))
        if not count:
            break
    return best


def _readings(diagram: Diagram) -> Iterator[tuple[dict[str, str], bool]]:
    """The stones by cell under each way of naming cells, and whether the diagram states it."""
    labels, count = [row.label for row in diagram.rows], len(diagram.rows)
    numberings: Sequence[Sequence[int | None]] = [labels]
    if None in labels:
        numberings = [range(1, count + 1), range(count, 0, -1)]
    for columns in _columns(diagram):
        for numbers in numberings:
            shown = {
                f"{letter}{number}": symbol.lower()
                for number, letters, row in zip(numbers, columns, diagram.rows, strict=True)
                for letter, symbol in zip(letters, row.text.replace(" ", ""), strict=True)
                if symbol not in VACANT
            }
            yield shown, bool(diagram.ruler) and None not in labels


def _columns(diagram: Diagram) -> Iterator[list[str]]:
    """Each row's column letters: counted along it, read off above it, or as if it were centred."""
    offsets = [[x for x, sign in enumerate(row.text) if sign != " "] for row in diagram.rows]
    widest = max(map(len, offsets))
    left = min((row[0] for row in offsets if row), default=0)
    ruler = diagram.ruler or " " * left + ascii_letters
    letters = ruler.replace(" ", "")
    if not set(letters[:26]).isdisjoint(ascii_letters[:26]) and len(letters) <= 26:
        ruler, letters = ruler.lower(), letters.lower()  # a capital marks the latest move
    is_even = all(len(row) == widest for row in offsets)
    if widest <= len(letters) and is_even:
        yield [letters[:widest]] * len(offsets)
    if all(x < len(ruler) and ruler[x] != " " for row in offsets for x in row):
        yield ["".join(ruler[x] for x in row) for row in offsets]
    if 2 * widest - 1 <= len(letters):
        yield [letters[widest - len(row) :: 2][: len(row)] for row in offsets]
    if widest <= len(letters) and not is_even:
        yield [letters[: len(row)] for row in offsets]
    if letters.isupper() and diagram.ruler:
        yield from _columns(Diagram(diagram.rows, diagram.ruler.lower()))


def _recoloured(played: Mapping[str, int], shown: Mapping[str, str]) -> list[str] | None:
    """The few stones that lack their player's usual symbol."""
    stones = [(cell, seat) for cell, seat in played.items() if cell in shown]
    counts = [Counter(shown[cell] for cell, seat in stones if seat == own) for own in (0, 1)]
    usual = [count.most_common(1)[0][0] if count else "" for count in counts]
    odd = [cell for cell, seat in stones if shown[cell] != usual[seat]]
    is_pattern = usual[0] != usual[1] and len(odd) <= _MOST_DIFFERENT_IF_GUESSED * len(stones)
    return odd if is_pattern else None


def _in_words(tally: PlacementTally) -> str:
    subject = f"the diagram at line {tally.line}"
    colours = "; colours are not compared" if tally.recoloured is None else ""
    if not tally.differences:
        return f"the moves agree with {subject} ({counted(tally.stones, 'stone')}{colours})"
    parts = [
        (tally.missing, "played but not shown (a capture could explain it)"),
        (tally.extra, "shown but not played (a set-up could explain it)"),
        (tally.recoloured or [], "shown in another colour (a capture could explain it)"),
    ]
    told = "; ".join(f"{_listed(cells)} {what}" for cells, what in parts if cells)
    return f"the moves differ from {subject}: {told}"


def _listed(cells: Sequence[str]) -> str:
    more = f" and {len(cells) - _MOST_LISTED} more" if len(cells) > _MOST_LISTED else ""
    return " ".join(cells[:_MOST_LISTED]) + more
