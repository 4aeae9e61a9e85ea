"""Finds each edit in its file, and makes those that can be made on a copy in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from notation.errors import InputError, SourceError
from notation.reading import read_bytes
from notation.set_aside import set_aside_to
from replay.mend.copies import Copies
from replay.mend.needs import Need, Needs, is_of_moves, turn_texts
from replay.mend.source_text import SourceText
from replay.mend.splices import Splice, apply, start_of
from replay.verify.match import Settings, verify_transcript

_ELSEWHERE = "the file does not print it as plain text there"


class Correction(NamedTuple):
    """`copies` are the other places that print the same slip. `hindrance` is why it is not made."""

    match: str
    path: str
    line: int
    column: int
    need: Need
    copies: tuple[tuple[str, int, int], ...] = ()
    hindrance: str = ""


class Mender:
    """`load` gives a file's content, or raises `SourceError`."""

    def __init__(
        self, matches: Sequence[tuple[str, Needs]], load: Callable[[str], bytes], settings: Settings
    ) -> None:
        self._load, self._settings = load, settings
        self._sources: dict[str, SourceText | SourceError] = {}
        self._splices: dict[str, dict[tuple[int, bool], Splice]] = {}
        self.left_in_copies: list[Splice] = []  # echoes that cannot be made
        wanted = (place for _, match in matches if match.needs for place in match.copies)
        self._copies = Copies(wanted, load)
        self.corrections = [c for name, match in matches for c in self._corrections(name, match)]

    def _source(self, path: str) -> SourceText | SourceError:
        if path not in self._sources:
            try:
                self._sources[path] = SourceText(self._load(path), path)
            except SourceError as error:
                self._sources[path] = error
        return self._sources[path]

    def _start(self, splice: Splice) -> int | None:
        source = self._source(splice.path)
        return None if isinstance(source, SourceError) else start_of(source, splice)

    def _place(self, splice: Splice) -> tuple[str, int, int]:
        source, start = self._source(splice.path), self._start(splice)
        if isinstance(source, SourceError) or start is None:
            return splice.path, splice.line, splice.column
        return splice.path, *source.place(start)

    def _obstacle(self, splices: Sequence[Splice]) -> str:
        for splice in splices:
            if isinstance(source := self._source(splice.path), SourceError):
                return str(source)
            if (start := self._start(splice)) is None:
                return _ELSEWHERE
            taken = self._splices.get(splice.path, {}).get((start, bool(splice.below)), splice)
            if taken.new != splice.new:
                return "another match needs this place to read otherwise"
        return ""

    def _plan(self, splices: Sequence[Splice]) -> None:
        for splice in splices:
            if self._obstacle([splice]):
                self.left_in_copies.append(splice)
            else:
                key = self._start(splice) or 0, bool(splice.below)
                self._splices.setdefault(splice.path, {})[key] = splice

    def _corrections(self, name: str, match: Needs) -> Iterator[Correction]:
        is_relaid = bool(match.relaid) and self._reads_right(match)
        if is_relaid:
            self._plan(match.relaid)
        corrections = []
        for need in match.needs:
            hindrance = ""
            if not (is_relaid and is_of_moves(need)):
                hindrance = need.hindrance or self._obstacle(need.splices)
                for splice in () if hindrance else need.splices:
                    self._plan([splice, *self._copies.echoes(splice, match.copies)])
            copies = tuple(map(self._place, self._copies.echoes(need.site, match.copies)))
            corrections.append(Correction(name, *self._place(need.site), need, copies, hindrance))
        yield from sorted(corrections, key=lambda correction: correction[1:4])

    def _reads_right(self, match: Needs) -> bool:
        """A new layout is tried out, since rows may stand in blocks or beside a board."""
        is_alone = len(match.copies) <= 1 and {s.path for s in match.relaid} == {match.path}
        if not is_alone or self._obstacle(match.relaid):
            return False
        data = self._spliced(match.path, match.relaid).encoded()
        settings = replace(self._settings, as_printed=True, errata={}, errata_files={})
        with suppress(InputError), set_aside_to(lambda _: None):
            for transcript in read_bytes(data, match.path):
                if transcript.line == match.line:
                    report = verify_transcript(transcript, settings)
                    return (
                        turn_texts(report.script) == match.turns
                        and not any(finding.rule == "missing-row" for finding in report.findings)
                        and len(report.run.comparisons if report.run else ()) >= match.diagrams
                    )
        return False

    def _spliced(self, path: str, splices: Sequence[Splice]) -> SourceText:
        source = SourceText(self._load(path), path)
        order = sorted(splices, key=lambda s: (start_of(source, s), bool(s.below)), reverse=True)
        for splice in order:
            if not apply(source, splice):
                raise InputError(f"{path}:{splice.line}: two corrections overlap")
        return source

    def corrected(self) -> Iterator[tuple[str, SourceText]]:
        """Each file that changes, by its path."""
        for path, splices in self._splices.items():
            yield path, self._spliced(path, list(splices.values()))
