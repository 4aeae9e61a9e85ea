"""Ties the turns as printed to the turns as replayed, which errata can add to or delete."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from notation.turns import Turn
from replay.draw.story import Story


class ListedTurn(NamedTuple):
    """`step` counts the turns replayed up to here. `printed` is None for a turn that an erratum
    adds, and a turn that is not `is_played` was deleted, or lies beyond a gap."""

    step: int
    printed: Turn | None
    is_played: bool = True


def listed_turns(story: Story) -> list[ListedTurn]:
    """An added turn bears the printed number of the one before it."""
    waiting = {turn.number: turn for turn in story.report.script.turns}
    turns = []
    for step, played in enumerate(story.run.history, 1):
        for number in [number for number in waiting if number < played.number]:
            turns.append(ListedTurn(step - 1, waiting.pop(number), is_played=False))
        turns.append(ListedTurn(step, waiting.pop(played.number, None)))
    return turns + [ListedTurn(story.last, turn, is_played=False) for turn in waiting.values()]


def steps_by_number(story: Story) -> dict[int | None, int]:
    """The position to show for a finding's `turn`."""
    steps: dict[int | None, int] = {None: story.last, 0: 0}
    return steps | {turn.printed.number: turn.step for turn in listed_turns(story) if turn.printed}


def variation_key(name: str, turn: int) -> str:
    """Names a position of a variation, as the turn's number alone names one of the match."""
    return f"{turn}-variation-{name}"


def numbering_notes(story: Story) -> dict[int, list[str]]:
    """By printed turn, wherever the source's numbers and ours part ways."""
    notes: dict[int, list[str]] = {}
    turns = story.report.script.turns
    for row, said in _odd_labels(story):
        if turn := next((turn for turn in turns if turn.row >= row), None):
            notes.setdefault(turn.number, []).append(said)
    shift = 0
    for step, printed, is_played in listed_turns(story):
        if printed and is_played and step - printed.number != shift:
            shift = step - printed.number
            said = f"From here the turns are renumbered: the source's turn {printed.number} is "
            notes.setdefault(printed.number, []).append(f"{said}turn {step} of the replay.")
    return notes


def _odd_labels(story: Story) -> Iterator[tuple[int, str]]:
    if story.report.transcript.standard:
        return
    rows = story.report.transcript.rows
    labelled = [(index, row.label) for index, row in enumerate(rows) if row.label is not None]
    if labelled and labelled[0][1] == 0:
        yield labelled[0][0], "The source numbers its rows from 0."
    for (before, low), (index, label) in pairwise(labelled):
        if label == low and not rows[index].reply:
            yield index, f"The source numbers this row {label} again; it is read as the next row."
        elif label < low or label - low > index - before:
            yield index, f"The source numbers this row {label}, and the one before it {low}."
