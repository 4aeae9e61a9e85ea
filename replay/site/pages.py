"""Turns reports into the files of a site."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from notation.privacy import without_addresses
from notation.record.origin import RESTS_ON_OPEN
from replay.draw.primitives import plain
from replay.draw.story import Story
from replay.games import all_games
from replay.rules.claims import counted
from replay.rules.spec import GameSpec
from replay.site import boards
from replay.site.downloads import downloads
from replay.site.frames import film
from replay.site.moves import move_list, printed_diagram, printed_rows
from replay.site.names import Slugs
from replay.site.privacy import publishable
from replay.verify.evidence import rests_on_open_correction
from replay.verify.report import Report, Verdict
from replay.verify.wording import length

VERDICTS: dict[Verdict, str] = {
    "verified": "Every move is legal as printed, and a diagram or a win confirms them.",
    "legal": "Every move is legal as printed, but nothing independent confirms the moves.",
    "partial": "Nothing checked is wrong, but a rule, a set-up or some moves were never published.",
    "corrected": "The record has slips. With the errata's corrections, none is left.",
    "disputed": "The record has faults that the errata acknowledge and cannot mend.",
    "faulty": "The record has a fault that no erratum answers, so the replay may not be what "
    "was played.",
    "unchecked": "The match was found, but there are no rules to replay it by.",
}
_HERE = Path(__file__).parent

File = tuple[str, str]  # a path within the site, and its text
# Told of a game that cannot be set up, whose page then goes without a board.
OnFailure = Callable[[str, Exception], None]


@dataclass(slots=True)
class GamePage:
    kind: GameSpec
    slug: str
    matches: list["MatchPage"] = field(default_factory=list)


@dataclass(slots=True)
class MatchPage:
    report: Report
    slug: str
    game: GamePage | None

    @property
    def title(self) -> str:
        return self.report.title or "Unknown game"

    @property
    def players(self) -> str:
        names = self.report.players
        return " v ".join(name or "?" for name in names) if any(names) else ""

    @property
    def date(self) -> str:
        return (
            self.report.transcript.tags.get("Date", "").split("?")[0].strip(".").replace(".", "-")
        )

    @property
    def facts(self) -> str:
        return " · ".join(filter(None, [self.players, length(self.report), self.date]))

    @property
    def caveat(self) -> str:
        return f"It {RESTS_ON_OPEN}." if rests_on_open_correction(self.report) else ""


class Site:
    def __init__(self, reports: Iterable[Report], title: str, on_failure: OnFailure) -> None:
        self._on_failure = on_failure
        self._game_slugs, match_slugs = Slugs("game"), Slugs("match")
        self.games: dict[str, GamePage] = {}
        for kind in all_games():
            self._add_game(kind)
        self.matches: list[MatchPage] = []
        for report in (publishable(report, title) for report in reports):
            if report.run and report.game_id not in self.games:
                self._add_game(report.run.game.spec)
            game = self.games.get(report.game_id or "")
            self.matches.append(MatchPage(report, match_slugs.new(report.id), game))
            if game:
                game.matches.append(self.matches[-1])
        self._templates = Environment(
            loader=FileSystemLoader(_HERE / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            finalize=_without_controls,
        )
        self._templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        self._templates.globals.update(site_title=title, verdicts=VERDICTS, counted=counted)

    def _add_game(self, kind: GameSpec) -> None:
        self.games[kind.id] = GamePage(kind, self._game_slugs.new(kind.id))

    def files(self) -> dict[str, str]:
        files = [*self._front(), *self._static()]
        for game in self.games.values():
            files += self._game(game)
        for index in range(len(self.matches)):
            files += self._match(index)
        return {path: without_addresses(text) for path, text in files}

    def _page(self, path: str, template: str, **values: Any) -> File:
        root = "../" * path.count("/")
        return path, self._templates.get_template(template).render(root=root, **values)

    def _static(self) -> Iterator[File]:
        for path in sorted((_HERE / "static").iterdir()):
            yield f"static/{path.name}", path.read_text("utf-8")

    def _front(self) -> Iterator[File]:
        yield self._page(
            "index.html",
            "index.html",
            matches=self.matches,
            titles=sorted({match.title for match in self.matches}, key=str.casefold),
            counts=Counter(match.report.verdict for match in self.matches),
            credits=sorted(
                {m.report.transcript.tags.get("Credit", "") for m in self.matches} - {""}
            ),
        )
        games = sorted(self.games.values(), key=lambda game: game.kind.about.name.casefold())
        yield self._page("games.html", "games.html", games=games)

    def _game(self, game: GamePage) -> Iterator[File]:
        board = None
        if not game.kind.about.unplayable:
            try:
                board = boards.starting_board(game.kind)
            except Exception as error:
                self._on_failure(game.kind.id, error)
        yield self._page(f"games/{game.slug}.html", "game.html", game=game, board=board)

    def _match(self, index: int) -> Iterator[File]:
        match = self.matches[index]
        report, path = match.report, f"matches/{match.slug}.html"
        common = {
            "match": match,
            "report": report,
            "previous": self.matches[index - 1] if index else None,
            "next": self.matches[index + 1] if index + 1 < len(self.matches) else None,
        }
        if report.run is None:
            rows = "\n".join(printed_rows(report))
            diagrams = [printed_diagram(d) for d in report.transcript.diagrams]
            yield self._page(path, "unreplayed.html", rows=rows, diagrams=diagrams, **common)
            return
        story = Story(report)
        offered = list(downloads(story, match.slug))
        entries, general = move_list(story)
        yield from ((download.path, download.text) for download in offered)
        yield f"thumbnails/{match.slug}.svg", boards.thumbnail(story.scene(story.last))
        yield self._page(
            path,
            "replayed.html",
            story=story,
            board=boards.final_board(story),
            film=film(story),
            entries=entries,
            general=general,
            comparisons=boards.comparisons(story),
            downloads=offered,
            **common,
        )


def _without_controls(value: object) -> object:
    """Markup is of our own making, and is left as it is."""
    return "\n".join(map(plain, value.split("\n"))) if type(value) is str else value
