"""An open edition: its matches under their permanent ids, as the editor has decided them."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from notation.decisions import Decision, Decisions
from notation.errors import InputError
from notation.provenance import CopyPlace
from notation.set_aside import SetAside, set_aside
from notation.transcript import Transcript
from notation.yaml_data import read_settings_file
from replay.api.reports import no_such_match, verify_safely
from replay.api.settings import make_settings
from replay.api.sources import OnError, OnProgress
from replay.edition import decision_files, register
from replay.edition.cache import Cache, digest
from replay.edition.harvest import Found, Harvest, harvest
from replay.edition.ledger import Ledger
from replay.edition.manifest import read_manifest
from replay.edition.matches import EditedMatch, split_off
from replay.edition.printed import PrintedSources
from replay.edition.recognition import recognise
from replay.edition.renderings import Render, Renderings, summary_of
from replay.verify.report import Report

ASIDE = "aside-"  # how the ids of what was set aside begin


def _unseen(stage: str, done: int, total: int) -> None:
    pass


@cache
def _undecided(people: tuple[tuple[str, ...], ...]) -> Decisions:
    return Decisions((), people)


class Edition:
    """`everything` holds each match that a source has now, by id. `matches` leaves out those that
    he has called no match, or the same as another; `hosts` says which other."""

    def __init__(self, folder: Path) -> None:
        self.manifest = read_manifest(folder)
        self.folder = self.manifest.folder
        self.ledger = Ledger(self.folder)
        self.cache = Cache(self.folder)
        self.printed = PrintedSources(self.cache)
        self.harvest = Harvest([], [], [])
        self.everything: dict[str, EditedMatch] = {}
        self.matches: list[EditedMatch] = []
        self.hosts: dict[str, str] = {}
        self._decided: dict[str, tuple[object, Decisions]] = {}
        self._found: dict[str, Found] = {}
        self._identified: object = None
        self._rules_stamp = ""

    def close(self) -> None:
        self.cache.close()

    def read(
        self, jobs: int = 1, on_progress: OnProgress = _unseen, besides: Sequence[Render] = ()
    ) -> None:
        """A new match is replayed for its id, and is then rendered by `besides` too."""
        self.manifest = read_manifest(self.folder)
        self.harvest = harvest(self.manifest, self.cache, jobs, on_progress)
        self.printed, self._identified = PrintedSources(self.cache), None
        self.refresh(jobs, on_progress, besides)

    def refresh(
        self,
        jobs: int = 1,
        on_progress: OnProgress = _unseen,
        besides: Sequence[Render] = (),
        only: str | None = None,
    ) -> None:
        """Take in what has changed in the edition's own files, without a look at the sources.

        With `only`, the decisions on other matches are taken to be as they were.
        """
        manifest, self.manifest = self.manifest, read_manifest(self.folder)
        self._load_rules()
        if only is not None and manifest == self.manifest:
            self._load_decisions_on(only)
        else:
            folder = self.ledger.path(decision_files.FOLDER)
            names = {file.stem for file in folder.glob("[!.]*.yaml")}
            for name in sorted(names | self._decided.keys()):
                self._load_decisions_on(name)
        apart = {name: d.texts("different") for name, (_, d) in self._decided.items()}
        apart = {name: others for name, others in apart.items() if others}

        def games_of(new: list[EditedMatch]) -> list[str | None]:
            summaries = self.renderings.of(new, summary_of, jobs, on_progress, besides)
            return [summary.game_id for _, summary in summaries]

        if apart != self._identified:
            self._identify(apart, games_of)
            self._identified = apart
        self._arrange()

    def _load_rules(self) -> None:
        rules, errata = self.manifest.rules_files(), self.manifest.errata_files()
        stamp = digest([(str(path), read_settings_file(path)) for path in (*rules, *errata)])
        if stamp != self._rules_stamp:
            self.settings = cache(partial(make_settings, None, {}, False, errata, rules))
            self.renderings = Renderings(self.cache, self.settings, stamp)
            self._rules_stamp = stamp

    def _load_decisions_on(self, name: str) -> None:
        file, people = decision_files.file_of(name), self.manifest.people
        path = os.path.join(self.folder, file)
        try:
            status = os.stat(path)
        except FileNotFoundError:
            self._decided.pop(name, None)
            return
        stamp = status.st_mtime_ns, status.st_size, status.st_ino, self.editor, people
        if name not in self._decided or self._decided[name][0] != stamp:
            made = decision_files.read_decisions(self.ledger.read(file), path, self.editor)
            self._decided[name] = stamp, Decisions(decision_files.standing(made), people)

    @property
    def editor(self) -> str:
        return self.manifest.editor or "the editor"

    def decisions_on(self, name: str) -> Decisions:
        held = self._decided.get(name)
        return held[1] if held else _undecided(self.manifest.people)

    def _identify(
        self,
        apart: dict[str, list[str]],
        games_of: Callable[[list[EditedMatch]], list[str | None]],
    ) -> None:
        """Most runs find the register as it should be, and need neither lock nor replay."""
        games: dict[str, str | None] = {}

        def attempt() -> str | None:
            """The register's new text, if it needs one."""
            text = self.ledger.read(register.NAME)
            known = register.read_register(text, str(self.folder / register.NAME))
            mint, named = register.Mint([*known, *self._decided]), {}

            def name(found: Sequence[Found]) -> None:
                free = {i: likeness for i, likeness in known.items() if i not in named}
                ids = recognise([one.likeness for one in found], free)
                new = [f for f, i in zip(found, ids, strict=True) if not i and f.key not in games]
                plain = [EditedMatch("", one, self.decisions_on("")) for one in new]
                games.update(zip((one.key for one in new), games_of(plain), strict=True))
                for one, match_id in zip(found, ids, strict=True):
                    named[match_id or mint.new_id(one.own_id, games[one.key])] = one

            name(self.harvest.found)
            name(
                [c for i in apart if i in named for c in split_off(named[i], apart[i], self.folder)]
            )
            self._found = named
            now = known | {match_id: one.likeness for match_id, one in named.items()}
            return None if now == known else register.register_text(now, text)

        if attempt() is None:
            return
        try:
            with self.ledger.locked():
                if (text := attempt()) is not None:
                    self.ledger.write(register.NAME, text)
        except InputError as error:
            reason = f"new matches have ids for this run only: {error}"
            set_aside(SetAside(str(self.folder / register.NAME), None, None, reason, "item"))

    def _arrange(self) -> None:
        held = {i: EditedMatch(i, found, self.decisions_on(i)) for i, found in self._found.items()}
        refused = {
            i for i in self._decided if (d := self.decisions_on(i).on("match")) and not d.value
        }
        self.hosts = {}
        for name in sorted(self._decided.keys() & held.keys() - refused):
            for decision in held[name].decisions.standing:
                other = str(decision.value) if decision.subject == "same" else ""
                if other in held and other not in refused and self.host_of(other) != name:
                    self.hosts[name] = other
        for name, other in self.hosts.items():
            copy, host = held[name], held[self.host_of(other)]
            said = (d for d in copy.decisions.standing if (d.subject, d.value) == ("same", other))
            standing = (*host.decisions.standing, replace(next(said), value=name))
            place = CopyPlace(copy.found.path, copy.found.line, copy.found.likeness.date)
            decisions = replace(host.decisions, standing=standing)
            held[host.id] = replace(host, decisions=decisions, copies=(*host.copies, place))
        self.everything = held
        self.matches = [m for m in held.values() if m.id not in refused and m.id not in self.hosts]

    def is_listed(self, match_id: str) -> bool:
        said = self.decisions_on(match_id).on("match")
        return match_id not in self.hosts and (said is None or bool(said.value))

    def host_of(self, match_id: str) -> str:
        while match_id in self.hosts:
            match_id = self.hosts[match_id]
        return match_id

    def find(self, wanted: int | str) -> EditedMatch:
        """By its id, or by its number among `matches`."""
        if isinstance(wanted, int):
            if not 0 < wanted <= len(self.matches):
                raise InputError(f"there is no match {wanted}; choose 1 to {len(self.matches)}")
            return self.matches[wanted - 1]
        if wanted not in self.everything:
            known = register.read_register(self.ledger.read(register.NAME), register.NAME)
            if wanted in known:
                raise InputError(f"no source holds {wanted} now; it was in {known[wanted].file}")
            raise no_such_match(wanted, self.everything)
        return self.everything[wanted]

    def listed(self, wanted: int | str) -> EditedMatch:
        """One of `matches`. A copy's id leads to the match that it is a copy of."""
        match = self.everything[self.host_of(self.find(wanted).id)]
        if (said := match.decisions.on("match")) and not said.value:
            raise InputError(f"{match.id} is not a match, as decided by {said.signature}")
        return match

    def report(self, match: EditedMatch) -> Report:
        return verify_safely(match.transcript(), self.settings())

    def transcripts(
        self, matches: Sequence[EditedMatch], on_progress: OnProgress = _unseen
    ) -> Iterator[Transcript]:
        for count, match in enumerate(matches):
            on_progress("replaying", count, len(matches))
            yield match.transcript()

    def orphans(self) -> list[SetAside]:
        """Decisions whose match no source holds now. They wait for it to come back."""
        names = sorted(self._decided.keys() - self.everything.keys())
        reason = "no source holds this match now, so its decisions are not applied"
        return [
            SetAside(str(self.folder / decision_files.file_of(name)), None, None, reason, "item")
            for name in names
            if not name.startswith(ASIDE) and self.decisions_on(name).standing
        ]

    def tell_of_losses(self, on_error: OnError) -> None:
        """Whatever the sources or the decisions hold that `matches` does not."""
        for item in (*self.harvest.aside, *self.orphans()):
            set_aside(item)
        for match in self.everything.values():
            if (said := match.decisions.on("match")) and not said.value:
                found, reason = match.found, f"{match.id}: decided by {said.signature}: {said}"
                set_aside(SetAside(found.path, found.line, found.transcript.last_line, reason))
        for failure in self.harvest.failures:
            on_error(failure.path, failure.error, failure.named)

    def record(self, name: str, decisions: Sequence[Decision]) -> None:
        """One change, which one undo takes back. Call `refresh` to see it."""
        file = decision_files.file_of(name)
        summary = f"{name}: {'; '.join(map(str, decisions))}"
        path = str(self.folder / file)
        self.ledger.change(
            file, summary, lambda t: decision_files.with_decisions(t, path, decisions)
        )
