"""Slips in the table and not in a move: whole entries that are stray, repeated or exchanged."""

from collections.abc import Iterator, Sequence

from notation.turns import Turn
from replay.repair.edits import Candidate, Edit, spelt

PRINTED_TWICE = 2.0
EXCHANGED = 3.5
STRAY = 7.5

# The other entry of its row or the next, and the same player's next two.
_DISTANCES = (1, 2, 4)


def _left_out(turns: Sequence[Turn]) -> tuple[Edit, ...]:
    return tuple(Edit(turn.number, spelt(turn.moves), "") for turn in turns)


def repeated(turns: Sequence[Turn], index: int) -> Iterator[Candidate]:
    """An entry, or a row of two, that only repeats the one before it."""
    for length in (1, 2):
        row, before = turns[index : index + length], turns[max(index - length, 0) : index]
        if [spelt(turn.moves) for turn in row] == [spelt(turn.moves) for turn in before]:
            yield Candidate(PRINTED_TWICE - 0.1, _left_out(row), "It is printed twice.")


def stray(turns: Sequence[Turn], index: int) -> Iterator[Candidate]:
    """An entry that is no turn of the match, so that all after it fall to the other player."""
    if turns[index].moves:
        yield Candidate(STRAY, _left_out(turns[index : index + 1]), "The entry is stray.")


def exchanged(turns: Sequence[Turn], index: int, within: range) -> Iterator[Candidate]:
    """This entry and one near it, each in the other's place; or the same with their rows."""
    for distance in _DISTANCES:
        for low in (index - distance, index):
            if low in within and low + distance < len(turns):
                yield from _exchange([(turns[low], turns[low + distance])], distance)
    for low in range(index - 3, index + 1):
        if low in within and low + 3 < len(turns):
            yield from _exchange([(turns[n], turns[n + 2]) for n in (low, low + 1)], 5)


def _exchange(pairs: Sequence[tuple[Turn, Turn]], reach: int) -> Iterator[Candidate]:
    if all(a.moves and b.moves and spelt(a.moves) != spelt(b.moves) for a, b in pairs):
        edits = [
            Edit(here.number, spelt(here.moves), spelt(there.moves))
            for a, b in pairs
            for here, there in ((a, b), (b, a))
        ]
        named = ", as are ".join(f"{a.number} and {b.number}" for a, b in pairs[1:])
        first = f"Turns {pairs[0][0].number} and {pairs[0][1].number} are exchanged"
        story = f"{first}, as are {named}." if named else f"{first}."
        yield Candidate(EXCHANGED + reach / 5, tuple(sorted(edits)), story)
