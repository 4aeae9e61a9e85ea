"""What is counted of one match. It is plain data, so that an edition can remember it."""

from typing import NamedTuple

from notation.layout.series import series_in
from notation.people import plain
from notation.transcript import Series
from replay.verify.report import Report
from replay.verify.result import outcome_winner

_SIDES = ("black", "white", "red", "blue", "green", "yellow", "first", "second", "left", "right")


class Facts(NamedTuple):
    """`printed` and `played` hold each turn as printed and as replayed, in a form to compare.

    `apart` are the ids of the matches that the editor has said are not this one.
    """

    id: str
    game_id: str
    title: str
    year: str
    players: tuple[str, str]
    verdict: str
    published_winner: str
    replayed_winner: str
    path: str
    line: int
    printed: tuple[str, ...]
    played: tuple[str, ...]
    series: Series
    apart: tuple[str, ...]

    @property
    def game(self) -> str:
        """The same for all matches of a game, however its title is typed."""
        return self.game_id or f"?{plain(self.title)}"

    @property
    def winner(self) -> str:
        return self.published_winner or self.replayed_winner

    @property
    def people(self) -> frozenset[str]:
        return frozenset(plain(name) for name in self.players if name)


def facts_of(report: Report) -> Facts:
    transcript, run = report.transcript, report.run
    year = transcript.tags.get("Date", "")[:4]
    first, second = ("" if plain(name) in _SIDES else name for name in report.players)
    printed = (sorted(move.text.casefold() for move in turn.moves) for turn in report.script.turns)
    is_sound = report.verdict != "faulty"
    played = (
        sorted(run.game.spell(play.action, play.effects) for play in turn.plays)
        for run in ([run] if run and is_sound else [])
        for turn in run.history
    )
    return Facts(
        report.id,
        report.game_id or "",
        report.title,
        year if len(year) == 4 and year.isdigit() else "",
        (first, second),
        report.verdict,
        report.result.winner or "",
        (outcome_winner(run) or "") if run and run.finished and is_sound else "",
        transcript.path,
        transcript.line,
        tuple(" ".join(moves) for moves in printed if moves),
        tuple(map(" ".join, played)),
        _series(report),
        tuple(transcript.decisions.texts("different")) if transcript.decisions else (),
    )


def _series(report: Report) -> Series:
    """A subject outlives its thread, so it counts only if it names the game."""
    own, mail = report.transcript.series, report.transcript.source.mail
    if any(own) or not (mail and report.title and plain(report.title) in plain(mail.subject)):
        return own
    return series_in(mail.subject)
