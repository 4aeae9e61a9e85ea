"""Who played, and in which seat."""

import re
from collections import Counter
from collections.abc import Sequence

from notation.people import correspondent, correspondents, read_headings
from notation.provenance import MAIL_SOURCE
from replay.verify.history import PlayedTurn
from replay.verify.run import Names
from replay.verify.script import Script

_STARTS = re.compile(r"\b([A-Z]\w+|[A-Z](?= starts))(?:-\w)? (?:starts|begins|plays +odd +moves)\b")


def column_names(script: Script) -> Names:
    """The names over the two columns, in full where both are the archive's correspondents."""
    headings = read_headings([label.text for label in script.transcript.labels])
    left, right = (heading.name for heading in headings) if headings else ("", "")
    # Some headings name the stones, or the parts of a turn, and not the players.
    are_names = all(len(name) > 1 or name.isupper() for name in (left, right))
    return (left, right) if are_names and left.lower() != right.lower() else ("", "")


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
        if (known := correspondent(found[1])) is None:
            if tags.get("Source") == MAIL_SOURCE:
                continue  # `School starts tomorrow` is private, and names no player
            return (found[1], ""), []
        first, second = known.name, next(n[0] for n in correspondents() if n[0] != known.name)
        return (first, second), [f"only {first} is named; the opponent is taken to be {second}"]
    return ("", ""), []
