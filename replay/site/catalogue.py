"""What the site says of a match or a game wherever it lists one."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from replay.draw.story import Story
from replay.rules.spec import GameSpec
from replay.unruled.showing import as_written
from replay.verify.report import Report
from replay.verify.wording import length

_LONGEST_MATCH = 30  # years; a wider span is a mistyped date


@dataclass(slots=True)
class GamePage:
    kind: GameSpec
    slug: str
    matches: list["MatchPage"] = field(default_factory=list)


@dataclass
class MatchPage:
    report: Report
    slug: str
    game: GamePage | None

    @property
    def story(self) -> Story | None:
        return Story(self.report) if self.report.run else None

    @property
    def shown(self) -> Story | None:
        """Its story, or else the moves as they are written."""
        report = as_written(self.report)
        return Story(report) if report.run else None

    @property
    def title(self) -> str:
        return self.report.title or "Unknown game"

    @property
    def name(self) -> str:
        """With its place among the matches of its game, where there are several."""
        siblings = [match.slug for match in self.game.matches] if self.game else []
        number = re.fullmatch(r".*-(\d+)", self.slug)
        return f"{self.title}, match {number[1]}" if number and len(siblings) > 1 else self.title

    @property
    def players(self) -> str:
        names = self.report.players
        return " v ".join(name or "?" for name in names) if any(names) else ""

    def _date(self, tag: str) -> str:
        return self.report.transcript.tags.get(tag, "").split("?")[0].strip(".").replace(".", "-")

    @cached_property
    def _years_played(self) -> list[int]:
        dates = (self._date(tag)[:4] for tag in ("Date", "EndDate"))
        years = sorted(int(year) for year in dates if re.fullmatch(r"[0-9]{4}", year))
        is_span = bool(years) and years[-1] - years[0] <= _LONGEST_MATCH
        return list(range(years[0], years[-1] + 1)) if is_span else years

    @property
    def years(self) -> list[int]:
        """Those in which it was played. An undated match goes by the year of its game."""
        designed = self.game.kind.about.year if self.game else None
        return self._years_played or ([designed] if designed else [])

    @property
    def date(self) -> str:
        dates = dict.fromkeys(filter(None, map(self._date, ("Date", "EndDate"))))
        return " to ".join(dates) or "".join(f"undated, a game of {year}" for year in self.years)

    @property
    def facts(self) -> str:
        return " · ".join(filter(None, [self.players, length(self.report), self.date]))

    @property
    def event(self) -> str:
        return self.report.transcript.tags.get("Event", "")
