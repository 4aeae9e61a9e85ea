"""A match of an edition: what was found, under its id, with the editor's word laid over it."""

from dataclasses import dataclass, replace
from pathlib import Path

from notation.decisions import Decisions
from notation.provenance import CopyPlace
from notation.transcript import Title, Transcript
from replay.edition.harvest import Conflict, Found, found_of


@dataclass(frozen=True)
class EditedMatch:
    """`copies` are the places of the matches that he has said are this one."""

    id: str
    found: Found
    decisions: Decisions
    copies: tuple[CopyPlace, ...] = ()

    @property
    def conflicts(self) -> list[Conflict]:
        """The copies that differ from it, of which he has not said whether they are this match."""
        settled = {*self.decisions.texts("same"), *self.decisions.texts("different")}
        held = (conflict for conflict in self.found.conflicts if conflict.kind != "opening")
        return [conflict for conflict in held if conflict.name not in settled]

    def transcript(self) -> Transcript:
        found = self.found.transcript
        others = tuple(self._decided(other) for other in found.alternatives)
        return replace(self._decided(found), alternatives=others)

    def _decided(self, found: Transcript) -> Transcript:
        tags, titles, source = {**found.tags, "Id": self.id}, found.titles, found.source
        if game := self.decisions.on("game"):
            if tags.get("Game", game.value) != game.value:
                tags = {tag: tags[tag] for tag in tags if tag not in ("Options", "Setup")}
            tags["Game"] = str(game.value)
        if (players := self.decisions.on("players")) and isinstance(players.value, tuple):
            tags["First"], tags["Second"] = players.value
        if date := self.decisions.on("date"):
            tags["Date"] = str(date.value)
            if (
                tags.get("EndDate") == found.tags.get("Date")
                or tags.get("EndDate", "") < tags["Date"]
            ):
                tags.pop("EndDate", None)
        if title := self.decisions.on("title"):
            tags["Event"] = str(title.value)
            titles = (Title(str(title.value), found.line, "mention"), *titles)
        if self.copies:
            own = source.copies or (CopyPlace(found.path, found.line, found.tags.get("Date", "")),)
            source = replace(source, copies=(*own, *self.copies))
        apart = self.decisions.texts("different")
        untrue = {conflict.remark for conflict in self.found.conflicts if conflict.name in apart}
        return replace(
            found,
            tags=tags,
            titles=titles,
            source=source,
            remarks=tuple(remark for remark in found.remarks if remark not in untrue),
            decisions=self.decisions,
        )


def split_off(host: Found, names: list[str], folder: Path) -> list[Found]:
    """The copies so named, as matches of their own. They keep the host's names if they lack any."""
    wanted = [n for n, c in enumerate(host.conflicts) if c.name in names and c.kind != "opening"]
    if not wanted:
        return []
    merged = host.transcript
    copies = {host.conflicts[n].name: merged.rivals[n].copy for n in wanted}.values()
    return [
        found_of(
            replace(c, labels=c.labels or merged.labels, titles=(*c.titles, *merged.titles)), folder
        )
        for c in copies
    ]
