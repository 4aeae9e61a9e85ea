"""What a record says about the source that it was converted from."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notation.transcript import Transcript

# Best first. `unchecked` is not among them, since it says nothing of the moves.
RANKED_VERDICTS = ("verified", "legal", "partial", "corrected", "disputed", "faulty")

AS_WRITTEN = "AsWritten"  # the tag with the board and start of a match that has no rules
NO_RULES = "No rules were applied: the moves are carried out as written."

# How our own comments begin.
UNANSWERED = "Finding ("
ACKNOWLEDGED = "Acknowledged ("
CORRECTED = "Corrected ("
STOPS_SHORT = "Moves are missing here, so the rest of the source cannot be replayed."

RESTS_ON_OPEN = "rests on an open correction"

_OUR_COMMENTS = (
    ("faulty", re.compile(r"Finding \([a-z-]+(?:, following from turn \d+)?\): "), "a finding"),
    ("disputed", re.compile(r'Acknowledged \([a-z-]+, \w+\): printed "'), "an acknowledged fault"),
    ("corrected", re.compile(r'Corrected \(\w+\): printed "'), "a correction"),
)
_TURNS = re.compile(r"([0-9]{1,6}) replayed, ([0-9]{1,6}) printed")


class Origin(NamedTuple):
    """The verdict on a record's source, and why."""

    verdict: str
    grounds: str


def _comments(transcript: Transcript) -> Iterator[str]:
    words = (word.text for row in transcript.rows for word in row.words)
    return (text[1:-1] for text in words if text[0:1] == "{")


def origin_of(transcript: Transcript) -> Origin | None:
    if not transcript.standard:
        return None
    if (verdict := transcript.tags.get("Verdict", "")) in RANKED_VERDICTS:
        return Origin(verdict, transcript.tags.get("Grounds", ""))
    return _from_comments(list(_comments(transcript)))


def _from_comments(comments: Sequence[str]) -> Origin | None:
    """A record without the tag may still tell of its source's faults."""
    for verdict, opening, what in _OUR_COMMENTS:
        if any(map(opening.match, comments)):
            is_open = any(text.startswith(f"{CORRECTED}open)") for text in comments)
            return Origin(verdict, f"a comment names {what}" + f"; it {RESTS_ON_OPEN}" * is_open)
    return None


def is_worse(verdict: str, than: str) -> bool:
    return RANKED_VERDICTS.index(verdict) > RANKED_VERDICTS.index(than)


def stops_short(transcript: Transcript) -> bool:
    """Whether a record ends before its source does."""
    last = transcript.rows[-1].words if transcript.standard and transcript.rows else ()
    return any(word.text.startswith("{" + STOPS_SHORT) for word in last)


def turns_tag(replayed: int, printed: int) -> str:
    return f"{replayed} replayed, {printed} printed"


def printed_turns(transcript: Transcript, own: int) -> int:
    """How many turns a record's source printed. The tag lapses once turns are added or cut."""
    stated = _TURNS.fullmatch(transcript.tags.get("Turns", "")) if transcript.standard else None
    return int(stated[2]) if stated and int(stated[1]) == own else own


def respelling(tag: str) -> dict[str, str]:
    """A Symbols tag's pairs: `x=B` prints the scene's x as B."""
    return {pair[0]: pair[2] for pair in tag.split() if len(pair) == 3 and pair[1] == "="}
