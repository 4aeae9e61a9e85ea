"""The Python API. Everything here without an underscore is kept for good."""

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from notation.errors import InputError
from notation.reading import read_text as find_in_text
from notation.transcript import Transcript
from replay.api.files import write_file
from replay.api.reports import reports
from replay.api.settings import make_settings, unused_errata
from replay.api.sources import transcripts
from replay.draw.request import Request, format_of, render
from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.export.formats import export
from replay.export.spelling import legal_moves
from replay.publish import publishable
from replay.repair.proposals import Repair, propose
from replay.scene.text import text_diagram
from replay.verify.admission import admitted
from replay.verify.exploring import departure, played_on, with_turn_ended
from replay.verify.match import Settings
from replay.verify.positions import position_after, replay_of
from replay.verify.report import Report, occupied_cells
from replay.verify.result import SEATS
from replay.verify.variations import Variation

__all__ = ["Finding", "InputError", "Match", "Position", "Proposal", "read", "read_text"]

_Path = str | os.PathLike[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """One thing that is wrong with a record. `turn` is 0 for the set-up and None for the end."""

    kind: str
    turn: int | None
    token: str
    cells: tuple[str, ...]
    line: int
    column: int
    message: str
    follows: bool  # whether it only follows from an earlier finding
    erratum: str | None  # the reason given by the erratum that answers it
    rivals: tuple[str, ...] = ()  # the other readings that the erratum names


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """What a printed token should have been."""

    turn: int | None
    token: str
    replacement: str
    confidence: str
    evidence: str
    rivals: tuple[str, ...]


class Position:
    """The board after a turn. It prints as text, and draws itself in a notebook."""

    def __init__(self, report: Report, turn: int, line: Variation | None = None) -> None:
        self._report, self._line = report, line
        self._run = line.run if line else replay_of(report)
        self._position = self._run.position if line else position_after(report, turn)
        self.turn = turn

    @property
    def played(self) -> tuple[str, ...]:
        """The actions of the turn that led here, in standard notation."""
        plays = self._run.history[self.turn - 1].plays if self.turn else ()
        return tuple(self._run.game.spell(play.action, play.effects) for play in plays)

    @property
    def cells(self) -> dict[str, list[str]]:
        """The occupied cells, by owner: `first`, `second` and, in some games, `neutral`."""
        return occupied_cells(self._run.game, self._position)

    def legal_moves(self) -> list[str]:
        return list(legal_moves(self._run.game, self._position))

    @property
    def to_move(self) -> str:
        """`first` or `second`."""
        return SEATS[self._position.seat(self._position.mover)]

    @property
    def winner(self) -> str | None:
        """`first`, `second` or `draw` if the game is over on the board."""
        if (outcome := self._position.outcome) is None:
            return None
        return "draw" if outcome.winner is None else SEATS[self._position.seat(outcome.winner)]

    def play(self, *actions: str, end_turn: bool = False) -> "Position":
        """The position after these actions in standard notation. This one is left as it is.

        A turn ends when it is full; `end_turn` stops it short where the rules allow that.
        Raises `InputError`, naming the rule, for an action that is not legal.
        """
        line = self._line or departure(self._run, self.turn)
        for action in " ".join(actions).split():
            line = played_on(line, action)
        line = with_turn_ended(line) if end_turn else line
        return Position(self._report, len(line.run.history), line)

    def _story(self) -> Story:
        return Story(_public(self._report), self._line)

    def svg(self) -> str:
        return to_svg(self._story().figure(self.turn))

    def save(self, path: _Path) -> None:
        """Write a figure as .svg, .png, .pdf, .gif or .txt, by the extension."""
        request = Request(turn=self.turn)
        figure = render(self._story(), format_of(Path(path), request), request)
        write_file(Path(path), figure, [self._report.transcript.path])

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        scene = self._run.game.scene(self._position)
        return text_diagram(scene, self._report.spelling, strokes=True)

    def __repr__(self) -> str:
        aside = ", in a variation" if self._line else ""
        return f"<Position of {self._report.id} after turn {self.turn}{aside}>"


class Match:
    """A match with its verdict. Get one from `read` or `read_text`."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.id: str = report.id
        self.game: str | None = report.game_id
        self.players: tuple[str | None, ...] = tuple(name or None for name in report.players)
        self.turns: int = report.turns
        self.winner: str | None = report.result.winner
        self.verdict: str = report.verdict
        self.not_checked: tuple[str, ...] = report.not_checked

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(
            Finding(
                kind=found.kind,
                turn=found.turn,
                token=found.token,
                cells=found.cells,
                line=found.line,
                column=found.column,
                message=found.message,
                follows=found.follows is not None,
                erratum=found.erratum.signed_reason if found.erratum else None,
                rivals=found.erratum.rivals if found.erratum else (),
            )
            for found in self._report.findings
        )

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each turn. An unchecked match has none."""
        run = self._report.run
        turns = range(len(run.history) + 1) if run else ()
        return tuple(Position(self._report, turn) for turn in turns)

    def convert(self, to: str) -> str:
        """The match as `agn`, `json`, `sgf` or `text`."""
        return export(_public(self._report), to)

    @cached_property
    def held_back(self) -> tuple[str, ...]:
        """The text from mail that `convert` and the figures leave out."""
        return tuple(held.text or held.what for held in publishable(self._report).held)

    def repair(self) -> tuple[Proposal, ...]:
        """Proposals for the findings that no erratum answers. Nothing is applied."""
        return tuple(
            Proposal(
                turn=found.turn,
                token=found.token,
                replacement=found.replacement,
                confidence=found.confidence,
                evidence=found.evidence,
                rivals=found.rivals,
            )
            for found in self._repair.proposals
        )

    def rule_doubts(self) -> tuple[str, ...]:
        """The signs, among those findings, that our rules are wrong and not the players."""
        return tuple(doubt.evidence for doubt in self._repair.doubts)

    @cached_property
    def _repair(self) -> Repair:
        return propose(self._report)

    def as_json(self) -> dict[str, Any]:
        """What `replay verify --json` prints for the match."""
        return self._report.as_json()

    def __repr__(self) -> str:
        return f"<Match {self.id}: {self.verdict}>"


def read(
    *sources: _Path,
    game: str | None = None,
    options: Mapping[str, int | str] | None = None,
    as_printed: bool = False,
    errata: _Path | None = None,
    rules: _Path | None = None,
) -> list[Match]:
    """Find and verify the matches in files, folders or bundled ids; with none, in the archive.

    Raises `InputError` for a source, game, option or file that cannot be used.
    """
    named = [os.fspath(source) for source in sources]
    settings = make_settings(game, options or {}, as_printed, _paths(errata), _paths(rules), named)
    found = transcripts(named, settings=settings)
    return _matches(found, settings)


def read_text(
    text: str,
    *,
    game: str | None = None,
    options: Mapping[str, int | str] | None = None,
    as_printed: bool = False,
    errata: _Path | None = None,
    rules: _Path | None = None,
) -> list[Match]:
    """The same as `read`, for text in any of the formats that a file may hold."""
    settings = make_settings(game, options or {}, as_printed, _paths(errata), _paths(rules))
    return _matches(admitted(find_in_text(text, "<text>"), settings), settings)


def _matches(found: Iterable[Transcript], settings: Settings) -> list[Match]:
    verified = list(reports(found, settings))
    for warning in unused_errata(settings, {key for r in verified for key in r.errata_keys}):
        warnings.warn(warning, stacklevel=3)
    return [Match(report) for report in verified]


def _public(report: Report) -> Report:
    publication = publishable(report)
    if publication.report is None:
        raise InputError(f"{publication.id} is held back: {publication.held[0].what}")
    return publication.report


def _paths(path: _Path | None) -> Iterable[Path]:
    return () if path is None else (Path(path),)
