"""Lets the replay decide on a table that only the words above it speak against."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from notation.set_aside import SetAside, set_aside
from notation.transcript import Transcript
from replay.verify.match import Settings, verify_transcript


def admitted(transcripts: Iterable[Transcript], settings: Settings | None) -> Iterator[Transcript]:
    """To be legal is not enough, since any list of cells is legal in a game of placements."""
    for transcript in transcripts:
        if transcript.standing != "doubtful":
            yield transcript
        elif (settings and settings.game) or _is_confirmed(transcript, settings):
            yield replace(transcript, standing="match")
        else:
            reason = f"{transcript.doubt}; if it is a match, name its game with --game"
            set_aside(SetAside(transcript.path, transcript.line, transcript.last_line, reason))


def _is_confirmed(transcript: Transcript, settings: Settings | None) -> bool:
    return verify_transcript(transcript, settings).verdict == "verified"
