"""Verifies many transcripts and gives each match an id."""

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import TypeVar

from notation.errors import InputError
from notation.transcript import Transcript
from replay.api.parallel import ordered_map
from replay.verify.match import OptionError, Settings, failed_report, verify_transcript
from replay.verify.report import Report, Verdict

DEBUG_VARIABLE = "REPLAY_DEBUG"

T = TypeVar("T")


def verify_safely(transcript: Transcript, settings: Settings) -> Report:
    """One bad match never stops the others."""
    try:
        return verify_transcript(transcript, settings)
    except Exception as error:
        if isinstance(error, OptionError) or os.environ.get(DEBUG_VARIABLE):
            raise
        return failed_report(transcript, error)


def no_such_match(wanted: str, ids: Iterable[str]) -> InputError:
    near = get_close_matches(wanted.lower(), list(ids), n=3)
    advice = f"did you mean {' or '.join(near)}?" if near else "`replay scan` lists their ids"
    return InputError(f"there is no match {wanted}; {advice}")


class Numbering:
    """Ids count each game's matches in the order read: loopy-1, loopy-2."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._taken: set[str] = set()

    def next_id(self, own_id: str, game_id: str | None) -> str:
        stem, match_id = game_id or "unknown", own_id
        while not match_id or match_id in self._taken:
            self._counts[stem] += 1
            match_id = f"{stem}-{self._counts[stem]}"
        self._taken.add(match_id)
        return match_id


def reports(transcripts: Iterable[Transcript], settings: Settings) -> Iterator[Report]:
    numbering = Numbering()
    for transcript in transcripts:
        report = verify_safely(transcript, settings)
        yield replace(report, id=numbering.next_id(report.id, report.game_id))


def _rendered(
    settings: Settings, render: Callable[[Report], T], transcript: Transcript
) -> tuple[str, str | None, Verdict, T]:
    report = verify_safely(transcript, settings)
    return report.id, report.game_id, report.verdict, render(replace(report, id=""))


def rendered_reports(
    transcripts: Iterable[Transcript], settings: Settings, render: Callable[[Report], T], jobs: int
) -> Generator[tuple[str, Verdict, T], None, None]:
    """Each match's id, verdict and rendering, verified on up to `jobs` cores.

    A report cannot leave its process, so it is rendered there, before it has an id.
    """
    numbering, work = Numbering(), partial(_rendered, settings, render)
    with closing(ordered_map(work, transcripts, jobs)) as results:
        for own_id, game_id, verdict, rendering in results:
            yield numbering.next_id(own_id, game_id), verdict, rendering
