"""The options that every command which reads matches shares, and the reading itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial, wraps
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from notation.errors import InputError, SourceError
from notation.set_aside import set_aside_to, unreadable
from notation.transcript import Transcript
from replay.api.parallel import all_cores
from replay.api.reports import no_such_match, rendered_reports, reports
from replay.api.settings import make_settings, unused_errata
from replay.api.sources import STDIN_NAME, transcripts
from replay.cli.output import print_json_list, warn
from replay.cli.progress import Progress
from replay.cli.set_aside import SetAsideList
from replay.edition import editions_among
from replay.games import game_ids
from replay.verify.archive import match_ids
from replay.verify.match import Settings
from replay.verify.report import Report, Verdict

if TYPE_CHECKING:
    from replay.edition.edition import Edition
    from replay.edition.matches import EditedMatch

Command = Callable[..., None]
T = TypeVar("T")

_MOST_JOBS = 256


class NoMatchFound(InputError):
    """The sources could be read, and hold none."""


@dataclass
class Reader:
    """Reads sources under the user's settings, and keeps track of the exit status."""

    settings: Settings
    match: int | str | None = None  # its number, or its id
    unreadable: bool = False
    faulty: bool = False
    may_find_nothing: bool = False
    jobs: int = field(default_factory=all_cores)
    progress: Progress = field(default_factory=Progress)
    set_aside: SetAsideList = field(default_factory=SetAsideList)
    errata_keys: set[str] = field(default_factory=set)  # of the user's errata that found a match
    has_own_settings: bool = False  # which an edition's cache knows nothing of
    annotate: Callable[[Iterable[Report]], Iterable[Report]] = field(default=iter)  # to publish

    def transcripts(self, sources: Sequence[str]) -> Iterator[Transcript]:
        if _is_one_edition(sources):
            edition, matches = self._opened(sources[0])
            return edition.transcripts(matches, self.progress.show)
        return transcripts(
            sources,
            self.on_error,
            jobs=self.jobs,
            settings=self.settings,
            on_progress=self.progress.show,
        )

    def _opened(self, folder: str) -> tuple["Edition", list["EditedMatch"]]:
        """The edition, and the matches that are asked for. The others need not be replayed."""
        from replay.edition.edition import Edition  # its libraries are slow to import

        edition = Edition(Path(folder))
        click.get_current_context().call_on_close(edition.close)
        try:
            edition.read(self.jobs, self.progress.show)
        finally:
            self.progress.clear()
        edition.tell_of_losses(self.on_error)
        if self.match is None:
            return edition, edition.matches
        match = edition.listed(self.match)
        self.match = match.id
        return edition, [match]

    def reports(self, sources: Sequence[str]) -> Iterator[Report]:
        """Every match, or the one that `--match` picks. Finding none is an error."""
        found = reports(self.transcripts(sources), self.settings)
        noted = ((r.id, r.verdict, self._noting_errata((r.errata_keys, r))) for r in found)
        for report in self._picked(noted, sources):
            self.progress.make_way()
            yield report

    def rendered(
        self, sources: Sequence[str], render: Callable[[Report], T], jobs: int | None
    ) -> Iterator[tuple[str, T]]:
        """Like `reports`, on several cores: each match's id, and what `render` made of it."""
        self.jobs = jobs or self.jobs
        if _is_one_edition(sources) and not self.has_own_settings:
            from replay.edition.renderings import can_remember

            if can_remember(render):
                return self._picked(self._remembered(*self._opened(sources[0]), render), sources)
        if not self.settings.errata_files:
            return self._rendered(sources, render, lambda made: made)
        keyed = partial(_with_errata_keys, render)
        return self._rendered(sources, keyed, self._noting_errata)

    def _remembered(
        self, edition: "Edition", matches: list["EditedMatch"], render: Callable[[Report], T]
    ) -> Iterator[tuple[str, Verdict, tuple[str, T]]]:
        from replay.edition.renderings import summary_of

        made = edition.renderings.of(matches, render, self.jobs, self.progress.show)
        click.get_current_context().call_on_close(made.close)  # which stops the workers
        for (verdict, item), match in zip(made, matches, strict=True):
            yield match.id, verdict, (match.id, item)
        for _, summary in edition.renderings.of(matches * bool(self.settings.errata), summary_of):
            self.errata_keys.update(summary.errata_keys)

    def _noting_errata(self, keyed: tuple[Sequence[str], T]) -> T:
        self.errata_keys.update(keyed[0])
        return keyed[1]

    def _rendered(
        self,
        sources: Sequence[str],
        render: Callable[[Report], Any],
        unwrap: Callable[[Any], T],
    ) -> Iterator[tuple[str, T]]:
        found = rendered_reports(self.transcripts(sources), self.settings, render, self.jobs)
        click.get_current_context().call_on_close(found.close)  # which stops the workers
        return self._picked(((name, v, (name, unwrap(made))) for name, v, made in found), sources)

    def print_json(
        self, sources: Sequence[str], render: Callable[[Report], dict[str, Any]], jobs: int | None
    ) -> None:
        found = self.rendered(sources, render, jobs)
        matches = ({**data, "id": match_id} for match_id, data in found)
        print_json_list("matches", matches, lambda: {"set_aside": self.set_aside.as_json()})

    def _picked(
        self, found: Iterator[tuple[str, Verdict, T]], sources: Sequence[str]
    ) -> Iterator[T]:
        count, passed = 0, []
        try:
            for count, (match_id, verdict, item) in enumerate(found, 1):
                if self.match in (None, count, match_id):
                    self.faulty |= verdict == "faulty"
                    yield item
                if self.match in (count, match_id):
                    break
                passed.append(match_id)
            else:
                if isinstance(self.match, str) and count:
                    raise no_such_match(self.match, passed)
        finally:
            self.progress.clear()
        if count:
            for warning in unused_errata(self.settings, self.errata_keys, self.match is not None):
                warn(warning)
        if count or not self.may_find_nothing:
            self._check_count(count, sources)

    def _check_count(self, count: int, sources: Sequence[str]) -> None:
        if not count and self.unreadable:
            raise click.exceptions.Exit(2)
        if not count:
            names = (STDIN_NAME if source == "-" else source for source in sources)
            raise NoMatchFound(f"no match found in {', '.join(names)}")
        if isinstance(self.match, int) and self.match > count:
            raise InputError(f"there is no match {self.match}; choose 1 to {count}")

    def one_report(self, source: str) -> Report:
        first, *others = islice(self.reports([source]), 21)
        if others:
            choices = ", ".join(f"{n} ({r.id})" for n, r in enumerate([first, *others[:19]], 1))
            more = " and more" if len(others) > 19 else ""
            raise InputError(
                f"{source} holds several matches; pick one with --match: {choices}{more}"
            )
        return first

    def published(self, sources: Sequence[str]) -> Iterator[Report]:
        """Like `reports`, for others' eyes. It says what it holds back."""
        return self._published(self.reports(sources))

    def all_published(self, sources: Sequence[str], otherwise: str) -> list[Report]:
        """A site or a book that is written without one of its sources would lose its matches."""
        reports: list[Report] = []
        try:
            reports += self.published(sources)
        except click.exceptions.Exit:
            if not self.unreadable:
                raise
        if self.unreadable:
            raise InputError(f"a source could not be read, so {otherwise}")
        return reports

    def one_published(self, source: str) -> Report:
        for report in list(self._published([self.one_report(source)])):
            return report
        raise click.exceptions.Exit(2)

    def _published(self, found: Iterable[Report]) -> Iterator[Report]:
        from replay.cli.held_back import published  # most commands publish nothing

        faulty = False
        for report in self.annotate(published(found, self.settings)):
            faulty |= report.verdict == "faulty"
            yield report
        self.faulty = faulty

    def on_error(self, path: str, error: SourceError, named: bool) -> None:
        self.unreadable |= named
        self.set_aside.add(unreadable(path, error), named)

    def exit(self) -> None:
        raise click.exceptions.Exit(2 if self.unreadable else int(self.faulty))


