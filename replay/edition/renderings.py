"""What commands make of each match's report, remembered until the match or a decision changes."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, NamedTuple, get_type_hints

import msgspec

from replay.api.reports import rendered_reports
from replay.api.sources import OnProgress
from replay.edition.cache import Cache, Kept, decode, digest, encode
from replay.edition.matches import EditedMatch
from replay.publish import REFUSED, publishable
from replay.verify.match import Settings
from replay.verify.report import Report, Verdict

Render = Callable[[Report], Any]

_MATCHES_A_WRITE = 200


class Summary(NamedTuple):
    """What is known of every match without replaying it again."""

    game_id: str | None
    title: str
    players: tuple[str, str]
    date: str
    turns: int
    verdict: Verdict
    ours: int  # errata that stand on our word alone
    held: int  # texts that are not published until he approves them
    errata_keys: tuple[str, ...]


def summary_of(report: Report) -> Summary:
    ours = {f.erratum for f in report.findings if f.erratum and not f.erratum.by}
    return Summary(
        report.game_id,
        report.title,
        report.players,
        report.transcript.tags.get("Date", ""),
        report.turns,
        report.verdict,
        len(ours.difference(report.transcript.errata)),
        sum(held.what != REFUSED for held in publishable(report).held),
        tuple(report.errata_keys),
    )


def can_remember(render: Render) -> bool:
    """A function that closes over nothing, with plain arguments and a result of plain data."""
    function, given = _parts(render)
    is_plain = all(isinstance(value, str | int | None) for value in given)
    if (
        not is_plain
        or "<" in getattr(function, "__qualname__", "<")
        or hasattr(function, "__self__")
    ):
        return False
    try:
        kind = _result_type(render)
        return kind is not Any and "CustomType" not in repr(msgspec.inspect.type_info(kind))
    except (TypeError, NameError, KeyError):
        return False


def _parts(render: Render) -> tuple[Any, list[Any]]:
    if isinstance(render, partial):
        named = (part for pair in sorted(render.keywords.items()) for part in pair)
        return render.func, [*render.args, *named]
    return render, []


def _result_type(render: Render) -> Any:
    return get_type_hints(_parts(render)[0])["return"]


def _shelf(render: Render) -> str:
    function, given = _parts(render)
    return f"match {function.__module__}.{function.__qualname__} {given!a}"


def _all_of(renders: Sequence[Render], report: Report) -> list[bytes]:
    return [encode((report.verdict, render(report))) for render in renders]


class Renderings:
    """`stamp` stands for the rules and errata that `settings` gives, which load only if needed."""

    def __init__(self, cache: Cache, settings: Callable[[], Settings], stamp: str) -> None:
        self._cache, self._settings, self.stamp = cache, settings, stamp

    def stamp_of(self, match: EditedMatch) -> str:
        """Of all, besides its transcript, that a match's report depends on."""
        return digest(self.stamp, match.decisions, match.copies)

    def of(
        self,
        matches: Sequence[EditedMatch],
        render: Render,
        jobs: int = 1,
        on_progress: OnProgress = lambda stage, done, total: None,
        besides: Sequence[Render] = (),
    ) -> Generator[tuple[Verdict, Any], None, None]:
        """Each match's verdict and rendering. One that must be replayed serves `besides` too."""
        shelf, kind = _shelf(render), tuple[Verdict, _result_type(render)]  # type: ignore[misc]
        stamps = list(map(self.stamp_of, matches))
        kept = (
            self._cache.get(shelf, m.found.key, s) for m, s in zip(matches, stamps, strict=True)
        )
        results: list[Any] = [data and decode(data, kind) for data in kept]
        missing = [match for match, result in zip(matches, results, strict=True) if not result]
        if not missing:
            yield from results
            return
        renders = list({_shelf(each): each for each in (render, summary_of, *besides)}.values())
        transcripts = (match.transcript() for match in missing)
        fresh = rendered_reports(transcripts, self._settings(), partial(_all_of, renders), jobs)
        unsaved: list[list[Kept]] = []
        try:
            for count, (match, stamp) in enumerate(zip(matches, stamps, strict=True)):
                if not (result := results[count]):
                    on_progress("replaying", count, len(matches))
                    made = next(fresh)[2]
                    unsaved.append([(match.found.key, stamp, data) for data in made])
                    result = decode(made[0], kind)
                if len(unsaved) == _MATCHES_A_WRITE:
                    self._save(renders, unsaved)
                yield result
        finally:
            fresh.close()
            self._save(renders, unsaved)

    def _save(self, renders: Sequence[Render], unsaved: list[list[Kept]]) -> None:
        for index, render in enumerate(renders):
            self._cache.put(_shelf(render), [kept[index] for kept in unsaved])
        unsaved.clear()
