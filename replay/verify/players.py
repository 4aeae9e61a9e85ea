"""Who played, and in which seat."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from notation.provenance import MAIL_SOURCE
from replay.rules.claims import Sides
from replay.verify.archive import correspondents
from replay.verify.history import PlayedTurn
from replay.verify.run import Names
from replay.verify.script import Script

# A colour after a hyphen, or in another case than the name: Ann-O, AnnX, Ax.
_COLOUR = re.compile(r"(?:-+\w{1,3}|(?<=[a-z])[XO]+|(?<=^[A-Z])[xo])$")
_STARTS = re.compile(r"\b([A-Z]\w+|[A-Z](?= starts))(?:-\w)? (?:starts|begins|plays odd moves)\b")


@lru_cache(maxsize=256)
def _correspondent(label: str) -> int | None:
    known, name = Sides(correspondents()), label.split("-")[0]
    side = known.named(name)
    return known.named(name[:-1]) if side is None and len(name) == 3 and name[1] in "xo" else side


def column_names(script: Script) -> Names:
    """The names over the two columns, in full where both are the archive's correspondents."""
    labels = [label.text for label in script.transcript.labels]
    known = [side for label in labels if (side := _correspondent(label)) is not None]
    if len(set(known)) == 2:
        return correspondents()[known[0]], correspondents()[1 - known[0]]
    if len(labels) < 2:
        return "", ""
    over_columns = labels[0], labels[-1] if len(labels) < 4 else labels[len(labels) // 2]
    left, right = (_COLOUR.sub("", label) for label in over_columns)
    # Some headings name the stones, or the parts of a turn, and not the players.
    if left.lower() == right.lower() or set((left + right).lower()) <= set("xo"):
        return "", ""
    return left, right


def name_players(script: Script, history: Sequence[PlayedTurn] = ()) -> tuple[Names, list[str]]:
    """Names by seat, and what had to be assumed. A replay tells which column is whose."""
    tags = script.transcript.tags
    if "First" in tags or "Second" in tags or script.transcript.standard:
        return (tags.get("First", ""), tags.get("Second", "")), []
    left, right = column_names(script)
    if left:
        crossed = Counter([p.turn.column != p.seat for p in history if p.turn.column is not None])
        if not crossed and script.turns:
            crossed[script.turns[0].column == 1] += 1
        return ((right, left) if crossed[True] > crossed[False] else (left, right)), []
    texts = [*script.comments.get(1, ()), *(note.text for note in script.transcript.notes)]
    for found in filter(None, map(_STARTS.search, texts)):
        if (side := _correspondent(found[1])) is None:
            if tags.get("Source") == MAIL_SOURCE:
                continue  # `School starts tomorrow` is private, and names no player
            return (found[1], ""), []
        first, second = correspondents()[side], correspondents()[1 - side]
        return (first, second), [f"only {first} is named; the opponent is taken to be {second}"]
    return ("", ""), []
