"""Turns reports into the files of a site."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from notation.privacy import without_addresses
from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.explain.introduction import introduce, rule_sheet
from replay.explain.jargon import PlainWords
from replay.explain.marks_key import glyphs_key, marks_key
from replay.explain.notes import notes_of
from replay.explain.phrases import sentence
from replay.explain.printed import printed_diagram, printed_rows
from replay.explain.summary import why
from replay.publish.provenance import without_provenance
from replay.rules.spec import GameSpec
from replay.site import boards
from replay.site.addresses import AddressBook
from replay.site.catalogue import GamePage, MatchPage
from replay.site.downloads import downloads
from replay.site.names import Slugs, slug_of
from replay.site.sketch import diagram_sketch, rows_sketch
from replay.site.templating import STATIC, render
from replay.site.viewer import viewer_html
from replay.verify.report import Report
from replay.verify.wording import without_rules

_DECIDED = "decided by "

File = tuple[str, str]  # a path within the site, and its text
# Told of a game that cannot be set up, whose page then goes without a board.
OnFailure = Callable[[str, Exception], None]


class Site:
    """It has a page for the game of each match, and for any `other_games`."""

    def __init__(
        self,
        reports: Sequence[Report],
        title: str,
        on_failure: OnFailure,
        addresses: AddressBook,
        find_game: Callable[[str], GameSpec],
        other_games: Iterable[GameSpec] = (),
    ) -> None:
        self._title, self._on_failure = title, on_failure
        reports = [without_provenance(report, title) for report in reports]
        kinds = {kind.id: kind for kind in other_games}
        for report in reports:
            if report.game_id:
                kinds[report.game_id] = (
                    report.run.game.spec if report.run else find_game(report.game_id)
                )
        slugs = Slugs("game")
        self.games = {name: GamePage(kind, slugs.new(name)) for name, kind in kinds.items()}
        self.matches: list[MatchPage] = []
        for report, slug in zip(reports, addresses.assign(reports), strict=True):
            game = self.games.get(report.game_id or "")
            is_permanent = report.transcript.decisions is not None
            named = (
                report if is_permanent or slug == slug_of(report.id) else replace(report, id=slug)
            )
            self.matches.append(MatchPage(named, slug, game))
            if game:
                game.matches.append(self.matches[-1])

    def files(self) -> dict[str, str]:
        files = [*self._front(), *self._static()]
        for game in self.games.values():
            files.append(self._game(game))
        for index in range(len(self.matches)):
            files += self._match(index)
        return {path: without_addresses(text) for path, text in files}

    def _page(self, path: str, template: str, **values: Any) -> File:
        root = "../" * path.count("/")
        return path, render(template, root=root, site_title=self._title, **values)

    def _static(self) -> Iterator[File]:
        for path in sorted(STATIC.iterdir()):
            yield f"static/{path.name}", path.read_text("utf-8")

    def _front(self) -> Iterator[File]:
        matches = self.matches
        yield self._page(
            "index.html",
            "index.html",
            matches=matches,
            titles=sorted({match.title for match in matches}, key=str.casefold),
            players=sorted({n for m in matches for n in m.report.players} - {""}, key=str.casefold),
            years=sorted({year for match in matches for year in match.years}),
            counts=Counter(match.report.verdict for match in matches),
            credits=sorted({m.report.transcript.tags.get("Credit", "") for m in matches} - {""}),
        )
        games = sorted(self.games.values(), key=lambda game: game.kind.about.name.casefold())
        yield self._page("games.html", "games.html", games=games)

    def _game(self, game: GamePage) -> File:
        try:
            intro = introduce(game.kind, filter(None, (match.story for match in game.matches)))
        except Exception as error:
            self._on_failure(game.kind.id, error)
            intro = rule_sheet(game.kind)
        shown = intro.example.match_id if intro.example else ""
        return self._page(
            f"games/{game.slug}.html",
            "game.html",
            game=game,
            intro=intro,
            inline=boards.inline,
            example_match=next((m for m in game.matches if shown == m.report.id), None),
            unchecked=PlainWords(game.kind).remarks(game.kind.about.unchecked),
        )

    def _match(self, index: int) -> Iterator[File]:
        match = self.matches[index]
        report, story = match.report, match.shown
        plain = PlainWords(match.game.kind).remarks if match.game else _sentences
        common = {
            "match": match,
            "report": report,
            "not_checked": plain(report.not_checked),
            "remarks": plain(said for said in report.remarks if not said.startswith(_DECIDED)),
            "decisions": _sentences(said for said in report.remarks if said.startswith(_DECIDED)),
            "previous": self.matches[index - 1] if index else None,
            "next": self.matches[index + 1] if index + 1 < len(self.matches) else None,
        }
        if story:
            yield from self._replayed(match.slug, story, common)
        else:
            yield from self._unreplayed(match.slug, report, common)

    def _replayed(self, slug: str, story: Story, common: dict[str, Any]) -> Iterator[File]:
        offered, notes = list(downloads(story, slug)), notes_of(story)
        yield from ((download.path, download.text) for download in offered)
        yield f"thumbnails/{slug}.svg", boards.thumbnail(story.scene(story.last))
        yield self._page(
            f"matches/{slug}.html",
            "replayed.html",
            story=story,
            why=why(story.report, notes),
            notes=notes,
            without_rules=without_rules(story.report),
            viewer=viewer_html(story, anchors=True),
            comparisons=boards.comparisons(story),
            glyphs=glyphs_key(story),
            key=[(boards.sample(name), said) for name, said in marks_key(story).items()],
            downloads=offered,
            **common,
        )

    def _unreplayed(self, slug: str, report: Report, common: dict[str, Any]) -> Iterator[File]:
        rows, diagrams = list(printed_rows(report)), report.transcript.diagrams
        sketch = diagram_sketch(diagrams[-1]) if diagrams else rows_sketch(rows)
        yield f"thumbnails/{slug}.svg", to_svg(sketch, paper=False)
        yield self._page(
            f"matches/{slug}.html",
            "unreplayed.html",
            why=why(report, ()),
            sketch=boards.inline(sketch, "The last printed diagram") if diagrams else None,
            rows="\n".join(rows),
            diagrams=[printed_diagram(diagram) for diagram in diagrams],
            **common,
        )


def _sentences(texts: Iterable[str]) -> list[str]:
    return list(map(sentence, texts))