def _with_errata_keys(render: Callable[[Report], T], report: Report) -> tuple[Sequence[str], T]:
    return report.errata_keys, render(report)


def _is_one_edition(sources: Sequence[str]) -> bool:
    return len(sources) == 1 and bool(editions_among(sources))


class _MatchNumber(click.IntRange):
    name = "match number"  # for click's error messages


def match_name(
    context: click.Context, option: click.Parameter, text: str | None
) -> int | str | None:
    """A match's number, or else its id."""
    if text is None or any(map(str.isalpha, text)):
        return text
    return int(_MatchNumber(min=1)(text, option, context))


def complete_source(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    matches = [CompletionItem(name) for name in match_ids() if typed and name.startswith(typed)]
    return matches or [CompletionItem(typed, type="file")]


def complete_game(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return [game_id for game_id in game_ids() if game_id.startswith(typed)]


def read_options(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise InputError(f"--option takes key=value, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs)


source_argument = click.argument("source", shell_complete=complete_source)
sources_argument = click.argument(
    "sources", metavar="[SOURCE]...", nargs=-1, shell_complete=complete_source
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="Work on N cores. The output is the same for any N. [default: all]",
)
turn_option = click.option(
    "--turn",
    type=int,
    metavar="N",
    help="The position after turn N; 0 is the start. [default: the last]",
)
game_options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    help="Set a game's option, as in side=7.",
)


rules_option = click.option(
    "--rules",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Add the game in this YAML or Python file, or those in a folder of YAML.",
)


def with_reader(command: Command) -> Command:
    """Add the shared options, and pass the command a `reader` made from them."""

    @click.option(
        "--match", callback=match_name, metavar="N|ID", help="Only the Nth match, or this id."
    )
    @click.option(
        "--game",
        metavar="ID",
        shell_complete=complete_game,
        help="The game, where the text does not name it.",
    )
    @game_options
    @rules_option
    @click.option("--as-printed", is_flag=True, help="Ignore the bundled errata.")
    @click.option(
        "--errata",
        multiple=True,
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Apply these errata too.",
    )
    @wraps(command)
    def run(
        match: int | str | None,
        game: str | None,
        options: Sequence[str],
        rules: Sequence[Path],
        as_printed: bool,
        errata: Sequence[Path],
        **arguments: Any,
    ) -> None:
        sources = arguments.get("sources") or [arguments.get("source", "")]
        settings = make_settings(game, read_options(options), as_printed, errata, rules, sources)
        reader = Reader(settings, match)
        reader.has_own_settings = any((game, options, as_printed, errata, rules))
        try:
            with set_aside_to(reader.set_aside.add):
                command(reader=reader, **arguments)
        finally:
            reader.set_aside.warn_if_untold()

    return run
